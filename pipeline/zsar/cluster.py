"""Running tasks on Dask: on local workers, on an existing scheduler, or in SLURM or PBS jobs."""

import logging
import os
import socket
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import islice
from typing import Any, TypeVar

import dask
import distributed

from zsar.encoders.devices import pick_device
from zsar.errors import ZsarError
from zsar.settings import Settings, cores

log = logging.getLogger(__name__)

Item = TypeVar("Item")
Result = TypeVar("Result")

ATTEMPTS = 5
"""How often a task is sent again after the scheduler has given it up for killing its workers."""

_busy = threading.Lock()


@contextmanager
def _connect(settings: Settings) -> Iterator[distributed.Client]:
    with ExitStack() as stack:
        try:
            client = distributed.Client(settings.scheduler or stack.enter_context(_cluster(settings)))
        except (OSError, TypeError, ValueError) as error:
            where = settings.scheduler or settings.queue or "local workers"
            raise ZsarError(f"cannot start Dask on {where}: {' '.join(str(error).split())}") from error
        yield stack.enter_context(client)


def _cluster(settings: Settings) -> Any:
    if not settings.queue:
        return distributed.LocalCluster(
            n_workers=settings.workers,
            threads_per_worker=1,
            memory_limit=0,
            dashboard_address=None,
            silence_logs=logging.ERROR,
        )
    from dask_jobqueue import PBSCluster, SLURMCluster

    options = {"processes": 1, "scheduler_options": {"dashboard_address": None}} | settings.queue_options
    cluster = {"slurm": SLURMCluster, "pbs": PBSCluster}[settings.queue](**options)
    jobs = max(settings.workers, 1)
    cluster.adapt(minimum_jobs=jobs, maximum_jobs=jobs)  # a fixed number, but one that ends is replaced
    log.info("waiting for %d %s job(s)", jobs, settings.queue)
    return cluster


def scatter(
    work: Callable[[Item, Settings], Result], items: Iterable[Item], settings: Settings
) -> Generator[Result, None, None]:
    """Do `work` for each item, in any order and perhaps twice. Items are drawn only as workers need them."""
    waiting, running = iter(items), dict[distributed.Future, tuple[Item, int]]()
    with dask.config.set({"distributed.admin.tick.limit": "1h"}), _connect(settings) as client:

        def submit(item: Item, attempt: int) -> None:
            running[client.submit(_run, work, _Sealed(item), settings, pure=False)] = item, attempt

        while True:
            for item in islice(waiting, max(0, 2 * max(len(client.nthreads()), 1) - len(running))):
                submit(item, 1)
            if not running:
                return
            try:
                finished = distributed.wait([*running], 2, "FIRST_COMPLETED").done
            except TimeoutError:
                continue
            for future in finished:
                item, attempt = running.pop(future)
                try:
                    yield future.result()
                except distributed.KilledWorker as error:
                    if attempt == ATTEMPTS:
                        raise ZsarError("the workers keep dying; give them more memory or time") from error
                    submit(item, attempt + 1)


class _Sealed:
    """Keeps Dask from searching an item for tasks of its own."""

    def __init__(self, item: Any) -> None:
        self.item = item


def _run(work: Callable[[Any, Settings], Result], sealed: _Sealed, settings: Settings) -> Result:
    """A worker does one task at a time, with its share of the machine."""
    with _busy:
        rank, sharers = _place()
        allotted = min(cores(), settings.queue_options.get("cores", cores()) * sharers)
        threads = settings.threads if "threads" in settings.model_fields_set else max(1, allotted // sharers)
        device = pick_device(settings.device)
        if device == "cuda":
            import torch

            device = f"cuda:{rank % torch.cuda.device_count()}"
        return work(sealed.item, settings.model_copy(update={"threads": threads, "device": device}))


def _hardware(dask_worker: distributed.Worker) -> tuple[str, tuple[Any, ...]]:
    affinity = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None
    hardware = socket.gethostname(), affinity, os.environ.get("CUDA_VISIBLE_DEVICES")
    return str(dask_worker.name), hardware


@cache
def _place() -> tuple[int, int]:
    """This worker's rank among those that see the same cores and GPUs, and their number."""
    me = distributed.get_worker()
    workers = distributed.get_client().run(_hardware, on_error="ignore")
    name, hardware = _hardware(me)
    sharers = sorted({name, *(other for other, same in workers.values() if same == hardware)})
    return sharers.index(name), len(sharers)
