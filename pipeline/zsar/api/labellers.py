"""A method made ready to label new videos: with a caller's classes, or as a project trained it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zsar.choices import choose_encoder
from zsar.datasets.descriptions import Descriptions
from zsar.datasets.sentences import class_sentences
from zsar.encoders import text
from zsar.errors import ZsarError, suggest
from zsar.evaluation.trials import judged
from zsar.extraction.plan import Kind
from zsar.models.base import MAIN, Classes, TextSpace, Videos
from zsar.project.inputs import as_videos, read_classes
from zsar.project.outcomes import FINAL, load_outcomes, model_source
from zsar.project.workspace import Project
from zsar.registry import METHODS
from zsar.schema import Floats
from zsar.settings import Settings

DEFAULT = "zsar"
Features = Mapping[str, NDArray[Any]]


@dataclass(frozen=True)
class Labeller:
    classes: Classes
    kinds: Mapping[str, Kind]
    score: Callable[[Features], Floats]
    """From features by kind to (videos, classes)."""


def for_classes(
    names: list[str], described: Descriptions, method: str | None, clip: Mapping[str, Any], settings: Settings
) -> Labeller:
    """Nothing is trained. `clip` changes the image-text blocks, and a model named there is the only one."""
    frozen = [name for name, cls in METHODS.items() if not cls.trains]
    if (method := method or DEFAULT) not in frozen:
        raise ZsarError(f"the method '{method}' needs a project; without one, {suggest(method, frozen)}")
    model = METHODS[method].model_validate(
        {"video": ["clip"]} if "model" in clip and method == DEFAULT else {}
    )
    encoders = {kind: choose_encoder(kind, clip, settings.device, kind) for kind in model.needs().kinds}
    sentences = class_sentences(names, described)
    spaces = {
        kind: TextSpace(
            text.embed(dict(encoder)["model"], sentences.sentences.tolist(), settings), *sentences
        )
        for kind, encoder in encoders.items()
    }
    classes = Classes(names, spaces)
    return Labeller(
        classes,
        {kind: Kind.of(encoder, "av", settings.caches) for kind, encoder in encoders.items()},
        lambda features: model.score({}, Videos(features), classes, np.arange(len(names)))[MAIN],
    )


def from_project(project: Project, dataset: str | None, method: str | None) -> Labeller:
    """The model that the `train` stage fitted to every class of a data set."""
    params = project.params
    dataset = _pick("dataset", dataset, [*params.datasets], None)
    method = _pick(
        "method", method, [*params.methods], DEFAULT if DEFAULT in params.methods else params.methods[-1]
    )
    fusion = params.fusion.get(method)
    parts, trained = fusion.parts if fusion else (method,), {}
    for part in parts:
        path = project.folder / f"models/{dataset}/{part}.h5"
        outcomes, source = load_outcomes(path) if path.exists() else ({}, "")
        if not outcomes or source != model_source(project, dataset, part):
            raise ZsarError(
                f"'{part}' is not trained with the present parameters; run `dvc repro` in {project.folder}"
            )
        trained[part] = outcomes[FINAL]
    needs = params.needs(*parts)
    classes = read_classes(project, dataset, needs)

    def score(features: Features) -> Floats:
        videos, every = as_videos(features, classes.graph), np.arange(len(classes.names))
        models = {part: project.resolved(params.models[part]) for part in parts}
        scores = {
            part: model.score(trained[part].weights, videos, classes, every) for part, model in models.items()
        }
        return (fusion.score(fusion.fit(judged(trained)), scores) if fusion else scores[method])[MAIN]

    return Labeller(classes, {name: project.kind(name) for name in needs.kinds}, score)


def _pick(option: str, wanted: str | None, known: list[str], default: str | None) -> str:
    if wanted is None and not default and len(known) > 1:
        raise ZsarError(f"the project has several; choose one of {', '.join(known)} with --{option}")
    if (name := wanted or default or known[0]) not in known:
        raise ZsarError(f"the project has no {option} '{name}'; {suggest(name, known)}")
    return name
