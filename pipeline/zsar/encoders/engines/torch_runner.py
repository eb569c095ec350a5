"""Runs any image model with torch: on a GPU, or on the CPU if it is no plain ViT."""

from collections.abc import Callable, Sequence

import numpy as np
import torch

from zsar.encoders.base import Compute, Runner
from zsar.schema import Floats, Pixels

CPU_BATCH = 8


def torch_runner(
    model: torch.nn.Module,
    mean: Sequence[float],
    std: Sequence[float],
    half: bool,
    compute: Compute,
    finish: Callable[[Floats], Floats],
) -> Runner:
    """Bytes go to the device from pinned memory and are normalised there, while the last batch runs."""
    device = torch.device(compute.device)
    on_gpu = device.type == "cuda"
    torch.set_num_threads(compute.threads)
    torch.backends.cudnn.allow_tf32 = False
    model = model.eval().to(device)
    shift, scale = 255 * torch.tensor([mean, std], device=device)[..., None, None]

    def encode(samples: Sequence[Pixels]) -> list[Floats]:
        frames = torch.empty((len(samples), *samples[0].shape[1:]), dtype=torch.uint8, pin_memory=on_gpu)
        np.concatenate(samples, out=frames.numpy())
        with torch.inference_mode(), torch.autocast(device.type, torch.float16, enabled=half):
            pixels = (frames.to(device, non_blocking=True).permute(0, 3, 1, 2) - shift) / scale
            outputs = model(pixels).float().cpu().numpy()
        return [finish(output[None]) for output in outputs]

    return Runner(encode, compute.batch if on_gpu else CPU_BATCH, streams=2 if on_gpu else 1)
