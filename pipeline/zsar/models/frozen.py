"""The two methods that learn nothing: CLIP with one prompt, and SP-CLIP as its abstract describes it."""

from typing import ClassVar

import numpy as np
from pydantic import Field

from zsar.models.base import MAIN, Arrays, Classes, Method, Needs, Scores, Videos, unit
from zsar.schema import Ints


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
    """Prompts at several levels, with a penalty on a class about which the levels or the frames disagree."""

    levels: tuple[str, ...] | None = Field(None, min_length=1)
    consistency: float = Field(0.1, ge=0, le=10)

    def score(self, weights: Arrays, videos: Videos, classes: Classes, candidates: Ints) -> Scores:
        text = classes.text[self.video]
        frames, prompts = videos[self.video], text.blend(text.chosen(self.levels))[candidates]
        return {MAIN: frames.mean(axis=1) @ prompts.T}
