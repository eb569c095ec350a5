"""The `i3d` and `c3d` kinds of feature: their parameters, and the facts of each network."""

from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import Field

from zsar.encoders.base import Compute, Encoder, Runner
from zsar.errors import ZsarError
from zsar.video.requests import Fit, Windows

VERSION = 1
"""Raised when the same frames and weights start to give another row."""


class Cnn3d(Encoder):
    """A row is one window's feature, averaged over its crops."""

    config: ClassVar[str]  # the model, among mmaction2's configs
    length: ClassVar[int]  # frames in a window
    stride: ClassVar[int]
    resize: ClassVar[int]  # the short side, before cropping
    crop: ClassVar[int]

    checkpoint: str
    path: Path | None = None  # a checkpoint of the user's own, used instead
    windows: int = Field(3, ge=1, le=256)
    crops: Literal[1, 3]
    pad: Literal["loop", "edge"] = "loop"
    precision: Literal["fp32", "fp16"] = "fp32"

    @property
    def samples(self) -> int:
        return self.windows

    @property
    def sampling(self) -> Windows:
        return Windows(self.length, self.stride, self.pad)

    def fit(self) -> Fit:
        """Whole frames: mmaction2 scales without antialiasing and crops off centre, unlike the decoder."""
        return Fit(640, 640, "shrink", interpolation="bilinear")

    def identity(self) -> dict[str, Any]:
        from zsar.store.digests import file_digest

        weights = file_digest(self.weights())
        return {
            "model": self.config,
            "weights": weights,
            "crops": self.crops,
            "precision": self.precision,
            "version": VERSION,
        }

    def load(self, compute: Compute) -> Runner:
        if self.precision == "fp16" and compute.device == "cpu":
            kind = type(self).__name__.lower()
            raise ZsarError(f"fp16 needs a CUDA device; set features.{kind}.precision to fp32")
        from zsar.encoders.cnn3d.network import Network

        return Runner(Network(self, compute).encode, batch=1 if compute.device == "cpu" else 4)

    def weights(self) -> Path:
        """The checkpoint file, which is downloaded if it is an official one."""
        from zsar.downloads import fetch

        return self.path or fetch(self.checkpoint)


class I3D(Cnn3d):
    """ResNet-50 inflated to three dimensions. Rows are 2,048 wide."""

    config = "i3d_r50.py"
    length, stride, resize, crop = 32, 2, 256, 256

    checkpoint: Literal["i3d-kinetics400", "i3d-kinetics400-dense"] = "i3d-kinetics400"
    crops: Literal[1, 3] = 3


class C3D(Cnn3d):
    """C3D up to fc7. Rows are 4,096 wide."""

    config = "c3d_sports1m_pretrained.py"
    length, stride, resize, crop = 16, 1, 128, 112

    checkpoint: Literal["c3d-sports1m"] = "c3d-sports1m"
    crops: Literal[1, 3] = 1
