"""Labels for new videos."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from zsar.api import labellers
from zsar.api import labels as named
from zsar.api.explanation import Explainer, Explanation
from zsar.api.parts import batches, cached_parts
from zsar.choices import StrPath, gather
from zsar.errors import ZsarError
from zsar.extraction.run import Extraction, FailedVideosError, refuse_failures
from zsar.project.workspace import Project
from zsar.settings import Settings

SHORTEST_WINDOW = 0.1


class Label(NamedTuple):
    label: str
    score: float


@dataclass(frozen=True)
class Prediction:
    """The labels of a video, or of its stretch from `start` to `end` in seconds, best first."""

    video: str
    labels: list[Label]
    start: float | None = None
    end: float | None = None
    explanation: Explanation | None = None

    def as_dict(self, top: int | None = None) -> dict[str, Any]:
        span = {} if self.start is None else {"start": self.start, "end": self.end}
        why = {"explanation": self.explanation.as_dict()} if self.explanation else {}
        return {
            "video": self.video,
            **span,
            "labels": [label._asdict() for label in self.labels[:top]],
            **why,
        }

    def as_text(self, top: int) -> str:
        lines = [f"{score:7.3f}  {label}" for label, score in self.labels[:top]] or [
            "no label: the method found nothing to go by"
        ]
        title = self.video if self.start is None else f"{self.video}, {self.start:g} to {self.end:g} s"
        return "\n  ".join([title, *lines, *(self.explanation.as_lines() if self.explanation else ())])


class UnlabelledError(ZsarError):
    """Some videos cannot be read. `predictions` are those of the others."""

    def __init__(self, message: str, predictions: list[Prediction]) -> None:
        super().__init__(message)
        self.predictions = predictions


def predict(
    paths: StrPath | Iterable[StrPath],
    labels: str | Sequence[str] | None = None,
    *,
    labels_file: StrPath | None = None,
    project: StrPath | None = None,
    dataset: str | None = None,
    method: str | None = None,
    model: str | None = None,
    frames: int | None = None,
    precision: str | None = None,
    explain: bool = False,
    window: float | None = None,
    frame_folders: bool | None = None,
    allow_failures: bool = False,
    **settings: Any,
) -> list[Prediction]:
    """Label videos by class names, by a file of names or descriptions, or with a project's trained model.

    With a `window` in seconds, each stretch of that length gets a prediction of its own.
    """
    if [labels, labels_file, project].count(None) != 2:
        raise ZsarError("give exactly one of labels, labels_file and project")
    if window is not None and not SHORTEST_WINDOW <= window < math.inf:
        raise ZsarError(f"the window cannot be {window} s; give {SHORTEST_WINDOW} or more")
    videos = {path.as_posix(): path for path in gather(paths, frame_folders).values()}
    clip = {"model": model, "frames": frames, "precision": precision}
    clip = {key: value for key, value in clip.items() if value is not None}
    if project is not None:
        if clip:
            raise ZsarError(f"a project's params.yaml decides its {min(clip)}; leave that option out")
        opened = Project.open(Path(project), **settings)
        where, labeller = opened.settings, labellers.from_project(opened, dataset, method)
    else:
        classes = named.from_names(labels) if labels is not None else named.from_file(Path(labels_file or ""))
        where = Settings.load(**settings)
        labeller = labellers.for_classes(*classes, method, clip, where)
    explainer = Explainer(labeller, where) if explain else None
    kinds = {**labeller.kinds, **(explainer.kinds if explainer else {})}
    parts, failures = cached_parts(videos, kinds, where, window, timed=explain)
    predictions = []
    for batch, features in batches(parts, kinds, where):
        for row, (part, scores) in enumerate(zip(batch, labeller.score(features), strict=True)):
            voted = np.ptp(scores) or len(scores) == 1
            order: list[int] = np.argsort(-scores, kind="stable").tolist() if voted else []
            ranked = [
                Label(labeller.classes.names[number], round(float(scores[number]), 6)) for number in order
            ]
            own = {name: values[row : row + 1] for name, values in features.items()}
            why = explainer.explain(own, order[0], order[1], part.span) if explainer and order[1:] else None
            start, end = part.span if window else (None, None)
            predictions.append(Prediction(part.video, ranked, start, end, why))
    try:
        refuse_failures(Extraction(len(videos), failures=failures), allow_failures, "pass --allow-failures")
    except FailedVideosError as error:
        raise UnlabelledError(str(error), predictions) from error
    return predictions
