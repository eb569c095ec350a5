"""The recipe: soft matching in each backbone's space, less what all seen videos share."""

from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from pydantic import Field

from zsar.models.base import (
    MAIN,
    Arrays,
    Classes,
    Levels,
    Method,
    Needs,
    Scores,
    Seen,
    TextSpace,
    Variant,
    Videos,
    unit,
)
from zsar.models.best.matching import Prompts
from zsar.models.best.transduction import transduce
from zsar.models.scoring import softmax
from zsar.schema import Floats, Ints

TRANSDUCTIVE = Variant(transductive=True)
DOUBT = 5
"""The mean of k seen classes counts for k / (k + this), as that of a few is mostly their own content."""

ABLATIONS: dict[str, dict[str, Any]] = {
    "templates only": {"levels": ("template",)},
    "mean sentence": {"spread": 0},
    "mean frame": {"soft_frames": False},
    "no centring": {"shifts": {}},
}


class Zsar(Method):
    """Its scores are probabilities. With no seen classes, it is the soft matching alone."""

    trains: ClassVar[bool] = False

    video: tuple[str, ...] = Field(("clip", "clip2"), min_length=1)
    """Image-text kinds. The logits of several are averaged."""
    levels: Levels = None
    spread: float = Field(0.7, ge=0, le=1)
    soft_frames: bool = True
    centring: float = Field(0.4, ge=0, le=1)
    transductive: bool = True
    ablation: bool = False

    def needs(self) -> Needs:
        return Needs(kinds=self.video, spaces=self.video)

    def fit(self, seen: Seen, classes: Classes) -> Arrays:
        """The shift for each kind: a share of the mean seen video, with every class counted alike."""
        _, labels, sizes = np.unique(seen.labels, return_inverse=True, return_counts=True)
        shares = (self.centring / (len(sizes) + DOUBT) / sizes[labels]).astype(np.float32)
        return {kind: shares @ seen.videos[kind].mean(axis=1) for kind in self.video}

    def score(self, weights: Arrays, videos: Videos, classes: Classes, candidates: Ints) -> Scores:
        def logits(kinds: Sequence[str] = self.video, shifts: Arrays = weights, **changes: Any) -> Floats:
            method = self.model_copy(update=changes)
            return np.mean(
                [method._match(videos[k], shifts.get(k), classes.text[k], candidates) for k in kinds], 0
            )

        rows = {MAIN: logits()}
        if self.transductive:
            rows[TRANSDUCTIVE] = transduce(
                rows[MAIN], np.hstack([videos[k].mean(axis=1) for k in self.video])
            )
        if self.ablation:
            rows |= {Variant(name): logits(**changes) for name, changes in ABLATIONS.items()}
            rows |= {Variant(f"{kind} alone"): logits([kind]) for kind in self.video}
        return {variant: softmax(values).astype(np.float32) for variant, values in rows.items()}

    def _match(self, frames: Floats, shift: Floats | None, text: TextSpace, candidates: Ints) -> Floats:
        frames = frames if self.soft_frames else unit(frames.mean(axis=1, keepdims=True))
        prompts = Prompts.of(text, text.chosen(self.levels), candidates, self.spread)
        return prompts.logits(frames, np.zeros_like(frames[0, 0]) if shift is None else shift)
