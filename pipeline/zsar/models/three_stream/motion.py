"""The motion branch: skeletons, through ST-GCN and one DeViSE head for each text space."""

from pathlib import Path
from typing import Annotated, Any, ClassVar

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, field_validator

from zsar.models.base import MAIN, Arrays, Classes, Method, Needs, Scores, Seen, Variant, Videos, unit
from zsar.schema import Floats, Ints, Section


class StGcnParams(Section):
    """The ST-GCN that is trained on the seen classes when there is no checkpoint."""

    widths: tuple[Annotated[int, Field(ge=1, le=1024)], ...] = Field(
        (16, 32, 64), min_length=1, max_length=20
    )
    kernel: int = Field(5, ge=1, le=31)
    frames: int = Field(12, ge=2, le=300)
    steps: int = Field(200, ge=1)
    batch_size: int = Field(32, ge=1, le=1024)
    learning_rate: float = Field(0.01, gt=0, le=1)
    weight_decay: float = Field(0.05, ge=0, le=1)

    @field_validator("kernel")
    @classmethod
    def _odd(cls, kernel: int) -> int:
        if kernel % 2 == 0:
            raise ValueError("it must be odd")
        return kernel


class DeviseParams(Section):
    hidden: int = Field(256, ge=1, le=16384)
    dropout: float = Field(0.5, ge=0, lt=1)
    margin: float = Field(0.1, gt=0, le=2)
    steps: int = Field(150, ge=1)
    batch_size: int = Field(64, ge=1, le=65536)
    learning_rate: float = Field(0.2, gt=0, le=10)


def anybody(skeletons: NDArray[Any]) -> NDArray[np.bool_]:
    """Whether each clip has a joint with any confidence."""
    return np.array([skeleton[:, 2::3].any() for skeleton in skeletons], bool)


class Motion(Method):
    """Scores a class by the cosine between its text and the video's motion, mapped to that text space."""

    validated: ClassVar[bool] = True

    spaces: tuple[str, ...] = Field(("minilm", "mpnet", "clip"), min_length=1)
    levels: tuple[str, ...] = Field(("name", "motion"), min_length=1)
    """The sentences whose mean stands for a class."""
    checkpoint: Path | None = None
    """The Kinetics ST-GCN, used frozen in place of `st_gcn`."""
    st_gcn: StGcnParams = Field(default_factory=StGcnParams)
    devise: DeviseParams = Field(default_factory=DeviseParams)

    def needs(self) -> Needs:
        return Needs(kinds=("skeleton",), spaces=self.spaces)

    def fit(self, seen: Seen, classes: Classes) -> Arrays:
        from zsar.models.three_stream import devise, skeleton_net

        seen = seen.take(np.flatnonzero(anybody(seen.videos["skeleton"])))
        known, labels = np.unique(seen.labels, return_inverse=True)
        if len(known) < 2:  # Nothing can be ranked, so the branch abstains.
            return {f"width/{space}": np.array(classes.text[space].vectors.shape[1]) for space in self.spaces}
        skeletons = seen.videos["skeleton"]
        weights = {} if self.checkpoint else skeleton_net.train(self.st_gcn, skeletons, labels, seen.seed)
        features = self._features(weights, skeletons)
        weights["mean"] = features.mean(axis=0)
        for space in self.spaces:
            texts = self._texts(classes, space)[known]
            weights |= devise.train(self.devise, space, features - weights["mean"], labels, texts, seen.seed)
        return weights

    def score(self, weights: Arrays, videos: Videos, classes: Classes, candidates: Ints) -> Scores:
        points = self.embed(weights, videos)
        cosines = {  # equation 1
            Variant(space): points[space] @ self._texts(classes, space)[candidates].T for space in self.spaces
        }
        return {MAIN: np.mean(list(cosines.values()), axis=0)} | cosines

    def embed(self, weights: Arrays, videos: Videos) -> dict[str, Floats]:
        """A clip with nobody in it lies at the origin, so that all its cosines are 0."""
        from zsar.models.three_stream import devise

        if "mean" not in weights:
            return {s: np.zeros((len(videos), int(weights[f"width/{s}"])), np.float32) for s in self.spaces}
        found = anybody(videos["skeleton"])
        features = np.zeros((len(videos), len(weights["mean"])), np.float32)
        features[found] = self._features(weights, videos["skeleton"][found]) - weights["mean"]
        return {space: devise.project(weights, space, features) * found[:, None] for space in self.spaces}

    def _features(self, weights: Arrays, skeletons: NDArray[Any]) -> Floats:
        from zsar.models.three_stream import kinetics, skeleton_net

        if self.checkpoint:
            return kinetics.features(self.checkpoint, skeletons)
        return skeleton_net.features(self.st_gcn, weights, skeletons)

    def _texts(self, classes: Classes, space: str) -> Floats:
        texts = classes.text[space].blend(self.levels)
        return unit(texts - texts.mean(axis=0))
