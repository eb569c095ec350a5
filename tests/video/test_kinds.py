"""Every kind of video gives the right frames."""

import os
import struct
from fractions import Fraction

import av
import numpy as np
import pytest
from clips import encode, number_of, numbered_frame, sampled, write_frame_folder, write_numbered
from PIL import Image

from zsar.video import container
from zsar.video.decode import decode, duration
from zsar.video.errors import VideoError
from zsar.video.files import find_videos
from zsar.video.requests import Fit, Frames, Job, Request, Whole, Windows, position
from zsar.video.write import write_video

AS_IT_IS = Fit(4096, 4096, "shrink")
B_FRAMES = {"bf": "3", "g": "24", "b_strategy": "0"}
KINDS = {
    "a.avi": {},
    "a.mp4": {},
    "a.mov": {},
    "a.mkv": {},
    "a.webm": {},
    "a.mpg": {},
    "a.ts": {},
    "a.flv": {},
    "a.wmv": {},
    "a.gif": {},
    "no timestamps.h264": {"options": B_FRAMES},
    "b-frames.mp4": {"options": B_FRAMES},
    "b-frames.mkv": {"options": B_FRAMES},
    "b-frames.ts": {"options": B_FRAMES},
    "b-frames.avi": {"options": B_FRAMES},
    "b-frames.mpg": {"codec": "mpeg2video", "options": B_FRAMES},
    "b-frames h264.avi": {"codec": "libx264", "options": B_FRAMES},
    "open groups.mp4": {"options": B_FRAMES | {"x264-params": "open-gop=1"}},
    "fragments.mp4": {"options": B_FRAMES, "container_options": {"movflags": "frag_keyframe+empty_moov"}},
    "no length.webm": {"options": {"g": "24"}, "container_options": {"live": "1"}},
    "30000 over 1001.mkv": {"fps": Fraction(30000, 1001)},
    "odd.avi": {"size": (67, 53)},
    "grey.mkv": {"codec": "ffv1", "pix_fmt": "gray"},
    "ten bit.mp4": {"pix_fmt": "yuv420p10le"},
}


def expected(count, samples=8):
    return [int(position(k) * count) for k in range(samples)]


def middle_frame(path, decoder="av"):
    return decode(Job(path, (Request(Frames(), AS_IT_IS, (0,)),), decoder))[0][0][0]


@pytest.fixture(params=["av", "decord"])
def decoder(request):
    pytest.importorskip(request.param)
    return request.param


@pytest.fixture
def long_from_100(monkeypatch):
    monkeypatch.setattr(container, "SHORT_FRAMES", 100)


@pytest.mark.parametrize("name", KINDS)
def test_short_video(tmp_path, name):
    path = write_numbered(tmp_path / name, 37, **KINDS[name])
    assert sampled(path) == expected(37)
    assert duration(path) == pytest.approx(37 / KINDS[name].get("fps", 25), abs=0.002)


@pytest.mark.parametrize("name", KINDS)
def test_long_video(tmp_path, name, long_from_100):
    path = write_numbered(tmp_path / name, 333, **KINDS[name])
    assert sampled(path, samples=range(31)) == expected(333, 31)
    assert [sampled(path, samples=[k])[0] for k in range(16)] == expected(333, 16)
    assert sampled(path, Windows(333, 1, "edge"), [0]) == list(range(333))
    assert sampled(path, Windows(3, 2, "edge"), [0]) == [164, 166, 168]


@pytest.mark.parametrize("name", ["a.avi", "b-frames.mp4", "b-frames.mkv", "a.webm"])
@pytest.mark.parametrize("count", [37, 333])
def test_decord_gives_the_same_frames(tmp_path, name, count, long_from_100):
    pytest.importorskip("decord")
    path = write_numbered(tmp_path / name, count, **KINDS[name])
    assert sampled(path, decoder="decord") == expected(count)


@pytest.mark.parametrize(("name", "width"), [("a.mpg", 64), ("a.mp4", 48)])
def test_decord_refuses_what_it_would_misread(tmp_path, name, width):
    pytest.importorskip("decord")
    with pytest.raises(VideoError, match="set the decoder to av"):
        sampled(write_numbered(tmp_path / name, size=(width, 64)), decoder="decord")


def test_long_video_is_not_decoded_whole(tmp_path):
    path = write_numbered(tmp_path / "a.mp4", 2400, size=(32, 32), options={"g": "50"})
    with av.open(path) as video:
        start = video.streams.video[0].index_entries[2100].pos
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"\xff" * 8)
    assert sampled(path, samples=range(3)) == expected(2400, 3)
    with pytest.raises(VideoError, match="damaged"):
        sampled(path, samples=[6], span=(83, 84.2))


@pytest.mark.parametrize("count", [60, 300])
def test_span(tmp_path, count, decoder, long_from_100):
    path = write_numbered(tmp_path / "a.mp4", count, options=B_FRAMES)
    assert sampled(path, samples=range(3), span=(1, 2), decoder=decoder) == [37, 31, 43]
    assert sampled(path, Whole(5, 99), [0], span=(1, 2), decoder=decoder) == [25, 30, 35, 40, 45]
    assert sampled(path, samples=[0], span=(count / 25 - 0.4, 99), decoder=decoder) == [count - 5]


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_variable_frame_rate(tmp_path, name, long_from_100):
    times = [20 * n for n in range(150)] + [3000 + 100 * n for n in range(50)]
    short = write_numbered(tmp_path / "short" / name, 60, times=[t - 2000 for t in times[100:160]])
    assert sampled(short) == expected(60)
    assert sampled(short, Whole(5, 99), [0]) == [0, 10, 20, 30, 40, 50, 52, 54, 56, 58]
    long = write_numbered(tmp_path / name, 200, times=times)
    assert sampled(long, samples=range(3)) == [159, 99, 179]  # just before 4, 2 and 6 of nearly 8 seconds


def test_joined_recordings_whose_clock_starts_again(tmp_path, long_from_100):
    parts = [encode(tmp_path / f"{n}.ts", map(numbered_frame, range(n, n + 150))) for n in (0, 150)]
    path = tmp_path / "joined.ts"
    path.write_bytes(b"".join(part.read_bytes() for part in parts))
    assert sampled(path) == expected(300)
    assert duration(path) == pytest.approx(12)


def test_recording_that_starts_between_key_frames(tmp_path):
    whole = write_numbered(tmp_path / "whole.mkv", 40, options={"g": "10", "bf": "0", "sc_threshold": "0"})
    with av.open(whole) as source, av.open(tmp_path / "a.mkv", "w") as copy:
        stream = copy.add_stream_from_template(source.streams.video[0])
        for packet in list(source.demux())[4:-1]:
            packet.stream = stream
            copy.mux(packet)
    assert sampled(tmp_path / "a.mkv") == [10 + number for number in expected(30)]


@pytest.mark.parametrize("count", [37, 333])
@pytest.mark.parametrize("claimed", [0, 10, 38, 334, 2_000_000])
def test_wrong_frame_count_in_the_header(tmp_path, count, claimed, long_from_100):
    path = write_numbered(tmp_path / "a.avi", count)
    data = bytearray(path.read_bytes())
    struct.pack_into("<I", data, data.index(b"avih") + 24, claimed)
    struct.pack_into("<I", data, data.index(b"strh") + 40, claimed)
    path.write_bytes(data)
    assert sampled(path) == expected(count)


@pytest.mark.parametrize("count", [37, 333])
@pytest.mark.parametrize("milliseconds", [200, 1e9])
def test_wrong_duration_in_the_header(tmp_path, count, milliseconds, long_from_100):
    path = write_numbered(tmp_path / "a.mkv", count, options=B_FRAMES)
    data = bytearray(path.read_bytes())
    struct.pack_into(">d", data, data.index(b"\x44\x89\x88") + 3, milliseconds)
    path.write_bytes(data)
    assert sampled(path) == expected(count)
    assert duration(path) == pytest.approx(count / 25)


@pytest.mark.parametrize("count", [37, 222])
def test_video_trimmed_by_an_edit_list(tmp_path, count, long_from_100):
    path = write_numbered(tmp_path / "a.mp4", 333, options=B_FRAMES)
    data = bytearray(path.read_bytes())
    entry = data.rindex(b"elst") + 12
    struct.pack_into(">Ii", data, entry, 40 * count, struct.unpack_from(">Ii", data, entry)[1] + 512 * 10)
    path.write_bytes(data)
    assert sampled(path) == [10 + number for number in expected(count)]


def test_tags_that_are_not_utf8(tmp_path, decoder):
    path = write_numbered(tmp_path / "a.avi", prepare=lambda file, _: file.metadata.update(title="cafe!"))
    path.write_bytes(path.read_bytes().replace(b"cafe!", b"caf\xe9\xff"))
    assert sampled(path, decoder=decoder) == expected(16)


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_cover_picture_as_the_first_stream(tmp_path, name):
    with av.open(tmp_path / name, "w") as file:
        cover, video = file.add_stream("mjpeg", 25), file.add_stream("mpeg4", 25)
        cover.cctx.pix_fmt = "yuvj420p"
        cover.disposition = av.stream.Disposition.attached_pic
        for stream in (cover, video):
            stream.cctx.width = stream.cctx.height = 64
        for stream, numbers in ((cover, [999]), (video, range(16))):
            for number in numbers:
                file.mux(stream.encode(av.VideoFrame.from_ndarray(numbered_frame(number), "rgb24")))
            file.mux(stream.encode())
    assert sampled(tmp_path / name) == expected(16)


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_rotation_tag(tmp_path, turns, decoder):
    stored = [np.rot90(numbered_frame(number, (64, 96)), -turns) for number in range(22)]
    path = encode(tmp_path / "a.mov", stored, prepare=lambda _, s: s.set_display_rotation(90 * turns))
    assert sampled(path, decoder=decoder) == expected(22)
    assert middle_frame(path, decoder).shape == (96, 64, 3)


def test_mirror_tag(tmp_path):
    stored = [numbered_frame(number)[:, ::-1] for number in range(22)]
    path = encode(tmp_path / "a.mov", stored, prepare=lambda _, s: s.set_display_rotation(0, hflip=True))
    assert sampled(path) == expected(22)


@pytest.mark.parametrize("turns", [0, 1])
def test_pixels_that_are_not_square(tmp_path, turns, decoder):
    def widen(_, stream):
        stream.cctx.sample_aspect_ratio = Fraction(3, 2)
        stream.set_display_rotation(90 * turns)

    frame = np.rot90(middle_frame(write_numbered(tmp_path / "a.mp4", prepare=widen), decoder), -turns)
    assert (frame.shape, number_of(frame)) == ((64, 96, 3), 8)


def test_size_that_changes_mid_stream(tmp_path):
    first = encode(tmp_path / "1.h264", [numbered_frame(n, (64, 48)) for n in range(8)])
    second = encode(tmp_path / "2.h264", [numbered_frame(n, (128, 96)) for n in range(8, 16)])
    path = tmp_path / "a.h264"
    path.write_bytes(first.read_bytes() + second.read_bytes())
    assert sampled(path) == expected(16)
    [[frames]] = decode(Job(path, (Request(Whole(25, 99), AS_IT_IS, (0,)),)))
    assert frames.shape == (16, 48, 64, 3)
    assert [number_of(frame) for frame in frames] == list(range(16))


@pytest.mark.parametrize("depth", [8, 10])
@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize(
    ("matrix", "kr", "kb"), [(1, 0.2126, 0.0722), (6, 0.299, 0.114), (9, 0.2627, 0.0593)]
)
def test_colour_matrix_and_range(tmp_path, matrix, kr, kb, full, depth):
    r, g, b = colour = np.array([220, 40, 60])
    y = kr * r + (1 - kr - kb) * g + kb * b
    u, v = (b - y) / (2 - 2 * kb), (r - y) / (2 - 2 * kr)
    levels = (y, 128 + u, 128 + v) if full else (16 + y * 219 / 255, 128 + u * 224 / 255, 128 + v * 224 / 255)
    with av.open(tmp_path / "a.mp4", "w") as file:
        stream = file.add_stream("libx264", 25, {"qp": "0"}, width=64, height=64)
        stream.cctx.pix_fmt = "yuv420p" if depth == 8 else "yuv420p10le"
        stream.cctx.colorspace, stream.cctx.color_range = matrix, 1 + full
        frame = av.VideoFrame(64, 64, stream.cctx.pix_fmt)
        for plane, level in zip(frame.planes, levels, strict=True):
            np.frombuffer(plane, np.uint8 if depth == 8 else np.uint16)[:] = round(level * 2 ** (depth - 8))
        file.mux(stream.encode(frame) + stream.encode())
    assert np.abs(middle_frame(tmp_path / "a.mp4") - colour).max() <= 3


@pytest.mark.parametrize("count", [1, 3])
def test_fewer_frames_than_asked_for(tmp_path, count, decoder):
    assert sampled(write_numbered(tmp_path / "a.mp4", count), decoder=decoder) == expected(count)


@pytest.mark.parametrize(
    "name",
    ["A.MP4", "-i é (1) [a] & b; c! #d.avi", "http:a%03d.mp4", "a|b?.mkv", os.fsdecode(b"caf\xe9.mp4")],
)
def test_awkward_names_and_links(tmp_path, name, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).symlink_to(write_numbered(tmp_path / f".target{name[-4:]}"))
    [found] = find_videos(tmp_path.relative_to(tmp_path))
    assert sampled(found) == expected(16)


def test_folder_of_frames(tmp_path):
    folder = write_frame_folder(tmp_path / "clip", 30)
    for stray in (".DS_Store", "._frame_1.png", "cover.png", "notes.txt"):
        (folder / stray).write_bytes(b"junk")
    assert sampled(folder, Windows(30, 1, "edge"), [0]) == list(range(30))
    assert duration(folder) == 1


@pytest.mark.parametrize("mode", ["RGB", "L", "CMYK"])
def test_still_image_is_one_upright_array(tmp_path, mode):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(numbered_frame(7, (80, 48))).convert(mode).save(tmp_path / "a.JPG", exif=exif)
    [samples] = decode(Job(tmp_path / "a.JPG", (Request(Frames(), AS_IT_IS, tuple(range(16))),)))
    assert all(sample is samples[0] for sample in samples)
    assert np.array_equal(samples[0][0], np.rot90(Image.open(tmp_path / "a.JPG").convert("RGB"), -1))


def test_sixteen_bit_still(tmp_path):
    Image.fromarray(np.full((8, 8), 100 * 257, np.uint16)).save(tmp_path / "a.png")
    assert (middle_frame(tmp_path / "a.png") == 100).all()


def test_written_video_reads_back_and_is_repeatable(tmp_path):
    frames = [numbered_frame(number, (63, 47)) for number in range(20)]
    for name in ("a.mp4", "b.mp4"):
        write_video(tmp_path / name, iter(frames), 12.5)
    assert (tmp_path / "a.mp4").read_bytes() == (tmp_path / "b.mp4").read_bytes()
    assert sampled(tmp_path / "a.mp4") == expected(20)
    assert duration(tmp_path / "a.mp4") == pytest.approx(1.6)
    assert np.median(np.abs(middle_frame(tmp_path / "a.mp4")[:47, :63] - frames[10].astype(int))) <= 4


def test_real_videos(real_data):
    folders = [real_data / "jhmdb", *real_data.glob("*_clips")]
    paths = [path for folder in folders for path in find_videos(folder)]
    assert paths
    for path in paths:
        with av.open(path) as video:
            frames = list(video.decode(video=0))
            aspect = video.streams.video[0].sample_aspect_ratio or 1
        middle = frames[len(frames) // 2].to_image()
        if abs(aspect - 1) > 0.02:
            middle = middle.resize((round(middle.width * aspect), middle.height))
        assert np.array_equal(middle_frame(path), middle), path
