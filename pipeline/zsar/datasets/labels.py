"""The files that list videos and their classes: tables, list files and the official lists."""

import re
from collections.abc import Iterable
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from zsar.datasets.names import key
from zsar.datasets.tables import CLASS_HEADERS, Cells, Table, find_table, read_rows, read_text
from zsar.errors import ZsarError
from zsar.video.files import IMAGE_EXTENSIONS, VIDEO_EXTENSIONS

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers")
LIST_SUFFIXES = (".txt", ".list", ".lst", *TABLE_SUFFIXES)
EXTENSIONS = VIDEO_EXTENSIONS | IMAGE_EXTENSIONS

VIDEO_HEADERS = (
    *("path", "video path", "file path", "clip path", "file", "file name", "video file", "video name"),
    *("clip", "clip name", "videos", "files", "clips", "image", "video id", "clip id", "name", "id"),
)
GROUP_HEADERS = ("source video", "group id")

UCF_LIST = re.compile(r"(train|test)list0(\d)\.txt")
HMDB_LIST = re.compile(r"([^.].*)_test_split(\d)\.txt")
FILE_LINE = re.compile(rf'"?(.+\.(?:{"|".join(e[1:] for e in EXTENSIONS)}))"?(?:[\s,;]+(.*))?', re.IGNORECASE)
NUMBERED_LINE = re.compile(r"(.*?\S)(?:\s+\d+)?\s+(\d+)")  # mmaction2's "FOLDER FRAMES LABEL"


class Listed(NamedTuple):
    """One video as a file names it. `label` and `group` are empty where the file gives none."""

    where: str
    name: str
    label: str = ""
    group: str = ""
    test_list: int | None = None
    train_list: int | None = None


def read_labels(path: Path, names_only: bool = False) -> list[Listed]:
    """Every video in a table, a list file or a folder of official lists, with `/` between folders."""
    if path.is_dir():
        lists = sorted(file for file in path.rglob("*.txt") if _is_official(file))
        if not lists:
            raise ZsarError(
                f"{path} holds no official lists (testlist01.txt or CLASS_test_split1.txt); "
                "give their folder, or a labels file"
            )
        return [video for file in lists for video in _read_official(file)]
    if _is_official(path):
        return _read_official(path)
    if table := find_table(path, {"video": VIDEO_HEADERS}, {"class": CLASS_HEADERS, "group": GROUP_HEADERS}):
        listed = _from_table(path, table, names_only)
    else:
        rows = read_rows(path) if path.suffix.lower() in TABLE_SUFFIXES else _split_lines(path)
        listed = _from_rows(path, rows)
    if not listed:
        raise ZsarError(f"{path} lists no videos; write one on each line")
    return listed


def without_extension(name: str) -> str:
    """`name` less its video or image extension. Any other dot belongs to the name."""
    dot = name.rfind(".")
    return name[:dot] if name[dot:].lower() in EXTENSIONS else name


def read_label_map(path: Path) -> dict[int, str]:
    """Class names by number, from lines of "NUMBER NAME", or of names counted from 0."""
    lines = [line for _, line in _lines(path)]
    numbered = [match for line in lines if (match := re.fullmatch(r"(\d+)[\s,;:]+(.+)", line))]
    if len(numbered) == len(lines):
        return {int(match[1]): match[2] for match in numbered}
    return dict(enumerate(lines))


def _lines(path: Path) -> list[tuple[int, str]]:
    # A comment needs its space: some of HMDB51's names start with "#".
    lines = enumerate(map(str.strip, read_text(path).split("\n")), 1)
    return [(number, line) for number, line in lines if line and line != "#" and not line.startswith("# ")]


def _slashed(name: str) -> str:
    return name.replace("\\", "/").removeprefix("./").rstrip("/")


def _is_official(path: Path) -> bool:
    return bool(UCF_LIST.fullmatch(path.name) or HMDB_LIST.fullmatch(path.name))


def _read_official(path: Path) -> list[Listed]:
    videos = _from_rows(path, _split_lines(path))
    number = int(path.stem[-1])
    test, train = (number, None), (None, number)
    if hmdb := HMDB_LIST.fullmatch(path.name):
        label, sides = hmdb[1], {"1": train, "2": test}  # 0 is unused
        return [
            Listed(video.where, f"{label}/{video.name}", label, "", *sides.get(video.label, (None, None)))
            for video in videos
        ]
    side = test if path.name.startswith("test") else train
    return [
        Listed(video.where, video.name, video.name.rpartition("/")[0].rpartition("/")[2], "", *side)
        for video in videos
    ]


def _split_lines(path: Path) -> list[Cells]:
    """A list file's lines as name and label. Names may hold spaces, so a name ends at its extension."""
    lines = _lines(path)
    matches = [FILE_LINE.fullmatch(line) for _, line in lines]
    if not any(matches):
        matches = [NUMBERED_LINE.fullmatch(line) for _, line in lines]
        if not all(matches[1:]):
            return read_rows(path)
    return [
        (number, [match[1], (match[2] or "").strip('"')] if match else [line.strip('"')])
        for (number, line), match in zip(lines, matches, strict=True)
    ]


def _from_rows(path: Path, rows: list[Cells]) -> list[Listed]:
    """Rows with no header: a video, and perhaps its label."""
    if any(_is_path(cells[0]) for _, cells in rows):
        rows = list(dropwhile(lambda row: not (_is_path(row[1][0]) or any(row[1][1:])), rows))  # titles
        unknown_header = not _is_path(rows[0][1][0])
    else:
        unknown_header = any(_is_path(cell) for _, cells in rows for cell in cells)
    if unknown_header or any(any(cells[2:]) for _, cells in rows):
        raise ZsarError(f"cannot tell what the columns of {path} hold; head them 'video' and 'class'")
    file = str(path)
    return [
        Listed(f"{file}, line {line}", _slashed(cells[0]), cells[1] if len(cells) > 1 else "")
        for line, cells in rows
    ]


def _is_path(cell: str) -> bool:
    return without_extension(cell) != cell or (" " not in cell and "/" in _slashed(cell))


def _from_table(path: Path, table: Table, names_only: bool) -> list[Listed]:
    column = "" if names_only else _class_column(path, table)
    listed = [
        Listed(f"{path}, line {line}", _slashed(row["video"]), row.get(column, ""), row.get("group", ""))
        for line, row in table.rows
    ]
    if nameless := next((video for video in listed if video.label and not video.name), None):
        raise ZsarError(f"{nameless.where}: the label {nameless.label!r} has no video; name one")
    return [video for video in listed if video.name]


def _class_column(path: Path, table: Table) -> str:
    """The column of class names. Exports often hold the classes twice, as numbers and as names."""
    others = [column for column in table.columns if column not in ("video", "class", "group")]
    if "class" not in table.columns:
        if others:
            raise ZsarError(f"cannot tell which column of {path} holds the labels; head it 'class'")
        return ""

    def values(column: str) -> Iterable[str]:
        return (key(row.cells[column]) for row in table.rows)

    rivals = ["class", *(column for column in others if key(column) in map(key, CLASS_HEADERS))]
    named = [column for column in rivals if not all(map(str.isdecimal, values(column)))] or ["class"]
    for column in named[1:]:
        if key(column) != "category" and list(values(column)) != list(values(named[0])):
            raise ZsarError(f"{path} has two columns of labels that disagree; rename {column!r} or the other")
    return named[0]
