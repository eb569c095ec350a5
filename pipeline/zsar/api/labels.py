"""The classes that a caller of `predict` names, with whatever describes them."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from zsar.datasets.descriptions import Descriptions, builtin_descriptions, read_descriptions
from zsar.datasets.names import Matcher
from zsar.datasets.tables import CLASS_HEADERS, DOCUMENT_SUFFIXES, find_table, read_document, read_rows
from zsar.errors import ZsarError


def from_names(labels: str | Sequence[str]) -> tuple[list[str], Descriptions]:
    """Names that the built-in descriptions know get those."""
    names = labels.split(",") if isinstance(labels, str) else labels
    classes = [*dict.fromkeys(filter(None, (" ".join(name.split()) for name in names)))]
    Matcher(classes)  # refuses two spellings of one name
    if len(classes) < 2:
        raise ZsarError(f"at least two labels must compete, and there are {len(classes)}; list more of them")
    return classes, builtin_descriptions(classes)


def from_file(path: Path) -> tuple[list[str], Descriptions]:
    """A list of names, in YAML, JSON or one a line, or else a descriptions file."""
    if path.suffix.lower() in DOCUMENT_SUFFIXES:
        document = read_document(path)
        if isinstance(document, list) and all(isinstance(name, str) for name in document):
            return from_names(document)
        names = [*document] if isinstance(document, Mapping) else []
    elif path.is_dir() or path.suffix.lower() == ".zip":
        names = []
    elif table := find_table(
        path, {"class": (*CLASS_HEADERS, "name", "names")}, {"id": ("index", "#", "no")}
    ):
        names = [row.cells["class"] for row in table.rows]
    else:
        return from_names(_lines(path))
    described = read_descriptions(path, None)
    known = Matcher(described)
    classes, builtin = from_names([*described, *(name for name in names if not known.find(name))])
    described = {" ".join(name.split()): levels for name, levels in described.items()}
    return classes, builtin | described


def _lines(path: Path) -> list[str]:
    """Names with no header. Numbers in front of them all, as in UCF101's classInd.txt, are dropped."""
    rows = [[cell for cell in cells if cell] for _, cells in read_rows(path)]
    if len(rows) == 1:
        return rows[0]
    if any(len(cells) > 1 + cells[0].isdecimal() for cells in rows if cells):
        raise ZsarError(f"{path} has several columns but no header; name them class and description")
    names = [" ".join(cells) for cells in rows if cells]
    numbered = [re.fullmatch(r"\d+[.):]?\s+(.+)", name) for name in names]
    return [match[1] for match in numbered if match] if all(numbered) else names
