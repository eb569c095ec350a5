import numpy as np
import pytest
import torch
import world
from hypothesis import given
from hypothesis import strategies as st

from zsar.errors import ZsarError
from zsar.evaluation.trials import run_trial
from zsar.models import projections
from zsar.models.base import MAIN, Classes, TextSpace, Variant, Videos, unit
from zsar.models.frozen import SpClipFrozen
from zsar.models.sp_clip import SpClip


@given(st.integers(1, 300), st.integers(1, 40), st.integers(0, 99))
def test_steps_are_those_of_torch(count, batch, seed):
    chance = np.random.default_rng(seed)
    videos, texts, start = (unit(chance.normal(size=shape)) for shape in ((count, 7), (4, 5), (7, 5)))
    labels, order = chance.integers(0, 4, count), chance.permutation(count)
    ours = projections.Projections(videos, labels, texts, start)
    ours.epoch(order, batch, 0.002, 0.2)

    w_v, w_t = torch.tensor(start, requires_grad=True), torch.eye(5, requires_grad=True)
    optimiser, normalise = torch.optim.SGD([w_v, w_t], 0.002), torch.nn.functional.normalize
    for rows in np.split(order, range(batch, count, batch)):
        logits = normalise(torch.tensor(videos[rows]) @ w_v) @ normalise(torch.tensor(texts) @ w_t).T / 0.2
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(logits, torch.tensor(labels[rows])).backward()
        optimiser.step()
    np.testing.assert_allclose(ours.video, w_v.detach(), atol=1e-4)
    np.testing.assert_allclose(ours.text, w_t.detach(), atol=1e-4)


def test_training_aligns_encoders_that_share_no_space():
    """The classes span three dimensions, so the seen ones say where the unseen ones lie."""
    chance = np.random.default_rng(0)
    meanings = unit(chance.normal(size=(world.CLASSES, 3)))
    features = (meanings[world.LABELS] + chance.normal(0, 0.02, (len(world.LABELS), 3))) @ chance.normal(
        size=(3, 9)
    )
    text = TextSpace(meanings, np.arange(world.CLASSES), np.full(world.CLASSES, "template"), None)
    trial, videos = world.DATA.half(np.arange(9)), Videos({"i3d": features[:, None].astype(np.float32)})
    method = SpClip(video="i3d", space="bert", temperature=0.1)
    outcome = run_trial(method, videos, world.DATA, Classes([], {"bert": text}), trial, 0)
    assert (outcome.rankings[MAIN].classes[:, 0] == world.LABELS[trial.test]).mean() > 0.9


def test_consistency_prefers_the_class_that_most_frames_agree_on():
    """One frame matches the second class strongly, and the three others match the first a little."""
    frames = unit(np.array([[[0.05, 0, 1]] * 3 + [[0, 0.16, 1]]]))
    text = TextSpace(np.eye(2, 3, dtype=np.float32), np.arange(2), np.full(2, "template"), None)
    scores = SpClipFrozen().score({}, Videos({"clip": frames}), Classes([], {"clip": text}), np.arange(2))
    assert (scores[MAIN].argmax(), scores[Variant("no consistency")].argmax()) == (0, 1)


def test_misspelt_level_is_named():
    with pytest.raises(ZsarError, match="did you mean 'scene'"):
        SpClipFrozen(levels=["sceen"]).score({}, world.videos(0), world.classes(), np.arange(2))
