"""Tables as Markdown, LaTeX and terminal text."""

from collections.abc import Callable, Sequence

from zsar.report.tables import Best, Table
from zsar.report.text import for_latex, for_markdown, plain

NOTHING = "No method has a result."
_PREAMBLE = r"% Needs \usepackage{booktabs,graphicx} and, with pdfLaTeX, \usepackage[T1]{fontenc}."


def markdown(tables: Sequence[Table]) -> str:
    return "\n\n".join(["# Results", *(map(_markdown, tables) if tables else [NOTHING])]) + "\n"


def latex(tables: Sequence[Table]) -> str:
    return "\n\n".join([_PREAMBLE, *(map(_latex, tables) if tables else [f"% {NOTHING}"])]) + "\n"


def terminal(tables: Sequence[Table]) -> str:
    """ASCII but for users' own names, as a pipe on Windows may take nothing else."""
    texts = []
    for table in tables:
        rows = _aligned(table, table.header, lambda cell: plain(cell).replace("±", "+-") or "-")
        texts.append("\n".join([plain(table.caption), *("  " + "   ".join(row) for row in rows)]))
    return "\n\n".join(texts) or NOTHING


def _aligned(table: Table, header: Sequence[str], escape: Callable[[str], str]) -> list[list[str]]:
    """The header and every row, escaped and padded."""
    rows = [[*map(escape, row)] for row in (header, *(row for block in table.blocks for row in block))]
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    pads = [str.ljust if column < table.text_columns else str.rjust for column in range(len(widths))]
    return [[pad(cell, width) for pad, cell, width in zip(pads, row, widths, strict=True)] for row in rows]


def _markdown(table: Table) -> str:
    def escape(cell: str) -> str:
        return f"**{for_markdown(cell)}**" if isinstance(cell, Best) else for_markdown(cell)

    above = [f"{title}: " for title, width in table.spans for _ in range(width)]
    above = [""] * (len(table.header) - len(above)) + above
    head, *rows = _aligned(table, [a + b for a, b in zip(above, table.header, strict=True)], escape)
    rule = ["-" * (len(cell) - 1) + "-:"[column >= table.text_columns] for column, cell in enumerate(head)]
    return "\n".join(
        [for_markdown(table.caption), "", *(f"| {' | '.join(r)} |" for r in (head, rule, *rows))]
    )


def _latex(table: Table) -> str:
    def escape(cell: str) -> str:
        return rf"\textbf{{{for_latex(cell)}}}" if isinstance(cell, Best) else for_latex(cell) or "--"

    rows = (" & ".join(row) + r" \\" for row in _aligned(table, table.header, escape))
    lines = [r"\toprule", *_latex_spans(table), next(rows)]
    for block in table.blocks:
        lines += [r"\midrule", *(next(rows) for _ in block)]
    columns = ("l" * table.text_columns).ljust(len(table.header), "r")
    return "\n".join(
        [
            r"\begin{table}[tbp]",
            r"\centering",
            rf"\caption{{{for_latex(table.caption)}}}",
            rf"\label{{tab:{table.key}}}\smallskip",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{{columns}}}",
            *lines,
            r"\bottomrule",
            r"\end{tabular}}",
            r"\end{table}",
        ]
    )


def _latex_spans(table: Table) -> list[str]:
    cells, rules, last = [""] * table.text_columns, [], table.text_columns
    for title, width in table.spans:
        cells.append(rf"\multicolumn{{{width}}}{{c}}{{{for_latex(title)}}}")
        rules.append(rf"\cmidrule(lr){{{last + 1}-{last + width}}}")
        last += width
    return [" & ".join(cells) + r" \\", " ".join(rules)] if rules else []
