"""Unpacking ZIP, RAR and tar archives, writing only ordinary files and only inside one folder."""

import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

import rarfile
from tqdm import tqdm

from zsar.errors import ZsarError


class Member(NamedTuple):
    name: str
    size: int
    open: Callable[[], Any]


def unpack(archive: Path, folder: Path) -> None:
    """Unpack `archive` into `folder`, and then any RAR archives that it holds, as HMDB51's does."""
    _extract(archive, folder)
    for inner in sorted(folder.rglob("*.rar")):
        _extract(inner, inner.parent)
        inner.unlink()


def _extract(archive: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    try:
        with _members(archive) as members:
            total = sum(member.size for member in members)
            if total > shutil.disk_usage(folder).free:
                raise ZsarError(
                    f"{archive.name} unpacks to {total / 1e9:.1f} GB, more than is free; "
                    "make room, or choose a folder with --into"
                )
            for member in tqdm(members, desc=f"unpacking {archive.name}", unit=" files", disable=None):
                name = PureWindowsPath(member.name)  # splits on both kinds of slash, and knows drives
                if name.anchor or ".." in name.parts:
                    raise ZsarError(
                        f"{archive.name} would write {member.name!r} outside its folder; "
                        "get the archive from its publisher"
                    )
                path = folder.joinpath(*name.parts)
                path.parent.mkdir(parents=True, exist_ok=True)
                with member.open() as source, path.open("wb") as target:
                    shutil.copyfileobj(source, target)
    except rarfile.RarCannotExec as error:
        raise ZsarError(
            f"unpacking {archive.name} needs one of the programs unrar, unar, 7z or bsdtar; "
            "install one (Debian: apt install libarchive-tools) and run again"
        ) from error
    except (rarfile.Error, tarfile.TarError, zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise ZsarError(
            f"{archive} is damaged, or is not a ZIP, RAR or tar archive; delete it and fetch it again"
        ) from error


@contextmanager
def _members(archive: Path) -> Iterator[list[Member]]:
    """The archive's ordinary files. Links and devices are left out."""
    if rarfile.is_rarfile(archive):
        with rarfile.RarFile(archive, errors="strict") as rar:
            yield [Member(i.filename, i.file_size, partial(rar.open, i)) for i in rar if i.is_file()]
    elif tarfile.is_tarfile(archive):
        with tarfile.open(archive) as tar:
            yield [Member(i.name, i.size, partial(tar.extractfile, i)) for i in tar if i.isfile()]
    else:
        with zipfile.ZipFile(archive) as zipped:
            files = [i for i in zipped.infolist() if not i.is_dir() and "__MACOSX" not in i.filename]
            yield [Member(i.filename, i.file_size, partial(zipped.open, i)) for i in files]
