"""Why a video got its label and not the runner-up."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from zsar.api.labellers import Features, Labeller
from zsar.choices import choose_encoder
from zsar.datasets.names import plain
from zsar.encoders.objects import KEPT, Objects, object_names
from zsar.encoders.text import embed
from zsar.extraction.plan import Kind
from zsar.models.base import unit
from zsar.schema import Floats
from zsar.settings import Settings
from zsar.video.requests import Frames, in_time_order, position

SHOWN = 3
DETECTED = 20


class Description(NamedTuple):
    sentence: str
    level: str
    margin: float
    """Its cosine with the video, less that of the runner-up's sentences at the same level."""


class Frame(NamedTuple):
    seconds: float
    margin: float
    """The label's score less the runner-up's, had the method seen only this frame."""


class Object(NamedTuple):
    name: str
    score: float
    """The object classifier's mean score over the frames."""
    margin: float
    """How much more the object is related to the label than to the runner-up."""


@dataclass(frozen=True)
class Explanation:
    """Each list has the strongest first, and is empty if the method has no such input."""

    runner_up: str
    descriptions: list[Description]
    frames: list[Frame]
    objects: list[Object]

    def as_dict(self) -> dict[str, Any]:
        lists = {
            name: [item._asdict() for item in getattr(self, name)]
            for name in ("descriptions", "frames", "objects")
        }
        return {"runner_up": self.runner_up} | lists

    def as_lines(self) -> list[str]:
        parts = {
            "descriptions": [f'"{item.sentence}"' for item in self.descriptions],
            "frames": [f"{item.seconds:.2f} s" for item in self.frames],
            "objects": [item.name for item in self.objects],
        }
        return [f"rather than {self.runner_up}, by"] + [
            f"  {name}: {', '.join(items)}" for name, items in parts.items() if items
        ]


class Explainer:
    """Objects come from the method's own classifier, or else from the default one, run for the purpose."""

    def __init__(self, labeller: Labeller, settings: Settings) -> None:
        self._labeller, self._settings, self._names = labeller, settings, object_names()
        kinds = {name: kind for name, kind in labeller.kinds.items() if isinstance(kind.encoder, Objects)}
        default = choose_encoder("objects", {}, settings.device, "objects")
        self.kinds = kinds or {
            "objects": Kind.of(default, next(iter(labeller.kinds.values())).decoder, settings.caches)
        }

    def explain(self, video: Features, best: int, second: int, span: tuple[float, float]) -> Explanation:
        """`video` is a batch of one."""
        labeller = self._labeller
        return Explanation(
            labeller.classes.names[second],
            _descriptions(labeller, video, best, second),
            _frames(labeller, video, best, second, span),
            self._objects(video[next(iter(self.kinds))][0], best, second),
        )

    def _objects(self, rows: Floats, best: int, second: int) -> list[Object]:
        """Of the likeliest objects, those that speak most for the label."""
        scores = np.bincount(rows[:, :KEPT].astype(int).ravel(), rows[:, KEPT:].ravel()) / len(rows)
        numbers = np.argsort(-scores, kind="stable")[:DETECTED]
        names = [self._names[number] for number in numbers]
        labels = [plain(self._labeller.classes.names[number]) for number in (best, second)]
        vectors = embed("minilm", [*labels, *names], self._settings)
        margins = vectors[2:] @ (vectors[0] - vectors[1])
        order = np.argsort(-margins * np.sqrt(scores[numbers]))[:SHOWN]
        return [
            Object(names[i], _round(scores[numbers[i]]), _round(margins[i])) for i in order if margins[i] > 0
        ]


def _descriptions(labeller: Labeller, video: Features, best: int, second: int) -> list[Description]:
    for kind in labeller.kinds:
        if (text := labeller.classes.text.get(kind)) is not None:
            cosines = text.vectors @ unit(video[kind][0].mean(axis=0))
            rival = {
                level: cosines[(text.owners == second) & (text.levels == level)] for level in {*text.levels}
            }
            found = [
                Description(str(text.sentences[row]), str(level), _round(cosines[row] - others.mean()))
                for row in np.flatnonzero(text.owners == best)
                if (level := text.levels[row]) not in ("name", "prompt")
                for others in [rival[level] if len(rival[level]) else rival["template"]]
            ]
            return sorted(found, key=lambda item: -item.margin)[:SHOWN]
    return []


def _frames(
    labeller: Labeller, video: Features, best: int, second: int, span: tuple[float, float]
) -> list[Frame]:
    """The method scores each frame of its first kind as if it were the whole video."""
    kind, first = next(iter(labeller.kinds.items()))
    if not isinstance(first.encoder.sampling, Frames):
        return []
    count = first.encoder.samples
    alone = {name: np.repeat(rows, count, axis=0) for name, rows in video.items()}
    alone[kind] = np.repeat(video[kind][0][:, None], count, axis=1)
    scores = labeller.score(alone)
    times = [span[0] + position(sample) * (span[1] - span[0]) for sample in in_time_order(count)]
    found = [
        Frame(round(time, 2), _round(row[best] - row[second]))
        for time, row in zip(times, scores, strict=True)
    ]
    return sorted(found, key=lambda item: -item.margin)[:SHOWN]


def _round(value: Any) -> float:
    return round(float(value), 4)
