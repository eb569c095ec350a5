"""A user's table of attributes: one row for each class and one column for each attribute."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from zsar.datasets.names import Matcher
from zsar.datasets.tables import CLASS_HEADERS, Row, read_table
from zsar.errors import ZsarError
from zsar.knowledge.columns import data_columns
from zsar.schema import Floats

WORDS = dict.fromkeys(("yes", "y", "true", "x"), 1.0) | dict.fromkeys(("no", "n", "false"), 0.0)
NUMBER = re.compile(r"[+-]?(\d{1,15}([.,]\d*)?|[.,]\d+)(e[+-]?[01]?\d|e-\d+)?")
THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


def read_attributes(path: Path, classes: Sequence[str]) -> Floats:
    """(classes, attributes), in the order of the names in `classes`. Rows of other classes are left out."""
    table = read_table(path, {"class": (*CLASS_HEADERS, "name")})
    columns = data_columns(table)
    if not columns:
        raise ZsarError(f"{path} has no attribute; add a column for each beside the column 'class'")
    matcher, rows, strangers = Matcher(classes), dict[str, Row](), []
    for row in table.rows:
        if (name := matcher.find(row.cells["class"])) is None:
            strangers.append(row)
        elif rows.setdefault(name, row).cells != row.cells:
            raise ZsarError(f"{path}, lines {rows[name].line} and {row.line} both give {name!r}; keep one")
    if missing := [name for name in classes if name not in rows]:
        lacking = Matcher(missing)
        for row in strangers:
            if lacking.nearest(row.cells["class"]):
                lacking.resolve(row.cells["class"], f"{path}, line {row.line}")
        raise ZsarError(f"{path} has no row for the class {missing[0]!r}; add one")
    ordered = [rows[name] for name in classes]
    return np.array([_column(path, column, ordered) for column in columns], np.float32).T


def _column(path: Path, column: str, rows: Sequence[Row]) -> list[float]:
    """An empty cell means no only in a column of ticks: elsewhere it may be a value that was forgotten."""
    cells = [row.cells[column].lower().replace("\u2212", "-") for row in rows]
    ticks = all(cell in ("", "1") or WORDS.get(cell) for cell in cells)
    values = []
    for row, cell in zip(rows, cells, strict=True):
        if cell in WORDS or (ticks and not cell):
            values.append(WORDS.get(cell, 0.0))
        elif NUMBER.fullmatch(cell) and not THOUSANDS.fullmatch(cell):
            values.append(float(cell.replace(",", ".")))
        else:
            raise ZsarError(
                f"{path}, line {row.line}: {column!r} cannot be {row.cells[column]!r}; "
                "write yes, no or a number such as 0.5"
            )
    return values
