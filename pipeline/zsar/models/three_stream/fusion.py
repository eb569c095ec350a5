"""Equation 2: the two object streams plus w times the motion stream."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

import numpy as np
from pydantic import Field

from zsar.models.base import MAIN, Arrays, Fusion, Judged, Scores, Variant
from zsar.models.three_stream.two_stream import ASSISTED
from zsar.schema import Floats

GRID = tuple(step / 10 for step in range(21))
PRIOR_W, PRIOR_SPREAD = 0.6, 0.3
EVIDENCE = 0.5
"""How much one more right video adds to the log-odds of a w."""


def fuse(parts: Mapping[str, Scores], w: float, objects: Variant = MAIN, space: Variant = MAIN) -> Floats:
    """Equation 2, from one row of each branch."""
    return parts["two-stream-gcn"][objects] + np.float32(w) * parts["motion"][space]


class ThreeStreamGcn(Fusion):
    parts: ClassVar[tuple[str, ...]] = ("two-stream-gcn", "motion")

    w: Annotated[float, Field(ge=0, le=100)] | Literal["auto"] = "auto"
    """The weight of the motion branch. `auto` chooses it on held-out seen classes."""

    def fit(self, held_out: Judged | None) -> Arrays:
        """`auto` is a mean over the grid, as the best w on a few held-out classes is mostly luck."""
        if self.w != "auto":
            return {"w": np.array(self.w)}
        grid = np.array(GRID)
        belief = -(((grid - PRIOR_W) / PRIOR_SPREAD) ** 2) / 2
        if held_out is not None:
            right = [
                (scores.argmax(axis=1) == held_out.truth).sum()
                for scores in self.sweep(held_out.parts).values()
            ]
            belief += EVIDENCE * np.array(right)
        return {"w": np.array(np.average(grid, weights=np.exp(belief - belief.max())).round(2))}

    def score(self, weights: Arrays, parts: Mapping[str, Scores]) -> Scores:
        w = float(weights["w"])
        scores = {space: fuse(parts, w, space=space) for space in parts["motion"]}
        if ASSISTED in parts["two-stream-gcn"]:
            scores[ASSISTED] = fuse(parts, w, objects=ASSISTED)
        return scores

    def sweep(self, parts: Mapping[str, Scores]) -> dict[float, Floats]:
        return {w: fuse(parts, w) for w in GRID}
