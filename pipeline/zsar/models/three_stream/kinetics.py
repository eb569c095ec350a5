"""Skeleton features from the frozen Kinetics ST-GCN."""

import hashlib
import pickle
import threading
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch

from zsar.errors import ZsarError
from zsar.models.three_stream.st_gcn import JOINTS, PUBLISHED_WIDTHS, StGcn
from zsar.schema import Floats

FRAMES = 300
_LOCK = threading.Lock()


def load(path: Path) -> StGcn:
    """The published network with a checkpoint's weights and adjacency."""
    network = StGcn()
    try:
        saved = torch.load(path, map_location="cpu", weights_only=True)
        state = {key.removeprefix("module."): value for key, value in saved.get("state_dict", saved).items()}
        network.load_state_dict({key: value for key, value in state.items() if not key.startswith("fcn.")})
    except (OSError, RuntimeError, pickle.UnpicklingError, EOFError, AttributeError, LookupError) as error:
        raise ZsarError(
            f"{path} does not hold the weights of the Kinetics ST-GCN; "
            "set models.motion.checkpoint to a whole copy of st_gcn.kinetics-6fa43f73.pth"
        ) from error
    return network.eval()


@lru_cache(maxsize=1)
def _remembered(path: Path, size: int, modified: int) -> tuple[StGcn, dict[bytes, Floats]]:
    return load(path), {}


@torch.inference_mode()
def features(path: Path, skeletons: Iterable[Floats]) -> Floats:
    """(videos, 256). They are the same in every split, so a process computes each clip's once."""
    if not path.is_file():
        raise ZsarError(f"{path} is missing; download the Kinetics ST-GCN or unset models.motion.checkpoint")
    with _LOCK:
        network, known = _remembered(path, path.stat().st_size, path.stat().st_mtime_ns)
    rows = []
    for skeleton in skeletons:
        clip = np.asarray(skeleton[:FRAMES], np.float32).reshape(-1, 2, JOINTS, 3)
        key = hashlib.sha256(clip.tobytes()).digest()
        if key not in known:
            padded = torch.zeros(2, FRAMES, JOINTS, 3)
            padded[:, : len(clip)] = torch.tensor(clip).transpose(0, 1)
            known[key] = network(padded).mean(dim=0).numpy()
        rows.append(known[key])
    return np.array(rows, np.float32).reshape(-1, PUBLISHED_WIDTHS[-1])
