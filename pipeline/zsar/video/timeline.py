"""When a video's frames are shown, and which of them make up a sample."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from PIL import Image

from zsar.video.errors import VideoError
from zsar.video.requests import Frames, Sampling, Windows, position

_SLACK = 1e-3  # seconds; some containers round their timestamps to this


@dataclass(frozen=True)
class Timeline:
    """`count` frames over `duration` seconds, evenly spaced unless `starts` gives each one's time."""

    count: int
    duration: float
    starts: tuple[float, ...] = ()

    def frame_at(self, seconds: float) -> int:
        """The number of the frame on show at that time."""
        if self.starts:
            return max(0, bisect_right(self.starts, seconds + _SLACK) - 1)
        return min(self.count - 1, max(0, math.floor((seconds + _SLACK) * self.count / self.duration)))

    def choose(self, sampling: Sampling, sample: int, span: tuple[float, float] | None) -> tuple[int, ...]:
        """The numbers of the frames in one sample of the video, or of a `span` of it."""
        start, end = 0.0, self.duration
        frames = range(self.count)
        if span:
            start, end = max(start, span[0]), min(end, span[1])
            if start >= end:
                raise VideoError(
                    f"it lasts {self.duration:g} s, with nothing from {span[0]:g} to {span[1]:g} s"
                )
            frames = frames[self.frame_at(start) : self.frame_at(max(start, end - 2 * _SLACK)) + 1]
        centre = math.floor(position(sample) * len(frames))
        if isinstance(sampling, Frames):
            return (frames[centre],)
        if isinstance(sampling, Windows):
            reach = (sampling.length - 1) * sampling.stride + 1
            first = max(0, min(centre - reach // 2, len(frames) - reach))
            steps = range(first, first + reach, sampling.stride)
            if sampling.pad == "loop":
                return tuple(frames[step % len(frames)] for step in steps)
            return tuple(frames[min(step, len(frames) - 1)] for step in steps)
        ticks = range(max(1, round((end - start) * sampling.fps)))
        middle = ticks[max(0, (len(ticks) - sampling.limit) // 2) :][: sampling.limit]
        return tuple(self.frame_at(start + tick / sampling.fps) for tick in middle)


class Reader(Protocol):
    """One opened video."""

    timeline: Timeline

    def read(self, numbers: Sequence[int]) -> Iterator[tuple[int, Image.Image]]:
        """The frames with these ascending numbers: RGB, upright, and with square pixels.

        A reader that finds its `timeline` wrong on the way replaces it, and is then read again.
        """
        ...
