"""report.html: one page that holds no script and loads nothing."""

import json
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from zsar.evaluation.differences import RESAMPLES
from zsar.evaluation.results import GENERALIZED
from zsar.report import tables, text
from zsar.report.mistakes import most_confused
from zsar.report.published import compare
from zsar.report.summary import Board, Summary


def render_page(
    summaries: Sequence[Summary],
    main_tables: Sequence[tables.Table],
    paper_tables: Sequence[tables.Table],
    figures: Mapping[str, Mapping[tuple[str, str], str]],
    thumbnails: Mapping[str, Sequence[bytes]],
) -> str:
    def thumbnail(name: str, video: int) -> str:
        jpeg = thumbnails[name][video] if name in thumbnails else b""
        return _data_uri("jpeg", jpeg) if jpeg else ""

    environment = Environment(
        loader=PackageLoader("zsar.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(number=text.number, counted=text.counted)
    environment.filters["svg"] = lambda svg: _data_uri("svg+xml", svg.encode())
    environment.tests["best"] = lambda cell: isinstance(cell, tables.Best)
    environment.globals.update(
        describe=tables.describe,
        extent=tables.extent,
        score=tables.score,
        class_rows=_class_rows,
        flattened=_flattened,
        most_confused=most_confused,
        thumbnail=thumbnail,
        GENERALIZED=GENERALIZED,
        HELPED=tables.HELPED,
        RESAMPLES=RESAMPLES,
    )
    return environment.get_template("page.html.jinja").render(
        summaries=summaries,
        main_tables=main_tables,
        paper_tables=paper_tables,
        figures=figures,
        published=compare(summaries),
    )


def _data_uri(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(content).decode()}"


def _class_rows(board: Board) -> list[tuple[str, int, list[float]]]:
    """Each tested class with its number of tests and the main rows' accuracies, the hardest first."""
    best, scores = board.best.metrics, [entry.metrics.per_class for entry in board.main]
    tests = best.confusion.sum(axis=1)
    order = (label for label in np.argsort(best.per_class, kind="stable") if tests[label])
    return [(board.results.classes[n], int(tests[n]), [float(one[n]) for one in scores]) for n in order]


def _flattened(tree: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """The leaves of nested JSON values, under dotted keys."""
    if isinstance(tree, Mapping) and tree:
        for key in sorted(tree):
            yield from _flattened(tree[key], f"{path}.{key}" if path else str(key))
    elif isinstance(tree, list | tuple) and all(isinstance(item, str) for item in tree):
        yield path, ("\n" if any(" " in item for item in tree) else ", ").join(tree)
    else:
        yield path, tree if isinstance(tree, str) else json.dumps(tree, ensure_ascii=False, sort_keys=True)
