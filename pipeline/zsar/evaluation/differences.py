"""Paired confidence intervals for the difference in top-1 between rows of one protocol."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from zsar.evaluation.metrics import Percents, answered, percent
from zsar.evaluation.results import ALL_CLASSES, Results, Row
from zsar.schema import Floats

RESAMPLES = 1000
_AT_ONCE = 100


class Difference(NamedTuple):
    """Top-1 of row `first` minus that of row `second`, in points, with its 95% interval."""

    first: int
    second: int
    points: float
    low: float | None
    """None where all the test videos come from one source."""
    high: float | None


def differences(results: Results, rows: Sequence[Row]) -> list[Difference]:
    """Every pair of `rows`, which share a protocol.

    The variance has two parts. One comes from resampling source videos, with the same draw for every row
    and split. The other is the variance of the mean over splits; `all-classes` has none, as its test lists
    differ only in their videos. Student's t joins them, with Welch-Satterthwaite degrees of freedom.
    """
    if len(rows) < 2 or not answered(results, rows[0]):
        return []
    from scipy.special import stdtrit

    counts = _counts(results, rows)
    sources, trials = counts.shape[:2]
    observed, resampled = _accuracy(counts.sum(axis=0)), _resample(counts)
    found = []
    for first, second in combinations(range(len(rows)), 2):
        gaps = observed[:, first] - observed[:, second]
        points = float(gaps.mean())
        if sources < 2:
            found.append(Difference(first, second, points, None, None))
            continue
        # (variance, degrees of freedom). A bootstrap's variance is short by a factor of (n - 1) / n.
        parts = [((resampled[:, first] - resampled[:, second]).var() * sources / (sources - 1), sources - 1)]
        if trials > 1 and rows[0].protocol != ALL_CLASSES:
            parts.append((gaps.var(ddof=1) / trials, trials - 1))
        margin = 0.0
        if variance := sum(part for part, _ in parts):
            freedom = variance**2 / sum(part**2 / degrees for part, degrees in parts)
            margin = float(stdtrit(freedom, 0.975) * np.sqrt(variance))
        found.append(Difference(first, second, points, max(points - margin, -100), min(points + margin, 100)))
    return found


def _counts(results: Results, rows: Sequence[Row]) -> Floats:
    """(sources, trials, rows + 1): each row's right answers, and last the number of test videos."""
    answers = [answered(results, row) for row in rows]
    tests = [trial.test for trial, _ in answers[0]]
    sources = np.unique(results.groups[np.concatenate(tests)])
    counts = np.zeros((len(sources), len(tests), len(rows) + 1), np.float32)
    for number, test in enumerate(tests):
        source = np.searchsorted(sources, results.groups[test])
        right = [answer[number][1].classes[:, 0] == results.labels[test] for answer in answers]
        for column, weights in enumerate([*right, None]):
            counts[:, number, column] = np.bincount(source, weights, len(sources))
    return counts


def _accuracy(totals: Floats) -> Percents:
    return percent(totals[..., :-1].astype(np.float64), totals[..., -1:])


def _resample(counts: Floats) -> Percents:
    """(resamples, rows): top-1 when the sources are drawn with replacement."""
    random, sources = np.random.default_rng(0), len(counts)
    means = []
    for _ in range(RESAMPLES // _AT_ONCE):
        drawn = random.integers(sources, size=(_AT_ONCE, sources))
        copies = np.array([np.bincount(draw, minlength=sources) for draw in drawn], np.float32)
        # Sums of small whole numbers are exact, so the order in which BLAS adds them changes nothing.
        means.append(np.nanmean(_accuracy(np.tensordot(copies, counts, 1)), axis=1))
    return np.concatenate(means)
