"""Skeletons read from OpenPose's JSON and mmaction2's pickles, and the layout of a row."""

import json
import os
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from zsar.encoders.pose import Skeleton
from zsar.encoders.pose.joints import from_coco, to_row
from zsar.errors import ZsarError

SIZE = (320, 240)
SIDED = ("eye", "ear", "shoulder", "elbow", "wrist", "hip", "knee", "ankle")
COCO = ["nose", *(f"{side} {part}" for part in SIDED for side in ("left", "right"))]
ARMS, LEGS, FACE = (
    [f"{side} {part}" for side in ("right", "left") for part in SIDED[2:5]],
    [f"{side} {part}" for side in ("right", "left") for part in SIDED[5:]],
    [f"{side} {part}" for part in SIDED[:2] for side in ("right", "left")],
)
OPENPOSE = ["nose", "neck", *ARMS, *LEGS, *FACE]
BODY_25 = ["nose", "neck", *ARMS, "mid hip", *LEGS, *FACE, *["foot"] * 6]

PLACES = {name: (10.0 + 8 * number, 200.0 - 6 * number) for number, name in enumerate(COCO)}
PLACES["neck"] = tuple(np.mean([PLACES["left shoulder"], PLACES["right shoulder"]], axis=0))


def person(layout, shift=0, confidence=0.75):
    """One and the same person in any layout, in pixels."""
    return np.array([(*PLACES.get(name, (1, 1)), confidence) for name in layout]) + np.array([shift, 0, 0])


def walking(layout, frames=12):
    return np.array([[person(layout, shift=frame)] for frame in range(frames)])


def expected(frames=12):
    row = np.zeros((frames, 2, 18, 3))
    row[:, :1] = walking(OPENPOSE, frames) / (*SIZE, 1) - (0.5, 0.5, 0)
    return row.reshape(frames, 108)


def write_openpose(folder, prefix, people, digits=12, encoding="utf-8"):
    folder.mkdir(parents=True, exist_ok=True)
    for number, frame in enumerate(people):
        content = {"version": 1.3, "people": [{"pose_keypoints_2d": one.ravel().tolist()} for one in frame]}
        (folder / f"{prefix}{number:0{digits}}_keypoints.json").write_text(json.dumps(content), encoding)


def annotation(name, people=None, **changes):
    people = (walking(COCO) if people is None else people).swapaxes(0, 1).astype(np.float16)
    return {
        "frame_dir": name,
        "label": np.int64(3),
        "img_shape": SIZE[::-1],
        "total_frames": people.shape[1],
        "keypoint": np.ascontiguousarray(people[..., :2]),
        "keypoint_score": people[..., 2].T.copy().T,
    } | changes


def write_pickle(path, annotations, protocol=4):
    path.write_bytes(pickle.dumps({"split": {"test1": ["a"]}, "annotations": annotations}, protocol))
    return path


def read(path, *ids, **settings):
    return Skeleton(estimator="file", path=path, **{"frame_size": SIZE} | settings).imported(ids)


@pytest.mark.parametrize("layout", [OPENPOSE, BODY_25])
@pytest.mark.parametrize(
    ("folder", "prefix", "digits", "encoding"),
    [("", "Clip 2_", 12, "utf-8"), ("walk/clip 2", "", 1, "utf-8-sig"), ("clip 2", "frame_", 5, "utf-8")],
)
def test_openpose_json(layout, folder, prefix, digits, encoding, tmp_path):
    write_openpose(tmp_path / folder, prefix, walking(layout), digits, encoding)
    (tmp_path / folder / f"._{prefix}0_keypoints.json").write_bytes(b"\0\5")
    (row,) = read(tmp_path, "walk/clip 2.avi")
    assert row.dtype == np.float32
    np.testing.assert_allclose(row, expected(), atol=1e-6)


@pytest.mark.parametrize("protocol", [2, 3, 4, 5])
def test_mmaction_pickles(protocol, tmp_path):
    turned = {"keypoint": walking(COCO)[..., :2].transpose(1, 3, 0, 2).copy().transpose(0, 2, 3, 1)}
    annotations = [annotation("a", walking(COCO, 5)), annotation("walk\\b.avi", **turned)]
    b, a = read(write_pickle(tmp_path / "a.pkl", annotations, protocol), "walk/b.avi", "run/a.mp4")
    np.testing.assert_allclose(a, expected(5), atol=1e-6)
    np.testing.assert_allclose(b, expected(), atol=1e-6)


def test_a_pickle_saved_by_numpy_1(tmp_path):
    saved = pickle.dumps([annotation("a")], 3).replace(b"numpy._core.", b"numpy.core.")
    (tmp_path / "a.pkl").write_bytes(saved)
    np.testing.assert_allclose(read(tmp_path / "a.pkl", "a.avi")[0], expected(), atol=1e-6)


def test_a_pickle_runs_no_code(tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    with pytest.raises(ZsarError, match=r"asks to run \w+\.mkdir"):
        read(write_pickle(tmp_path / "a.pkl", [annotation("a", label=Trap())]), "a.avi")
    assert not (tmp_path / "ran").exists()


def test_nobody_gives_an_empty_row_and_an_empty_frame_gives_zeros(tmp_path):
    write_openpose(tmp_path / "json", "none_", [[], []])
    write_openpose(tmp_path / "json", "late_", [[], [person(OPENPOSE)]])
    none, late = read(tmp_path / "json", "none.mp4", "late.mp4")
    assert (none.shape, late.any(axis=1).tolist()) == ((0, 108), [False, True])
    path = write_pickle(tmp_path / "a.pkl", [annotation("a", np.zeros((4, 0, 17, 3)))])
    assert read(path, "a.avi")[0].shape == (0, 108)


def test_a_long_skeleton_keeps_its_middle(tmp_path):
    (row,) = read(write_pickle(tmp_path / "a.pkl", [annotation("a")]), "a.avi", max_frames=4)
    np.testing.assert_allclose(row, expected()[4:8], atol=1e-6)


def test_videos_of_one_name_are_told_apart_by_their_folders(tmp_path):
    path = write_pickle(tmp_path / "a.pkl", [annotation("run/1", walking(COCO, 2)), annotation("walk/1")])
    assert [len(row) for row in read(path, "walk/1.avi", "run/1.avi")] == [12, 2]


@pytest.mark.parametrize(
    ("annotations", "ids", "fault"),
    [
        ([annotation("a")], ["a.avi", "b.avi"], r"no skeleton for 1 of 2 videos, such as 'b\.avi'"),
        ([annotation("a")] * 2, ["a.avi"], "2 skeletons named like"),
        ([annotation("a")], ["run/a.avi", "walk/a.avi"], "match the same skeleton"),
        ([annotation("a", walking(BODY_25))], ["a.avi"], "not a 2D COCO-17 skeleton"),
        ([annotation("a", img_shape=(0, 0))], ["a.avi"], "not a 2D COCO-17 skeleton"),
        ([annotation("a", label=np.array([None]))], ["a.avi"], "an array of object"),
        ([1], ["a.avi"], "not a skeleton pickle"),
    ],
)
def test_faults_of_a_pickle_are_named(annotations, ids, fault, tmp_path):
    with pytest.raises(ZsarError, match=fault):
        read(write_pickle(tmp_path / "a.pkl", annotations), *ids)


@pytest.mark.parametrize(
    ("people", "size", "fault"),
    [
        (walking(OPENPOSE), None, "does not give the frame's size"),
        (walking(OPENPOSE), (1, 1), "does not suit a frame of 1 x 1"),
        (walking(OPENPOSE) / (*SIZE, 1), SIZE, "does not suit a frame of 320 x 240"),
        (walking(OPENPOSE[:15]), SIZE, "has 15 joints"),
        ([], SIZE, "holds no NAME_NUMBER_keypoints.json"),
    ],
)
def test_faults_of_openposes_files_are_named(people, size, fault, tmp_path):
    write_openpose(tmp_path, "a_", people)
    with pytest.raises(ZsarError, match=fault):
        read(tmp_path, "a.avi", frame_size=size)


@pytest.mark.parametrize("content", [b"", b'{"people": [{"pose_', b"[]", b'{"people": [{}]}', b"\xff\xfe{"])
def test_a_damaged_file_is_named(content, tmp_path):
    (tmp_path / "a_0_keypoints.json").write_bytes(content)
    for path in (tmp_path, tmp_path / "a_0_keypoints.json"):
        with pytest.raises(ZsarError, match=r"a_0_keypoints\.json is not"):
            read(path, "a.avi")


def test_identity_follows_the_files_content_but_not_their_place(tmp_path, monkeypatch):
    monkeypatch.setenv("ZSAR_HOME", str(tmp_path / "home"))
    for name, frames in {"one": 2, "copy": 2, "other": 3}.items():
        write_openpose(tmp_path / name, "a_", walking(OPENPOSE, frames))
    one, copy, other = (
        Skeleton(estimator="file", path=tmp_path / name).identity() for name in ("one", "copy", "other")
    )
    assert one == copy != other


def test_people_keep_their_slots_when_their_confidences_cross():
    frames = [
        [person(OPENPOSE, 0, left), person(OPENPOSE, 160, 0.6), person(OPENPOSE, 80, 0.1)]
        for left in (0.9, 0.3, 0, 0.4)
    ]
    row = to_row(np.array(frames, np.float32), *SIZE).reshape(4, 2, 18, 3)
    np.testing.assert_allclose(row[:, :, 0, 2], [[0.6, 0.9], [0.6, 0.3], [0.6, 0.1], [0.6, 0.4]], atol=1e-6)


@given(
    arrays(
        np.float32,
        st.tuples(st.integers(0, 4), st.integers(0, 3), st.just(17), st.just(3)),
        elements=st.floats(-50, 400, width=32) | st.sampled_from([0, np.nan]),
    )
)
def test_any_detections_give_a_row_in_range(people):
    row = to_row(from_coco(people), *SIZE)
    joints = row.reshape(-1, 3)
    assert (row.shape, row.dtype) == ((len(people) if row.any() else 0, 108), np.float32)
    assert (np.abs(joints - (0, 0, 0.5)) <= 0.5).all()
    assert not joints[joints[:, 2] == 0].any()
