"""From a caller's loose arguments to videos and encoders."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from zsar.datasets.listing import list_paths
from zsar.encoders.base import Encoder
from zsar.encoders.devices import TIERS, best_recipe
from zsar.encoders.image import ImageEncoder
from zsar.errors import ZsarError
from zsar.registry import ENCODERS, configure

StrPath = str | os.PathLike[str]


def gather(paths: StrPath | Iterable[StrPath], frame_folders: bool | None) -> dict[str, Path]:
    """Videos by id, which is relative to the path given. If that leaves two alike, ids start with it."""
    roots = [*dict.fromkeys(map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths))]
    if not roots:
        raise ZsarError("no video was given; name a video, a folder or a list file")
    found = [video for root in roots for video in list_paths(root, frame_folders)]
    videos = dict(found)
    return videos if len(videos) == len(set(found)) else {path.as_posix(): path for _, path in found}


def choose_encoder(name: str, block: Mapping[str, Any], device: str, where: str) -> Encoder:
    """As in params.yaml, but `precision` may also be a tier, and is `fast` unless given."""
    values = dict(block)
    tier = values.pop("precision") if values.get("precision") in TIERS else None
    encoder = configure(ENCODERS, name, values, where)
    if "precision" in values or "precision" not in type(encoder).model_fields:
        return encoder
    if not isinstance(encoder, ImageEncoder):  # its default is exact
        return encoder.model_copy(update={"precision": best_recipe(tier or "exact", device, "fp32")})
    return encoder.model_copy(update={"precision": best_recipe(tier or "fast", device, encoder.fast_on_cpu)})
