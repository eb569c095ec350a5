"""Opening a video file safely, and measuring it from its packets, whatever its header claims."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, pairwise
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

import av
from av.container import InputContainer
from av.stream import Disposition

from zsar.video.cutoff import is_cut_off
from zsar.video.errors import MAX_PIXELS, VideoError, check_size
from zsar.video.timeline import Timeline

SHORT_FRAMES = 2000
SHORT_PIXELS = 300_000_000
"""A short video is within both limits, the second over all its frames. It is decoded to its end."""

INDEXED = ("avi", "mov,mp4,m4a,3gp,3g2,mj2", "matroska,webm")
"""FFmpeg's names of the formats that have an index of their key frames."""

# Only formats that hold their own data: a playlist or a concat script would open what it names.
# The sound formats are there so that such a file gets the right reason.
_FORMATS = (
    "asf,avi,dv,flv,gif,h264,hevc,ivf,m4v,matroska,mjpeg,mov,mpeg,mpegts,mpegvideo,mxf,nut,ogg,rm,"
    "yuv4mpegpipe,aac,flac,mp3,wav"
)
_ALWAYS_SHORT = 64  # frames; a frame rate cannot be measured on fewer
_A_YEAR = 365 * 24 * 3600
CUT_OFF = "the file is cut off; copy or download it again"


@dataclass(frozen=True)
class Survey:
    """What the packets say. A video that `seeks` is sampled by time, any other by count."""

    timeline: Timeline
    seeks: bool
    pixel_aspect: float
    format: str


class _Mark(NamedTuple):
    """What is kept of a packet."""

    time: int | None
    duration: int
    corrupt: bool


@contextmanager
def opened(path: Path) -> Iterator[tuple[InputContainer, av.VideoStream]]:
    """The file and its main video stream. FFmpeg's errors become VideoError."""
    options = {"format_whitelist": _FORMATS, "protocol_whitelist": "file", "max_pixels": str(MAX_PIXELS)}
    try:
        container = av.open(path, options=options)
    except av.FFmpegError:
        raise VideoError(_why_not_a_video(path)) from None
    with container:
        streams = [s for s in container.streams.video if not s.disposition & Disposition.attached_pic]
        if not streams:
            raise VideoError(
                "the file has sound but no video" if container.streams.audio else "it has no video"
            )
        # A cover can also be an ordinary track, of one frame or of pictures.
        stream = min(streams, key=lambda s: (s.frames == 1, getattr(s, "name", "") in ("mjpeg", "png")))
        if stream.cctx is None:
            raise VideoError("there is no decoder for its codec; convert it to H.264")
        check_size(stream.cctx.width, stream.cctx.height)
        stream.cctx.options = {"max_pixels": str(MAX_PIXELS)}
        try:
            yield container, stream
        except av.FFmpegError as error:
            raise VideoError(f"the video is damaged ({error.strerror})") from None


def _why_not_a_video(path: Path) -> str:
    with path.open("rb") as file:
        text = file.read(256).removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    if text.startswith((b"#extm3u", b"ffconcat")) or b"<mpd" in text:
        return "the file is a playlist, not a video"
    if text.startswith(b"<"):
        return "the file is a web page, not a video; download it again"
    if text.startswith(b"version https://git-lfs"):
        return "the file is a Git LFS pointer, not a video; run git lfs pull"
    return "the file is not a video in a known format, or is cut off before its index"


def has_display_times(container: InputContainer) -> bool:
    """AVI numbers its packets in decoding order, and FFmpeg only guesses when each is shown."""
    return container.format.name != "avi"


def survey(path: Path) -> Survey:
    """Measure a video without decoding it. Spans of one long video share the result."""
    status = path.stat()
    return _survey(path.absolute(), (status.st_ino, status.st_size, status.st_ctime_ns))


@lru_cache(maxsize=1)
def _survey(path: Path, _version: tuple[int, int, int]) -> Survey:
    if is_cut_off(path):
        raise VideoError(CUT_OFF)
    with opened(path) as (container, stream):
        aspect = float(stream.sample_aspect_ratio or 1)
        pixels = max(1, stream.cctx.width * stream.cctx.height)
        short = max(_ALWAYS_SHORT, min(SHORT_FRAMES, SHORT_PIXELS // pixels))
        packets = _marks(container, stream)
        marks = list(islice(packets, short + 1))
        if not marks:
            raise VideoError("the video has no frames")
        long = len(marks) > short and all(mark.time is not None for mark in marks)
        if long and container.format.name in INDEXED:
            last = _last_marks(container, stream, _times(marks)[0])
        else:
            last = marks = marks + list(packets)
            long = long and _runs_on(marks, stream)
        if last[-1].corrupt:
            raise VideoError(CUT_OFF)
        timeline = _by_time(marks[:short], last, stream) if long else _by_count(marks, stream)
        return Survey(timeline, long, aspect, container.format.name)


def _marks(container: InputContainer, stream: av.VideoStream) -> Iterator[_Mark]:
    shown = has_display_times(container)
    for packet in container.demux(stream):
        if packet.size > 1 and not packet.is_discard:  # DivX fills its delay with packets of one byte
            yield _Mark(packet.pts if shown else packet.dts, packet.duration or 0, packet.is_corrupt)


def _last_marks(container: InputContainer, stream: av.VideoStream, start: int) -> list[_Mark]:
    """From the index's last key frame to wherever the packets really end."""
    for time in (start + round(_A_YEAR / _tick(stream)), start):  # an edit list may hide all of the last ones
        container.seek(time, stream=stream)
        if marks := list(_marks(container, stream)):
            return marks
    raise VideoError("its index is damaged")


def _times(marks: list[_Mark]) -> list[int]:
    return sorted(mark.time for mark in marks if mark.time is not None)


def _tick(stream: av.VideoStream) -> float:
    return float(stream.time_base or 1)


def _runs_on(marks: list[_Mark], stream: av.VideoStream) -> bool:
    """Whether the clock never jumps, as it does where two recordings were joined."""
    times = [mark.time for mark in marks if mark.time is not None]
    return all(-1 < (b - a) * _tick(stream) < 10 for a, b in pairwise(times))


def _by_count(marks: list[_Mark], stream: av.VideoStream) -> Timeline:
    """One frame for each packet, which decoding then confirms or corrects."""
    times = _times(marks)
    gaps = [b - a for a, b in pairwise(times)]
    if len(times) < len(marks) or not gaps or min(gaps) == 0:
        return Timeline(len(marks), len(marks) / float(stream.guessed_rate or 25))
    starts = tuple((time - times[0]) * _tick(stream) for time in times)
    final = next(mark.duration for mark in marks if mark.time == times[-1]) or median_low(gaps)
    duration = starts[-1] + max(final, min(gaps)) * _tick(stream)
    step = duration / len(marks)
    even = all(abs(start - number * step) < step for number, start in enumerate(starts))  # but for rounding
    return Timeline(len(marks), duration, () if even else starts)


def _by_time(first: list[_Mark], last: list[_Mark], stream: av.VideoStream) -> Timeline:
    """Even steps from the first packet to the last, at the stated frame rate if the packets bear it out."""
    times = _times(first)[:-16]  # B-frames that belong among the last ones are yet to come
    if times[-1] == times[0]:
        raise VideoError("its frames all have the same timestamp; convert it to H.264")
    measured = (len(times) - 1) / ((times[-1] - times[0]) * _tick(stream))
    stated = [float(rate) for rate in (stream.guessed_rate, stream.average_rate) if rate]
    varying = max([measured, *(rate for rate in stated if rate <= 120)])
    fps = next((rate for rate in stated if abs(rate / measured - 1) < 0.01), varying)
    count = round((_times(first + last)[-1] - times[0]) * _tick(stream) * fps) + 1
    return Timeline(count, count / fps)
