"""Skeletons from other programs' files, matched to videos by name."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

from zsar.encoders.pose import formats
from zsar.encoders.pose.joints import to_row
from zsar.errors import ZsarError
from zsar.schema import Floats
from zsar.settings import home
from zsar.store.digests import file_digest, identify

Name = tuple[str, ...]
"""A path's parts in lower case, last part first."""


def digest(path: Path) -> str:
    """A hash of the names and content of all that `rows` may read."""
    if not path.is_dir():
        return file_digest(path)
    files = formats.openpose_files(path)
    total = hashlib.sha256()
    for file, content in zip(files, identify(files, [home() / "digests"]), strict=True):
        if isinstance(content, OSError):
            raise ZsarError(f"cannot read {file}: {content.strerror}")
        total.update(ascii((file.relative_to(path).as_posix(), content.digest)).encode())
    return total.hexdigest()


def rows(path: Path, ids: Sequence[str], size: tuple[float, float] | None, limit: int) -> list[Floats]:
    """Each video's row, from the middle `limit` of the frames that the files hold."""
    entries = formats.openpose(path, size) if path.is_dir() else formats.mmaction(path)
    found = []
    for entry in _match(entries, ids, path):
        people, width, height = entry.read()
        found.append(to_row(people[max(0, (len(people) - limit) // 2) :][:limit], width, height))
    return found


def _match(entries: list[formats.Entry], ids: Sequence[str], path: Path) -> list[formats.Entry]:
    by_last_part: defaultdict[str, list[tuple[Name, int]]] = defaultdict(list)
    for number, entry in enumerate(entries):
        for name in filter(None, map(_name, entry.names)):
            by_last_part[name[0]].append((name, number))
    owners: dict[int, str] = {}
    matched, missing = [], []
    for video in ids:
        numbers = _closest(_name(video), by_last_part)
        if not numbers:
            missing.append(video)
        elif len(numbers) > 1:
            raise ZsarError(f"{path} has {len(numbers)} skeletons named like '{video}'; keep one of them")
        elif (owner := owners.setdefault(numbers[0], video)) != video:
            raise ZsarError(
                f"'{owner}' and '{video}' match the same skeleton in {path}; "
                "name each skeleton by its video's whole path"
            )
        else:
            matched.append(entries[numbers[0]])
    if missing:
        raise ZsarError(
            f"{path} has no skeleton for {len(missing)} of {len(ids)} videos, such as '{missing[0]}'; "
            "add theirs under the videos' names, or leave those videos out"
        )
    return matched


def _closest(video: Name, by_last_part: dict[str, list[tuple[Name, int]]]) -> list[int]:
    """The entries that share the most parts with a video's path, with or without its extension."""
    shared: dict[int, int] = {}
    for spelling in (video, (PureWindowsPath(video[0]).stem, *video[1:])):
        for name, number in by_last_part.get(spelling[0], ()):
            parts = min(len(name), len(spelling))
            if name[:parts] == spelling[:parts]:
                shared[number] = max(parts, shared.get(number, 0))
    most = max(shared.values(), default=0)
    return [number for number, parts in shared.items() if parts == most]


def _name(text: str) -> Name:
    return PureWindowsPath(normalize("NFC", text).casefold()).parts[::-1]  # splits on both kinds of slash
