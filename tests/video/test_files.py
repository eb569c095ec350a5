"""Finding videos under a folder."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zsar.errors import ZsarError
from zsar.video.files import find_videos, frame_files


def make(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    return root


def series(*patterns):
    return [pattern.format(number) for pattern in patterns for number in (1, 2, 3)]


def found(root, **settings):
    return [path.relative_to(root).as_posix() for path in find_videos(root, **settings)]


def test_only_videos_are_found(tmp_path):
    junk = ["a/.DS_Store", "a/._x.mp4", ".git/y.mp4", "__MACOSX/z.mp4", "a/notes.txt", "a/x.jpg", "mp4"]
    make(tmp_path, "b/-y.AVI", "a/x.mp4", "a/still.png", "a/deep/z.webm", *junk)
    assert found(tmp_path) == ["a/deep/z.webm", "a/still.png", "a/x.mp4", "b/-y.AVI"]


def test_links(tmp_path):
    root = make(tmp_path, "elsewhere/x.mp4", "root/a/y.mp4") / "root"
    for link, target in [("b", "../elsewhere"), ("c", "b"), ("a/up", ".."), ("gone.mp4", "no"), ("o", "o")]:
        (root / link).symlink_to(target)
    assert found(root) == ["a/y.mp4", "b/x.mp4", "c/x.mp4", "gone.mp4"]


def test_root_that_is_a_file_or_missing(tmp_path):
    assert find_videos(make(tmp_path, "a.bin") / "a.bin") == [tmp_path / "a.bin"]
    with pytest.raises(ZsarError, match="does not exist"):
        find_videos(tmp_path / "nowhere")


@pytest.mark.parametrize(
    ("names", "videos"),
    [
        (series("Archery/clip7/img_{:05}.jpg"), ["Archery/clip7"]),
        ([*series("Archery/clip7/{}.jpg"), "Archery/clip7/cover.jpg"], ["Archery/clip7"]),
        (series("101/{:05}.jpg", "102/{:05}.jpg"), ["101", "102"]),
        (series("walk/frame_{}.png"), ["walk"]),
        (series("frame_{}.png"), ["."]),
        ([*series("walk/{}.png"), "run.mp4"], ["run.mp4", "walk"]),
    ],
)
def test_folders_of_frames(tmp_path, names, videos):
    assert found(make(tmp_path, *names)) == videos
    assert found(tmp_path, frame_folders=False) == sorted(names)


@pytest.mark.parametrize(
    "names",
    [
        series("cats/{:03}.jpg", "dogs/{:03}.jpg"),
        series("Archery/v_Archery_g0{}_c01.jpg"),
        series("test/Archery/v_Archery_g0{}_c01.jpg"),
        ["cats/IMG_0007.JPG", "cats/IMG_0008.JPG", "cats/IMG_0051.JPG"],
        ["cats/black.jpg", "cats/tabby.jpg"],
        ["cats/1.jpg"],
    ],
)
def test_folders_of_stills(tmp_path, names):
    assert found(make(tmp_path, *names)) == names


@pytest.mark.parametrize("pattern", ["train/cats/{:03}.jpg", "walk/{:05}.jpg", "clip1/{}.jpg", "{}.jpg"])
def test_unclear_folder_asks_for_the_setting(tmp_path, pattern):
    make(tmp_path, *series(pattern))
    with pytest.raises(ZsarError, match="frame_folders"):
        find_videos(tmp_path)
    assert find_videos(tmp_path, frame_folders=True) == [(tmp_path / pattern).parent]
    assert found(tmp_path, frame_folders=False) == series(pattern)


@given(numbers=st.sets(st.integers(0, 2000), min_size=1, max_size=12), digits=st.integers(1, 5))
def test_frames_are_in_numeric_order(tmp_path_factory, numbers, digits):
    names = [f"cam2_{number:0{digits}}.jpg" for number in sorted(numbers)]
    assert [path.name for path in frame_files(make(tmp_path_factory.mktemp("clip"), *names))] == names


def test_imports_stay_light():
    script = """import sys, zsar.video.files
assert not {'numpy', 'PIL', 'av'} & sys.modules.keys()
import zsar.video.pool
assert 'av' not in sys.modules
import zsar.video.child
assert not {'torch', 'pydantic', 'decord'} & sys.modules.keys()"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
