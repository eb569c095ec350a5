"""Each row of a data set measured and named once, for all the outputs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from zsar.evaluation.differences import differences
from zsar.evaluation.metrics import Metrics, measure
from zsar.evaluation.results import Results, Row

TWO_STREAM, MOTION, THREE_STREAM = "two-stream-gcn", "motion", "three-stream-gcn"


@dataclass(frozen=True, eq=False)
class Entry:
    row: Row
    label: str
    """Unique among the rows of one data set and protocol."""
    metrics: Metrics

    @property
    def top1(self) -> float:
        return self.metrics.top1 or 0.0

    @property
    def fair(self) -> bool:
        """Whether the row competes for first place: a main row that sees one test video at a time."""
        return not self.row.variant and self.row.setting == "inductive"

    @property
    def helped(self) -> bool:
        """Whether test labels or test errors had a part in the row."""
        return "oracle" in self.row.variant or "assisted" in self.row.variant


class Gap(NamedTuple):
    better: Entry
    worse: Entry
    points: float
    low: float | None
    high: float | None


@dataclass(frozen=True, eq=False)
class Board:
    """The rows of one data set under one protocol."""

    results: Results
    protocol: str
    entries: Sequence[Entry]

    @property
    def main(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.row.variant]

    @property
    def best(self) -> Entry:
        """The highest top-1 among the inductive main rows, if there are any."""
        return max(self.entries, key=lambda entry: (entry.fair, not entry.row.variant, entry.top1))

    @property
    def chance(self) -> float:
        trials = self.results.trials[self.protocol]
        return float(np.mean([100 / len(trial.candidates) for trial in trials if len(trial.test)]))

    @cached_property
    def gaps(self) -> list[Gap]:
        ranked = sorted(self.main, key=lambda entry: -entry.top1)
        pairs = differences(self.results, [entry.row for entry in ranked])
        return [Gap(ranked[pair.first], ranked[pair.second], *pair[2:]) for pair in pairs]

    def find(self, method: str, variant: str = "") -> Entry | None:
        wanted = (method, variant, "inductive")
        return next((e for e in self.entries if (e.row.method, e.row.variant, e.row.setting) == wanted), None)


class Summary(NamedTuple):
    results: Results
    entries: Sequence[Entry]
    """In the order of `Results.rows`."""
    boards: Sequence[Board]
    """The protocols that have rows and test videos."""


def summarise(results: Results) -> Summary:
    named = zip(results.rows, _labels(results.rows), strict=True)
    entries = [Entry(row, label, measure(results, row)) for row, label in named]
    by_protocol: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.metrics.splits:
            by_protocol.setdefault(entry.row.protocol, []).append(entry)
    return Summary(results, entries, [Board(results, *item) for item in by_protocol.items()])


def all_boards(summaries: Sequence[Summary]) -> list[Board]:
    return [board for summary in summaries for board in summary.boards]


def main_labels(boards: Sequence[Board]) -> list[str]:
    """The main rows of several boards, in the order of the fullest."""
    fullest = sorted(boards, key=lambda board: -len(board.main))
    return list(dict.fromkeys(entry.label for board in fullest for entry in board.main))


def _labels(rows: Sequence[Row]) -> list[str]:
    """Short names, which a change of backbone leaves alone so that `dvc metrics diff` can pair them."""
    labels = [
        row.method
        + (f": {row.variant}" if row.variant else "")
        + ("" if row.setting == "inductive" else f" ({row.setting})")
        for row in rows
    ]
    for details in (
        [row.backbone for row in rows],
        [f"{row.frames} frames, {row.precision}" for row in rows],
        [f"row {number + 1}" for number in range(len(rows))],
    ):
        keys = [(row.protocol, label) for row, label in zip(rows, labels, strict=True)]
        uses = Counter(keys)
        labels = [
            f"{key[1]} [{detail}]" if uses[key] > 1 else key[1]
            for key, detail in zip(keys, details, strict=True)
        ]
    return labels
