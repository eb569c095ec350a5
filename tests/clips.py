"""Small videos whose frames show their own number, and the reader of that number.

The number is a 4 x 4 grid of black and white cells in the middle of the frame, so that it survives
compression, scaling, squashing and a centre crop. Around it lie colours drawn from a seed.
"""

from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from PIL import Image

from zsar.video.decode import decode
from zsar.video.requests import Fit, Frames, Job, Request

CODECS = {".avi": "mpeg4", ".webm": "libvpx", ".mpg": "mpeg1video", ".gif": "gif", ".wmv": "wmv2"}


def numbered_frame(number, size=(64, 64), seed=0):
    """An RGB frame of `size` (width, height) that shows `number`, which is below 65,536."""
    cells = np.random.default_rng(seed).integers(30, 226, (8, 8, 3), dtype=np.uint8)
    cells[2:6, 2:6] = 255 * (number >> np.arange(16) & 1).reshape(4, 4, 1)
    return np.asarray(Image.fromarray(cells).resize(size, Image.Resampling.NEAREST))


def number_of(frame):
    """The number on an RGB frame. Frames wider than 4:3 must be squashed or shrunk, not cropped."""
    height, width = frame.shape[:2]
    centres = (np.arange(2, 6) + 0.5) / 8
    cells = frame[np.ix_((centres * height).astype(int), (centres * width).astype(int))]
    return int((cells.mean(axis=-1).ravel() > 127) @ (1 << np.arange(16)))


def write_numbered(path, frames=16, seed=0, size=(64, 64), **settings):
    """Write frames 0, 1, 2, ... in the format of the path's extension. `settings` go to `encode`."""
    return encode(path, (numbered_frame(number, size, seed) for number in range(frames)), **settings)


def write_frame_folder(folder, frames=16, seed=0, name="frame_{}.png"):
    """Write numbered frames as images, named from 1."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(frames):
        Image.fromarray(numbered_frame(number, seed=seed)).save(folder / name.format(number + 1))
    return folder


def encode(path, images, fps=25, codec=None, pix_fmt=None, options=None, times=None, prepare=None, **muxer):
    """Write RGB arrays as a video, shown at `times` in milliseconds if those are given.

    `options` go to the encoder and `muxer` to av.open. `prepare(container, stream)` runs before the
    first frame.
    """
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    codec = codec or CODECS.get(path.suffix.lower(), "libx264")
    quality = {"preset": "veryfast"} if codec == "libx264" else {"qmin": "2", "qmax": "32", "b": "1M"}
    with av.open(f"file:{path}", "w", **muxer) as container:
        container.flags |= av.container.Flags.bitexact.value
        stream = container.add_stream(codec, fps, {"threads": "1"} | quality | (options or {}))
        stream.cctx.pix_fmt = pix_fmt or ("rgb8" if codec == "gif" else "yuv420p")
        if times:
            stream.cctx.time_base = Fraction(1, 1000)
        converter = av.video.reformatter.VideoReformatter()
        for number, image in enumerate(images):
            if number == 0:
                stream.cctx.height, stream.cctx.width = image.shape[:2]
                if prepare:
                    prepare(container, stream)
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), "rgb24")
            frame = converter.reformat(frame, format=stream.cctx.pix_fmt, threads=1)
            if times:
                frame.pts, frame.time_base = times[number], Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def sampled(path, sampling=None, samples=range(8), mode="squash", using=decode, **job):
    """The numbers on the frames that come out for these samples, one after another."""
    request = Request(sampling or Frames(), Fit(32, 32, mode), tuple(samples))
    return [number_of(frame) for frames in using(Job(path, (request,), **job))[0] for frame in frames]
