"""Accuracies and confusion counts of one row. A video that got no vote counts as wrong."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from zsar.errors import ZsarError
from zsar.evaluation.results import GENERALIZED, Ranking, Results, Row, Trial
from zsar.schema import Ints

Percents = NDArray[np.float64]
"""NaN stands for a value that does not apply."""


@dataclass(frozen=True)
class Metrics:
    """Each score is in per cent: the mean over the trials that it applies to, or None if there are none."""

    splits: int
    videos: int
    """Distinct test videos."""
    top1: float | None
    top1_std: float | None
    top5: float | None
    mean_class: float | None
    seen: float | None
    unseen: float | None
    harmonic: float | None
    top1_by_trial: Percents
    confusion: Ints
    """(actual, predicted + 1), summed over the trials. The last column counts the videos with no vote."""

    @property
    def scores(self) -> dict[str, float | None]:
        names = ("top1", "top1_std", "top5", "mean_class", "seen", "unseen", "harmonic")
        return {name: getattr(self, name) for name in names}

    @property
    def per_class(self) -> Percents:
        return percent(self.confusion.diagonal(), self.confusion.sum(axis=1))

    @property
    def confusion_shares(self) -> Percents:
        return percent(self.confusion, self.confusion.sum(axis=1, keepdims=True))


def percent(part: NDArray, whole: NDArray) -> Percents:
    return 100 * part / np.where(whole > 0, whole, np.nan)


def answered(results: Results, row: Row) -> list[tuple[Trial, Ranking]]:
    """The trials of a row that have test videos, each with the row's answer."""
    trials = results.trials.get(row.protocol, ())
    if [len(trial.test) for trial in trials] != [len(ranking.classes) for ranking in row.rankings]:
        raise ZsarError(
            f"{row.method} does not rank every test video of {results.name}'s '{row.protocol}' splits: "
            "give it one ranking for each split"
        )
    return [(trial, ranking) for trial, ranking in zip(trials, row.rankings, strict=True) if len(trial.test)]


def measure(results: Results, row: Row) -> Metrics:
    count = len(results.classes)
    confusion = np.zeros((count, count + 1), np.int64)
    tested = np.zeros(len(results.ids), bool)
    by_trial = []
    for trial, ranking in answered(results, row):
        truth = results.labels[trial.test]
        np.add.at(confusion, (truth, ranking.classes[:, 0]), 1)
        tested[trial.test] = True
        by_trial.append(_score(trial, ranking, truth, count, row.protocol == GENERALIZED))
    columns = np.array(by_trial, np.float64).reshape(-1, 6).T
    top1, *others = (None if np.isnan(mean := _mean(column)) else mean for column in columns)
    top5, mean_class, seen, unseen, harmonic = others
    spread = float(columns[0].std(ddof=1)) if len(by_trial) > 1 else None
    return Metrics(
        len(by_trial), int(tested.sum()), top1, spread, top5, mean_class, seen, unseen, harmonic,
        columns[0], confusion,
    )  # fmt: skip


def _score(trial: Trial, ranking: Ranking, truth: Ints, count: int, generalized: bool) -> Sequence[float]:
    """Top-1, top-5, mean class, seen, unseen and harmonic accuracy on one trial."""
    hits = ranking.classes == truth[:, None]
    per_class = percent(np.bincount(truth[hits[:, 0]], minlength=count), np.bincount(truth, minlength=count))
    top5 = 100 * hits.sum() / len(truth) if len(trial.candidates) > 5 else np.nan
    seen = unseen = harmonic = np.nan
    if generalized:
        is_seen = np.isin(np.arange(count), trial.seen)
        seen, unseen = _mean(per_class[is_seen]), _mean(per_class[~is_seen])
        harmonic = 2 * seen * unseen / (seen + unseen) if seen + unseen else 0.0
    return 100 * hits[:, 0].mean(), top5, _mean(per_class), seen, unseen, harmonic


def _mean(values: Percents) -> float:
    known = values[~np.isnan(values)]
    return float(known.mean()) if len(known) else np.nan
