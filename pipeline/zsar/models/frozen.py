"""The two methods that learn nothing: CLIP with one prompt, and SP-CLIP as its abstract describes it."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np
from pydantic import Field

from zsar.models.base import MAIN, Arrays, Classes, Levels, Method, Needs, Scores, Variant, Videos, unit
from zsar.models.scoring import CLIP_SCALE, cosines, softmax
from zsar.schema import Floats, Ints


def agreement(frames: Floats, levels: Sequence[Floats]) -> Floats:
    """Consistency scoring: each class's mean vote, from 0 to 1, over every pair of a frame and a level."""
    return np.mean([softmax(CLIP_SCALE * cosines(frames, texts)).mean(axis=1) for texts in levels], axis=0)


class Clip(Method):
    """The cosine between a video's mean frame and one prompt around each class's name."""

    trains: ClassVar[bool] = False

    video: str = "clip"

    def needs(self) -> Needs:
        return Needs(kinds=(self.video,), spaces=(self.video,))

    def score(self, weights: Arrays, videos: Videos, classes: Classes, candidates: Ints) -> Scores:
        prompts = classes.text[self.video].level("prompt")[candidates]
        return {MAIN: unit(videos[self.video].mean(axis=1)) @ prompts.T}


class SpClipFrozen(Clip):
    """Prompts at several levels are aggregated, and a class gains where the levels and frames agree on it."""

    levels: Levels = None
    consistency: float = Field(0.02, ge=0, le=10)
    """What full agreement adds to a cosine."""

    def score(self, weights: Arrays, videos: Videos, classes: Classes, candidates: Ints) -> Scores:
        text, frames = classes.text[self.video], videos[self.video]
        levels = text.chosen(self.levels)
        aggregated = unit(frames.mean(axis=1)) @ text.blend(levels)[candidates].T
        votes = agreement(frames, [text.level(level)[candidates] for level in levels])
        return {MAIN: aggregated + self.consistency * votes, Variant("no consistency"): aggregated}
