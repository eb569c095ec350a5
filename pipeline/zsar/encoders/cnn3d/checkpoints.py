"""Loading an OpenMMLab checkpoint into a backbone, without running anything that it names."""

import pickletools
import zipfile
from pathlib import Path

import torch
from torch.serialization import get_unsafe_globals_in_checkpoint, safe_globals

from zsar.errors import ZsarError

HEADS = ("cls_head.", "fc8.", "data_preprocessor.")


class _Ignored:
    """Takes the place of each object saved beside the weights, such as mmengine's HistoryBuffer."""

    def __init__(self, *args: object) -> None:
        pass

    def __setstate__(self, state: object) -> None:
        pass


def load_checkpoint(backbone: torch.nn.Module, path: Path, model: str) -> None:
    """Fill every weight of `backbone` from a checkpoint of it, or of a whole recognizer."""
    saved = {
        key: tensor
        for name, tensor in _tensors(path).items()
        if not (key := name.removeprefix("module.").removeprefix("backbone.")).startswith(HEADS)
    }
    wanted = backbone.state_dict()
    saved = {key: wanted[key] for key in wanted if key.endswith("num_batches_tracked")} | saved
    faults = [f"it lacks {key}" for key in wanted if key not in saved]
    for key, tensor in saved.items():
        if key not in wanted:
            faults.append(f"it has an extra {key!r}")
        elif tensor.shape != wanted[key].shape:
            faults.append(f"{key} is {tuple(tensor.shape)}, not {tuple(wanted[key].shape)}")
    if faults:
        raise ZsarError(
            f"{path} does not match {model} in {len(faults)} of its weights ({faults[0]}); "
            f"give a checkpoint of mmaction2's {model}"
        )
    backbone.load_state_dict(saved)


def _tensors(path: Path) -> dict[str, torch.Tensor]:
    if not path.is_file():
        raise ZsarError(f"there is no checkpoint file at {path}; correct the path")
    try:
        with safe_globals([(_Ignored, name) for name in _named_in(path)]):
            content = torch.load(path, map_location="cpu", weights_only=True)
        state = content.get("state_dict", content)
        return {str(key): value for key, value in state.items() if isinstance(value, torch.Tensor)}
    except Exception as error:  # what a damaged file raises has no narrower type
        raise ZsarError(
            f"{path} is damaged, or is not a checkpoint that loads without running code; "
            "fetch it again, or save its state_dict alone"
        ) from error


def _named_in(path: Path) -> list[str]:
    """The classes and functions that a checkpoint names. torch keeps its own meaning for those it trusts."""
    if zipfile.is_zipfile(path):
        return get_unsafe_globals_in_checkpoint(path)
    with path.open("rb") as file:  # torch's older format: three pickles of header, then the content's
        steps = [step for _ in range(4) for step in pickletools.genops(file)]
    names = {str(name).replace(" ", ".") for code, name, _ in steps if code.name == "GLOBAL"}
    return [name.replace("__builtin__.", "builtins.") for name in names]
