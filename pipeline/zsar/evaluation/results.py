"""What every method predicted on one data set: all that the report is made from."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import DTypeLike, NDArray

from zsar import hdf
from zsar.errors import ZsarError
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

    def save(self, path: Path) -> None:
        """Write an HDF5 file. Rows keep their order, and mappings are sorted by key."""
        text = {
            "name": self.name,
            "title": self.title,
            "classes": list(self.classes),
            "ids": list(self.ids),
            "left_out": dict(self.left_out),
            "provenance": dict(self.provenance),
            "rows": [vars(row) | {"frames": int(row.frames), "rankings": None} for row in self.rows],
        }
        # Rankings are nearly all of the file.
        narrow = np.min_scalar_type(-len(self.classes) - 1)
        tree = {
            "text": np.frombuffer(json.dumps(text, sort_keys=True).encode(), np.uint8),
            "labels": np.asarray(self.labels, np.int64),
            "groups": np.asarray(self.groups, np.int64),
            "trials": {
                protocol: _numbered([_arrays(trial, *[np.int64] * 4) for trial in trials])
                for protocol, trials in sorted(self.trials.items())
            },
            "rankings": _numbered(
                [_numbered([_arrays(one, narrow, np.float32) for one in row.rankings]) for row in self.rows]
            ),
            "sweeps": {key: _arrays(self.sweeps[key], *[np.float32] * 3) for key in sorted(self.sweeps)},
            "embeddings": {
                key: _arrays(self.embeddings[key], np.float32, np.int64) for key in sorted(self.embeddings)
            },
        }
        hdf.save(path, tree)

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read what `save` wrote."""
        try:
            tree = hdf.load(path)
            text = json.loads(tree.pop("text").tobytes())
        except (OSError, KeyError, ValueError) as error:
            raise ZsarError(f"{path} is missing or is not a results file: run `dvc repro`") from error
        rankings = [
            [Ranking(one["classes"].astype(np.int32), one["score"]) for one in _listed(row)]
            for row in _listed(tree["rankings"])
        ]
        rows = zip(text.pop("rows"), rankings, strict=True)
        return cls(
            **text,
            labels=tree["labels"],
            groups=tree["groups"],
            trials={key: [Trial(**one) for one in _listed(many)] for key, many in tree["trials"].items()},
            rows=[Row(**row | {"rankings": ranked}) for row, ranked in rows],
            sweeps={key: Sweep(**sweep) for key, sweep in tree["sweeps"].items()},
            embeddings={key: Embedding(**space) for key, space in tree["embeddings"].items()},
        )


def _arrays(record: Trial | Ranking | Sweep | Embedding, *dtypes: DTypeLike) -> hdf.Tree:
    fields = zip(record._fields, record, dtypes, strict=True)
    return {name: np.asarray(value, dtype) for name, value, dtype in fields}


def _numbered(items: Sequence[hdf.Tree]) -> hdf.Tree:
    return {str(number): item for number, item in enumerate(items)}


def _listed(tree: hdf.Tree) -> list[hdf.Tree]:
    return [tree[str(number)] for number in range(len(tree))]
