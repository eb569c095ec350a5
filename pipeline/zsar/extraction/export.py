"""Feature files: a set of videos' rows, copied from the cache into one array for each kind."""

import hashlib
import io
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

import h5py
import numpy as np
from numpy.typing import NDArray

from zsar import hdf
from zsar.errors import ZsarError
from zsar.extraction.plan import Kind
from zsar.extraction.run import fill
from zsar.settings import Settings
from zsar.store.digests import Content
from zsar.store.files import draft, drop_dead_drafts
from zsar.store.table import row_keys
from zsar.video.requests import in_time_order

BLOCK_BYTES = 4 << 20


def video_rows(
    contents: Mapping[str, Content], name: str, kind: Kind, settings: Settings
) -> Iterator[NDArray[Any]]:
    """Each video's rows, joined in time order. Damaged ones are computed again."""
    if (imported := kind.encoder.imported([*contents])) is not None:
        yield from imported
        return
    samples = in_time_order(kind.encoder.samples)
    keys = row_keys([content.digest for content in contents.values()], samples)
    rows = kind.table.read(keys)
    for place, id_ in enumerate(contents):
        video = [*islice(rows, len(samples))]
        if any(row is None for row in video):
            failures = fill(
                dict(islice(contents.items(), place, None)), {name: kind}, settings, check=True
            ).failures
            rows = kind.table.read(keys[place:])
            video = [*islice(rows, len(samples))]
            if any(row is None for row in video):
                reason = failures.get(id_, "the cache does not keep what is written to it")
                raise ZsarError(f"the cached rows of {id_} are damaged, and computing them failed: {reason}")
        yield np.concatenate([row for row in video if row is not None])


def export(
    path: Path,
    contents: Mapping[str, Content],
    kinds: Mapping[str, Kind],
    settings: Settings,
    extra: hdf.Tree | None = None,
) -> None:
    """Write `ids` and the arrays, in bounded memory. The file appears whole or not at all."""
    if odd := [id_ for id_ in contents if id_.encode(errors="replace").decode() != id_]:
        raise ZsarError(f"the name {odd[0]!a} is not valid UTF-8, so it cannot be an id; rename the file")
    drop_dead_drafts(path)
    with draft(path, path.name) as temporary, _Output(temporary, "w+") as output:
        with hdf.open_file(output, "w") as file:
            hdf.put(file, {"ids": np.array([*contents], str), **(extra or {})})
            for name, kind in kinds.items():
                videos = output.while_sound(video_rows(contents, name, kind, settings))
                _write_array(file, name, len(contents), videos, kind.encoder.ragged)
        output.check()


class _Output(io.FileIO):
    """Holds a write's error back until `check`, because HDF5 crashes after one, as on a full disk."""

    _error: OSError | None = None

    def write(self, content: Any, /) -> int:
        rest = whole = memoryview(content).cast("B")
        try:
            while rest:
                rest = rest[super().write(rest) :]
        except OSError as error:
            self._error = error.with_traceback(None)  # which would keep HDF5's buffer
        return len(whole)

    def truncate(self, size: int | None = None, /) -> int:
        try:
            return super().truncate(size)
        except OSError as error:
            self._error = error
            return 0

    def check(self) -> None:
        if self._error:
            raise self._error

    def while_sound(self, videos: Iterator[NDArray[Any]]) -> Iterator[NDArray[Any]]:
        for video in videos:
            self.check()
            yield video


def _write_array(
    file: h5py.File, name: str, count: int, videos: Iterator[NDArray[Any]], ragged: bool
) -> None:
    """(videos, samples, width), or if ragged, one flat run of numbers for each video."""
    array, digest, place = None, hashlib.sha256(), 0
    for video in videos:
        if array is None:
            shape, dtype = ((), h5py.vlen_dtype(video.dtype)) if ragged else (video.shape, video.dtype)
            array = file.create_dataset(name, (count, *shape), dtype, track_times=False)
            array.attrs["width"] = video.shape[1]
        block = [video] if ragged else [video, *islice(videos, BLOCK_BYTES // (video.nbytes + 256))]
        if not ragged:
            array[place : place + len(block)] = np.stack(block)
        elif video.size:
            array[place] = video.ravel()
        for rows in block:
            digest.update(len(rows).to_bytes(8) + rows.tobytes())
        place += len(block)
    if array is None:
        array = file.create_dataset(name, (0, 0, 0), np.float32, track_times=False)
    array.attrs["sha256"] = np.bytes_(digest.hexdigest())


def read_array(file: h5py.File, name: str) -> NDArray[Any]:
    """One kind of a feature file. If it is ragged, an object array of (length, width) arrays."""
    array = file[name][()]
    for place in range(len(array) if array.dtype == object else 0):
        array[place] = array[place].reshape(-1, file[name].attrs["width"])
    return array
