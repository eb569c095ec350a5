"""Nothing about the unseen videos reaches a weight, and no label of theirs reaches a prediction."""

from dataclasses import replace

import numpy as np
import pytest
import world

from zsar.evaluation.trials import judged, one_thread_each, run_trial
from zsar.models.base import Videos
from zsar.registry import FUSIONS, METHODS

QUICK = {"motion": {"st_gcn": {"steps": 3}, "devise": {"steps": 5}}, "two-stream-gcn": {"steps": 3}}
SEEN = np.arange(0, world.CLASSES, 2)
TRIALS = {"half": world.DATA.half(SEEN), "generalized": world.DATA.generalized(SEEN, [0])}


def run(name, videos, data, trial):
    """The weights and the scores' best classes, of a method or a fusion with its parts."""
    with one_thread_each():
        parts = {
            part: run_trial(METHODS[part](**QUICK.get(part, {})), videos, data, world.classes(), trial, 0)
            for part in (FUSIONS[name].parts if name in FUSIONS else [name])
        }
    if name in METHODS:
        return parts[name].weights, parts[name].rankings
    weights = FUSIONS[name]().fit(judged(parts))
    return weights, FUSIONS[name]().score(weights, {part: own.scores for part, own in parts.items()})


@pytest.mark.parametrize("protocol", TRIALS)
@pytest.mark.parametrize("name", [*METHODS, *FUSIONS])
def test_test_videos_do_not_leak(name, protocol):
    trial, videos = TRIALS[protocol], world.videos(0)
    weights, answers = run(name, videos, world.DATA, trial)

    shuffled = world.LABELS.copy()
    shuffled[trial.test] = np.random.default_rng(0).permutation(shuffled[trial.test])
    np.testing.assert_equal(
        run(name, videos, replace(world.DATA, labels=shuffled), trial), (weights, answers)
    )

    noisy = {kind: values.copy() for kind, values in world.videos(1, noise=100).features.items()}
    for kind, values in noisy.items():
        values[trial.train] = videos[kind][trial.train]
    noisy_weights, noisy_answers = run(name, Videos(noisy), world.DATA, trial)
    np.testing.assert_equal(noisy_weights, weights)
    with pytest.raises(AssertionError):
        np.testing.assert_equal(noisy_answers, answers)


@pytest.mark.parametrize("name", METHODS)
def test_inductive_score_does_not_depend_on_the_other_test_videos(name):
    trial, videos = TRIALS["half"], world.videos(0)
    _, whole = run(name, videos, world.DATA, trial)
    _, few = run(name, videos, world.DATA, trial._replace(test=trial.test[:3]))
    for variant in whole:
        if not variant.transductive:
            np.testing.assert_allclose(few[variant].score, whole[variant].score[:3], atol=1e-4)
