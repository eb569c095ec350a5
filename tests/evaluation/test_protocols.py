import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from zsar.evaluation.protocols import Labelled, SplitParams, held_out_sources

videos = st.lists(st.tuples(st.integers(0, 5), st.integers(0, 30)), min_size=1, max_size=120)


@given(st.integers(4, 101), st.integers(0, 9))
def test_halves_are_seeded_and_more_splits_keep_the_first(classes, seed):
    few, many = (SplitParams(count=count, seed=seed).seen_classes(classes) for count in (2, 5))
    assert np.array_equal(few, many[:2])
    assert {len(set(seen)) for seen in many} == {(classes + 1) // 2}


@given(videos)
def test_half_trains_on_no_video_of_a_class_that_competes(pairs):
    labels, groups = np.array(pairs).T
    trial = Labelled(6, labels, groups).half(np.array([0, 2, 3]))
    assert trial.candidates.tolist() == [1, 4, 5]
    assert set(labels[trial.train]) <= {0, 2, 3}
    assert set(labels[trial.test]) <= {1, 4, 5}
    assert sorted([*trial.train, *trial.test]) == [*range(len(pairs))]


@given(videos, st.integers(0, 9))
def test_source_video_is_never_on_both_sides(pairs, seed):
    labels, groups = np.array(pairs).T
    held = held_out_sources(labels, groups, [seed])
    assert not set(groups[held]) & set(groups[~held])


@given(st.lists(st.integers(2, 25), min_size=1, max_size=5), st.integers(1, 7))
def test_about_a_fifth_of_each_seen_class_is_tested(sources, clips):
    labels = np.repeat(np.arange(len(sources)), np.multiply(sources, clips))
    held = held_out_sources(labels, np.arange(len(labels)) // clips, [0])
    for label, count in enumerate(sources):
        assert held[labels == label].sum() == clips * max(1, round(count / 5))


def test_official_lists_are_one_trial_each():
    data = Labelled(2, np.array([0, 0, 1, 1]), np.arange(4))
    assert [trial.test.tolist() for trial in data.all_classes([[1], [], [1, 2], [2]])] == [[0, 2], [2, 3]]
    assert [trial.test.tolist() for trial in data.all_classes([[]] * 4)] == [[0, 1, 2, 3]]
