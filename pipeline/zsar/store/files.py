"""Creating files that a whole group shares, and that appear whole or not at all."""

import glob
import os
import socket
import stat
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from zsar.errors import ZsarError

PARTIAL = ".partial"
ABANDONED_SECONDS = 3600


def _permit(path: Path, bits: int) -> None:
    with suppress(PermissionError):  # the file system has no permissions, as with exFAT or some SMB mounts
        path.chmod(path.stat().st_mode | bits)


def make_shared(folder: Path) -> None:
    """Create a folder and its parents, so that the group can write there and owns what is written."""
    if folder.is_dir():
        return
    make_shared(folder.parent)
    try:
        folder.mkdir()
    except FileExistsError:
        if folder.is_dir():
            return
        raise
    _permit(folder, stat.S_IRWXG | stat.S_ISGID)


@contextmanager
def writing(what: str, folder: Path) -> Iterator[None]:
    """Turn a full disk, or a folder that cannot be written, into a message."""
    try:
        yield
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise ZsarError(f"cannot write {what} in {folder}: {reason}; fix that and run again") from error


@contextmanager
def draft(path: Path, what: str) -> Iterator[Path]:
    """A temporary name. If the block succeeds, that file is written to the disk and becomes `path`."""
    temporary = path.with_name(f"{_draft_prefix(path)}{os.getpid()}.{uuid.uuid4().hex[:12]}{PARTIAL}")
    try:
        with writing(what, path.parent):
            path.parent.mkdir(parents=True, exist_ok=True)
            yield temporary
            with temporary.open("r+b") as file:
                os.fsync(file.fileno())
            temporary.replace(path)
    finally:
        if os.path.lexists(temporary):
            temporary.unlink()


def _draft_prefix(path: Path) -> str:
    return f".{path.name[:40]}.{socket.gethostname()[:64]}."


def publish(path: Path, content: bytes, what: str = "the cache") -> None:
    """Write a small file. The group may use it if the group may write in its folder."""
    with draft(path, what) as temporary:
        temporary.write_bytes(content)
        if path.parent.stat().st_mode & stat.S_IWGRP:
            _permit(temporary, stat.S_IRGRP | stat.S_IWGRP)


def old_drafts(folder: Path, start: str = ".") -> Iterator[Path]:
    """The drafts that nothing has written to for a long time."""
    for path in folder.glob(f"{glob.escape(start)}*{PARTIAL}"):
        with suppress(FileNotFoundError):
            if time.time() - path.stat().st_mtime > ABANDONED_SECONDS:
                yield path


def drop_dead_drafts(path: Path) -> None:
    """Remove what killed runs left of `path`: at once if they ran on this machine, else once it is old."""
    prefix, dead = _draft_prefix(path), [*old_drafts(path.parent, f".{path.name[:40]}.")]
    for other in path.parent.glob(f"{glob.escape(prefix)}*{PARTIAL}"):
        try:
            os.kill(int(other.name.removeprefix(prefix).partition(".")[0]), 0)  # 0 only asks if it exists
        except ProcessLookupError:
            dead.append(other)
        except (PermissionError, ValueError):
            continue
    for other in dead:
        with suppress(OSError):
            other.unlink()
