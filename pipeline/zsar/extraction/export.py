"""Feature files: a set of videos' rows, copied from the cache into one array for each kind."""

import hashlib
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
    drop_dead_drafts(path)
    with draft(path, path.name) as temporary, hdf.open_file(temporary, "w") as file:
        hdf.put(file, {"ids": np.array([*contents], str), **(extra or {})})
        for name, kind in kinds.items():
            _write_array(
                file, name, len(contents), video_rows(contents, name, kind, settings), kind.encoder.ragged
            )


def _write_array(
    file: h5py.File, name: str, count: int, videos: Iterator[NDArray[Any]], ragged: bool
) -> None:
    """(videos, samples, width), or if ragged, one flat run of numbers for each video."""
    array, digest = None, hashlib.sha256()
    for place, video in enumerate(videos):
        if array is None:
            shape, dtype = ((), h5py.vlen_dtype(video.dtype)) if ragged else (video.shape, video.dtype)
            array = file.create_dataset(name, (count, *shape), dtype, track_times=False)
            array.attrs["width"] = video.shape[1]
        if video.size:
            array[place] = video.ravel() if ragged else video
        digest.update(len(video).to_bytes(8) + video.tobytes())
    if array is None:
        array = file.create_dataset(name, (0, 0, 0), np.float32, track_times=False)
    array.attrs["sha256"] = np.bytes_(digest.hexdigest())


def read_array(file: h5py.File, name: str) -> NDArray[Any]:
    """One kind of a feature file. If it is ragged, an object array of (length, width) arrays."""
    array = file[name][()]
    for place in range(len(array) if array.dtype == object else 0):
        array[place] = array[place].reshape(-1, file[name].attrs["width"])
    return array
