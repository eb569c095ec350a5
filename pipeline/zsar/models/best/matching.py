"""How well a video matches a class: a soft maximum over its frames and the class's sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from zsar.models.base import TextSpace, unit
from zsar.models.scoring import CLIP_SCALE, cosines, log_mean_exp
from zsar.schema import Floats, Ints

BLOCK = 1 << 22
"""Cosines that are held at once."""


@dataclass(frozen=True)
class Prompts:
    """The sentences of the competing classes, class by class."""

    vectors: Floats
    weights: Floats
    """They add up to 1 in each class, and each of its levels has the same share."""
    starts: Ints

    @classmethod
    def of(cls, text: TextSpace, levels: Sequence[str], candidates: Ints, spread: float) -> Self:
        """Each sentence loses the style of its level, and keeps `spread` of its distance from its class."""
        used = np.isin(text.levels, levels)
        used |= (text.levels == "template") & ~np.isin(text.owners, text.owners[used])
        vectors, owners, names = text.vectors[used], text.owners[used], text.levels[used]
        level_of = np.unique(names, return_inverse=True)[1]
        _, pair_of, sizes = np.unique(owners * len(names) + level_of, return_inverse=True, return_counts=True)
        shares = 1 / sizes[pair_of]
        weights = (shares / np.bincount(owners, shares)[owners]).astype(np.float32)
        centres = np.zeros((owners.max() + 1, vectors.shape[1]), np.float32)
        np.add.at(centres, owners, weights[:, None] * vectors)
        offsets = vectors - centres[owners]
        for level in range(level_of.max() + 1):
            offsets[level_of == level] -= offsets[level_of == level].mean(axis=0)
        rows = [np.flatnonzero(owners == number) for number in candidates]
        starts, order = np.cumsum([0, *map(len, rows[:-1])]), np.concatenate(rows)
        return cls(unit(unit(centres)[owners] + spread * offsets)[order], weights[order], starts)

    def logits(self, frames: Floats, shift: Floats) -> Floats:
        """(videos, frames, width), less `shift`, to (videos, classes)."""
        step, bias = max(1, BLOCK // (frames.shape[1] * len(self.vectors))), self.vectors @ shift
        parts = []
        for start in range(0, len(frames), step):
            pairs = log_mean_exp(
                CLIP_SCALE * (cosines(frames[start : start + step], self.vectors) - bias), 1
            )[:, 0]
            top = pairs.max(axis=1, keepdims=True)  # (videos, sentences), then by class
            odds = np.exp(np.maximum(pairs - top, -70)) * self.weights
            parts.append(top + np.log(np.add.reduceat(odds, self.starts, axis=1)))
        return np.concatenate(parts)
