"""Published figures (published.csv), with ours beside them where a data set is the whole benchmark."""

import csv
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from zsar.report.summary import Summary, all_boards
from zsar.report.tables import extent, score


class Line(NamedTuple):
    method: str
    backbone: str
    scores: Sequence[str]
    """One for each benchmark."""
    source: str
    ours: bool = False


class Comparison(NamedTuple):
    benchmarks: Sequence[str]
    by_protocol: dict[str, list[Line]]
    apart: Sequence[str]
    """The titles of the data sets that cannot be compared."""


def compare(summaries: Sequence[Summary]) -> Comparison:
    """Only the whole of a benchmark has its bare title, so any other title keeps a data set out."""
    header, *rows = csv.reader(files(__package__).joinpath("published.csv").read_text("utf-8").splitlines())
    benchmarks = header[3:-1]
    lines: dict[str, list[Line]] = {}
    for protocol, method, backbone, *scores, source in rows:
        lines.setdefault(protocol, []).append(Line(method, backbone, scores, source))
    for board in all_boards(summaries):
        if board.results.title in benchmarks:
            for entry in board.main:
                scores = [score(entry) if name == board.results.title else "" for name in benchmarks]
                line = Line(entry.label, entry.row.backbone, scores, f"This run: {extent(board)}", ours=True)
                lines.setdefault(board.protocol, []).append(line)
    titles = (summary.results.title for summary in summaries)
    return Comparison(benchmarks, lines, [title for title in titles if title not in benchmarks])
