"""Equation 2: the two object streams plus w times the motion stream."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

import numpy as np
from pydantic import Field

from zsar.models.base import MAIN, Arrays, Fusion, Judged, Scores, Variant
from zsar.schema import Floats

PUBLISHED_W = 0.1
GRID = tuple(step / 10 for step in range(21))


def fuse(parts: Mapping[str, Scores], w: float, space: Variant = MAIN) -> Floats:
    """Equation 2, with the motion scores of one text space or of all."""
    return parts["two-stream-gcn"][MAIN] + np.float32(w) * parts["motion"][space]


class ThreeStreamGcn(Fusion):
    parts: ClassVar[tuple[str, ...]] = ("two-stream-gcn", "motion")

    w: Annotated[float, Field(ge=0, le=100)] | Literal["auto"] = "auto"
    """The weight of the motion branch. `auto` chooses it on held-out seen classes."""

    def fit(self, held_out: Judged | None) -> Arrays:
        if self.w != "auto" or held_out is None:
            return {"w": np.array(PUBLISHED_W if self.w == "auto" else self.w)}
        right = [(fuse(held_out.parts, w).argmax(axis=1) == held_out.truth).mean() for w in GRID]
        return {"w": np.array(GRID[int(np.argmax(right))])}

    def score(self, weights: Arrays, parts: Mapping[str, Scores]) -> Scores:
        return {space: fuse(parts, float(weights["w"]), space) for space in parts["motion"]}

    def sweep(self, parts: Mapping[str, Scores]) -> dict[float, Floats]:
        return {w: fuse(parts, w) for w in GRID}
