"""The `objects` kind of feature: a frame's likeliest ImageNet-21k classes, from a timm classifier."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import Field

from zsar.encoders.devices import Recipe
from zsar.encoders.engines.vit import Layout, is_readable
from zsar.encoders.hub import hub_folder, model_digest, weight_files
from zsar.encoders.image import ImageEncoder, Network
from zsar.errors import ZsarError
from zsar.schema import Floats
from zsar.video.requests import Fit

DEFAULT = "timm/vit_small_patch16_224.augreg_in21k"
CONFIG = "config.json"
CLASSES = 21843
KEPT = 50


def object_names() -> list[str]:
    """Each class's first WordNet lemma. timm's files are read directly, as importing it takes seconds."""
    folder = Path(str(distribution("timm").locate_file("timm/data/_info")))
    lines = (folder / "imagenet_synset_to_lemma.txt").read_text("utf-8").splitlines()
    lemmas = dict(line.split("\t") for line in lines)
    return [
        lemmas[id_].split(",")[0] for id_ in (folder / "imagenet21k_goog_synsets.txt").read_text().split()
    ]


def likeliest(logits: Floats) -> Floats:
    """(rows, objects) to (rows, 100): the numbers of the 50 best objects, then their softmax scores."""
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    best = np.sort(np.argpartition(-odds, min(KEPT, odds.shape[1]) - 1, axis=1)[:, :KEPT])
    best = np.take_along_axis(best, np.argsort(-np.take_along_axis(odds, best, 1), kind="stable"), 1)
    return np.hstack([best, np.take_along_axis(odds, best, 1) / odds.sum(1, keepdims=True)], dtype=np.float32)


class Objects(ImageEncoder):
    """Each frame stands for one segment of the video. `model` is on Hugging Face, or `local-dir:FOLDER`."""

    model: str = DEFAULT
    frames: int = Field(16, ge=1, le=1024)

    @property
    def fast_on_cpu(self) -> Recipe:
        return "int8-v1" if self.model == DEFAULT else "fp32"

    def fit(self) -> Fit:
        pixels = self._config()["pretrained_cfg"]
        _, height, width = pixels["input_size"]
        resize = int(max(height, width) / pixels.get("crop_pct", 0.875))
        return Fit(height, width, "crop", resize, pixels.get("interpolation", "bicubic"))

    def network(self) -> Network:
        folder, config = self._folder(), self._config()
        weights, pixels = weight_files(folder)[0], config["pretrained_cfg"]
        plain = re.fullmatch(r"vit_(tiny|small|base|large)_patch\d+_\d+", config["architecture"])
        usual = is_readable(weights) and config.get("global_pool", "token") == "token"
        layout = Layout("timm", "", 64) if plain and usual and "model_args" not in config else None
        return Network(weights, model_digest(folder, (CONFIG,)), layout, pixels["mean"], pixels["std"])

    def module(self) -> Any:
        import timm

        return timm.create_model(f"local-dir:{self._folder()}", pretrained=True)

    def finish(self, output: Floats) -> Floats:
        return likeliest(output)

    def _folder(self) -> Path:
        scheme, _, rest = self.model.partition(":")
        return Path(rest).expanduser() if scheme == "local-dir" else hub_folder(self.model)

    def _config(self) -> dict[str, Any]:
        folder = self._folder()
        try:
            config: dict[str, Any] = json.loads((folder / CONFIG).read_bytes())
            if config["num_classes"] == CLASSES and config["pretrained_cfg"] and weight_files(folder):
                return config
        except (OSError, ValueError, KeyError, TypeError):
            pass
        raise ZsarError(
            f"{self.model} is no timm model of the {CLASSES:,} ImageNet-21k classes; try {DEFAULT}"
        )
