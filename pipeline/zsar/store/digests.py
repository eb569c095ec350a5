"""The SHA-256 of files, remembered by path, size and times so that each is read once."""

import hashlib
import os
import stat
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from zsar.errors import ZsarError
from zsar.progress import progress
from zsar.settings import home
from zsar.store.files import writing
from zsar.store.table import Table, Writer, digest_of, row_keys
from zsar.video.files import frame_files

IDENTITY = {"kind": "file digests", "version": 1}
CLOCK_TICK = 0.02
QUEUED = 1024


@dataclass(frozen=True, slots=True)
class Content:
    """A file or a folder of frames, with the `stamp` that it had when its `digest` was taken."""

    path: Path
    digest: str
    stamp: str
    span: tuple[float, float] | None = None
    """The seconds of the video that are meant, if not all."""

    def between(self, start: float, end: float) -> "Content":
        """A part of the video, which has rows of its own."""
        return Content(self.path, digest_of([self.digest, start, end]), self.stamp, (start, end))

    def is_unchanged(self) -> bool:
        """Where the stamp differs, as it may on another machine, the bytes decide."""
        try:
            if _stamp(self.path)[0] == self.stamp:
                return True
        except OSError:
            return False
        if isinstance(digest := _digest(self.path, 0), OSError):
            return False
        whole = Content(self.path, digest, self.stamp)
        return (whole.between(*self.span) if self.span else whole).digest == self.digest


def _stamp(path: Path) -> tuple[str, float]:
    """A value that changes when the content may have, and the time from which it can be relied on."""
    parts = [("", path.stat())]
    if stat.S_ISDIR(parts[0][1].st_mode):
        parts += [(frame.name, frame.stat()) for frame in frame_files(path)]
    elif not stat.S_ISREG(parts[0][1].st_mode):
        raise OSError(0, "Not a regular file")
    facts = [(name, part.st_ino, part.st_size, part.st_mtime_ns, part.st_ctime_ns) for name, part in parts]
    changed = max(part.st_ctime for _, part in parts)
    tick = 2 if changed.is_integer() else CLOCK_TICK  # some file systems keep whole seconds
    return hashlib.sha256(ascii((os.fspath(path), facts)).encode()).hexdigest(), changed + tick


def _digest(path: Path, settled: float) -> str | OSError:
    """Waits out the clock tick of the last change, in which another change would leave no trace."""
    time.sleep(min(max(settled - time.time(), 0), 2) if settled < time.time() + 2 else 0)
    try:
        digests = []
        for part in frame_files(path) if path.is_dir() else [path]:
            with part.open("rb") as file:
                digests.append(hashlib.file_digest(file, "sha256").hexdigest())
    except OSError as error:
        return error
    return hashlib.sha256(" ".join(digests).encode()).hexdigest() if path.is_dir() else digests[0]


def _digests(files: Sequence[tuple[Path, float]], pool: ThreadPoolExecutor) -> Iterator[str | OSError]:
    """`map` would queue a future for every file at once."""
    for start in range(0, len(files), QUEUED):
        yield from pool.map(lambda file: _digest(*file), files[start : start + QUEUED])


def identify(paths: Sequence[Path], caches: Sequence[Path]) -> list[Content | OSError]:
    """The content of each path, or why it cannot be read."""
    results: dict[int, Content | OSError] = {}
    stamps = {}
    paths = [path.absolute() for path in paths]
    for place, path in enumerate(paths):
        try:
            stamps[place] = _stamp(path)
        except OSError as error:
            results[place] = error
    table, keys = Table(caches, IDENTITY), row_keys([stamp for stamp, _ in stamps.values()]).ravel()
    new = {}
    for place, key, row in zip(stamps, keys, table.read(keys), strict=True):
        if row is None:
            new[place] = key
        else:
            results[place] = Content(paths[place], row.tobytes().hex(), stamps[place][0])
    pool = ThreadPoolExecutor(4)
    try:
        with Writer(table) as writer:
            digests = _digests([(paths[place], stamps[place][1]) for place in new], pool)
            for place, digest in zip(new, progress("hashing", "file", len(new), digests), strict=True):
                if isinstance(digest, OSError):
                    results[place] = digest
                    continue
                results[place] = Content(paths[place], digest, stamps[place][0])
                writer.add(new[place], np.frombuffer(bytes.fromhex(digest), np.uint8)[None])
    finally:
        pool.shutdown(cancel_futures=True)
    return [results[place] for place in range(len(paths))]


def file_digest(path: Path) -> str:
    """The SHA-256 of a model's weights or of another large input."""
    with writing("the models' digests", home()):
        home().mkdir(parents=True, exist_ok=True)  # the user's own, so not opened to the group as a cache is
    (content,) = identify([path], [home() / "digests"])
    if isinstance(content, OSError):
        raise ZsarError(f"cannot read {path}: {content.strerror}")
    return content.digest
