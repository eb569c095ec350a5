"""Writing a video."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import chain
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace
from numpy.typing import NDArray

from zsar.errors import ZsarError


def write_video(path: Path, frames: Iterable[NDArray[np.uint8]], fps: float) -> None:
    """Save RGB frames shaped (height, width, 3) as H.264. The same frames give the same bytes.

    Players need even sides, so an odd side gains a copy of its last row or column.
    """
    rest = iter(frames)
    first = next(rest, None)
    if first is None:
        raise ZsarError(f"cannot write {path}: there are no frames")
    height, width = first.shape[:2]
    margins = ((0, height % 2), (0, width % 2), (0, 0))
    try:
        with av.open(f"file:{path}", "w", container_options={"fflags": "+bitexact"}) as container:
            rate = Fraction(fps).limit_denominator(1001)
            options = {"preset": "veryfast", "crf": "18", "threads": "1"}
            stream = container.add_stream("libx264", rate, options)
            assert isinstance(stream, av.VideoStream)
            stream.cctx.width, stream.cctx.height = width + width % 2, height + height % 2
            stream.cctx.pix_fmt = "yuv420p"
            stream.cctx.colorspace = Colorspace.ITU601
            stream.cctx.color_range = ColorRange.MPEG
            for pixels in chain([first], rest):
                frame = av.VideoFrame.from_ndarray(np.pad(pixels, margins, "edge"), "rgb24")
                frame = frame.reformat(
                    format="yuv420p",
                    dst_colorspace=Colorspace.ITU601,
                    dst_color_range=ColorRange.MPEG,
                    threads=1,
                )
                container.mux(stream.encode(frame))
            container.mux(stream.encode())
    except av.FFmpegError as error:
        raise ZsarError(f"cannot write {path}: {error.strerror}") from None
