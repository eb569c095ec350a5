"""What the tables for a paper hold, whatever their format."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from zsar.evaluation.metrics import percent
from zsar.evaluation.results import ALL_CLASSES, GENERALIZED, HALF
from zsar.report.summary import (
    MOTION,
    THREE_STREAM,
    TWO_STREAM,
    Board,
    Entry,
    Summary,
    all_boards,
    main_labels,
)
from zsar.report.text import counted, number, slug

PAPER_MODELS = {
    "dap": "DAP",
    "iap": "IAP",
    "eszsl": "ESZSL",
    TWO_STREAM: "Two-Stream GCN",
    MOTION: "Motion branch",
    THREE_STREAM: "Three-Stream GCN",
}
RULES = "rules (assisted)"
HELPED = "† Chosen or written with knowledge of the test videos, so not a zero-shot result."
_PROTOCOLS = {
    ALL_CLASSES: "Every class competes, and nothing is trained on the data set.",
    HALF: "Half of the classes are seen in training; only the unseen half is tested and competes.",
    GENERALIZED: "Seen and unseen classes compete. S and U are their mean class accuracies, "
    "and H is the harmonic mean of the two.",
}
_HEADLINE = {"Top-1": "top1"}
_GENERALIZED = {"S": "seen", "U": "unseen", "H": "harmonic"}


class Best(str):
    """The cell that wins its column."""


class Table(NamedTuple):
    key: str
    caption: str
    header: Sequence[str]
    blocks: Sequence[Sequence[Sequence[str]]]
    """Runs of rows, with a rule between one run and the next."""
    text_columns: int = 1
    """The leading columns that hold names. The others hold figures."""
    spans: Sequence[tuple[str, int]] = ()
    """Headings above those of the figures, each with its number of columns."""


def describe(protocol: str) -> str:
    return _PROTOCOLS.get(protocol, "The seen and unseen classes come from a split file.")


def score(entry: Entry | None, metric: str = "top1") -> str:
    if not entry:
        return ""
    mean, spread = number(entry.metrics.scores[metric]), entry.metrics.top1_std
    return f"{mean} ± {number(spread)}" if metric == "top1" and spread is not None else mean


def extent(board: Board) -> str:
    metrics, left_out = board.best.metrics, len(board.results.left_out)
    text = f"{counted(metrics.videos, 'test video')}, {counted(metrics.splits, 'split')}"
    return text + (f", {counted(left_out, 'video')} left out" if left_out else "")


def by_protocol(summaries: Sequence[Summary]) -> dict[str, list[Board]]:
    found: dict[str, list[Board]] = {}
    for board in all_boards(summaries):
        found.setdefault(board.protocol, []).append(board)
    return found


def main_rows(summaries: Sequence[Summary]) -> list[Table]:
    """The main rows of each data set, with a column for each protocol."""
    found = []
    for results, _, boards in summaries:
        columns = [(b, "top1", b.protocol) for b in boards]
        columns += [(b, "harmonic", "harmonic") for b in boards if b.protocol == GENERALIZED]
        labels = main_labels(boards)
        rows = [[label, *(score(_named(b, label), metric) for b, metric, _ in columns)] for label in labels]
        left_out = f" ({counted(len(results.left_out), 'video')} left out)" if results.left_out else ""
        header = ["method", *(heading for _, _, heading in columns)]
        if rows:
            found.append(Table(results.name, f"{results.title}: top-1 %{left_out}", header, [rows]))
    return found


def protocol_tables(summaries: Sequence[Summary]) -> list[Table]:
    """A table for each protocol, with the data sets side by side: main rows first, then their variants."""
    found = []
    for protocol, boards in by_protocol(summaries).items():
        metrics = _HEADLINE | (_GENERALIZED if protocol == GENERALIZED else {})
        named: dict[str, list[Entry]] = {}
        for entry in (entry for board in boards for entry in board.entries):
            named.setdefault(entry.label, []).append(entry)
        blocks: dict[tuple[bool, bool], list[list[str]]] = {}
        for label, entries in named.items():
            first = entries[0]
            backbones = ", ".join(dict.fromkeys(entry.row.backbone for entry in entries))
            cells = [_cell(board, label, metric) for board in boards for metric in metrics.values()]
            block = blocks.setdefault((bool(first.row.variant), not (first.fair or first.row.variant)), [])
            block.append([label + " †" * first.helped, backbones, *cells])
        caption = f"Accuracy (%), {protocol}. {describe(protocol)} {_extents(boards)}"
        caption += " Bold marks the best inductive main row."
        if any(entries[0].helped for entries in named.values()):
            caption += f" {HELPED}"
        header, spans = _headings(boards, list(metrics))
        rows = [blocks[key] for key in sorted(blocks)]
        found.append(Table(slug(protocol), caption, ["Method", "Backbone", *header], rows, 2, spans))
    return found


def three_stream_tables(summaries: Sequence[Summary]) -> list[Table]:
    """Tables 1 to 3 of the Three-Stream GCN paper, for each protocol in which only unseen classes compete."""
    found = []
    for protocol, boards in by_protocol(summaries).items():
        if protocol != GENERALIZED:
            rules = [table for board in boards for table in _rules(board)]
            found += [*_models(boards), *rules, *_spaces(boards)]
    return found


def _named(board: Board, label: str) -> Entry | None:
    return next((entry for entry in board.entries if entry.label == label), None)


def _cell(board: Board, label: str, metric: str) -> str:
    entry = _named(board, label)
    text = score(entry, metric)
    if not (entry and entry.fair and text):
        return text
    rivals = [other.metrics.scores[metric] or 0 for other in board.entries if other.fair]
    return Best(text) if number(entry.metrics.scores[metric]) == number(max(rivals)) else text


def _extents(boards: Sequence[Board]) -> str:
    text = " ".join(f"{board.results.title}: {extent(board)}." for board in boards)
    spread = any(board.best.metrics.splits > 1 for board in boards)
    return text + " Mean ± standard deviation over the splits." * spread


def _headings(boards: Sequence[Board], each: Sequence[str]) -> tuple[list[str], list[tuple[str, int]]]:
    titles = [board.results.title for board in boards]
    return (titles, []) if len(each) == 1 else ([*each] * len(titles), [(t, len(each)) for t in titles])


def _models(boards: Sequence[Board]) -> list[Table]:
    boards = [board for board in boards if any(map(board.find, (TWO_STREAM, MOTION, THREE_STREAM)))]
    if not boards:
        return []
    rows = [[name, *(score(board.find(method)) for board in boards)] for method, name in PAPER_MODELS.items()]
    protocol = boards[0].protocol
    caption = f"Top-1 (%) of each model, {protocol}. {_extents(boards)}"
    header = ["Model", *(board.results.title for board in boards)]
    return [Table(f"models-{slug(protocol)}", caption, header, [[row for row in rows if any(row[1:])]])]


def _rules(board: Board) -> list[Table]:
    found, classes = [], board.results.classes
    for after in (entry for entry in board.entries if entry.row.variant == RULES):
        if not (before := board.find(after.row.method)):
            continue
        change = np.nan_to_num(np.abs(after.metrics.per_class - before.metrics.per_class))
        ruled = [
            n for n, name in enumerate(classes) if name in board.results.provenance.get("ruled_classes", ())
        ]
        shown = ruled or [int(n) for n in np.argsort(-change, kind="stable")[:5] if change[n]]
        rows = [[classes[n], *_pooled(before, after, [n])] for n in shown]
        totals = [
            ["Other classes", *_pooled(before, after, sorted(set(range(len(classes))) - set(shown)))],
            ["All classes", number(before.top1), number(after.top1), number(after.top1 - before.top1)],
        ]
        caption = (
            f"Accuracy (%) of {before.label} before and after the rules, {board.results.title}, "
            f"{board.protocol}: the classes that {'the rules name' if ruled else 'changed most'}. {HELPED}"
        )
        key = "-".join(map(slug, ("rules", board.results.name, board.protocol, before.label)))
        blocks = [rows, totals] if rows else [totals[1:]]
        found.append(Table(key, caption, ["Class", "Before", "After †", "Change"], blocks))
    return found


def _pooled(before: Entry, after: Entry, classes: Sequence[int]) -> list[str]:
    old, new = (
        float(percent(counts.diagonal()[list(classes)].sum(), counts[list(classes)].sum()))
        for counts in (before.metrics.confusion, after.metrics.confusion)
    )
    return [number(old), number(new), number(new - old)]


def _text_spaces(board: Board) -> list[str]:
    """The variants of the motion branch that name a text space, and not an ablation."""
    variants = [e.row.variant for e in board.entries if e.row.method == MOTION and e.row.variant]
    known = [name for name in variants if name in board.results.embeddings or board.find(THREE_STREAM, name)]
    return known or [name for name in variants if " " not in name]


def _spaces(boards: Sequence[Board]) -> list[Table]:
    boards = [board for board in boards if _text_spaces(board)]
    if not boards:
        return []
    spaces = dict.fromkeys(space for board in boards for space in _text_spaces(board))
    methods = [method for method in (MOTION, THREE_STREAM) if any(board.find(method) for board in boards)]
    *each, joined = (
        [space or "All", *(score(board.find(method, space)) for board in boards for method in methods)]
        for space in (*spaces, "")
    )
    protocol, names = boards[0].protocol, [PAPER_MODELS[method] for method in methods]
    header, spans = _headings(boards, names)
    caption = f"Top-1 (%) of {' and '.join(names)} with each text space and with all of them, {protocol}."
    key = f"text-spaces-{slug(protocol)}"
    return [Table(key, f"{caption} {_extents(boards)}", ["Text space", *header], [each, [joined]], 1, spans)]
