"""Which files and folders are videos, judged by their names alone."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from zsar.errors import ZsarError

VIDEO_EXTENSIONS = frozenset(
    {".3g2", ".3gp", ".asf", ".avi", ".divx", ".dv", ".flv", ".gif", ".h264", ".h265", ".hevc", ".m2ts"}
    | {".m2v", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".mxf", ".ogv", ".qt", ".rm"}
    | {".rmvb", ".ts", ".vob", ".webm", ".wmv", ".y4m"}
)
IMAGE_EXTENSIONS = frozenset({".avif", ".bmp", ".jpeg", ".jpg", ".png", ".ppm", ".tif", ".tiff", ".webp"})

NUMBER = re.compile(r"([0-9]+)")
_LAST_NUMBER = re.compile(r"(.*?)([0-9]+)([^0-9]*)", re.DOTALL)
_SYSTEM_FOLDERS = {"__MACOSX", "@eaDir", "$RECYCLE.BIN", "System Volume Information", "lost+found"}


@dataclass
class _Listing:
    """The names in one folder."""

    folder: Path
    videos: list[str]
    images: list[str]
    folders: list[str]


def find_videos(root: Path, frame_folders: bool | None = None) -> list[Path]:
    """Every video file, still image and folder of frames at or under `root`, sorted.

    `frame_folders` says whether a folder that holds only images is one video, or many stills.
    With None the names decide, and an unclear case is an error.
    """
    if not root.is_dir():
        if not os.path.lexists(root):
            raise ZsarError(f"{root} does not exist; give a video or a folder of videos")
        return [root]
    found: list[Path] = []
    for here, parent, depth in _walk(root, None, ()):
        if here.images and not here.videos and not here.folders:
            one_video = _holds_frames(here, parent, depth) if frame_folders is None else frame_folders
            if one_video:
                found.append(here.folder)
                continue
        titles = {_stem(name) for name in here.videos} if here.images else set()
        stills = [name for name in here.images if _stem(name) not in titles]  # the others are thumbnails
        found += [here.folder / name for name in here.videos + stills]
    return sorted(found, key=lambda path: path.parts)


def frame_files(folder: Path) -> list[Path]:
    """The frames of a folder, 2 before 10. Beside numbered images, one such as cover.jpg is no frame."""
    return [folder / name for name in sorted(_frame_names(_list(folder)), key=_natural_order)]


def _frame_names(here: _Listing) -> list[str]:
    return [name for name in here.images if NUMBER.search(name)] or here.images


def _natural_order(name: str) -> tuple[list[int | str], str]:
    parts = NUMBER.split(_stem(name).lower())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


def _stem(name: str) -> str:
    return name.rpartition(".")[0]


def _holds_frames(here: _Listing, parent: _Listing | None, depth: int) -> bool:
    """Whether a folder of images is one video. docs/videos.md states the rule."""
    names = [match for name in _frame_names(here) if (match := _LAST_NUMBER.fullmatch(_stem(name)))]
    if not names:
        return False
    signs = (depth >= 2) + bool(NUMBER.search(here.folder.name)) + all(len(name[2]) >= 5 for name in names)
    if len({(name[1], name[3]) for name in names}) > 1:  # not one series
        if signs < 2:
            return False
    elif "frame" in names[0][1].lower() or (len(names) > 1 and parent and parent.videos):
        return True
    else:
        numbers = sorted(int(name[2]) for name in names)
        uneven = len({b - a for a, b in pairwise(numbers)}) > 1
        if signs - uneven >= 2:
            return True
        among_classes = parent is not None and len(parent.folders) > 1
        if len(names) == 1 or (signs == 0 and (among_classes or uneven)):
            return False
    raise ZsarError(
        f"cannot tell whether the images in {here.folder} are the frames of one video or separate stills; "
        "set frame_folders to true (one video) or false (stills)"
    )


def _walk(
    folder: Path, parent: _Listing | None, above: tuple[tuple[int, int], ...]
) -> Iterator[tuple[_Listing, _Listing | None, int]]:
    """Each folder's listing, its parent's and its depth. A link back to a folder above is not followed."""
    here = _list(folder)
    status = folder.stat()
    identity = (status.st_dev, status.st_ino)
    if identity not in above:
        yield here, parent, len(above)
        for name in sorted(here.folders):
            yield from _walk(folder / name, here, (*above, identity))


def _list(folder: Path) -> _Listing:
    here = _Listing(folder, [], [], [])
    try:
        entries = list(os.scandir(folder))
    except OSError as error:
        raise ZsarError(f"cannot list the folder {folder}: {error.strerror}") from None
    for entry in entries:
        name = entry.name
        if name.startswith(".") or name in _SYSTEM_FOLDERS:
            continue
        extension = name[name.rfind(".") :].lower()
        # os.path.isdir, unlike DirEntry.is_dir, does not raise on a link that points at itself.
        if os.path.isdir(entry) if entry.is_symlink() else entry.is_dir():  # noqa: PTH112
            here.folders.append(name)
        elif extension in VIDEO_EXTENSIONS:
            here.videos.append(name)
        elif extension in IMAGE_EXTENSIONS:
            here.images.append(name)
    return here
