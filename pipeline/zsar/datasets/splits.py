"""Files that divide the classes into seen and unseen."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from zsar.datasets.benchmarks import find_benchmark
from zsar.datasets.names import Matcher, key
from zsar.datasets.tables import (
    CLASS_HEADERS,
    DOCUMENT_SUFFIXES,
    find_table,
    read_document,
    read_text,
)
from zsar.errors import ZsarError

Split = tuple[list[str], list[str]]  # seen, unseen

SIDES = {
    **dict.fromkeys(("seen", "train", "training", "base", "seenclasses", "trainclasses"), 0),
    **dict.fromkeys(("unseen", "test", "testing", "novel", "unseenclasses", "testclasses"), 1),
}
SIDE_HEADERS = ("set", "subset", "seen/unseen", "seen or unseen", "role", "type", "status")
SPLIT_HEADERS = ("fold", "split id", "split number", "run")

# TruZe's ZSL.txt names three classes differently from the data sets.
TRUZE_NAMES = {
    "Basketball Shooting": "Basketball",
    "Salsa Spins": "SalsaSpin",
    "Swing Basketball": "swing_baseball",
}
TRUZE_BLOCK = re.compile(r"##(\w+)\s+Training[^:]*:([^.]*)\.\s+Testing[^:]*:([^.]*)\.")


def read_splits(path: Path, classes: Sequence[str]) -> list[Split]:
    """Each split in the file, as the sorted seen and unseen members of `classes`.

    Where a split gives one side only, the other classes are its other side. A file that is arranged
    by benchmark may name classes that are not here, as HMDB51's splits do for JHMDB.
    """
    matcher = Matcher(classes)
    datasets = _read(path)

    def fit(splits: list[Split]) -> tuple[int, int]:
        names = {name for seen, unseen in splits for name in seen + unseen}
        return len({matcher.find(name) for name in names} - {None}), -len(names)

    if not any(datasets.values()):
        raise ZsarError(f"{path} holds no split; list the seen and the unseen classes")
    title, splits = max(datasets.items(), key=lambda item: fit(item[1]))
    if not find_benchmark(title):  # then the keys name splits, not data sets
        title, splits = "", [split for named in datasets.values() for split in named]
    return [
        _resolve(split, classes, matcher, f"{path}, split {number}" if len(splits) > 1 else str(path), title)
        for number, split in enumerate(splits, 1)
    ]


def _resolve(split: Split, classes: Sequence[str], matcher: Matcher, where: str, dataset: str) -> Split:
    seen, unseen = ({found for name in side if (found := matcher.find(name))} for side in split)
    rest = set(classes) - seen - unseen
    if rest or not dataset:
        for name in split[0] + split[1]:
            if not dataset or (not matcher.find(name) and Matcher(rest).nearest(name)):
                matcher.resolve(name, where)
    if both := seen & unseen:
        raise ZsarError(f"{where}: {min(both)!r} is both seen and unseen; keep it on one side")
    if rest and (all(split) or not all(map(matcher.find, split[0] + split[1]))):
        raise ZsarError(f"{where}: the class {min(rest)!r} is neither seen nor unseen; put it on one side")
    seen, unseen = seen or rest, unseen or rest
    if not seen or not unseen or seen == unseen:
        raise ZsarError(f"{where}: no class with videos is {'unseen' if seen else 'seen'}; move one over")
    return sorted(seen), sorted(unseen)


def _read(path: Path) -> dict[str, list[Split]]:
    """The file's splits by data set, which is "" where it names none."""
    if path.suffix.lower() in DOCUMENT_SUFFIXES:
        document = read_document(path)
        if isinstance(document, dict) and not _is_split(document) and "splits" not in map(key, document):
            return {name: _from_document(path, value) for name, value in document.items()}
        return {"": _from_document(path, document)}
    if path.suffix.lower() == ".txt" and (blocks := TRUZE_BLOCK.findall(read_text(path))):
        return {name: [(_truze_names(seen), _truze_names(unseen))] for name, seen, unseen in blocks}
    return {"": _from_table(path)}


def _truze_names(text: str) -> list[str]:
    return [TRUZE_NAMES.get(name, name) for name in map(str.strip, text.split(","))]


def _is_split(value: dict[str, Any]) -> bool:
    return any(key(name) in SIDES for name in value)


def _from_document(path: Path, value: Any) -> list[Split]:
    if isinstance(value, list):
        return [split for item in value for split in _from_document(path, item)]
    if isinstance(value, dict):
        split: Split = [], []
        for name, names in value.items():
            if key(name) == "splits":
                return _from_document(path, names)
            if key(name) in SIDES:
                names = [names] if isinstance(names, str) else names
                if not isinstance(names, list) or not all(isinstance(item, str) for item in names):
                    raise ZsarError(f"{path}: {name!r} is not a list of class names; make it one")
                split[SIDES[key(name)]].extend(filter(None, names))
        if any(split):
            return [split]
    raise ZsarError(f"{path} is not a splits file; write each split as 'seen: [...]' and 'unseen: [...]'")


def _from_columns(path: Path) -> list[Split]:
    """A column of seen classes beside a column of unseen ones."""
    sides = {"seen": [name for name in SIDES if not SIDES[name]], "unseen": [n for n in SIDES if SIDES[n]]}
    table = find_table(path, sides, {"split": SPLIT_HEADERS})
    if not table:
        raise ZsarError(f"{path} has no header row; name its columns class and side, or seen and unseen")
    splits: dict[str, Split] = defaultdict(lambda: ([], []))
    for line, cells in table.rows:
        if cells.get("split") == "":
            raise ZsarError(f"{path}, line {line}: the split is empty; fill it in")
        for names, side in zip(splits[key(cells.get("split", ""))], sides, strict=True):
            names.extend(filter(None, [cells[side]]))
    return list(splits.values())


def _from_table(path: Path) -> list[Split]:
    table = find_table(
        path, {"class": (*CLASS_HEADERS, "name")}, {"side": SIDE_HEADERS, "split": SPLIT_HEADERS}
    )
    if not table or not {"side", "split"} & set(table.columns):
        return _from_columns(path)
    side, number = ("side", "split") if "side" in table.columns else ("split", "")
    splits: dict[str, Split] = defaultdict(lambda: ([], []))
    for line, cells in table.rows:
        if key(cells[side]) not in SIDES:
            raise ZsarError(f"{path}, line {line}: the side is {cells[side]!r}; write seen or unseen")
        if not cells["class"] or cells.get(number) == "":
            raise ZsarError(f"{path}, line {line}: the class or the split is empty; fill it in")
        splits[key(cells.get(number, ""))][SIDES[key(cells[side])]].append(cells["class"])
    return list(splits.values())
