"""The default pose estimator, and skeletons drawn on a video."""

import json
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import av
import numpy as np
import pytest
from clips import encode, numbered_frame
from hypothesis import given
from hypothesis import strategies as st

from zsar.datasets.demo import ACTIONS, _clip
from zsar.encoders.base import Compute
from zsar.encoders.pose import Skeleton, draw_skeletons
from zsar.encoders.pose.blazepose import Pose, Region
from zsar.encoders.pose.skeleton import MEDIAPIPE_FILES
from zsar.encoders.pose.tracking import track
from zsar.errors import ZsarError

CPU = Compute("cpu", 1)
needs_networks = pytest.mark.skipif(not find_spec("mediapipe"), reason="mediapipe needs Python 3.11 or 3.12")


@pytest.fixture(scope="module")
def runner():
    return Skeleton().load(Compute("cpu", 2))


@pytest.fixture(scope="module")
def drawn():
    """Short clips of the demo's figure."""
    return [np.stack(_clip(ACTIONS[name], "seed")[:6]) for name in ("lifting_weights", "jumping_rope")]


def joints(row):
    return row.reshape(len(row), 2, 18, 3)


def green(path):
    """Where each frame of a video has the first person's colour."""
    with av.open(path) as container:
        frames = np.array([frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)], int)
    return frames[..., 1] - frames[..., [0, 2]].max(axis=-1) > 120


@needs_networks
def test_the_order_of_videos_and_threads_change_no_skeleton(runner, drawn):
    videos = [drawn[0], np.zeros_like(drawn[0][:1]), drawn[1]]
    alone = [Skeleton().load(CPU).encode([videos[2]])[0]]
    forward, backward = runner.encode(videos), runner.encode(videos[::-1])[::-1]
    with ThreadPoolExecutor(runner.streams) as pool:
        together = [row for (row,) in pool.map(runner.encode, [[video] for video in videos])]
    assert [row.shape for row in forward] == [(6, 108), (0, 108), (6, 108)]
    for rows in (backward, together, forward[:2] + alone):
        assert [row.tobytes() for row in rows] == [row.tobytes() for row in forward]


@needs_networks
def test_a_person_who_faces_us_has_their_right_side_on_the_left(runner, drawn):
    person = joints(runner.encode([drawn[1][:1]])[0])[0, 0]
    assert (np.diff(person[[0, 1, 8, 9, 10], 1]) > 0).all()  # nose, neck, hip, knee, ankle
    assert (person[[2, 4, 8], 0] < person[[5, 7, 11], 0]).all()  # shoulders, wrists, hips


@needs_networks
def test_frames_with_nobody_are_zeros_and_a_video_with_nobody_is_empty(runner, drawn):
    frames = np.concatenate([np.full_like(drawn[1][:3], 90), drawn[1]])
    pattern, thin = numbered_frame(5, (160, 120))[None], np.zeros((1, 1, 480, 3), np.uint8)
    late, *nobody = runner.encode([frames, pattern, thin])
    assert late.any(axis=1).tolist() == [False] * 3 + [True] * 6
    assert [(row.shape, row.dtype) for row in nobody] == [((0, 108), np.float32)] * 2


@needs_networks
@pytest.mark.filterwarnings("ignore:SymbolDatabase")
def test_real_clips_agree_with_mediapipe_itself(runner, real_data):
    pytest.importorskip("cv2", reason="MediaPipe needs OpenCV", exc_type=ImportError)
    benchmark = runpy.run_path(Path(__file__).parents[2] / "benchmarks/pose.py")
    for action in ("golf", "pullup", "shoot_bow"):
        frames = benchmark["frames_of"](min((real_data / "jhmdb" / action).iterdir()))[:16]
        with benchmark["mediapipe_pose"]() as pose:
            theirs = benchmark["mediapipe_row"](pose, frames)
        (ours,) = runner.encode([frames])
        assert ours.any(axis=1).sum() >= theirs.any(axis=1).sum() > 0
        assert np.median(benchmark["gaps"](ours, theirs, frames)) < 3


@needs_networks
def test_the_estimator_imports_nothing_that_needs_libgl(drawn, tmp_path):
    np.save(tmp_path / "frames.npy", drawn[1][:1])
    script = (
        "import sys, numpy; from zsar.encoders.base import Compute; from zsar.encoders.pose import Skeleton\n"
        "(row,) = Skeleton().load(Compute('cpu', 1)).encode([numpy.load('frames.npy')])\n"
        "print(row.shape, {'cv2', 'mediapipe', 'jax', 'torch'} & sys.modules.keys())"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("(1, 108) set()\n", "")


class Scripted:
    """Networks that read a person's place from a frame's first level, where 0 is nobody."""

    def detect(self, frame, view, gain):
        return float(frame.any()), view

    def landmark(self, frame, region, gain):
        self.looks = getattr(self, "looks", 0) + 1
        return Pose(np.float32([[frame[0, 0, 0], 0, 1]] * 17), float(frame.any()), Region(0, 100))


def scripted(places):
    """The place that the tracker gives in each frame, and how often it ran the landmarker."""
    networks, frames = Scripted(), np.tile(np.uint8(places)[:, None, None, None], (1, 1, 256, 3))
    nose = joints(track(networks, frames))[:, 0, 0]
    return ((nose[:, 0] + 0.5) * 256 * nose[:, 2]).round().tolist(), networks.looks


def test_only_slow_movement_is_interpolated():
    slow, fast = list(range(1, 19, 2)), [10, 90, 30, 200, 60, 20, 150, 100, 250]
    assert scripted(slow) == (slow, 5)
    assert scripted(fast) == (fast, 9)


@given(st.lists(st.booleans(), min_size=1, max_size=40))
def test_whoever_is_in_a_searched_frame_is_followed_to_both_ends(present):
    present[0] = True
    places = [20 + 5 * index if seen else 0 for index, seen in enumerate(present)]
    found, _ = scripted(places)
    for run in np.split(np.arange(len(places)), np.flatnonzero(np.diff(present)) + 1):
        if not present[run[0]] or (run % 4 == 0).any():
            assert [found[index] for index in run] == [places[index] for index in run]


def test_wrong_weights_are_named(tmp_path):
    with pytest.raises(ZsarError, match="or the estimator to 'file'"):
        Skeleton(path=tmp_path).load(CPU)
    for name in MEDIAPIPE_FILES:
        (tmp_path / name).write_text("<html>Not found</html>")
    with pytest.raises(ZsarError, match=r"pose_detection\.tflite is damaged"):
        Skeleton(path=tmp_path).load(CPU)


def test_a_missing_wheel_says_how_to_get_the_networks(monkeypatch):
    monkeypatch.setattr(metadata, "distribution", lambda _: metadata.Distribution.from_name("absent-wheel"))
    with pytest.raises(ZsarError, match=r"mediapipe==0\.10\.14"):
        Skeleton().identity()


@needs_networks
def test_drawing_marks_every_frame_of_the_person(drawn, tmp_path):
    video = encode(tmp_path / "in.mp4", drawn[1], fps=30)
    draw_skeletons(video, tmp_path / "out.mp4", Skeleton(), CPU)
    assert (green(tmp_path / "out.mp4") & ~green(video)).sum(axis=(1, 2)).min() > 100


def test_imported_skeletons_are_drawn_on_their_own_frames(tmp_path):
    video = encode(tmp_path / "a.mp4", np.zeros((10, 64, 128, 3), np.uint8), fps=10)
    for number in range(10):
        neck_to_nose = [10 + 10 * number, 10, 1, 10 + 10 * number, 50, 1] + [0] * 48
        content = {"people": [{"pose_keypoints_2d": neck_to_nose}]}
        (tmp_path / f"a_{number}_keypoints.json").write_text(json.dumps(content))
    encoder = Skeleton(estimator="file", path=tmp_path, frame_size=(128, 64), max_frames=4)
    draw_skeletons(video, tmp_path / "out.mp4", encoder, CPU)
    columns = [np.nonzero(frame)[1].mean() for frame in green(tmp_path / "out.mp4")]
    np.testing.assert_allclose(columns, [40, 50, 60, 70], atol=1.5)


@pytest.mark.parametrize(
    ("out", "fault"),
    [("in.mp4", "is the video itself"), ("out.png", "end its name in"), ("o.mp4", "cannot read")],
)
def test_faults_of_a_drawing_are_named(out, fault, tmp_path):
    (tmp_path / "in.mp4").write_text("not a video")
    with pytest.raises(ZsarError, match=fault):
        draw_skeletons(tmp_path / "in.mp4", tmp_path / out, Skeleton(), CPU)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["not a video"]
