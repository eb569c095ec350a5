from dataclasses import replace

import h5py
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from report.synthetic import EVERY_METHOD, make_results, make_trial
from scipy import stats
from sklearn.metrics import accuracy_score, confusion_matrix, recall_score

from zsar.errors import ZsarError
from zsar.evaluation.differences import differences
from zsar.evaluation.metrics import measure
from zsar.evaluation.results import Ranking, Results, Row, Trial


def answers(protocol, *by_trial):
    rankings = [Ranking(np.array(said, np.int32).reshape(-1, 1), np.zeros(len(said))) for said in by_trial]
    return Row("m", "", "b", 1, "fp32", protocol, "inductive", rankings)


def results_of(labels, protocol, trials, groups=None):
    classes, ids = [*map(str, range(max(labels) + 1))], [*map(str, range(len(labels)))]
    groups = np.arange(len(labels)) if groups is None else groups
    return Results("n", "T", classes, ids, np.array(labels), groups, {protocol: trials}, [])


def trial(test, candidates, seen=()):
    return Trial(np.array(seen, int), np.array(candidates), np.array([], int), np.array(test, int))


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(-1, 4)), min_size=1, max_size=40))
def test_scores_agree_with_scikit_learn(pairs):
    truth, said = map(list, zip(*pairs, strict=True))
    results = results_of([*truth, 4], "half", [trial(range(len(truth)), range(5))])
    metrics = measure(results, answers("half", said))
    assert metrics.top1 == pytest.approx(100 * accuracy_score(truth, said))
    recall = recall_score(truth, said, labels=sorted(set(truth)), average="macro")
    assert metrics.mean_class == pytest.approx(100 * recall)
    assert (metrics.confusion == confusion_matrix(truth, said, labels=[0, 1, 2, 3, 4, -1])[:5]).all()
    assert metrics.top1_std is metrics.top5 is metrics.harmonic is None


def test_splits_weigh_the_same_and_videos_count_once():
    trials = [trial([0, 1, 2, 3], [0, 1]), trial([], [0, 1]), trial([3], [0, 1])]
    metrics = measure(results_of([0, 0, 1, 1, 1], "half", trials), answers("half", [0, 1, -1, 1], [], [1]))
    assert (metrics.splits, metrics.videos, metrics.top1) == (2, 4, 75)
    assert metrics.top1_std == pytest.approx(np.std([50, 100], ddof=1))


def test_top5_counts_five_places_and_no_ties():
    scores = np.array([[6, 5, 4, 3, 2, 1]] * 3 + [[0] * 6], np.float32)
    row = replace(answers("half"), rankings=[Ranking.of(scores, np.arange(6))])
    metrics = measure(results_of([0, 4, 5, 0], "half", [trial(range(4), range(6))]), row)
    assert (metrics.top1, metrics.top5) == (25, 50)


def test_the_harmonic_mean_is_taken_for_each_split():
    results = results_of([0, 0, 0, 1, 2, 2], "generalized", [trial(range(6), range(3), seen=[0, 1])] * 3)
    said = [0, 0, 0, 0, 2, 2], [0, 0, 0, 1, 0, 0], [1, 1, 1, 0, 0, 0]
    metrics = measure(results, answers("generalized", *said))
    assert (metrics.seen, metrics.unseen, metrics.harmonic) == pytest.approx((50, 100 / 3, 200 / 3 / 3))


def test_a_missing_ranking_is_refused():
    with pytest.raises(ZsarError, match="one ranking for each split"):
        measure(results_of([0, 1], "half", [trial([0, 1], [0, 1])] * 2), answers("half", [0, 1]))


def interval(right, copies=1, grouped=True):
    right = right.repeat(copies, axis=1)
    videos = np.arange(right.shape[1])
    groups = videos // copies if grouped else videos
    results = results_of([0] * len(videos), "all-classes", [trial(videos, [0, 1])], groups)
    return differences(results, [answers("all-classes", np.where(hits, 0, -1)) for hits in right])[0]


def test_independent_videos_give_the_paired_t_interval():
    right = np.random.default_rng(0).random((2, 300)) < [[0.7], [0.6]]
    expected = stats.ttest_rel(*(100.0 * right)).confidence_interval()
    assert interval(right)[3:] == pytest.approx(tuple(expected), abs=0.4)


def test_more_clips_of_the_same_sources_add_no_certainty():
    right = np.random.default_rng(0).random((2, 100)) < 0.6
    one, many, naive = interval(right), interval(right, 9), interval(right, 9, grouped=False)
    assert many == pytest.approx(one)
    assert naive.high - naive.low < 0.4 * (many.high - many.low)


def test_equal_rows_and_a_single_source():
    assert interval(np.array([[True, False, True]] * 2))[2:] == (0, 0, 0)
    assert interval(np.array([[True], [False]]), 4)[2:] == (100, None, None)


def test_intervals_cover_the_truth_when_the_gain_depends_on_the_split():
    random, labels, covered = np.random.default_rng(0), np.arange(160) // 16, 0
    gain = np.linspace(-0.3, 0.4, 10)
    for _ in range(100):
        trials = [make_trial("half", labels, 10, random) for _ in range(4)]
        right = (random.random((2, 80)) < [0.5 + gain[labels[::2]], [0.5] * 80]).repeat(2, axis=1)
        rows = [answers("half", *(np.where(hits, labels, -1)[t.test] for t in trials)) for hits in right]
        [found] = differences(results_of(labels, "half", trials, np.arange(160) // 2), rows)
        covered += found.low <= 100 * gain.mean() <= found.high
    assert 92 <= covered < 100


@pytest.mark.parametrize("classes", [1, 6, 129])
def test_results_survive_a_file(tmp_path, classes):
    names = ["é/.%\udcff\0", *map(str, range(1, classes))]
    notes = {"left_out": {"b": "x", "a": "y"}, "provenance": {"z": [1, None], "a": {"b.c": 0.5}}}
    saved = make_results(names, 130, 11 if classes == 6 else 1, EVERY_METHOD[::2], **notes)
    saved.save(tmp_path / "a.h5")
    loaded = Results.load(tmp_path / "a.h5")
    np.testing.assert_equal(*([vars(row) for row in one.rows] for one in (loaded, saved)))
    np.testing.assert_equal(*(vars(one) | {"rows": 0} for one in (loaded, saved)))
    assert loaded.rows[0].rankings[0].classes.dtype == np.int32
    replace(loaded, trials=dict(reversed(loaded.trials.items()))).save(tmp_path / "b.h5")
    assert (tmp_path / "a.h5").read_bytes() == (tmp_path / "b.h5").read_bytes()
    with h5py.File(tmp_path / "a.h5") as file:
        assert not any(h5py.h5o.get_info(file[name].id).ctime for name in ("/", "trials", "labels"))


def test_empty_results_and_a_damaged_file(tmp_path):
    make_results(methods=[], protocols=()).save(tmp_path / "a.h5")
    assert Results.load(tmp_path / "a.h5").rows == []
    (tmp_path / "a.h5").write_text("cut off")
    with pytest.raises(ZsarError, match="not a results file"):
        Results.load(tmp_path / "a.h5")
