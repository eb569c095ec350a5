"""Decoding with av: a short video from start to end, a long one by seeking."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import av
from av.container import InputContainer
from av.sidedata.sidedata import SideDataContainer
from av.video.reformatter import VideoReformatter
from PIL import Image

from zsar.video.container import CUT_OFF, INDEXED, has_display_times, opened, survey
from zsar.video.errors import VideoError, check_size
from zsar.video.timeline import Timeline

_Packets = Iterable["av.Packet[av.VideoStream]"]

_THREADS = 4
_THREADED_FROM = 1280 * 720  # pixels; on smaller frames threads cost more than they save

# By the signs of the display matrix's a, b, c and d.
_TURNS = {
    (0, 1, -1, 0): Image.Transpose.ROTATE_270,
    (-1, 0, 0, -1): Image.Transpose.ROTATE_180,
    (0, -1, 1, 0): Image.Transpose.ROTATE_90,
    (-1, 0, 0, 1): Image.Transpose.FLIP_LEFT_RIGHT,
    (1, 0, 0, -1): Image.Transpose.FLIP_TOP_BOTTOM,
    (0, 1, 1, 0): Image.Transpose.TRANSPOSE,
    (0, -1, -1, 0): Image.Transpose.TRANSVERSE,
}


class AvReader:
    """Converts only the frames that are asked for, and holds one at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._survey = survey(path)
        self._converter = VideoReformatter()
        self.timeline = self._survey.timeline

    def read(self, numbers: Sequence[int]) -> Iterator[tuple[int, Image.Image]]:
        with opened(self._path) as (container, stream):
            large = stream.cctx.width * stream.cctx.height >= _THREADED_FROM
            stream.cctx.thread_count = _THREADS if large else 1
            stream.cctx.thread_type = "AUTO"
            if self._survey.seeks:
                seeker, step = _Seeker(container, stream), self.timeline.duration / self.timeline.count
                for number in numbers:
                    yield number, self._image(seeker.frame_at((number + 0.5) * step))
                return
            wanted, count, last_broken = set(numbers), 0, 0
            for count, frame in enumerate(_frames(container.demux(stream)), start=1):
                last_broken = count if frame.is_corrupt else last_broken
                if count - 1 in wanted:
                    yield count - 1, self._image(frame)
        if count == 0:
            raise VideoError("none of its frames can be decoded")
        if last_broken > max(0, count - 3) and self._survey.format not in INDEXED:  # those state a length
            raise VideoError(CUT_OFF)
        if count != self.timeline.count:
            self.timeline = Timeline(count, self.timeline.duration)

    def _image(self, frame: av.VideoFrame) -> Image.Image:
        rgb = self._converter.reformat(frame, format="rgb24", threads=1)  # by the frame's matrix and range
        plane = rgb.planes[0]
        image = Image.frombytes(
            "RGB", (rgb.width, rgb.height), memoryview(plane), "raw", "RGB", plane.line_size
        )
        image = square_pixels(image, self._survey.pixel_aspect)
        return image if (turn := turn_of(frame)) is None else image.transpose(turn)


def turn_of(frame: av.VideoFrame) -> Image.Transpose | None:
    """What sets the frame upright, by its rotation tag."""
    # frame.side_data would tie the frame into a cycle, and keep its pixels until the next collection.
    matrix = SideDataContainer(frame).get("DISPLAYMATRIX")  # type: ignore[call-arg]
    if matrix is None:
        return None
    a, b, _, c, d = (round(value / 65536) for value in struct.unpack_from("5i", bytes(matrix)))
    return _TURNS.get((a, b, c, d))


def square_pixels(image: Image.Image, aspect: float) -> Image.Image:
    """The image stretched sideways as a player would, given a pixel's width over its height."""
    if abs(aspect - 1) < 0.02:  # left by an encoder that rounded the size
        return image
    width = max(1, round(image.width * aspect))
    check_size(width, image.height)
    return image.resize((width, image.height), Image.Resampling.BICUBIC)


def _frames(packets: _Packets) -> Iterator[av.VideoFrame]:
    """Frames in the decoder's order. Packets before the first key frame may well be undecodable."""
    begun = False
    for packet in packets:
        if packet.size == 0 and packet.dts is not None:  # a repeated frame, which would read as the end
            continue
        begun = begun or packet.is_keyframe
        try:
            yield from packet.decode()
        except av.InvalidDataError:
            if begun:
                raise


class _Seeker:
    """Finds the frames on show at ascending times. Times within are in the stream's own ticks."""

    _shown: av.VideoFrame | None
    _next: tuple[float, av.VideoFrame] | None
    _timed: Iterator[tuple[float, av.VideoFrame]]

    def __init__(self, container: InputContainer, stream: av.VideoStream) -> None:
        self._container, self._stream = container, stream
        self._second = float(1 / (stream.time_base or 1))
        self._display_times = has_display_times(container)
        self._target = float("-inf")
        self._start(midway=False)
        if self._next is None:
            raise VideoError("none of its frames can be decoded")
        self._origin = self._next[0]

    def frame_at(self, seconds: float) -> av.VideoFrame:
        self._target = self._origin + seconds * self._second
        if self._worth_seeking():
            self._seek()
        while self._next and self._next[0] <= self._target:
            self._shown, self._next = self._next[1], next(self._timed, None)
        if self._shown is None:
            raise VideoError(f"the video is damaged: it has no frame at {seconds:.1f} s")
        return self._shown

    def _worth_seeking(self) -> bool:
        if self._next is None or self._target <= self._next[0]:
            return False
        index = self._stream.index_entries
        if self._container.format.name in INDEXED and len(index) > 1:
            key = index.search_timestamp(int(self._target))
            if key >= 0 and index[key].timestamp <= self._next[0] < self._target <= index[-1].timestamp:
                return False  # no key frame on the way
        return self._target - self._next[0] > self._second

    def _seek(self) -> None:
        """Land at or before the target. Formats without an index overshoot, so step back until it holds."""
        back, before_start = 0.0, self._origin - self._second
        while True:
            goal = max(self._target - back, before_start)
            self._container.seek(int(goal), stream=self._stream)
            self._start(midway=goal > before_start)
            if goal == before_start or (self._next and self._next[0] <= self._target):
                return
            back = max(self._second, 2 * back)

    def _start(self, midway: bool) -> None:
        self._shown = None
        packets = self._container.demux(self._stream)
        if midway and self._container.format.name == "mpeg":
            # The end of a cut frame takes the first timestamp, so times are wrong until the second.
            list(islice((packet for packet in packets if packet.pos is not None), 2))
        self._timed = self._timed_frames(self._needed(packets))
        self._next = next(self._timed, None)

    def _timed_frames(self, packets: _Packets) -> Iterator[tuple[float, av.VideoFrame]]:
        time, step = float("inf"), self._second / float(self._stream.guessed_rate or 25)
        for frame in _frames(packets):
            stamp = frame.pts if self._display_times else frame.dts
            time = time + step if stamp is None else stamp
            yield time, frame

    def _needed(self, packets: _Packets) -> _Packets:
        """From a key frame on. A frame replaced before the target is decoded only if others need it."""
        begun, latest = False, float("-inf")
        for packet in packets:
            begun = begun or packet.is_keyframe
            replaced = False
            if self._display_times and packet.pts is not None and packet.pts <= self._target:
                replaced, latest = packet.pts < latest, max(latest, packet.pts)
            self._stream.cctx.skip_frame = "NONREF" if replaced else "DEFAULT"
            if begun:
                yield packet
