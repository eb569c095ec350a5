"""Which device runs a model, and which numeric recipe suits it."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from zsar.errors import ZsarError

TIERS = ("exact", "fast")


def _same_everywhere(precision: Any) -> Any:
    if precision == "fast":
        raise ValueError("what that means depends on the machine; write int8-v1 for CPUs or fp16 for GPUs")
    return "fp32" if precision == "exact" else precision


Recipe = Annotated[Literal["fp32", "fp16", "int8-v1"], BeforeValidator(_same_everywhere)]


@cache
def _has_cuda() -> bool:
    if not (Path("/dev/nvidiactl").exists() or Path("/dev/dxg").exists()):  # spares importing torch
        return False
    import torch

    return torch.cuda.is_available()


def pick_device(wanted: str) -> str:
    if wanted == "auto":
        return "cuda" if _has_cuda() else "cpu"
    if wanted != "cpu" and not _has_cuda():
        raise ZsarError(f"the device is set to '{wanted}', but torch finds no GPU here; set ZSAR_DEVICE=auto")
    return wanted


def best_recipe(tier: str, device: str, fast_on_cpu: Recipe) -> Recipe:
    """What `exact` or `fast` means on a device, which may be that of workers on other machines."""
    if tier == "exact":
        return "fp32"
    if (pick_device(device) if device == "auto" else device) != "cpu":
        return "fp16"
    from zsar.encoders.engines.int8 import cpu_has_exact_int8

    return fast_on_cpu if fast_on_cpu != "fp32" and cpu_has_exact_int8() else "fp32"
