"""Which videos a data set has, and the class, source video and official test lists of each."""

import logging
import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from zsar.datasets.folders import empty_classes, folder_labels, name_numbers
from zsar.datasets.labels import LIST_SUFFIXES, Listed, read_labels, without_extension
from zsar.datasets.names import NEAR_MISS, Matcher, key, plain
from zsar.errors import ZsarError, some
from zsar.video.files import find_videos

log = logging.getLogger(__name__)

UCF_CLIP = re.compile(r"(v_[A-Za-z]+_g\d+)_c\d+")
HMDB_CLIP = re.compile(r"(.+)_[a-z]_[a-z]{2}_np\d+_[a-z]{2}_[a-z]{3}_\d+")
MAX_SLIPS = 100  # each one is compared with every class


class Entry(NamedTuple):
    id: str
    path: Path
    label: str
    group: str  # the video that this clip was cut from
    test_lists: tuple[int, ...] = ()


@dataclass(frozen=True)
class Listing:
    """A data set. A table counts `missing` and `unlabelled` as left out."""

    classes: list[str]  # sorted; only those that have videos
    entries: list[Entry]  # sorted by id
    missing: list[str]  # listed, but absent
    unlabelled: list[str]  # present, but in no class


def list_paths(path: Path, frame_folders: bool | None = None) -> list[tuple[str, Path]]:
    """The id and file of each video in `path`, which is a video, a folder or a list file.

    A listed video that is absent is returned too, so that whoever opens it reports it.
    """
    if _is_list(path):
        return [*{v.name: path.parent / v.name for v in read_labels(path, names_only=True)}.items()]
    files = find_videos(path, frame_folders)
    if not files:
        raise ZsarError(f"{path} holds no videos; check the path")
    if files == [path]:
        return [(path.resolve().name if path.is_dir() else path.name, path)]
    depth = len(path.parts)
    return [("/".join(file.parts[depth:]), file) for file in files]


def list_dataset(videos: Path, labels: Path | None, frame_folders: bool | None = None) -> Listing:
    """The videos in the folder or list file `videos`, labelled by `labels` or else by their folders."""
    files = dict(list_paths(videos, frame_folders))
    if _is_list(videos):
        files = {name: file for name, file in files.items() if os.path.lexists(file)}
        labels = labels or videos
    if labels:
        found, missing = _find_listed(read_labels(labels), files)
        if not found:
            raise ZsarError(
                f"none of the videos in {labels}, such as {missing[0]!r}, is in "
                f"{videos.parent if _is_list(videos) else videos}; give their folder as the videos"
            )
        entries = _join(found, _listed_labels(found, labels), files)
    else:
        missing, by_folder = [], folder_labels(list(files), videos)
        entries = [Entry(id_, files[id_], label, _source(id_, label)) for id_, label in by_folder.items()]
        _report(empty_classes(by_folder, videos), "folders with no videos")
    classes = sorted({entry.label for entry in entries})
    Matcher(classes)  # refuses folders that differ only in case or spacing
    unlabelled = sorted(files.keys() - {entry.id for entry in entries})
    _report(missing, "listed but absent")
    _report(unlabelled, "with no label")
    return Listing(classes, sorted(entries), missing, unlabelled)


def _is_list(path: Path) -> bool:
    return path.suffix.lower() in LIST_SUFFIXES and not path.is_dir()


def _report(ids: list[str], fault: str) -> None:
    if ids:
        log.warning("Left out, %s (%d): %s", fault, len(ids), some(ids))


def _find_listed(listed: list[Listed], ids: Iterable[str]) -> tuple[list[tuple[str, Listed]], list[str]]:
    """The id of each listed video that is there, and the names of the others."""
    finder = _Finder(set(ids))
    found, missing = [], set()
    for video in listed:
        if id_ := finder.find(video):
            found.append((id_, video))
        else:
            missing.add(video.name)
    return found, sorted(missing)


@dataclass
class _Finder:
    """Finds a video whatever its listed extension, letter case and leading folders."""

    ids: set[str]

    @staticmethod
    def _fold(name: str) -> str:
        return "/" + unicodedata.normalize("NFKC", without_extension(name)).casefold()

    @cached_property
    def _whole(self) -> dict[str, list[str]]:
        whole = defaultdict(list)
        for id_ in self.ids:
            whole[self._fold(id_)].append(id_)
        return whole

    @cached_property
    def _endings(self) -> dict[str, list[str]]:
        endings: dict[str, list[str]] = defaultdict(list)
        for folded, ids in self._whole.items():
            for ending in _tails(folded)[1:]:
                endings[ending] += ids
        return endings

    def find(self, video: Listed) -> str | None:
        if video.name in self.ids:
            return video.name
        folded = self._fold(video.name)
        ids = self._whole.get(folded) or self._endings.get(folded)
        ids = ids or next((self._whole[tail] for tail in _tails(folded) if tail in self._whole), [])
        if len(ids) > 1:
            in_class = [id_ for id_ in ids if key(video.label) in map(key, id_.split("/")[:-1])]
            ids = [id_ for id_ in ids if f"/{video.name}".endswith(f"/{id_}")] or in_class or ids
        if len(ids) > 1:
            first, second = sorted(ids)[:2]
            raise ZsarError(
                f"{video.where}: {video.name!r} could be {first} or {second}; write its whole path"
            )
        return ids[0] if ids else None


def _tails(folded: str) -> list[str]:
    """For "/a/b/c": itself, "/b/c" and "/c"."""
    return [folded[slash.start() :] for slash in re.finditer("/", folded)]


def _listed_labels(found: list[tuple[str, Listed]], path: Path) -> list[str]:
    """Each video's class, with numbers turned into names and one spelling for each class."""
    ids, labels = [id_ for id_, _ in found], [video.label for _, video in found]
    if not any(labels):
        by_folder = folder_labels(ids, path)
        return [by_folder.get(id_, "") for id_ in ids]
    for video in {video.label: video for _, video in reversed(found)}.values():
        if not video.label:
            raise ZsarError(f"{video.where}: {video.name!r} has no label; give it one, or delete the line")
        if "\n" in video.label or re.fullmatch(r"\d+([ ,;]+\d+)+", video.label):
            raise ZsarError(f"{video.where}: {video.name!r} has several labels; keep one")
        if "??" in video.label or video.label == "?":
            raise ZsarError(
                f"{video.where}: the label is {video.label!r}; name the class, "
                "or if Excel lost its letters, save the file as CSV UTF-8"
            )
    if all(map(str.isdecimal, labels)):
        labels = name_numbers(labels, ids, path)
    counts = Counter(labels)
    spelling: dict[str, str] = {}
    for label in sorted(counts, key=lambda label: (-counts[label], label)):
        if (chosen := spelling.setdefault(key(label), unicodedata.normalize("NFC", label))) != label:
            log.warning("%s: the label %r is read as %r", path, label, chosen)
    labels = [spelling[key(label)] for label in labels]
    _warn_of_slips(Counter(labels), path)
    return labels


def _warn_of_slips(counts: Counter[str], path: Path) -> None:
    """A label that is used once, and is much like a commoner one, may be mistyped."""
    common = Matcher(label for label, count in counts.items() if count > 1)
    for label in sorted(label for label, count in counts.items() if count == 1)[:MAX_SLIPS]:
        if meant := common.nearest(label, NEAR_MISS):
            log.warning("%s: only one video has the label %r; did you mean %r?", path, label, meant)


def _join(found: list[tuple[str, Listed]], labels: list[str], files: dict[str, Path]) -> list[Entry]:
    """One entry for each video, however many times it is listed."""
    entries: dict[str, Entry] = {}
    trained = {(id_, video.train_list) for id_, video in found}
    for (id_, video), label in zip(found, labels, strict=True):
        if not label:
            continue
        entry = entries.get(id_) or Entry(id_, files[id_], label, video.group or _source(id_, label))
        if entry.label != label:
            raise ZsarError(f"{video.where}: {id_} is labelled both {entry.label!r} and {label!r}; keep one")
        if video.group and video.group != entry.group:
            raise ZsarError(f"{video.where}: {id_} is in two groups; keep one")
        if video.test_list is not None:
            if (id_, video.test_list) in trained:
                raise ZsarError(f"{video.where}: {id_} is listed for both training and testing; keep one")
            entry = entry._replace(test_lists=tuple(sorted({*entry.test_lists, video.test_list})))
        entries[id_] = entry
    return list(entries.values())


def _source(id_: str, label: str) -> str:
    """The video that a clip was cut from, as far as its name tells."""
    name = id_.rpartition("/")[2]
    if clip := UCF_CLIP.match(name):
        return clip[1]
    if "_np" in name and (clip := HMDB_CLIP.match(name)):
        return clip[1].removesuffix("_" + plain(label).replace(" ", "_"))
    return id_
