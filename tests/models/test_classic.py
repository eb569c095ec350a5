"""ESZSL, DAP and IAP, on features that are a linear function of the classes' attributes."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from zsar.models.base import MAIN, Classes, Seen, TextSpace, Videos, unit
from zsar.models.classic import Dap, Eszsl, Iap, class_log_ratios, ridge

RNG = np.random.default_rng(0)
ATTRIBUTES = np.array(list(product([0, 1], repeat=4)), np.float32)
LABELS = np.arange(16).repeat(5)
UNSEEN = np.array([0, 7, 9, 14])
TRAIN, TEST = np.flatnonzero(~np.isin(LABELS, UNSEEN)), np.flatnonzero(np.isin(LABELS, UNSEEN))
CLEAN = (ATTRIBUTES - 0.5)[LABELS] @ RNG.normal(size=(4, 32))
VIDEOS = Videos({"clip": (CLEAN[:, None] + RNG.normal(0, 0.3, (80, 2, 32))).astype(np.float32)})
NAMES = [str(number) for number in range(16)]
TEXT = TextSpace(
    np.tile(unit(ATTRIBUTES - 0.5), (2, 1)),
    np.tile(np.arange(16), 2),
    np.repeat(["name", "template"], 16),
    None,
)
TABLE = Classes(NAMES, attributes=np.hstack([ATTRIBUTES, np.ones((16, 1), np.float32)]))
METHODS = pytest.mark.parametrize("method", [Eszsl(), Dap(), Iap()], ids=["eszsl", "dap", "iap"])


def fit(method, classes, rows=TRAIN):
    return method.fit(Seen(VIDEOS.take(rows), LABELS[rows], rows, 0), classes)


@METHODS
@pytest.mark.parametrize("classes", [TABLE, Classes(NAMES, {"minilm": TEXT})], ids=["table", "text"])
def test_unseen_classes_are_recognised(method, classes):
    scores = method.score(fit(method, classes), VIDEOS.take(TEST), classes, UNSEEN)[MAIN]
    assert (UNSEEN[scores.argmax(axis=1)] == LABELS[TEST]).mean() > 0.9


@METHODS
@pytest.mark.parametrize(
    "rows", [TRAIN[:1], TRAIN[:10], np.arange(80)], ids=["a video", "two classes", "all"]
)
def test_a_score_depends_on_no_other_video_or_candidate(method, rows):
    weights = fit(method, TABLE, rows)
    together = method.score(weights, VIDEOS.take(TEST), TABLE, UNSEEN)[MAIN]
    assert np.isfinite(together).all()
    alone = method.score(weights, VIDEOS.take(TEST[:1]), TABLE, UNSEEN[:1])[MAIN]
    np.testing.assert_allclose(alone, together[:1, :1], atol=1e-5)


@given(st.integers(1, 8), st.integers(1, 8), st.floats(0.01, 100))
def test_ridge_is_at_its_minimum_for_wide_and_tall_inputs(rows, columns, penalty):
    x, y = np.split(np.random.default_rng(0).normal(size=(rows, columns + 2)), [columns], axis=1)
    weights = ridge(x, y, penalty)
    np.testing.assert_allclose(x.T @ (x @ weights - y) + penalty * weights, 0, atol=1e-9)


def test_eszsl_is_the_closed_form_of_its_paper():
    x, y, s = VIDEOS["clip"][:15, 0].astype(float), np.eye(3).repeat(5, axis=0), unit(ATTRIBUTES[1:4])
    inverse = np.linalg.inv
    expected = inverse(x.T @ x + 2 * np.eye(32)) @ x.T @ (2 * y - 1) @ s @ inverse(s.T @ s + 3 * np.eye(4))
    np.testing.assert_allclose(
        Eszsl(penalty=2, attribute_penalty=3).learn(x, y, s)["map"], expected, atol=1e-6
    )


def test_lamperts_rule_divides_by_the_prior():
    ratios = class_log_ratios(np.array([[0.8, 0.3]]), np.array([[True, False]]), np.array([0.4, 0.5]))
    np.testing.assert_allclose(np.exp(ratios), [[0.8 / 0.4 * 0.7 / 0.5]])
