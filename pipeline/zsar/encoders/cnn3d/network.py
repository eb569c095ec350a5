"""mmaction2's backbones, behind the scaling, cropping and normalising of its test pipelines."""

import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import torch
from torch.nn.functional import interpolate

from zsar.encoders.base import Compute
from zsar.encoders.cnn3d.checkpoints import load_checkpoint
from zsar.encoders.cnn3d.encoders import Cnn3d
from zsar.encoders.cnn3d.extras import extra
from zsar.schema import Floats, Pixels


def import_mmaction() -> Any:
    """mmaction2 with its models, past the two faults that keep version 1.2.0 from importing them."""
    with extra("mmaction"), warnings.catch_warnings(action="ignore"):  # about models that we never build
        import mmaction.utils.dependency

        mmaction.utils.dependency.WITH_MULTIMODAL = False  # those models need an old transformers
        absent = ModuleType("mmaction.models.localizers.drn.drn")  # left out of the wheel
        absent.__dict__["DRN"] = None
        sys.modules.setdefault(absent.__name__, absent)
        import mmaction.models

    return mmaction


class Network:
    """One encoder's backbone on a device."""

    def __init__(self, encoder: Cnn3d, compute: Compute) -> None:
        mmaction = import_mmaction()
        from mmengine import Config

        torch.set_num_threads(compute.threads)
        self.encoder, self.device = encoder, torch.device(compute.device)
        model = Config.fromfile(
            Path(mmaction.__file__).parent / ".mim/configs/_base_/models" / encoder.config
        ).model
        self.backbone = mmaction.registry.MODELS.build({**model.backbone, "pretrained": None})
        load_checkpoint(self.backbone, encoder.weights(), type(encoder).__name__)
        self.backbone.to(self.device).eval()
        levels = [model.data_preprocessor.mean, model.data_preprocessor.std]
        self.mean, self.std = torch.tensor(levels, device=self.device).view(2, 3, 1, 1, 1)

    @torch.inference_mode()
    def encode(self, windows: Sequence[Pixels]) -> list[Floats]:
        """One (1, width) row for each window."""
        clips = (torch.cat([self._crops(window) for window in windows]) - self.mean) / self.std
        half = torch.autocast(self.device.type, torch.float16, enabled=self.encoder.precision == "fp16")
        with half, torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
            maps = self.backbone(clips)  # (windows x crops, width, ...)
        features = maps.float().reshape(len(windows), self.encoder.crops, maps.shape[1], -1).mean(dim=(1, 3))
        return list(features[:, None].cpu().numpy())

    def _crops(self, window: Pixels) -> torch.Tensor:
        """(crops, 3, frames, side, side): the centre, and for three crops both ends of the long side."""
        side, scale = self.encoder.crop, self.encoder.resize / min(window.shape[1:3])
        height, width = (int(length * scale + 0.5) for length in window.shape[1:3])
        top, left = (height - side) // 2, (width - side) // 2
        ends = [(top, 0), (top, 2 * left)] if width > height else [(0, left), (2 * top, left)]
        corners = [(top, left), *ends][: self.encoder.crops]
        frames = []
        for frame in torch.tensor(window, device=self.device).permute(0, 3, 1, 2):
            scaled = interpolate(frame[None].float(), (height, width), mode="bilinear").round()
            frames.append(torch.cat([scaled[..., y : y + side, x : x + side] for y, x in corners]))
        return torch.stack(frames, dim=2)
