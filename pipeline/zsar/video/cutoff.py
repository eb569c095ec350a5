"""Whether a file has all the bytes that its container announces.

FFmpeg takes an early end for a normal one. Frame counts cannot tell the two apart, because sound
files state wrong ones, but the sizes of a container's outermost blocks can.
"""

from pathlib import Path
from typing import BinaryIO

_MP4_BOXES = {b"ftyp", b"moov", b"mdat", b"moof", b"free", b"skip", b"wide", b"uuid", b"sidx", b"styp"}
_MATROSKA_HEADER, _MATROSKA_SEGMENT = b"\x1a\x45\xdf\xa3", b"\x18\x53\x80\x67"
_MPEG_PACK = b"\x00\x00\x01\xba"
_ASF_HEADER, _ASF_DATA = b"\x30\x26\xb2\x75\x8e\x66\xcf\x11", b"\x36\x26\xb2\x75\x8e\x66\xcf\x11"


def is_cut_off(path: Path) -> bool:
    """True if an AVI, MP4, MOV, Matroska, WebM, WMV, FLV, MPEG or GIF file ends too soon."""
    size = path.stat().st_size
    with path.open("rb") as file:
        head = file.read(3 * 188)
        if head.startswith(b"GIF8"):
            file.seek(max(0, size - 1024))
            return not file.read().rstrip(b"\x00\r\n ").endswith(b"\x00;")
        if head[::188] == b"GGG":
            return size % 188 != 0
        if head.startswith(b"FLV"):  # each tag is followed by its own length
            file.seek(max(0, size - 4))
            length = int.from_bytes(file.read())
            file.seek(max(0, size - 4 - length))
            return int.from_bytes(file.read(4)[1:]) != length - 11
        offset = 0
        if in_mpeg := head.startswith(_MPEG_PACK):  # there are too many packs to walk, so start at the last
            offset = file.seek(max(0, size - 2**17))
            offset += max(0, file.read().rfind(_MPEG_PACK))
        while offset < size and (length := _block_length(file, offset, in_mpeg)):
            offset += length
    return offset > size or (in_mpeg and 0 < size - offset < len(_MPEG_PACK))


def _block_length(file: BinaryIO, offset: int, in_mpeg: bool) -> int:
    """The length of the block at `offset`, or 0 if it is of no known kind or was left open."""
    file.seek(offset)
    head = file.read(24).ljust(24, b"\x00")
    if head[:4] == b"RIFF":
        length = int.from_bytes(head[4:8], "little")
        return 0 if length in (0, 0xFFFFFFFF) else 8 + length
    if head[4:8] in _MP4_BOXES:
        length = int.from_bytes(head[:4])
        return int.from_bytes(head[8:16]) if length == 1 else length
    if head[:4] in (_MATROSKA_HEADER, _MATROSKA_SEGMENT):
        width = 9 - head[4].bit_length()  # the first set bit says how many bytes the length takes
        unknown = (1 << 7 * width) - 1
        length = int.from_bytes(head[4 : 4 + width]) & unknown
        return 0 if length == unknown else 4 + width + length
    if head[:8] in (_ASF_HEADER, _ASF_DATA):
        return int.from_bytes(head[16:24], "little")
    if head[:4] == _MPEG_PACK:
        return 14 + (head[13] & 7) if head[4] >> 6 == 1 else 12  # MPEG-2, or else MPEG-1
    if head[:3] == _MPEG_PACK[:3] and head[3] > _MPEG_PACK[3] and in_mpeg:
        return 6 + int.from_bytes(head[4:6])
    return 0
