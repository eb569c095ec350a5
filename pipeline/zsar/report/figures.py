"""The figures for a paper, as PDF and SVG. Importing this module loads matplotlib."""

import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from matplotlib import colormaps, style
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import Normalize, PowerNorm
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from zsar.evaluation.metrics import Percents
from zsar.evaluation.results import GENERALIZED, Results, Sweep
from zsar.report.summary import THREE_STREAM, TWO_STREAM, Board, Entry, Summary, main_labels
from zsar.report.text import shortened, slug
from zsar.report.tsne import flatten

BLUE, ORANGE, INK = "#2563a8", "#d9772b", "#1d2733"
MAX_NAMED_CLASSES = 120
_STYLE = {
    "font.size": 8,
    "axes.titlesize": 8.5,
    "axes.titley": 1.0,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.linewidth": 0.6,
    "legend.frameon": False,
    "text.parse_math": False,
    "pdf.fonttype": 42,  # Publishers refuse the default, Type 3.
    "svg.fonttype": "none",
    "svg.hashsalt": "zsar",
}


def write_figures(summary: Summary, folder: Path) -> dict[tuple[str, str], str]:
    """Returns each figure's SVG by protocol and kind. The protocol is empty for the data set's own."""
    written = {}
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        for protocol, kind, figure in _draw(summary):
            stem = folder / "-".join(slug(part) for part in (summary.results.name, protocol, kind) if part)
            # Measured once: "tight" would lay the figure out again for each format.
            box = figure.get_tightbbox(FigureCanvasAgg(figure).get_renderer()).padded(0.06)
            figure.savefig(f"{stem}.pdf", bbox_inches=box, metadata={"CreationDate": None})
            figure.savefig(f"{stem}.svg", bbox_inches=box, metadata={"Date": None})
            written[protocol, kind] = Path(f"{stem}.svg").read_text("utf-8")
    return written


def _draw(summary: Summary) -> Iterator[tuple[str, str, Figure]]:
    results = summary.results
    if boards := [board for board in summary.boards if board.main]:
        yield "", "accuracy", _accuracy(boards)
    for board in summary.boards:
        yield board.protocol, "confusion", _confusion(board, board.best)
        if board.protocol == GENERALIZED:
            continue
        if fused := board.find(THREE_STREAM):
            if fused is not board.best:
                yield board.protocol, "three-stream-confusion", _confusion(board, fused)
            if baseline := board.find(TWO_STREAM):
                yield board.protocol, "three-stream-difference", _confusion(board, fused, baseline)
    for protocol, sweep in sorted(results.sweeps.items()):
        if sweep.top1.size:
            yield protocol, "fusion-weight", _fusion_weight(sweep, _title(results, protocol))
    if figure := _text_spaces(results):
        yield "", "tsne", figure


def _title(results: Results, protocol: str) -> str:
    return f"{shortened(results.title, 70)}, {shortened(protocol)}"


def _accuracy(boards: Sequence[Board]) -> Figure:
    labels = main_labels(boards)
    height = 0.7 + 0.22 * len(labels)
    figure = Figure((2.2 * len(boards), height))
    margins = {"bottom": 0.02, "top": 1 - 0.45 / height, "wspace": 0.14}
    panels = figure.subplots(1, len(boards), squeeze=False, gridspec_kw=margins)[0]
    for axes, board in zip(panels, boards, strict=True):
        bars = axes.barh(
            [labels.index(entry.label) for entry in board.main],
            [entry.top1 for entry in board.main],
            0.7,
            xerr=[entry.metrics.top1_std or 0 for entry in board.main],
            color=[BLUE if entry.fair else ORANGE for entry in board.main],
            error_kw={"elinewidth": 0.8, "ecolor": INK},
        )
        axes.bar_label(bars, fmt="%.1f", padding=2, fontsize=6.5)
        axes.axvline(board.chance, color=INK, linewidth=0.6, linestyle=":")
        axes.set(xlim=(0, 112), ylim=(len(labels) - 0.5, -0.5), xticks=(0, 50, 100), yticks=())
        axes.set(title=shortened(board.protocol), xlabel="Top-1 (%)")
    panels[0].set_yticks(range(len(labels)), [shortened(label, 44) for label in labels])
    figure.suptitle(shortened(boards[0].results.title, 70), y=1, fontsize=8.5)
    return figure


def _confusion(board: Board, entry: Entry, baseline: Entry | None = None) -> Figure:
    """The Three-Stream paper's figure 3a or, against a baseline, its figure 3b (equation 3)."""
    involved = (entry, baseline) if baseline else (entry,)
    counts = np.sum([one.metrics.confusion for one in involved], axis=0)
    rows = np.flatnonzero(counts.sum(axis=1) + counts.sum(axis=0)[:-1])
    columns = np.append(rows, -1) if counts[:, -1].any() else rows
    shares: Percents = entry.metrics.confusion_shares - (baseline.metrics.confusion_shares if baseline else 0)
    shares = shares[np.ix_(rows, columns)]
    side = float(np.clip(1.6 + 0.11 * len(rows), 2.4, 9.5))
    figure = Figure((side, side))
    axes = figure.add_axes((0, 0, 1, 1))
    limit = max(float(np.nanmax(np.abs(shares))), 1) if baseline else 100
    # Enlarged here because some PDF viewers blur a small image.
    zoom = max(1, 400 // len(rows))
    image = axes.imshow(
        shares.repeat(zoom, axis=0).repeat(zoom, axis=1),
        colormaps["RdBu_r" if baseline else "Blues"].with_extremes(bad="#e4e4e4"),
        # A square root, so that rare mistakes show beside the diagonal.
        Normalize(-limit, limit) if baseline else PowerNorm(0.5, 0, limit),
        interpolation="none",
        extent=(-0.5, len(columns) - 0.5, len(rows) - 0.5, -0.5),
    )
    if len(rows) <= MAX_NAMED_CLASSES:
        names = [*map(shortened, board.results.classes), "(no vote)"]
        size = min(8, 0.85 * 72 * side / len(columns))
        axes.set_yticks(range(len(rows)), [names[n] for n in rows], fontsize=size)
        axes.set_xticks(range(len(columns)), [names[n] for n in columns], fontsize=size, rotation=90)
        axes.tick_params(length=0)
    if len(rows) <= 12:
        for row, column in np.argwhere(np.abs(shares) > 0.5):
            share = shares[row, column]
            colour = "white" if abs(share) > (0.55 if baseline else 0.35) * limit else INK
            axes.text(column, row, f"{share:.0f}", ha="center", va="center", color=colour, fontsize=7)
    axes.spines[:].set(visible=True, color="#c5ccd4")
    rivals = " minus ".join(shortened(one.label, 44) for one in involved)
    axes.set(title=f"{_title(board.results, board.protocol)}\n{rivals}", xlabel="Predicted", ylabel="Actual")
    scale = axes.inset_axes((1 + 0.12 / side, 0.5 - 1 / side, 0.1 / side, 2 / side))
    label, ticks = ("Change (points)", None) if baseline else ("Share of the class (%)", (0, 5, 25, 50, 100))
    figure.colorbar(image, scale, label=label, ticks=ticks)
    return figure


def _fusion_weight(sweep: Sweep, title: str) -> Figure:
    """Figures 6 and 7 of the Three-Stream paper."""
    figure = Figure((7, 2.4))
    curve, histogram = figure.subplots(1, 2, gridspec_kw={"wspace": 0.25, "top": 0.8})
    weights = sweep.weights
    curve.plot(weights, sweep.top1.T, color=BLUE, alpha=0.18, linewidth=0.6)
    curve.plot(weights, sweep.top1.mean(axis=0), color=BLUE, linewidth=1.6, marker="o", markersize=2.5)
    curve.set(xlabel="w", ylabel="Top-1 (%)", title="Each split, and their mean")
    used = np.abs(sweep.chosen[:, None] - weights).argmin(axis=1)
    width = 0.42 * (np.diff(np.sort(weights)).min() if len(weights) > 1 else 0.1)
    for picks, side, colour, label in (
        (sweep.top1.argmax(axis=1), -0.5, ORANGE, "best on the test videos (oracle)"),
        (used, 0.5, BLUE, "used by the main row"),
    ):
        times = np.bincount(picks, minlength=len(weights))
        histogram.bar(weights + side * width, times, width, color=colour, label=label)
    histogram.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    histogram.margins(y=0.35)
    histogram.set(xlabel="w", ylabel="Splits", title="The weight of each split")
    histogram.legend(loc="upper right", fontsize=7)
    figure.suptitle(title, fontsize=8.5)
    return figure


def _text_spaces(results: Results) -> Figure | None:
    """Figure 8 of the Three-Stream paper."""
    spaces = {
        name: flat for name in sorted(results.embeddings) if (flat := flatten(results.embeddings[name]))
    }
    if not spaces:
        return None
    classes = np.unique(np.concatenate([flat.labels for flat in spaces.values()]))
    palette = np.vstack([colormaps["tab10"](range(10)), colormaps["tab20b"]([0, 4, 8, 12, 16])])
    colours = palette[np.arange(len(classes)) % len(palette)]
    figure = Figure((2.4 * len(spaces), 2.7))
    margins = {"wspace": 0.06, "left": 0, "right": 1, "bottom": 0, "top": 0.83}
    panels = figure.subplots(1, len(spaces), squeeze=False, gridspec_kw=margins)[0]
    for axes, (name, flat) in zip(panels, spaces.items(), strict=True):
        axes.scatter(*flat.points.T, s=9, c=colours[np.searchsorted(classes, flat.labels)], linewidths=0)
        axes.set(title=shortened(name), xticks=(), yticks=())
        axes.spines[:].set(visible=True, color="#c5ccd4")
    dots = [Line2D([], [], color=colour, marker="o", markersize=4, linestyle="") for colour in colours]
    names = [shortened(results.classes[label]) for label in classes]
    figure.legend(dots, names, loc="upper center", bbox_to_anchor=(0.5, 0), ncols=min(6, 2 * len(spaces)))
    figure.suptitle(shortened(results.title, 70), fontsize=8.5)
    return figure
