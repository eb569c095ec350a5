"""What every method predicted on one data set: all that the report is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from zsar.schema import Floats, Ints

ALL_CLASSES, HALF, GENERALIZED = "all-classes", "half", "generalized"


class Trial(NamedTuple):
    """One split of a protocol. Classes are positions in `Results.classes`, and videos in `Results.ids`."""

    seen: Ints
    candidates: Ints
    """The classes that compete."""
    train: Ints
    test: Ints


class Ranking(NamedTuple):
    """A method's answer for the test videos of one trial."""

    classes: NDArray[np.int32]
    """(videos, up to 5), best first. A video that got no vote, as all its scores are equal, has -1."""
    score: Floats
    """(videos,): the score of the best class, on the method's own scale."""

    @classmethod
    def of(cls, scores: Floats, candidates: Ints) -> Self:
        best = candidates[np.argsort(-scores, axis=1, kind="stable")[:, :5]].astype(np.int32)
        if len(candidates) > 1:
            best[np.ptp(scores, axis=1) == 0] = -1
        return cls(best, scores.max(axis=1).astype(np.float32))


@dataclass(frozen=True)
class Row:
    """One row of results.csv, with a ranking for each trial of its protocol."""

    method: str
    variant: str
    backbone: str
    frames: int
    precision: str
    protocol: str
    setting: str
    rankings: Sequence[Ranking]


class Sweep(NamedTuple):
    """A fusion's accuracy against its weight."""

    weights: Floats
    top1: Floats
    """(trials, weights), in per cent."""
    chosen: Floats
    """(trials,): the weight that the main row used."""


class Embedding(NamedTuple):
    """The test videos of one trial in one space, for t-SNE."""

    points: Floats
    labels: Ints


@dataclass(frozen=True)
class Results:
    name: str
    """The data set's key in params.yaml."""
    title: str
    """What tables call it. It says so if the set is synthetic, or only part of a benchmark."""
    classes: Sequence[str]
    ids: Sequence[str]
    labels: Ints
    groups: Ints
    """Equal for clips of one source video."""
    trials: Mapping[str, Sequence[Trial]]
    """By protocol."""
    rows: Sequence[Row]
    left_out: Mapping[str, str] = field(default_factory=dict)
    """The videos that are in no trial, each with the reason."""
    sweeps: Mapping[str, Sweep] = field(default_factory=dict)
    """By protocol."""
    embeddings: Mapping[str, Embedding] = field(default_factory=dict)
    """By text space."""
    provenance: Mapping[str, Any] = field(default_factory=dict)
    """Nested JSON values: the parameters, model revisions and remarks behind the rows."""
