"""Norpix .seq files, in which Olympic Sports is published and which FFmpeg cannot read."""

import struct
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import av

from zsar.errors import ZsarError

MAGIC = b"\xed\xfe\0\0"
HEADER = struct.Struct("<548x 2I 12x 2I 8x d 432x")  # width, height, image format, frames, frames a second
JPEG_FORMATS = (102, 201)
STAMP_BYTES = 8


def seq_to_avi(path: Path) -> None:
    """Replace `path` with an AVI that holds the same JPEG frames, byte for byte."""
    data = path.read_bytes()
    width, height, image_format, count, fps = HEADER.unpack_from(data.ljust(HEADER.size, b"\0"))
    frames = list(_frames(data))[: count or None]
    if not (data.startswith(MAGIC) and image_format in JPEG_FORMATS and frames and 0 < fps <= 1000):
        raise ZsarError(f"{path.name} is not a Norpix file of JPEG frames; convert the videos to AVI or MP4")
    rate = Fraction(fps).limit_denominator(1001)
    with av.open(f"file:{path.with_suffix('.avi')}", "w", container_options={"fflags": "+bitexact"}) as avi:
        stream = avi.add_stream("mjpeg", rate)
        assert isinstance(stream, av.VideoStream)
        codec = stream.codec_context
        codec.width, codec.height, codec.pix_fmt = width, height, "yuvj420p"
        for number, frame in enumerate(frames):
            packet = av.Packet(frame)
            packet.stream, packet.time_base, packet.is_keyframe = stream, 1 / rate, True
            packet.pts = packet.dts = number
            avi.mux(packet)
    path.unlink()


def _frames(data: bytes) -> Iterator[bytes]:
    """Each record is its length, a picture and a time stamp. Some writers add eight zero bytes."""
    start = HEADER.size
    while start < len(data):
        end = start + int.from_bytes(data[start : start + 4], "little")
        if start < end <= len(data):
            yield data[start + 4 : end]
        start = end + STAMP_BYTES
