"""Sentences that describe each class, by level: the built-in sets, Stories, and users' own files."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from zsar.datasets.names import NEAR_MISS, Matcher, key, plain
from zsar.datasets.stories import read_stories
from zsar.datasets.tables import CLASS_HEADERS, DOCUMENT_SUFFIXES, read_document, read_table
from zsar.errors import ZsarError

log = logging.getLogger(__name__)

Levels = dict[str, list[str]]  # level -> sentences
Descriptions = dict[str, Levels]  # class -> its levels

BUILTIN = Path(__file__).with_name("builtin")
DEFAULT_LEVEL = "description"
TEXT_HEADERS = ("descriptions", "text", "sentence", "sentences", "prompt", "prompts", "caption")
LEVELS = frozenset({DEFAULT_LEVEL, *TEXT_HEADERS, "name", "intent", "motion", "objects", "scene", "story"})
NOT_LEVELS = frozenset(
    {"id", "classid", "index", "no", "#", "note", "notes", "comment", "comments", "remark", "remarks"}
    | {"author", "source", "status", "date"}
)


def read_descriptions(path: Path, classes: Sequence[str] | None) -> Descriptions:
    """The descriptions of those `classes` that the file covers, or with None, of all that it holds."""
    is_stories = path.is_dir() or path.suffix.lower() == ".zip"
    if is_stories:
        described = _collect((name, "story", text) for name, text in read_stories(path, classes).items())
    else:
        described = _collect(
            _from_document(path) if path.suffix.lower() in DOCUMENT_SUFFIXES else _from_table(path)
        )
    if not described and classes is not None:
        raise ZsarError(f"{path} describes no class; write a class and its description on each row")
    if own := {level for levels in described.values() for level in levels} - LEVELS:
        log.warning("%s: also read as levels: %s; call one 'notes' to skip it", path, ", ".join(sorted(own)))
    if classes is None:
        return described
    matcher, found = Matcher(classes), _select(described, classes)
    undescribed = Matcher(name for name in classes if name not in found)
    for name in [] if is_stories else described:  # nobody can correct a published file
        if not matcher.find(name) and (meant := undescribed.nearest(name, NEAR_MISS)):
            raise ZsarError(f"{path}: unknown class {name!r}; did you mean {meant!r}?")
    if not found:
        matcher.resolve(next(iter(described)), f"{path} describes none of the classes")
    return found


def builtin_descriptions(classes: Sequence[str]) -> Descriptions:
    """The model-written descriptions of `classes`: from the set that covers most, then from the others."""
    selections = [(_select(described, classes), len(described)) for described in _builtin_sets()]
    found: Descriptions = {}
    for selection, _ in sorted(selections, key=lambda pair: (-len(pair[0]), pair[1])):
        found = selection | found
    return {name: found[name] for name in classes if name in found}


@cache
def _builtin_sets() -> list[Descriptions]:
    return [read_descriptions(path, None) for path in sorted(BUILTIN.glob("*.yaml"))]


def _select(described: Descriptions, classes: Sequence[str]) -> Descriptions:
    matcher = Matcher(described)
    return {
        name: {level: list(sentences) for level, sentences in described[own].items()}
        for name in classes
        if (own := matcher.find(name))
    }


def _collect(items: Iterable[tuple[str, str, str]]) -> Descriptions:
    """Gather (class, level, text) by class and level. Each line of a text is one sentence."""
    described: dict[str, Levels] = defaultdict(lambda: defaultdict(list))
    names: dict[str, str] = {}
    for name, level, text in items:
        if key(level) in NOT_LEVELS:
            continue
        for line in filter(str.strip, text.splitlines()):
            levels = described[names.setdefault(key(name), name.strip())]
            levels[plain(level.lower()) or DEFAULT_LEVEL].append(" ".join(line.split()))
    return {name: dict(levels) for name, levels in described.items()}


def _from_table(path: Path) -> Iterable[tuple[str, str, str]]:
    optional = {"level": ("type", "kind", "aspect"), DEFAULT_LEVEL: TEXT_HEADERS}
    table = read_table(path, {"class": (*CLASS_HEADERS, "name")}, optional)
    if "level" in table.columns and DEFAULT_LEVEL not in table.columns:
        raise ZsarError(f"{path} has a level column but no description column; add one")
    levels = [column for column in table.columns if column != "class"]
    for line, cells in table.rows:
        if not cells["class"]:
            raise ZsarError(f"{path}, line {line}: the class is empty; name it on every row")
        if "level" in cells:
            yield cells["class"], cells["level"], cells[DEFAULT_LEVEL]
        else:
            yield from ((cells["class"], level, cells[level]) for level in levels)


def _from_document(path: Path) -> Iterable[tuple[str, str, str]]:
    document: Any = read_document(path) or {}
    if not isinstance(document, dict):
        raise ZsarError(f"{path} is not a descriptions file; write each class as 'NAME: [sentences]'")
    for name, levels in document.items():
        for level, texts in (levels if isinstance(levels, dict) else {DEFAULT_LEVEL: levels}).items():
            for text in texts if isinstance(texts, list) else [texts]:
                if not isinstance(text, str | None):
                    raise ZsarError(
                        f"{path}: {name!r} has a {level} that is not a sentence; "
                        "put quotes around any sentence that holds a colon"
                    )
                if text not in (None, "~", "null"):
                    yield name, level, text
