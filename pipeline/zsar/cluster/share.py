"""A worker's share of its machine."""

import errno
import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count

from zsar.encoders.devices import pick_device
from zsar.settings import Settings, cores

_busy = threading.Lock()


@contextmanager
def own_share(settings: Settings, allotted: int) -> Iterator[Settings]:
    """A worker does one chunk at a time, on the threads `allotted` to it by Dask and on a GPU of its own."""
    threads = settings.threads if "threads" in settings.model_fields_set else min(allotted, cores())
    with _busy:
        if (device := pick_device(settings.device)) == "cuda":
            device = f"cuda:{_turn()[0] % _gpus()}"
        yield settings.model_copy(update={"threads": threads, "device": device})


def _gpus() -> int:
    import torch

    return torch.cuda.device_count()


@cache
def _turn() -> tuple[int, socket.socket]:
    """The lowest number that no live worker with the same GPUs has, and the claim on it.

    The claim is a name in Linux's abstract namespace: nothing listens on it, and it ends with the process.
    """
    claim, gpus = socket.socket(socket.AF_UNIX), os.environ.get("CUDA_VISIBLE_DEVICES", "all")
    for number in count():
        try:
            claim.bind(f"\0zsar-gpu-{number}-{gpus}"[:100])
            break
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
    return number, claim
