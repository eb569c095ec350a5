"""Image-text models by name: where their files are, and what their configuration says."""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

from zsar.encoders.engines.vit import Layout, is_readable
from zsar.encoders.hub import CONFIGS, hub_folder, model_digest, weight_files
from zsar.errors import ZsarError, suggest
from zsar.settings import home
from zsar.store.files import publish
from zsar.video.requests import Fit

CONFIG = "open_clip_config.json"

BACKBONES = {
    "clip-b16": "hf-hub:timm/vit_base_patch16_clip_224.openai",
    "siglip2-b16": "hf-hub:timm/ViT-B-16-SigLIP2",
}
"""The short names."""

_PLAIN_VIT = {"image_size", "layers", "width", "patch_size", "head_width", "mlp_ratio"}
_PLAIN_SIGLIP = {"timm_model_pretrained": False, "timm_pool": "map", "timm_proj": "none"}
_TEXT_SIZES = {
    "context_length",
    "vocab_size",
    "hf_tokenizer_name",
    "tokenizer_kwargs",
    "width",
    "heads",
    "layers",
}
_SIGLIP_TEXT = {"no_causal_mask": True, "proj_bias": True, "pool_type": "last", "norm_kwargs": {"eps": 1e-6}}
_TANH = {"act_kwargs": {"approximate": "tanh"}}
_OPENAI_PIXELS = {"mean": [0.48145466, 0.4578275, 0.40821073], "std": [0.26862954, 0.26130258, 0.27577711]}


def is_backbone(name: str) -> bool:
    return name in BACKBONES or ":" in name


def check_name(name: str) -> str:
    if not is_backbone(name):
        raise ValueError(
            "name an open_clip model as ARCHITECTURE:TAG, hf-hub:ORG/REPO or local-dir:FOLDER, or "
            + suggest(name, BACKBONES)
        )
    return name


@dataclass(frozen=True)
class Backbone:
    """A folder that open_clip can load as `local-dir:`."""

    folder: Path

    @cached_property
    def config(self) -> dict[str, Any]:
        try:
            config: dict[str, Any] = json.loads((self.folder / CONFIG).read_bytes())
            config["model_cfg"]["vision_cfg"]
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ZsarError(f"{self.folder} has no valid {CONFIG}, so it is no open_clip model") from error
        if len(weight_files(self.folder)) != 1:
            raise ZsarError(f"{self.folder} must hold exactly one file of weights")
        return config

    @property
    def weights(self) -> Path:
        return weight_files(self.folder)[0]

    @property
    def pixels(self) -> dict[str, Any]:
        """The preprocessing, with open_clip's defaults."""
        given = {key: value for key, value in self.config.get("preprocess_cfg", {}).items() if value}
        return _OPENAI_PIXELS | {"interpolation": "bicubic", "resize_mode": "shortest"} | given

    @property
    def fit(self) -> Fit:
        size = self.config["model_cfg"]["vision_cfg"].get("image_size", 224)
        height, width = (size, size) if isinstance(size, int) else size
        interpolation = self.pixels["interpolation"]
        if self.pixels["resize_mode"] == "shortest":
            return Fit(height, width, "crop", max(height, width), interpolation)
        return Fit(
            height, width, "squash" if self.pixels["resize_mode"] == "squash" else "pad", None, interpolation
        )

    @property
    def layout(self) -> Layout | None:
        """How to read the image tower, if it is a plain ViT that the CPU engine can build."""
        model = self.config["model_cfg"]
        vision = model["vision_cfg"]
        if not is_readable(self.weights) or "multimodal_cfg" in model:
            return None
        if vision.keys() <= _PLAIN_VIT and isinstance(vision.get("layers", 12), int):
            return Layout(
                "open_clip", "visual.", vision.get("head_width", 64), model.get("quick_gelu", False)
            )
        name = vision.get("timm_model_name", "")
        plain = vision == _PLAIN_SIGLIP | {"image_size": vision.get("image_size"), "timm_model_name": name}
        if plain and re.fullmatch(r"vit_(base|large)_patch\d+_siglip_\d+", name):
            return Layout("timm", "visual.trunk.", 64)
        return None

    @property
    def siglip_text(self) -> tuple[int, bool] | None:
        """The heads of the text tower and whether its GELU is the tanh form, if that tower is SigLIP's."""
        model = self.config["model_cfg"]
        text = {key: value for key, value in model.get("text_cfg", {}).items() if key not in _TEXT_SIZES}
        if self.layout and not model.get("quick_gelu") and text in (_SIGLIP_TEXT, _SIGLIP_TEXT | _TANH):
            return model["text_cfg"]["heads"], "act_kwargs" in text
        return None

    def digest(self, text: bool = False) -> str:
        """Covers the weights and configuration and, for the text tower, the tokenizer."""
        return model_digest(self.folder, CONFIGS if text else (CONFIG,))

    def load(self) -> Any:
        """open_clip's own model, in fp32 on the CPU."""
        import open_clip

        try:
            return open_clip.create_model(f"local-dir:{self.folder}", require_pretrained=True).eval()
        except Exception as error:  # whatever a damaged or mismatched checkpoint causes
            reason = str(error).strip().splitlines()[0]
            raise ZsarError(f"open_clip cannot load the model in {self.folder}: {reason}") from error


def find_backbone(name: str) -> Backbone:
    """A short name, `hf-hub:ORG/REPO`, `local-dir:FOLDER`, or open_clip's `ARCHITECTURE:TAG`."""
    scheme, _, rest = BACKBONES.get(name, name).partition(":")
    if scheme == "hf-hub":
        return Backbone(hub_folder(rest))
    if scheme == "local-dir":
        return Backbone(Path(rest).expanduser().absolute())
    folder = home() / "open_clip" / quote(name, safe="")
    if not ((folder / CONFIG).exists() and all(path.exists() for path in folder.iterdir())):
        _assemble(scheme, rest, folder)
    return Backbone(folder)


def _assemble(architecture: str, tag: str, folder: Path) -> None:
    """Join a built-in architecture to its published weights, with the activation they were trained with."""
    import open_clip

    known = [":".join(pair) for pair in open_clip.list_pretrained()]
    if (name := f"{architecture}:{tag}") not in known:
        raise ZsarError(f"open_clip has no model '{name}'; {suggest(name, known)}")
    published = open_clip.get_pretrained_cfg(architecture, tag)
    if not published.get("hf_hub"):
        raise ZsarError(f"'{name}' is not on Hugging Face; save it in a folder and name it local-dir:FOLDER")
    source = hub_folder(published["hf_hub"].rpartition("/")[0])
    model = open_clip.get_model_config(architecture)
    if published.get("quick_gelu"):
        model["quick_gelu"] = True
    files = {path.name: path for pattern in CONFIGS for path in source.glob(pattern) if path.name != CONFIG}
    weights = min(weight_files(source), key=lambda path: not path.name.startswith("open_clip"))
    folder.mkdir(parents=True, exist_ok=True)
    for link, target in (files | {weights.name: weights}).items():
        (folder / link).unlink(missing_ok=True)
        (folder / link).symlink_to(target)
    pixels = {key: published.get(key) for key in ("mean", "std", "interpolation", "resize_mode")}
    publish(folder / CONFIG, json.dumps({"model_cfg": model, "preprocess_cfg": pixels}).encode(), "the model")
