"""One immutable HDF5 file of rows, named by its own SHA-256."""

import hashlib
import io
import os
import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from h5py import h5a, h5d, h5s, h5t
from numpy.typing import NDArray

from zsar import hdf
from zsar.errors import ZsarError
from zsar.store.files import publish

NAME = re.compile(r"[0-9a-f]{32}\.h5")
KEY = np.dtype("S20")
ENTRY = np.dtype([("key", KEY), ("start", "<u8"), ("length", "<u4"), ("crc", "<u4")])
_STORED_ENTRY = h5t.py_create(ENTRY)

Row = NDArray[Any]
Keys = NDArray[np.bytes_]


class DamagedError(Exception):
    """A shard's list of rows cannot be trusted."""


def _name(digest: str) -> str:
    return f"{digest[:32]}.h5"


def write_shard(folder: Path, rows: Mapping[bytes, Row]) -> Path:
    """Publish 2-D rows of one width and type. Equal rows, as a still's are, are stored once."""
    forms = {(row.shape[1:], row.dtype) for row in rows.values()}
    first = next(iter(rows.values()))
    if len(forms) > 1 or first.ndim != 2 or first.dtype.kind not in "biuf":
        found = " and ".join(
            sorted(f"{dtype} {('n', *shape)}".replace("'", "") for shape, dtype in forms)[:2]
        )
        raise ZsarError(f"an encoder gave rows of {found}; they must be 2-D numbers of one width and type")
    entries, starts, end = [], {}, 0
    for key in sorted(rows):
        content = rows[key].tobytes()
        if content not in starts:
            starts[content] = end
            end += len(rows[key])
        entries.append((key, starts[content], len(rows[key]), zlib.crc32(content)))
    table = np.array(entries, ENTRY)
    values = np.frombuffer(b"".join(starts), first.dtype).reshape(end, first.shape[1])
    buffer = io.BytesIO()
    with hdf.open_file(buffer, "w") as file:
        hdf.put(file, {"rows": table, "values": values})
        file.attrs["rows_crc"] = np.uint32(zlib.crc32(table.tobytes()))
    content = buffer.getvalue()
    path = folder / _name(hashlib.sha256(content).hexdigest())
    publish(path, content)
    return path


def is_intact(path: Path) -> bool:
    with path.open("rb") as file:
        return path.name == _name(hashlib.file_digest(file, "sha256").hexdigest())


@dataclass(frozen=True)
class Shard:
    """Where the values of a shard lie, so that reading rows needs no open HDF5 handle."""

    path: Path
    offset: int
    dtype: np.dtype[Any]
    width: int

    def read(self, entries: NDArray[Any]) -> Iterator[Row | None]:
        """The row of each entry, or None where its checksum fails."""
        step = self.width * self.dtype.itemsize
        with self.path.open("rb", buffering=0) as file:
            for _, start, length, crc in entries.tolist():
                content = os.pread(file.fileno(), length * step, self.offset + start * step)
                sound = len(content) == length * step and zlib.crc32(content) == crc
                yield np.frombuffer(content, self.dtype).reshape(length, self.width) if sound else None


def open_shard(path: Path) -> tuple[Shard, NDArray[Any]]:
    """A shard and its entries. Faults of the file system stay `OSError`: they are not damage."""
    try:
        with hdf.open_file(path) as file:  # h5py's low level takes half the time, for thousands of shards
            rows, values = h5d.open(file.id, b"rows"), h5d.open(file.id, b"values")
            entries, crc = np.empty(rows.shape, ENTRY), np.empty((), np.uint32)
            rows.read(h5s.ALL, h5s.ALL, entries, _STORED_ENTRY)
            h5a.open(file.id, b"rows_crc").read(crc)
            if zlib.crc32(entries.tobytes()) != crc:
                raise DamagedError(path)
            return Shard(path, values.get_offset() or 0, values.dtype, values.shape[1]), entries
    except (OSError, KeyError, IndexError, RuntimeError, TypeError, ValueError) as error:
        if getattr(error, "errno", None):
            raise
        raise DamagedError(path) from error
