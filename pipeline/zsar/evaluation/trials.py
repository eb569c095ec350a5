"""Running one method on one trial. This is the only place where a method is given labels."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np
from threadpoolctl import threadpool_limits

from zsar.evaluation.protocols import Labelled
from zsar.evaluation.results import Ranking, Trial
from zsar.models.base import Arrays, Classes, Judged, Method, Scores, Seen, Variant, Videos
from zsar.schema import Floats, Ints

THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


@dataclass
class Outcome:
    """Whole scores are kept only of the parts of a fusion, and embeddings only of the first split."""

    weights: Arrays
    rankings: dict[Variant, Ranking] = field(default_factory=dict)
    scores: Scores = field(default_factory=dict)
    held_out_scores: Scores = field(default_factory=dict)
    held_out_truth: Ints = field(default_factory=lambda: np.empty(0, np.int64))
    embeddings: dict[str, Floats] = field(default_factory=dict)


def run_trial(
    method: Method, videos: Videos, data: Labelled, classes: Classes, trial: Trial, seed: int
) -> Outcome:
    """Fit to the training videos and score the test videos, whose labels the method never sees."""
    seen = Seen(videos.take(trial.train), data.labels[trial.train], data.groups[trial.train], seed)
    outcome = Outcome(method.fit(seen, classes) if len(trial.train) else {})
    if len(trial.test):
        tested = videos.take(trial.test)
        scores = method.score(outcome.weights, tested, classes, trial.candidates)
        outcome.rankings = {
            variant: Ranking.of(values, trial.candidates) for variant, values in scores.items()
        }
        outcome.scores = scores if method.validated else {}
        outcome.embeddings = method.embed(outcome.weights, tested) if seed == 0 else {}
    if method.validated and (division := seen.hold_out_classes(1 / 3)):
        inner, held = division
        candidates, outcome.held_out_truth = np.unique(held.labels, return_inverse=True)
        outcome.held_out_scores = method.score(method.fit(inner, classes), held.videos, classes, candidates)
    return outcome


@contextmanager
def one_thread_each() -> Iterator[None]:
    """Keep the numeric libraries to the calling thread, also those that a method has yet to import."""
    before = os.environ.copy()
    os.environ.update(dict.fromkeys(THREAD_VARIABLES, "1"))
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(1)
    try:
        with threadpool_limits(1):
            yield
    finally:
        for name in THREAD_VARIABLES:
            del os.environ[name]
        os.environ.update(before)


def judged(parts: Mapping[str, Outcome]) -> Judged | None:
    """What a fusion chooses its weights on: its parts' scores of held-out seen classes."""
    truth = next(iter(parts.values())).held_out_truth
    return Judged({name: part.held_out_scores for name, part in parts.items()}, truth) if len(truth) else None
