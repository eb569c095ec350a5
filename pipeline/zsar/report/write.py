"""Everything that goes into a results folder."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from zsar.errors import ZsarError
from zsar.evaluation.results import Results
from zsar.report import markup, sheets, tables
from zsar.report.summary import Summary, summarise
from zsar.report.text import write_text


def write_report(results: Sequence[Results], thumbnails: Mapping[str, Sequence[bytes]], folder: Path) -> str:
    """Write the files that docs/report.md lists, and return the main rows as a table for the terminal.

    `thumbnails` holds, by `Results.name`, a small JPEG for each of `Results.ids`. Only those shown are read.
    """
    from zsar.report.page import render_page

    if len({one.name for one in results}) < len(results):
        raise ZsarError("two data sets have the same name: give each its own")
    summaries = [summarise(one) for one in results]
    (folder / "figures").mkdir(parents=True, exist_ok=True)
    sheets.write_sheets(summaries, folder)
    main, paper = tables.protocol_tables(summaries), tables.three_stream_tables(summaries)
    write_text(folder / "tables.md", markup.markdown([*main, *paper]))
    write_text(folder / "tables.tex", markup.latex([*main, *paper]))
    figures = {one.results.name: _figures(one, folder / "figures") for one in summaries}
    write_text(folder / "report.html", render_page(summaries, main, paper, figures, thumbnails))
    return markup.terminal(tables.main_rows(summaries))


def _figures(summary: Summary, folder: Path) -> Mapping[tuple[str, str], str]:
    if not summary.boards:
        return {}
    from zsar.report.figures import write_figures

    return write_figures(summary, folder)
