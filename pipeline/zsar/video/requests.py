"""What can be asked of a video. These records are part of a cached row's identity."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

DecoderName = Literal["av", "decord"]

VERSION = 1
"""Raised when the same request starts to give other pixels."""


def position(sample: int) -> float:
    """Where sample 0, 1, 2, ... lies in a video: 1/2, 1/4, 3/4, 1/8, 5/8, 3/8, 7/8, 1/16, ..."""
    bits = f"{sample + 1:b}"
    return int(bits[::-1], 2) / 2 ** len(bits)


def in_time_order(count: int) -> list[int]:
    """The first `count` samples, earliest first."""
    return sorted(range(count), key=position)


@dataclass(frozen=True)
class Fit:
    """How an upright frame with square pixels becomes a model's input.

    `crop` scales the short side to `resize` and cuts out the centre, `squash` scales to the size
    outright, `pad` scales the long side to fit and centres it on black, and `shrink` keeps the whole
    frame and its shape, scaled down only if it exceeds the size.
    """

    height: int
    width: int
    mode: Literal["crop", "squash", "pad", "shrink"]
    resize: int | None = None
    interpolation: Literal["bicubic", "bilinear", "nearest"] = "bicubic"


@dataclass(frozen=True)
class Frames:
    """Sample k is the frame at `position(k)`: number floor(position x count) of a short video."""


@dataclass(frozen=True)
class Windows:
    """Sample k is `length` frames, `stride` apart, centred on `position(k)` and shifted to fit.

    A video too short for one window starts again (`loop`) or repeats its last frame (`edge`).
    """

    length: int
    stride: int
    pad: Literal["loop", "edge"]


@dataclass(frozen=True)
class Whole:
    """The only sample is the video at `fps`, or its middle `limit` frames if it has more."""

    fps: float
    limit: int


Sampling = Frames | Windows | Whole


@dataclass(frozen=True)
class Request:
    """The samples that one encoder lacks of one video."""

    sampling: Sampling
    fit: Fit
    samples: tuple[int, ...]


@dataclass(frozen=True)
class Job:
    """All that is wanted of one video, or of a `span` of it in seconds, from one decode."""

    path: Path
    requests: tuple[Request, ...]
    decoder: DecoderName = "av"
    span: tuple[float, float] | None = None


Decoded = list[list[NDArray[np.uint8]]]
"""For each request and each of its samples, RGB frames shaped (frames, height, width, 3)."""
