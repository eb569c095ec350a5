"""The `thumbnail` kind: a small picture of each video, so that a report needs no video."""

import io
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np

from zsar.encoders.base import Compute, Encoder, Runner
from zsar.schema import Pixels
from zsar.video.requests import Fit, Frames


class Thumbnail(Encoder):
    """A row is the middle frame as the bytes of a JPEG file, in one column."""

    ragged: ClassVar[bool] = True

    @property
    def samples(self) -> int:
        return 1

    @property
    def sampling(self) -> Frames:
        return Frames()

    def fit(self) -> Fit:
        return Fit(96, 128, "shrink", interpolation="bilinear")

    def identity(self) -> dict[str, Any]:
        return {"version": 1}

    def load(self, compute: Compute) -> Runner:
        return Runner(_compress)


def _compress(samples: Sequence[Pixels]) -> list[Any]:
    from PIL import Image

    files = [io.BytesIO() for _ in samples]
    for sample, file in zip(samples, files, strict=True):
        Image.fromarray(sample[0]).save(file, "JPEG", quality=60, optimize=True)
    return [np.frombuffer(file.getvalue(), np.uint8)[:, None] for file in files]
