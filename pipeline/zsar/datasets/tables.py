"""The one place that reads users' text files: plain text, tables, and YAML or JSON."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from functools import partial
from itertools import islice, zip_longest
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

import yaml

from zsar.datasets.names import key
from zsar.errors import ZsarError

MAX_BYTES = 256 * 2**20
HEADER_ROWS = 50  # how far down a header is looked for
DELIMITERS = "\t;,"
DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")
CLASS_HEADERS = (
    *("class", "label", "action", "class name", "label name", "action name", "action label", "action class"),
    *("class label", "activity", "category", "classes", "labels", "actions"),
)

Columns = Mapping[str, Sequence[str]]  # a column's name -> the other headers it may have, best first
Cells = tuple[int, list[str]]  # a line number, and that row's cells
Reading = Callable[[], Iterator[Cells]]


class Row(NamedTuple):
    line: int
    cells: dict[str, str]


class Table(NamedTuple):
    """Columns that were asked for carry the name that was asked for, and the others their header."""

    columns: list[str]
    rows: list[Row]


def read_text(path: Path) -> str:
    """A UTF-8 file's text, with every line ending as a line feed."""
    try:
        check_size(path, path.stat().st_size)
        text = path.read_text("utf-8-sig")
        if "\0" in text:  # UTF-16 with no byte-order mark can be valid UTF-8
            raise UnicodeError
        return text
    except UnicodeError as error:
        raise ZsarError(f"{path} is not UTF-8 text; save it as UTF-8 (in Excel: CSV UTF-8)") from error
    except OSError as error:
        raise ZsarError(f"cannot read {path}: {error.strerror}; check the path") from error


def read_table(path: Path, required: Columns, optional: Columns | None = None) -> Table:
    """A CSV or .xlsx table, from its header down. Cells are stripped text, and empty rows are dropped."""
    if table := find_table(path, required, optional):
        return table
    raise ZsarError(f"{path} has no header row that names the columns {', '.join(required)}; add one")


def find_table(path: Path, required: Columns, optional: Columns | None = None) -> Table | None:
    """As `read_table`, but None where no row names the required columns."""
    wanted = {**required, **(optional or {})}
    headers = []
    for reading in _readings(path):
        for line, cells in _head(reading):
            columns = _name_columns(cells, wanted)
            if required.keys() <= set(columns):
                headers.append(
                    ((len(wanted.keys() & columns), sum(map(bool, cells))), columns, reading, line)
                )
    if not headers:
        return None
    score, columns, reading, line = max(headers, key=itemgetter(0))
    if path.suffix.lower() == ".xlsx" and any(h[0] == score and h[2] is not reading for h in headers):
        raise ZsarError(f"{path} has such a table on several sheets; put all the rows on one")
    return _tabulate(path, columns, reading, line)


def read_rows(path: Path) -> list[Cells]:
    """The rows of a table that has no header, split on the separator that most of them hold."""
    rows = max(_readings(path), key=lambda rows: sum(len(cells) > 1 for _, cells in _head(rows)))
    return list(rows())


def read_document(path: Path) -> Any:
    """A YAML or JSON file as lists, dictionaries and text: `yes` and `007` are never converted."""
    text = read_text(path).replace("\xa0", " ")  # pasted from a page; YAML would not see a space
    try:
        if path.suffix.lower() == ".json":
            return json.loads(text, parse_int=str, parse_float=str, object_pairs_hook=_unique)
        return yaml.load(text, _TextLoader)
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        reason = " ".join(str(error).replace('in "<unicode string>", ', "at ").split())
        kind = "JSON" if path.suffix.lower() == ".json" else "YAML"
        raise ZsarError(f"{path} is not valid {kind}: {reason}; correct it there") from error


class _TextLoader(yaml.CBaseLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        mapping = super().construct_mapping(node, deep)
        _unique([(name.value, None) for name, _ in node.value])
        return mapping


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if twice := _repeated(name for name, _ in pairs):
        raise ValueError(f"{twice!r} is given twice")
    return dict(pairs)


def _repeated(names: Iterable[str]) -> str | None:
    return next((name for name, count in Counter(names).items() if name and count > 1), None)


def check_size(path: Path, size: int) -> None:
    """Refuse a file that holds, or unpacks to, more text than any table needs."""
    if size > MAX_BYTES:
        raise ZsarError(f"{path} holds over {MAX_BYTES >> 20} MB, the limit for a text file; check the path")


def _readings(path: Path) -> list[Reading]:
    """Each way to read the file as rows: one for each sheet, or one for each possible separator."""
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise ZsarError(f"{path} is in a format that zsar does not read; save it as .xlsx or CSV UTF-8")
    if path.suffix.lower() == ".xlsx":
        return [sheet.__iter__ for sheet in _sheets(path)]
    text, delimiters = read_text(path), DELIMITERS
    if stated := re.match(r'"?sep=(.).*', text, re.IGNORECASE):
        text, delimiters = text[stated.end() :], stated[1]
    return [partial(_split, path, text, delimiter) for delimiter in delimiters]


def _split(path: Path, text: str, delimiter: str) -> Iterator[Cells]:
    quoted_cell = f'(?<![^\n{re.escape(delimiter)}]) *"(?:[^"]|"")*+"'
    text = re.sub(f"({quoted_cell}) *", r"\1", text)  # csv refuses a space after the closing quote
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for raw in reader:
            if any(cells := [cell.strip() for cell in raw]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise ZsarError(
            f"{path}, line {line}: {error}; close each quote, and double those inside a cell"
        ) from error


def _sheets(path: Path) -> list[list[Cells]]:
    import openpyxl

    sheets = []
    try:
        with ZipFile(path) as archive:
            check_size(path, sum(member.file_size for member in archive.infolist()))
        with closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as book:
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # some writers state a wrong size, which would cut the table short
                rows = ([str("" if cell is None else cell).strip() for cell in row] for row in sheet.values)
                sheets.append([(line, cells) for line, cells in enumerate(rows, 1) if any(cells)])
    except (OSError, BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise ZsarError(f"cannot read {path} as a workbook: {error}; save it again as .xlsx") from error
    return sheets


def _head(reading: Reading) -> Iterator[Cells]:
    """The first rows. Under the wrong separator a sound file has stray quotes, so those only end it."""
    with suppress(ZsarError):
        yield from islice(reading(), HEADER_ROWS)


def _name_columns(header: list[str], wanted: Columns) -> list[str]:
    keys = [key(cell.rstrip(":*")) for cell in header]
    columns = list(header)
    for name, aliases in wanted.items():
        found = next((key(alias) for alias in (name, *aliases) if key(alias) in keys), None)
        columns = [name if cell == found else column for cell, column in zip(keys, columns, strict=True)]
    return columns


def _tabulate(path: Path, columns: list[str], reading: Reading, header_line: int) -> Table:
    if twice := _repeated(columns):
        raise ZsarError(f"{path}, line {header_line}: two columns are named {twice!r}; rename one")
    width = max(number for number, column in enumerate(columns, 1) if column)
    rows, header = [], None
    for line, cells in reading():
        if line == header_line:
            header = cells
        elif header and cells != header:  # joined exports repeat the header
            if any(cells[width:]):
                raise ZsarError(
                    f"{path}, line {line}: more cells than the header has columns; "
                    "name each column, and put quotes around a cell that holds the separator"
                )
            named = zip_longest(columns, cells, fillvalue="")
            rows.append(Row(line, {column: cell for column, cell in named if column}))
    return Table([column for column in columns if column], rows)
