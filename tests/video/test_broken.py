"""A file that cannot be read is reported with its reason."""

import os
import socket
import sys

import av
import numpy as np
import pytest
from clips import encode, numbered_frame, sampled, write_frame_folder, write_numbered
from PIL import Image

from zsar.errors import ZsarError
from zsar.video import container
from zsar.video.errors import VideoError


def reason(path, **settings):
    with pytest.raises(VideoError) as caught:
        sampled(path, **settings)
    assert str(path) not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.mp4", b"", "empty"),
        ("a.jpg", b"", "empty"),
        ("a.mp4", b"\n<!DOCTYPE html><html><body>Sign in</body></html>", "web page"),
        ("a.mp4", b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        ("a.avi", b"some notes\n" * 500, "not a video"),
        ("a.png", b"some notes", "not an image"),
        ("a.y4m", b"YUV4MPEG2 W12000 H9000 F25:1 C420\nFRAME\n", "past the limit"),
        ("a.ppm", b"P6 9000 9000 255\n", "past the limit"),
        ("a.ppm", b"P6 90000 90000 255\n", "past the limit"),
    ],
)
def test_not_a_video(tmp_path, name, content, words):
    (tmp_path / name).write_bytes(content)
    assert words in reason(tmp_path / name)


@pytest.mark.parametrize("kept", [0.5, 0.97])
@pytest.mark.parametrize("count", [40, 200])
@pytest.mark.parametrize("kind", ["avi", "mp4", "mov", "mkv", "webm", "gif", "ts", "mpg", "wmv", "flv"])
def test_cut_off(tmp_path, kind, count, kept, monkeypatch):
    monkeypatch.setattr(container, "SHORT_FRAMES", 70)
    index_first = {"movflags": "faststart"} if kind == "mov" else {}
    path = write_numbered(tmp_path / f"a.{kind}", count, container_options=index_first)
    os.truncate(path, int(path.stat().st_size * kept) | 1)
    assert "cut off" in reason(path)


@pytest.mark.parametrize("name", ["a.mpg", "a.h264"])
def test_cut_off_where_only_the_last_frame_shows_it(tmp_path, name):
    path = encode(tmp_path / name, np.random.default_rng(0).integers(0, 256, (12, 128, 128, 3), np.uint8))
    os.truncate(path, path.stat().st_size // 4096 * 2048)
    assert "cut off" in reason(path)


def test_cut_off_image_in_a_folder_is_named(tmp_path):
    folder = write_frame_folder(tmp_path / "clip")
    os.truncate(folder / "frame_9.png", 120)
    assert reason(folder).startswith("frame_9.png: the image is cut off")


def test_two_series_in_a_folder(tmp_path):
    write_frame_folder(tmp_path, name="flow_{}.png")
    assert "not one series" in reason(write_frame_folder(tmp_path, name="img_{}.png"))


def test_sound_only(tmp_path):
    with av.open(tmp_path / "a.mp4", "w") as file:
        stream = file.add_stream("aac", 8000, layout="mono")
        sound = av.AudioFrame.from_ndarray(np.zeros((1, 8000), np.float32), "fltp", "mono")
        sound.sample_rate = 8000
        file.mux(stream.encode(sound) + stream.encode())
    assert "sound but no video" in reason(tmp_path / "a.mp4")


def test_missing_and_special_files(tmp_path):
    (tmp_path / "link.mp4").symlink_to("gone.mp4")
    (tmp_path / "loop.mp4").symlink_to("loop.mp4")
    os.mkfifo(tmp_path / "pipe.mp4")
    assert reason(tmp_path / "gone.mp4") == "the file is missing"
    assert "target is missing" in reason(tmp_path / "link.mp4")
    assert "cannot be read" in reason(tmp_path / "loop.mp4")
    assert "not a regular file" in reason(tmp_path / "pipe.mp4")


@pytest.mark.skipif(os.geteuid() == 0, reason="root can read every file")
def test_unreadable(tmp_path):
    write_numbered(tmp_path / "a.mp4").chmod(0)
    assert "Permission denied" in reason(tmp_path / "a.mp4")


def test_span_past_the_end(tmp_path):
    assert "lasts 0.64 s" in reason(write_numbered(tmp_path / "a.mp4"), span=(5, 6))


def test_sliver_that_would_fill_the_memory_when_scaled(tmp_path):
    Image.fromarray(numbered_frame(0, (100_000, 1))).save(tmp_path / "a.png")
    assert "too narrow" in reason(tmp_path / "a.png", mode="crop")


@pytest.mark.parametrize("decoder", ["av", "decord"])
@pytest.mark.parametrize("name", ["a.mp4", "a.avi", "a.m3u8"])
@pytest.mark.parametrize(
    "script",
    [
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXT-X-MEDIA-SEQUENCE:0\n#EXTINF:1,\n{}\n#EXT-X-ENDLIST\n",
        "ffconcat version 1.0\nfile {}\n",
    ],
    ids=["hls", "concat"],
)
def test_playlist_opens_nothing(tmp_path, script, name, decoder):
    pytest.importorskip(decoder)
    write_numbered(tmp_path / "other.ts")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        for target in ("other.ts", f"http://127.0.0.1:{server.getsockname()[1]}/other.ts"):
            (tmp_path / name).write_text(script.format(target))
            assert "playlist" in reason(tmp_path / name, decoder=decoder)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_missing_decord_is_not_blamed_on_the_video(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "decord", None)
    with pytest.raises(ZsarError, match="pip install decord") as caught:
        sampled(write_numbered(tmp_path / "a.mp4"), decoder="decord")
    assert not isinstance(caught.value, VideoError)
