"""The `clip` kind of feature: a frame in the space that an open_clip model shares with text."""

from typing import Any

import numpy as np
from pydantic import Field, field_validator

from zsar.encoders.backbones import Backbone, check_name, find_backbone
from zsar.encoders.devices import Recipe
from zsar.encoders.image import ImageEncoder, Network
from zsar.schema import Floats
from zsar.video.requests import Fit

FAST_ON_CPU: dict[str, Recipe] = {"clip-b16": "int8-v1", "siglip2-b16": "int8-v1"}


class ImageText(ImageEncoder):
    """A row has length 1."""

    model: str = "siglip2-b16"
    frames: int = Field(8, ge=1, le=1024)

    _known = field_validator("model")(check_name)

    @property
    def kind(self) -> str:
        return "clip"

    @property
    def backbone(self) -> Backbone:
        return find_backbone(self.model)

    @property
    def fast_on_cpu(self) -> Recipe:
        return FAST_ON_CPU.get(self.model, "fp32")

    def fit(self) -> Fit:
        return self.backbone.fit

    def network(self) -> Network:
        backbone = self.backbone
        pixels = backbone.pixels
        return Network(backbone.weights, backbone.digest(), backbone.layout, pixels["mean"], pixels["std"])

    def module(self) -> Any:
        return self.backbone.load().visual

    def finish(self, output: Floats) -> Floats:
        return output / np.linalg.norm(output)


class SecondImageText(ImageText):
    """The `clip2` block: a second opinion for the method `zsar`, from fewer frames."""

    model: str = "clip-b16"
    frames: int = Field(4, ge=1, le=1024)
