"""The pairs of classes that a row confuses most, with videos that show each."""

from typing import NamedTuple

import numpy as np

from zsar.evaluation.metrics import answered
from zsar.report.summary import Board
from zsar.schema import Ints

PAIRS, EXAMPLES = 6, 3


class Mistake(NamedTuple):
    actual: int
    predicted: int
    times: int
    tests: int
    """How often a video of the actual class was tested."""
    videos: list[int]
    """The most confident errors, from different source videos where there are enough."""
    lookalike: int | None
    """A video that does belong to the predicted class."""


def most_confused(board: Board) -> list[Mistake]:
    results, confusion = board.results, board.best.metrics.confusion
    errors = confusion[:, :-1].copy()
    np.fill_diagonal(errors, 0)
    answers = answered(results, board.best.row)
    order = np.argsort(-np.concatenate([ranking.score for _, ranking in answers]), kind="stable")
    videos = np.concatenate([trial.test for trial, _ in answers])[order]
    said = np.concatenate([ranking.classes[:, 0] for _, ranking in answers])[order]
    truth = results.labels[videos]
    found = []
    for cell in np.argsort(-errors, axis=None, kind="stable")[: min(PAIRS, np.count_nonzero(errors))]:
        actual, predicted = divmod(int(cell), len(errors))
        wrong = videos[(truth == actual) & (said == predicted)]
        examples = dict.fromkeys([*_firsts(wrong, results.groups[wrong]), *_firsts(wrong, wrong)])
        alike = [*videos[(truth == predicted) & (said == predicted)][:1], *videos[truth == predicted][:1]]
        counts = int(errors[actual, predicted]), int(confusion[actual].sum())
        found.append(
            Mistake(actual, predicted, *counts, [*examples][:EXAMPLES], int(alike[0]) if alike else None)
        )
    return found


def _firsts(videos: Ints, keys: Ints) -> list[int]:
    return videos[np.sort(np.unique(keys, return_index=True)[1])].tolist()
