import numpy as np
import pytest
import world
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import logsumexp

from zsar.evaluation.trials import run_trial
from zsar.models.base import MAIN, TextSpace, Variant, unit
from zsar.models.best import Zsar, matching, transduction
from zsar.models.best.method import TRANSDUCTIVE


@given(st.integers(1, 9), st.integers(1, 4), st.integers(1, 3), st.integers(0, 99))
def test_match_is_a_soft_maximum_over_frames_and_sentences(videos, frames, sentences, seed):
    chance = np.random.default_rng(seed)
    pixels, vectors = (
        unit(chance.normal(3, 1, (videos, frames, 6))),
        unit(chance.normal(3, 1, (3 * sentences, 6))),
    )
    prompts = matching.Prompts(vectors, np.full(len(vectors), 1 / sentences), np.arange(3) * sentences)
    pairs = 100 * (pixels @ vectors.T).reshape(videos, frames, 3, sentences)
    expected = logsumexp(pairs, axis=(1, 3)) - np.log(frames * sentences)
    np.testing.assert_allclose(prompts.logits(pixels, np.zeros(6)), expected, atol=1e-3)


def test_each_level_counts_alike_and_templates_stand_in_for_none():
    owners, levels = np.array([0, 0, 0, 0, 1]), np.array(["template", "story", "story", "scene", "template"])
    text = TextSpace(np.eye(5, dtype=np.float32), owners, levels, None)
    prompts = matching.Prompts.of(text, ["story", "scene"], np.array([1, 0]), 0.7)
    assert (prompts.weights.tolist(), prompts.starts.tolist()) == ([1, 0.25, 0.25, 0.5], [0, 1])


def test_rows_are_probabilities_and_the_ablation_adds_its_own():
    scores = Zsar(ablation=True).score({}, world.videos(0), world.classes(), np.arange(world.CLASSES))
    assert {MAIN, TRANSDUCTIVE, Variant("mean frame"), Variant("clip2 alone")} < scores.keys()
    np.testing.assert_allclose(scores[MAIN].sum(axis=1), 1, atol=1e-5)
    assert (scores[MAIN].argmax(axis=1) == world.LABELS).mean() > 0.9


def test_one_class_or_one_video_is_scored():
    trial = world.DATA.half(np.arange(world.CLASSES - 1))
    outcome = run_trial(
        Zsar(), world.videos(0), world.DATA, world.classes(), trial._replace(test=trial.test[:1]), 0
    )
    assert outcome.rankings[TRANSDUCTIVE].classes.tolist() == [[world.CLASSES - 1]]


@pytest.mark.parametrize(
    "sizes", [[20] * 10, [100, 40, 15, 6, 2], [60]], ids=["balanced", "lopsided", "one class"]
)
@pytest.mark.parametrize("largest", [1000, 100])
def test_clusters_correct_noisy_text_whatever_the_class_sizes(sizes, largest, monkeypatch):
    monkeypatch.setattr(transduction, "LARGEST_BATCH", largest)
    chance, labels = np.random.default_rng(0), np.repeat(np.arange(len(sizes)), sizes)
    features = chance.normal(size=(10, 64))[labels] + chance.normal(size=(len(labels), 64))
    logits = 5 * np.eye(10)[labels] + chance.normal(0, 2, (len(labels), 10))
    before, after = (
        np.mean(s.argmax(axis=1) == labels) for s in (logits, transduction.transduce(logits, features))
    )
    assert after >= before + (0.05 if len(sizes) > 1 else 0)


@given(st.integers(1, 30), st.integers(1, 4))
def test_batch_without_repeated_classes_is_left_alone_even_with_copies(count, copies):
    logits, features = (
        np.eye(count).repeat(copies, 0),
        np.random.default_rng(0).normal(size=(count, 8)).repeat(copies, 0),
    )
    assert (transduction.transduce(logits, features) == logits).all()
