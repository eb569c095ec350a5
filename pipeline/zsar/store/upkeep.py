"""What `zsar cache` does: describe a cache, check it, and tidy it while others use it."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from zsar.errors import ZsarError, suggest
from zsar.progress import progress
from zsar.store.files import old_drafts
from zsar.store.shard import DamagedError, is_intact, open_shard, write_shard
from zsar.store.table import FORMAT, GONE, IDENTITY, Found, shard_paths

MERGED_BYTES = 128 << 20
ROW_BYTES = 300
"""What a row costs in memory beyond its values. It counts towards `MERGED_BYTES`."""


@dataclass(frozen=True)
class Summary:
    """One table of a cache."""

    name: str
    what: str
    shards: int
    rows: int
    size: int


@dataclass
class Tidied:
    """What `collect` did, or in a dry run would do."""

    merged: int = 0
    into: int = 0
    removed: list[Path] = field(default_factory=list)


def _tables(cache: Path) -> dict[str, Path]:
    if not cache.is_dir():
        raise ZsarError(f"there is no cache at {cache}; name one with --cache or ZSAR_CACHE")
    return {folder.name: folder for folder in sorted(cache.glob(f"{FORMAT}/*/"))}


def _sizes(folder: Path) -> dict[Path, int]:
    sizes = {}
    for path in shard_paths(folder):
        with suppress(FileNotFoundError):
            sizes[path] = path.stat().st_size
    return sizes


def _rows(path: Path) -> int:
    try:
        return len(open_shard(path)[1])
    except (DamagedError, FileNotFoundError):
        return 0


def summarise(cache: Path) -> Iterator[Summary]:
    for name, folder in _tables(cache).items():
        sizes, identity = _sizes(folder), {}
        with suppress(ValueError, FileNotFoundError):
            identity = json.loads((folder / IDENTITY).read_bytes())
        what = " ".join(str(identity[key]) for key in ("kind", "title", "precision") if identity.get(key))
        yield Summary(name, what, len(sizes), sum(map(_rows, sizes)), sum(sizes.values()))


def find_damaged(cache: Path) -> list[Path]:
    """The shards whose bytes no longer match their names."""
    paths = [path for folder in _tables(cache).values() for path in shard_paths(folder)]
    damaged = []
    for path in progress("checking", "shard", len(paths), paths):
        with suppress(FileNotFoundError):
            if not is_intact(path):
                damaged.append(path)
    return damaged


def _groups(sizes: dict[Path, int]) -> Iterator[list[Path]]:
    group: list[Path] = []
    total = 0
    for path, size in sizes.items():
        group.append(path)
        total += size
        if total >= MERGED_BYTES:
            yield group
            group, total = [], 0
    yield group


def _merge(paths: Sequence[Path]) -> None:
    """Publish the sound rows of some shards as one, and only then delete them."""
    opened = []
    for path in paths:
        with suppress(DamagedError):
            opened.append(open_shard(path))
    found = Found.among(opened)
    keys = found.keys
    rows = {key: row for key, row in zip(keys.tolist(), found.read(keys), strict=True) if row is not None}
    merged = write_shard(paths[0].parent, rows) if rows else None
    for path in paths:
        if path != merged:
            path.unlink(missing_ok=True)


def collect(cache: Path, apply: bool, evict: Sequence[str] = ()) -> Tidied:
    """Merge small and damaged shards, drop abandoned drafts, and empty the tables named in `evict`."""
    tables, done = _tables(cache), Tidied()
    if unknown := set(evict) - tables.keys():
        raise ZsarError(f"the cache has no table '{min(unknown)}'; {suggest(min(unknown), tables)}")
    damaged = set(find_damaged(cache))
    for name, folder in tables.items():
        done.removed += old_drafts(folder)
        if name in evict:
            done.removed += shard_paths(folder)
            continue
        sizes = {path: size + ROW_BYTES * _rows(path) for path, size in _sizes(folder).items()}
        small = {path: size for path, size in sizes.items() if size < MERGED_BYTES / 2 or path in damaged}
        for group in _groups(small):
            if len(group) < 2 and damaged.isdisjoint(group):
                continue
            try:
                if apply:
                    _merge(group)
            except OSError as error:
                if error.errno in GONE:  # another gc got there first
                    continue
                raise
            done.merged, done.into = done.merged + len(group), done.into + 1
    for path in done.removed if apply else ():
        path.unlink(missing_ok=True)
    return done
