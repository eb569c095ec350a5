"""What the encoders of single frames share: their sampling, their numeric recipes and their engines."""

import logging
from abc import abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field

from zsar.encoders.base import Compute, Encoder, Runner
from zsar.encoders.devices import Recipe
from zsar.encoders.engines.cpu import Build, cpu_runner
from zsar.encoders.engines.vit import Layout
from zsar.errors import ZsarError
from zsar.schema import Floats
from zsar.video.requests import Frames

log = logging.getLogger(__name__)

VERSION = 1
"""Raised when the same frame, weights and recipe start to give another row."""


@dataclass(frozen=True)
class Network:
    """An image model's files. `layout` is None unless it is a plain ViT."""

    weights: Path
    digest: str
    layout: Layout | None
    mean: list[float]
    std: list[float]


class ImageEncoder(Encoder):
    """A row is computed from one frame."""

    model: str
    frames: int = Field(ge=1, le=1024)
    precision: Recipe = "fp32"

    @property
    def samples(self) -> int:
        return self.frames

    @property
    def sampling(self) -> Frames:
        return Frames()

    @property
    @abstractmethod
    def fast_on_cpu(self) -> Recipe:
        """The quickest recipe that was measured to keep the promise of `fast` with this model."""

    @abstractmethod
    def network(self) -> Network:
        """Find the model, and fetch it if need be."""

    @abstractmethod
    def module(self) -> Any:
        """The model in its own library, from normalised pixels to outputs."""

    @abstractmethod
    def finish(self, output: Floats) -> Floats:
        """From the model's (1, width) output to a row."""

    def identity(self) -> dict[str, Any]:
        return {"weights": self.network().digest, "precision": self.precision, "version": VERSION}

    def load(self, compute: Compute) -> Runner:
        network, int8, on_cpu = self.network(), self.precision.startswith("int8"), compute.device == "cpu"
        if self.precision == "fp16" and on_cpu:
            raise ZsarError(f"fp16 needs a GPU; run {self.model} on one, or set its precision to fp32")
        if int8 and not on_cpu:
            log.warning("%s runs on the CPU, so the GPU is idle; precision fp16 would use it", self.precision)
        if network.layout and (int8 or on_cpu):
            build = Build(network.weights, network.layout, self.fit(), network.mean, network.std, int8)
            return cpu_runner(build, compute.threads, self.finish)
        if int8:
            raise ZsarError(f"{self.precision} needs a plain ViT, and {self.model} is none; use fp32")
        from zsar.encoders.engines.torch_runner import torch_runner

        half = self.precision == "fp16"
        return torch_runner(self.module(), network.mean, network.std, half, compute, self.finish)
