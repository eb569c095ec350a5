"""Creating files that a whole group shares, and that appear whole or not at all."""

import os
import stat
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from zsar.errors import ZsarError

PARTIAL = ".partial"


def make_folder(folder: Path) -> None:
    """Create a folder and its parents, so that the group can write there and owns what is written."""
    if folder.is_dir():
        return
    make_folder(folder.parent)
    try:
        folder.mkdir()
    except FileExistsError:
        if folder.is_dir():
            return
        raise
    folder.chmod(folder.stat().st_mode | stat.S_IRWXG | stat.S_ISGID)


@contextmanager
def draft(folder: Path, what: str) -> Iterator[Path]:
    """A temporary name in `folder`. The caller renames the file, and whatever it leaves is removed."""
    path = folder / f".{uuid.uuid4().hex}{PARTIAL}"
    try:
        yield path
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise ZsarError(f"cannot write {what} in {folder}: {reason}; fix that and run again") from error
    finally:
        if os.path.lexists(path):
            path.unlink()


def publish(path: Path, content: bytes, what: str = "the cache") -> None:
    """Write a file through to the disk, and only then give it its name."""
    with draft(path.parent, what) as temporary:
        make_folder(path.parent)
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.chmod(temporary.stat().st_mode | stat.S_IRGRP | stat.S_IWGRP)
        temporary.replace(path)
