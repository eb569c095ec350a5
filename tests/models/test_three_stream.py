"""The three streams and their fusion, on a small made-up world in which each can learn something."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib.resources import files

import numpy as np
import pytest
import torch
import yaml
from hypothesis import given
from hypothesis import strategies as st

from zsar.knowledge.graph import GraphParams, build_graph
from zsar.models.base import MAIN, Classes, Judged, Seen, TextSpace, Variant, Videos, unit
from zsar.models.three_stream import Motion, ThreeStreamGcn, TwoStreamGcn, kinetics, ts_gcn
from zsar.models.three_stream.devise import rank_loss
from zsar.models.three_stream.object_scores import by_video
from zsar.models.three_stream.st_gcn import StGcn
from zsar.models.three_stream.two_stream import ASSISTED, NO_EDGES, OBJECTS_ONLY

RNG = np.random.default_rng(0)
NAMES = [f"action{number}" for number in range(12)]
SEEN, UNSEEN = np.arange(8), np.arange(8, 12)
ACTIONS = unit(np.vstack([RNG.normal(size=(8, 4)), np.eye(4)]))
OBJECTS = unit(ACTIONS.repeat(4, axis=0) + RNG.normal(0, 0.1, (48, 4)))
LABELS = np.arange(12).repeat(6)
TRAIN, TEST = np.flatnonzero(LABELS < 8), np.flatnonzero(LABELS >= 8)
BODY, POSES = RNG.uniform(-0.3, 0.3, (18, 2)), RNG.normal(0, 0.03, (4, 18, 2))

TWO_STREAM = TwoStreamGcn(widths=(8, 8), steps=5)
MOTION = Motion(spaces=("s", "t"), st_gcn={"widths": (8,), "steps": 3, "frames": 4}, devise={"steps": 30})


def objects(label):
    return np.hstack([np.tile(np.arange(4) + 4 * label, (3, 1)), RNG.uniform(0.05, 0.25, (3, 4))])


def skeleton(label):
    persons = np.zeros((6, 2, 18, 3), np.float32)
    persons[:, 0, :, :2] = BODY + np.tensordot(ACTIONS[label], POSES, 1) + RNG.normal(0, 0.002, (6, 18, 2))
    persons[:, 0, :, 2] = 1
    return persons.reshape(6, -1)


VIDEOS = Videos(
    {
        "objects": np.array([objects(label) for label in LABELS], np.float32),
        "skeleton": np.fromiter(map(skeleton, LABELS), object),
    }
)


def world(actions=ACTIONS, vectors=OBJECTS, **params):
    """A rule's words are the name of an object."""
    texts = [
        TextSpace(np.tile(rows, (2, 1)), np.tile(np.arange(12), 2), np.repeat(["name", "template"], 12), None)
        for rows in (actions, np.pad(actions, ((0, 0), (1, 2))))
    ]
    classes = Classes(NAMES, dict(zip("st", texts, strict=True)))
    params = GraphParams(space="s", objects_per_action=4, neighbours=2, **params)
    names = [str(number) for number in range(48)]
    return replace(classes, graph=build_graph(params, classes, names, lambda w: vectors[[*map(int, w)]]))


CLASSES = world()


def fit(method, rows=TRAIN, classes=CLASSES, videos=VIDEOS):
    return method.fit(Seen(videos.take(rows), LABELS[rows], rows, 0), classes)


def accuracy(scores):
    return (UNSEEN[scores.argmax(axis=1)] == LABELS[TEST]).mean()


@pytest.mark.parametrize(
    ("method", "rows"),
    [(TWO_STREAM, {MAIN, NO_EDGES, OBJECTS_ONLY}), (MOTION, {MAIN, Variant("s"), Variant("t")})],
)
def test_every_row_recognises_unseen_classes(method, rows):
    scores = method.score(fit(method), VIDEOS.take(TEST), CLASSES, UNSEEN)
    assert scores.keys() == rows
    assert min(map(accuracy, scores.values())) > 0.7


@pytest.mark.parametrize("attention_width", [None, 4])
def test_the_published_network_learns_without_the_skip_connection(attention_width):
    method = TwoStreamGcn(
        widths=(32, 32, 32),
        attention_width=attention_width,
        skip=False,
        no_edges=False,
        steps=40,
        learning_rate=0.01,
    )
    weights = fit(method)
    assert weights["ts-gcn/attention.gate"] != 0
    assert accuracy(method.score(weights, VIDEOS.take(TEST), CLASSES, UNSEEN)[MAIN]) > 0.7


@pytest.mark.parametrize("method", [TWO_STREAM, MOTION])
def test_fits_in_threads_give_the_same_weights(method):
    with ThreadPoolExecutor(2) as pool:
        np.testing.assert_equal(*pool.map(fit, [method, method]))


@pytest.mark.parametrize("method", [TWO_STREAM, MOTION])
@pytest.mark.parametrize("rows", [TRAIN[:1], TRAIN[:6], np.arange(72)], ids=["a video", "a class", "all"])
def test_a_video_scores_the_same_alone_whatever_was_seen(method, rows):
    weights = fit(method, rows)
    together = method.score(weights, VIDEOS.take(TEST), CLASSES, UNSEEN)
    for row, alone in method.score(weights, VIDEOS.take(TEST[:1]), CLASSES, UNSEEN).items():
        assert np.isfinite(together[row]).all()
        np.testing.assert_allclose(alone, together[row][:1], atol=1e-4)
    assert method.score(weights, VIDEOS.take(TEST[:1]), CLASSES, UNSEEN[:1])[MAIN].shape == (1, 1)


def test_a_branch_is_the_plain_graph_convolution():
    graph = CLASSES.graph
    edges = ts_gcn.adjacency(graph, range(len(graph["vectors"])), connected=True)
    plain = np.eye(len(edges))
    plain[tuple(graph["edges"].T)] = plain[tuple(graph["edges"].T[::-1])] = graph["weights"]
    plain = torch.tensor(plain / np.sqrt(np.outer(plain.sum(0), plain.sum(0))), dtype=torch.float32)
    torch.manual_seed(0)
    branch = ts_gcn.Branch(edges, torch.tensor(graph["vectors"]), (6, 5, 3))
    scores, sums = torch.rand(len(edges), 1), torch.rand(2, len(edges))
    x = branch.layers[0](plain @ (scores * branch.vectors))
    for layer in branch.layers[1:]:
        x = layer(plain @ torch.nn.functional.leaky_relu(x, 0.2))
    torch.testing.assert_close(branch(scores, sums)[:, 0], sums @ x)


def test_unseen_classes_are_not_trained_as_negatives():
    """Without edges, the vector of an unseen class could reach the weights only through the softmax."""
    method = TwoStreamGcn(widths=(8, 8), steps=5, skip=False)
    vectors = CLASSES.graph["vectors"].copy()
    vectors[UNSEEN] *= -1
    seen = Seen(VIDEOS.take(TRAIN), LABELS[TRAIN], TRAIN, 0)
    graphs = (CLASSES.graph, CLASSES.graph | {"vectors": vectors})
    np.testing.assert_equal(*(ts_gcn.train(method, graph, seen, connected=False) for graph in graphs))


def test_word_vectors_are_scaled_by_their_length_not_their_signed_sum():
    graph = world(-ACTIONS, -7 * OBJECTS).graph
    np.testing.assert_allclose(graph["vectors"], -CLASSES.graph["vectors"], atol=1e-6)
    np.testing.assert_allclose(np.linalg.norm(graph["vectors"], axis=1), 1, rtol=1e-6)


def test_probabilities_are_normalised_over_the_candidates():
    scores = TWO_STREAM.score(fit(TWO_STREAM), VIDEOS.take(TRAIN), CLASSES, UNSEEN)
    np.testing.assert_allclose(scores[MAIN].sum(axis=1), 1, rtol=1e-5)


def test_objects_outside_the_graph_are_ignored():
    rows = np.float32([[[7, 2, 0.25, 0.5], [30_000, 7, 0.9, 0.01]]])
    np.testing.assert_allclose(by_video(rows, np.array([3, 7]), 0.5), [[0, 0.3]])


@pytest.mark.parametrize(("rule", "sign"), [("action8,37,", 1), ("action8,,37", -1)])
def test_a_rule_moves_its_class_where_its_objects_show_and_nothing_else(tmp_path, rule, sign):
    (tmp_path / "rules.csv").write_text(f"class,has,has not\n{rule}\n")
    classes = world(rules=tmp_path / "rules.csv")
    scores = TWO_STREAM.score(fit(TWO_STREAM, classes=classes), VIDEOS.take(TEST), classes, UNSEEN)
    plain = TWO_STREAM.score(fit(TWO_STREAM), VIDEOS.take(TEST), CLASSES, UNSEEN)
    np.testing.assert_array_equal(scores[MAIN], plain[MAIN])
    gain = np.log(scores[ASSISTED] / scores[MAIN])
    gain -= gain[:, 1:2]
    shown = LABELS[TEST] == 9
    assert (sign * gain[shown, 0] > 0.5).all()
    gain[shown, 0] = 0
    np.testing.assert_allclose(gain, 0, atol=1e-4)


def test_a_clip_with_nobody_gets_no_vote_and_teaches_nothing():
    skeletons = VIDEOS["skeleton"].copy()
    skeletons[0], skeletons[1] = np.zeros((0, 108), np.float32), np.zeros((5, 108), np.float32)
    videos = Videos({"skeleton": skeletons})
    weights = fit(MOTION, videos=videos)
    np.testing.assert_equal(weights, fit(MOTION, TRAIN[2:]))
    for rows in ([0, 1], [0, 1, 2]):
        scores = MOTION.score(weights, videos.take(np.array(rows)), CLASSES, UNSEEN)[MAIN]
        assert scores.any(axis=1).tolist() == [row == 2 for row in rows]


def test_a_checkpoint_replaces_the_trained_st_gcn(tmp_path, monkeypatch):
    torch.manual_seed(0)
    torch.save(StGcn().state_dict(), tmp_path / "st_gcn.pth")
    monkeypatch.setattr(kinetics, "FRAMES", 4)
    method = Motion(spaces=("s",), checkpoint=tmp_path / "st_gcn.pth", calibrate=False)
    rows = TRAIN[:12:2]
    weights = fit(method, rows)
    assert not any(key.startswith("st-gcn") for key in weights)
    cosines = method.score(weights, VIDEOS.take(rows), CLASSES, SEEN[:2])[MAIN]
    np.testing.assert_allclose(
        cosines, method.embed(weights, VIDEOS.take(rows))["s"] @ ACTIONS[:2].T, atol=1e-6
    )
    np.testing.assert_array_equal(cosines.argmax(axis=1), LABELS[rows])


def test_the_rank_loss_counts_each_class_within_the_margin():
    assert rank_loss(torch.tensor([[0.5, 0.45, 0.6, 0.0]]), torch.tensor([0]), 0.1) == pytest.approx(0.25)


def parts(objects, motion):
    return {"two-stream-gcn": {MAIN: np.float32(objects)}, "motion": {MAIN: np.float32(motion)}}


@given(st.floats(0, 100))
def test_fusion_is_equation_2_for_each_row(w):
    both = parts([[0.7, 0.3]], [[0, 1]])
    both["two-stream-gcn"][ASSISTED], both["motion"][Variant("s")] = (
        np.float32([[1, 0]]),
        np.float32([[1, 0]]),
    )
    fusion = ThreeStreamGcn(w=w)
    scores = fusion.score(fusion.fit(Judged(both, np.array([0]))), both)
    expected = {MAIN: [0.7, 0.3 + w], Variant("s"): [0.7 + w, 0.3], ASSISTED: [1, w]}
    assert scores.keys() == expected.keys()
    for row, values in expected.items():
        np.testing.assert_allclose(scores[row], [values], rtol=1e-6, atol=1e-6)


def test_auto_follows_many_held_out_videos_and_not_a_few():
    def chosen(videos, margin, truth):
        both = parts([[0.5 + margin / 2, 0.5 - margin / 2]] * videos, [[0, 0.5]] * videos)
        return ThreeStreamGcn().fit(Judged(both, np.full(videos, truth)))["w"]

    assert chosen(200, 0.02, truth=0) == 0
    assert chosen(200, 0.62, truth=1) > 1.25
    assert chosen(1, 0.62, truth=1) == pytest.approx(ThreeStreamGcn().fit(None)["w"], abs=0.05)


def test_the_papers_preset_holds_valid_settings():
    preset = yaml.safe_load((files("zsar") / "project/presets/three-stream-paper.yaml").read_text())
    assert GraphParams(**preset["graph"]).space in preset["text"]["word_vectors"]
    assert not TwoStreamGcn(**preset["models"]["two-stream-gcn"]).skip
    assert set(Motion(**preset["models"]["motion"]).spaces) == preset["text"]["word_vectors"].keys()
    assert ThreeStreamGcn(**preset["fusion"]["three-stream-gcn"]).fit(None)["w"] == 0.1
