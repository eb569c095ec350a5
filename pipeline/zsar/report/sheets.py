"""The files that programs and spreadsheets read: CSV tables, metrics.json and DVC's plot data."""

import codecs
import csv
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from pathlib import Path

import numpy as np

from zsar.evaluation.metrics import answered
from zsar.report.summary import Board, Summary, all_boards, main_labels
from zsar.report.text import for_spreadsheet as cell
from zsar.report.text import number, write_text

COLUMNS = (
    "dataset", "method", "variant", "backbone", "frames", "precision", "protocol", "setting", "splits",
    "videos", "left_out", "top1", "top1_std", "top5", "mean_class", "seen", "unseen", "harmonic",
)  # fmt: skip
NO_VOTE = "(no vote)"
MAX_PLOTTED_ANSWERS = 5000

Lines = Iterator[Sequence[object]]


def write_sheets(summaries: Sequence[Summary], folder: Path) -> None:
    (folder / "plots").mkdir(parents=True, exist_ok=True)
    boards = all_boards(summaries)
    methods = main_labels(boards)
    for name, lines in (
        ("results", _results(summaries)),
        ("predictions", _predictions(boards, methods)),
        ("per_class", _per_class(boards, methods)),
        ("differences", _differences(boards)),
    ):
        path = folder / f"{name}.csv"
        _write_csv(path, lines)
        # Excel needs the mark to read UTF-8, and scripts are better off without it.
        if not (content := path.read_bytes()).isascii():
            path.write_bytes(codecs.BOM_UTF8 + content)
    for name, lines in (
        ("accuracy", _accuracy(boards)),
        ("confusion", _confusion(boards)),
        ("fusion_weight", _fusion_weight(summaries)),
    ):
        # DVC pastes these values into a <script> element as they are.
        safe = ([str(value).replace("</", "< /").replace("<!", "< !") for value in line] for line in lines)
        _write_csv(folder / "plots" / f"{name}.csv", safe)
    metrics = {summary.results.name: _metrics(summary) for summary in summaries}
    write_text(folder / "metrics.json", json.dumps(metrics, indent=2, allow_nan=False) + "\n")


def _write_csv(path: Path, lines: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(lines)


def _results(summaries: Sequence[Summary]) -> Lines:
    yield COLUMNS
    for results, entries, _ in summaries:
        for entry in entries:
            row, metrics = entry.row, entry.metrics
            yield (
                *map(cell, (results.title, row.method, row.variant, row.backbone)),
                row.frames or "",
                *map(cell, (row.precision, row.protocol, row.setting)),
                *(metrics.splits, metrics.videos, len(results.left_out)),
                *(number(score, 2) for score in metrics.scores.values()),
            )


def _metrics(summary: Summary) -> dict[str, object]:
    return {
        board.protocol: {
            entry.label: {
                name: round(score, 2) for name, score in entry.metrics.scores.items() if score is not None
            }
            for entry in board.entries
        }
        for board in summary.boards
    }


def _place(board: Board) -> tuple[str, str]:
    return cell(board.results.title), cell(board.protocol)


def _class_cells(board: Board) -> np.ndarray:
    """Indexed by a ranking, where -1 is no vote."""
    return np.array([*map(cell, board.results.classes), NO_VOTE], object)


def _predictions(boards: Sequence[Board], methods: Sequence[str]) -> Lines:
    yield "dataset", "protocol", "split", "video", "label", *map(cell, methods)
    for board in boards:
        results, names = board.results, _class_cells(board)
        ids = np.array([cell(video) for video in results.ids], object)
        rows = {entry.label: entry.row for entry in board.main}
        for split, trial in enumerate(results.trials[board.protocol]):
            if not len(trial.test):
                continue
            answers = [
                names[rows[method].rankings[split].classes[:, 0]] if method in rows else repeat("")
                for method in methods
            ]
            place = map(repeat, (*_place(board), str(split + 1)))
            yield from zip(*place, ids[trial.test], names[results.labels[trial.test]], *answers, strict=False)


def _per_class(boards: Sequence[Board], methods: Sequence[str]) -> Lines:
    yield "dataset", "protocol", "class", "tests", *map(cell, methods)
    for board in boards:
        scores = {entry.label: entry.metrics.per_class for entry in board.main}
        tests = board.best.metrics.confusion.sum(axis=1)
        for label, name in enumerate(board.results.classes):
            cells = (number(scores[method][label], 2) if method in scores else "" for method in methods)
            yield *_place(board), cell(name), tests[label], *cells


def _differences(boards: Sequence[Board]) -> Lines:
    yield "dataset", "protocol", "method", "against", "difference", "low", "high"
    for board in boards:
        for gap in board.gaps:
            scores = (number(score, 2) for score in (gap.points, gap.low, gap.high))
            yield *_place(board), cell(gap.better.label), cell(gap.worse.label), *scores


def _accuracy(boards: Sequence[Board]) -> Lines:
    yield "row", "top1"
    for board in boards:
        for entry in board.main:
            yield cell(f"{board.results.name} / {board.protocol} / {entry.label}"), number(entry.top1, 2)


def _confusion(boards: Sequence[Board]) -> Lines:
    yield "actual", "predicted"
    for board in boards[:1]:
        answers, names = answered(board.results, board.best.row), _class_cells(board)
        actual = np.concatenate([board.results.labels[trial.test] for trial, _ in answers])
        predicted = np.concatenate([ranking.classes[:, 0] for _, ranking in answers])
        # Even steps through the sorted answers keep every cell's share.
        steps = np.linspace(0, len(actual) - 1, min(len(actual), MAX_PLOTTED_ANSWERS)).round().astype(int)
        kept = np.lexsort((predicted, actual))[steps]
        yield from zip(names[actual[kept]], names[predicted[kept]], strict=True)


def _fusion_weight(summaries: Sequence[Summary]) -> Lines:
    yield "w", "top1", "series"
    for results, _, _ in summaries:
        for protocol, sweep in sorted(results.sweeps.items()):
            for weight, top1 in zip(sweep.weights, sweep.top1.mean(axis=0), strict=True):
                yield f"{weight:g}", number(top1, 2), cell(f"{results.name} / {protocol}")
