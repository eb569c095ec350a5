"""The motion branch: skeletons, through ST-GCN and one DeViSE head for each text space."""

from pathlib import Path
from typing import Annotated, Any, ClassVar

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, field_validator

from zsar.models.base import MAIN, Arrays, Classes, Method, Needs, Scores, Seen, Variant, Videos, unit
from zsar.models.three_stream.calibration import mean_and_spread
from zsar.models.three_stream.texts import class_vectors
from zsar.schema import Floats, Ints, Section


class Schedule(Section):
    """Training runs for `epochs` passes, but for at least `steps` batches: a small set needs many passes."""

    epochs: int = Field(2, ge=0)
    steps: int = Field(60, ge=1)
    batch_size: int = Field(32, ge=1, le=4096)

    def length(self, videos: int) -> int:
        """The number of batches."""
        return max(self.steps, self.epochs * videos // self.batch_size)


class StGcnParams(Schedule):
    """The ST-GCN that is trained on the seen classes when there is no checkpoint."""

    widths: tuple[Annotated[int, Field(ge=1, le=1024)], ...] = Field(
        (16, 32, 64), min_length=1, max_length=20
    )
    kernel: int = Field(5, ge=1, le=31)
    frames: int = Field(12, ge=2, le=300)
    learning_rate: float = Field(0.01, gt=0, le=1)
    weight_decay: float = Field(0.05, ge=0, le=1)

    @field_validator("kernel")
    @classmethod
    def _odd(cls, kernel: int) -> int:
        if kernel % 2 == 0:
            raise ValueError("it must be odd")
        return kernel


class DeviseParams(Schedule):
    """Each text space's head."""

    hidden: int = Field(256, ge=1, le=16384)
    dropout: float = Field(0.5, ge=0, lt=1)
    margin: float = Field(1, gt=0, le=2)
    epochs: int = Field(10, ge=0)
    batch_size: int = Field(64, ge=1, le=4096)
    learning_rate: float = Field(0.2, gt=0, le=10)


def anybody(skeletons: NDArray[Any]) -> NDArray[np.bool_]:
    """Whether each clip has a joint with any confidence."""
    return np.array([skeleton[:, 2::3].any() for skeleton in skeletons], bool)


class Motion(Method):
    """Scores a class by the cosine between its text and the video's motion, mapped to that text space."""

    validated: ClassVar[bool] = True

    spaces: tuple[str, ...] = Field(("minilm", "mpnet", "clip"), min_length=1)
    levels: tuple[str, ...] | None = Field(None, min_length=1)
    """The sentences whose mean stands for a class. None means those about its motion."""
    checkpoint: Path | None = None
    """The Kinetics ST-GCN, used frozen in place of `st_gcn`."""
    calibrate: bool = True
    """Whether the class texts are centred, and each class's cosines standardised on the seen videos."""
    st_gcn: StGcnParams = Field(default_factory=StGcnParams)
    devise: DeviseParams = Field(default_factory=DeviseParams)

    def needs(self) -> Needs:
        return Needs(kinds=("skeleton",), spaces=self.spaces)

    def fit(self, seen: Seen, classes: Classes) -> Arrays:
        from zsar.models.three_stream import devise, skeleton_net

        found = anybody(seen.videos["skeleton"])
        skeletons = seen.videos["skeleton"][found]
        known, labels = np.unique(seen.labels[found], return_inverse=True)
        if len(known) < 2:  # Nothing can be ranked, so the branch abstains.
            return {f"width/{space}": np.array(classes.text[space].vectors.shape[1]) for space in self.spaces}
        weights = {} if self.checkpoint else skeleton_net.train(self.st_gcn, skeletons, labels, seen.seed)
        features = self._features(weights, skeletons)
        mean, spread = features.mean(axis=0), features.std(axis=0)
        weights["feature scale"] = np.stack([mean, spread + spread.mean() / 10 + 1e-6])
        features = self._standardised(weights, features)
        for space in self.spaces:
            texts = self._texts(classes, space)
            weights |= devise.train(self.devise, space, features, labels, texts[known], seen.seed)
            if self.calibrate:
                weights[f"cosines/{space}"] = mean_and_spread(
                    devise.project(weights, space, features) @ texts.T
                )
        return weights

    def score(self, weights: Arrays, videos: Videos, classes: Classes, candidates: Ints) -> Scores:
        scores = {}
        for space, points in self.embed(weights, videos).items():
            cosines = points @ self._texts(classes, space).T  # equation 1
            if f"cosines/{space}" in weights:
                mean, spread = weights[f"cosines/{space}"]
                cosines = (cosines - mean) * (spread.mean() / spread) * points.any(axis=1, keepdims=True)
            scores[Variant(space)] = cosines[:, candidates]
        return {MAIN: np.mean(list(scores.values()), axis=0)} | scores

    def embed(self, weights: Arrays, videos: Videos) -> dict[str, Floats]:
        """A clip with nobody in it lies at the origin, so that all its cosines are 0."""
        from zsar.models.three_stream import devise

        if "feature scale" not in weights:
            return {s: np.zeros((len(videos), int(weights[f"width/{s}"])), np.float32) for s in self.spaces}
        found = anybody(videos["skeleton"])
        features = np.zeros((len(videos), weights["feature scale"].shape[1]), np.float32)
        features[found] = self._standardised(weights, self._features(weights, videos["skeleton"][found]))
        return {space: devise.project(weights, space, features) * found[:, None] for space in self.spaces}

    def _features(self, weights: Arrays, skeletons: NDArray[Any]) -> Floats:
        from zsar.models.three_stream import kinetics, skeleton_net

        if self.checkpoint:
            return kinetics.features(self.checkpoint, skeletons)
        return skeleton_net.features(self.st_gcn, weights, skeletons)

    @staticmethod
    def _standardised(weights: Arrays, features: Floats) -> Floats:
        """In units of the seen videos' spread, at the length that such a vector has on average."""
        mean, spread = weights["feature scale"]
        return unit((features - mean) / spread) * len(mean) ** 0.5

    def _texts(self, classes: Classes, space: str) -> Floats:
        texts = class_vectors(classes.text[space], self.levels, usual=["motion"])
        return unit(texts - texts.mean(axis=0)) if self.calibrate else texts
