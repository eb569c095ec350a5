"""All the cached rows of one encoder, across shards and caches."""

import errno
import hashlib
import json
import logging
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from zsar.errors import ZsarError
from zsar.store.files import make_shared, publish, writing
from zsar.store.shard import ENTRY, KEY, NAME, DamagedError, Keys, Row, Shard, open_shard, write_shard

log = logging.getLogger(__name__)

FORMAT = "v1"
IDENTITY = "identity.json"
GONE = (errno.ENOENT, errno.ESTALE)
FLUSH_SECONDS = 15
FLUSH_BYTES = 64 << 20
READ_ROWS = 16384


def row_keys(digests: Sequence[str], samples: Sequence[int] = (0,)) -> Keys:
    """(digests, samples) keys: the first 16 bytes of a SHA-256, then the sample's number."""
    keys = np.empty((len(digests), len(samples)), [("digest", "V16"), ("sample", ">u4")])
    keys["digest"] = np.frombuffer(bytes.fromhex("".join(d[:32] for d in digests)), "V16")[:, None]
    keys["sample"] = samples
    return keys.view(KEY)


def digest_of(value: Any) -> str:
    """The SHA-256 of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def shard_paths(folder: Path) -> list[Path]:
    return [folder / name for name in sorted(_shard_names(folder))]


def _shard_names(folder: Path) -> set[str]:
    """A glob would take a folder that cannot be read for an empty one, and all would be computed again."""
    try:
        return {*filter(NAME.fullmatch, os.listdir(folder))}  # noqa: PTH208 (a Path for each takes far longer)
    except (FileNotFoundError, NotADirectoryError):
        return set()
    except OSError as error:
        raise ZsarError(f"cannot list the cache folder {folder}: {error.strerror}") from error


@dataclass(frozen=True)
class Found:
    """Every stored copy of some keys, sorted by key and then checksum: the first sound copy wins."""

    shards: list[Shard]
    entries: NDArray[Any]
    owners: NDArray[np.int32]

    @classmethod
    def among(cls, opened: Sequence[tuple[Shard, NDArray[Any]]]) -> Self:
        entries = np.concatenate([np.empty(0, ENTRY), *(entries for _, entries in opened)])
        owners = np.repeat(np.arange(len(opened), dtype=np.int32), [len(entries) for _, entries in opened])
        order = np.argsort(entries["key"], kind="stable")  # quick, as each shard is in order
        keys = entries["key"][order]
        ranks = np.cumsum(keys != np.roll(keys, 1), dtype=np.uint64)
        order = order[np.argsort(ranks << 32 | entries["crc"][order], kind="stable")]
        return cls([shard for shard, _ in opened], entries[order], owners[order])

    @cached_property
    def keys(self) -> Keys:
        return np.ascontiguousarray(self.entries["key"])

    def read(self, keys: Keys) -> list[Row | None]:
        rows: list[Row | None] = [None] * len(keys)
        copy, open_keys = self.keys.searchsorted(keys), np.arange(len(keys))
        while True:
            open_keys = open_keys[copy[open_keys] < len(self.keys)]
            if not len(open_keys := open_keys[self.keys[copy[open_keys]] == keys[open_keys]]):
                return rows
            open_keys = open_keys[np.argsort(self.owners[copy[open_keys]], kind="stable")]
            owners, firsts = np.unique(self.owners[copy[open_keys]], return_index=True)
            for owner, places in zip(owners, np.split(open_keys, firsts[1:]), strict=True):
                shard = self.shards[owner]
                for place, row in zip(places.tolist(), shard.read(self.entries[copy[places]]), strict=True):
                    rows[place] = row
            copy += 1
            open_keys = open_keys[[rows[place] is None for place in open_keys.tolist()]]


@dataclass(frozen=True)
class Table:
    """The rows that share one `identity`. New ones go to the first of `caches`."""

    caches: Sequence[Path]
    identity: Mapping[str, Any]
    title: str = ""
    """For `zsar cache info`. It is not part of the identity."""

    @property
    def folders(self) -> list[Path]:
        return [cache / FORMAT / digest_of(self.identity)[:20] for cache in self.caches]

    def shards(self, tried: dict[Path, set[str]]) -> Iterator[tuple[Shard, NDArray[Any]]]:
        """Open each shard that is not yet among the names `tried` in its folder."""
        for folder in self.folders:
            yield from self._shards_in(folder, tried.setdefault(folder, set()))

    @staticmethod
    def _shards_in(folder: Path, tried: set[str]) -> Iterator[tuple[Shard, NDArray[Any]]]:
        """Lists twice, as a listing that overlaps a merge by `gc` may miss both old shards and new."""
        listings = 2
        while listings:
            listings -= 1
            for name in sorted(_shard_names(folder) - tried):
                tried.add(name)
                path = folder / name
                try:
                    yield open_shard(path)
                except DamagedError:
                    log.warning("%s is damaged and is ignored; `zsar cache gc --apply` removes it", path)
                except OSError as error:
                    if error.errno not in GONE:
                        raise ZsarError(f"cannot read {path}: {error.strerror}") from error
                    listings = 2

    def find(self, keys: Keys) -> Found:
        wanted = np.sort(keys, axis=None)
        shards = self.shards({}) if len(wanted) else ()
        return Found.among(
            [(shard, entries[places(entries["key"], wanted) >= 0]) for shard, entries in shards]
        )

    def read(self, keys: Keys) -> Iterator[Row | None]:
        """Each key's row in turn, or None if it is missing or damaged, in bounded memory."""
        keys = keys.ravel()
        found, start, step = self.find(keys), 0, 64
        while start < len(keys):
            try:
                rows = found.read(keys[start : start + step])
            except OSError as error:
                if error.errno not in GONE:
                    where = error.filename or "the cache"
                    raise ZsarError(f"cannot read {where}: {error.strerror}") from error
                found = self.find(keys[start:])
                continue
            yield from rows
            start += len(rows)
            size = sum(row.nbytes for row in rows if row is not None)
            step = min(READ_ROWS, 4 * step, 1 + step * FLUSH_BYTES // (size + 1))

    def exists(self) -> bool:
        return (self.folders[0] / IDENTITY).exists()

    def create(self) -> None:
        """Make the folder that new rows go to, unless it is there."""
        folder = self.folders[0]
        with writing("the cache", folder):
            if not self.exists():
                make_shared(folder)
                publish(
                    folder / IDENTITY, json.dumps({"title": self.title, **self.identity}, indent=1).encode()
                )

    def write(self, rows: Mapping[bytes, Row]) -> None:
        self.create()
        write_shard(self.folders[0], rows)


def places(keys: Keys, ordered: Keys) -> NDArray[np.intp]:
    """Where each key is among some sorted ones, or -1."""
    found = np.minimum(ordered.searchsorted(keys), len(ordered) - 1)
    return np.where(ordered[found] == keys, found, -1)


class Writer:
    """Collects rows and publishes them often, so that a killed job loses little."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.rows: dict[bytes, Row] = {}
        self.size = 0
        self.since = time.monotonic()

    def add(self, key: bytes, row: Row) -> None:
        self.rows[key] = row
        self.size += row.nbytes
        self.flush_if_due()

    def flush_if_due(self) -> None:
        if self.size > FLUSH_BYTES or time.monotonic() - self.since > FLUSH_SECONDS:
            self.flush()

    def flush(self) -> None:
        if self.rows:
            self.table.write(self.rows)
        self.rows, self.size, self.since = {}, 0, time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.flush()
