"""Draws docs/speed.png, the README's chart, from the extraction table in docs/speed.md."""

import re
from pathlib import Path

from matplotlib.figure import Figure

DOCS = Path(__file__).parents[1] / "docs"


def main():
    section = (DOCS / "speed.md").read_text().partition("## Extraction")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `(\S+)` \| ([^|]+) \| ([\d.]+) \|", section, re.MULTILINE)
    models = [*dict.fromkeys(model for model, _, _ in rows)]
    figure = Figure((8, 1.9), layout="constrained")
    for model, axes in zip(models, figure.subplots(1, len(models), sharex=True), strict=True):
        rates = {tool.replace("`", ""): float(rate) for own, tool, rate in rows if own == model}
        colours = ["#2362a8" if "zsar" in tool else "#9aa5b1" for tool in rates]
        axes.bar_label(axes.barh([*rates], [*rates.values()], color=colours), fmt="%.1f", padding=3)
        axes.set(title=model, xlabel="frames a second on 2 cores")
        axes.margins(x=0.2)
        axes.invert_yaxis()
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(DOCS / "speed.png", dpi=110)


if __name__ == "__main__":
    main()
