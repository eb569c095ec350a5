"""One process's share of an extraction: decode, encode and write shards, all at the same time."""

import hashlib
import threading
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from zsar.encoders.base import Compute, Runner
from zsar.encoders.devices import pick_device
from zsar.errors import ZsarError
from zsar.extraction.lane import Lane
from zsar.extraction.plan import Kind, Task
from zsar.schema import Floats
from zsar.settings import Settings
from zsar.store.table import Writer, row_keys
from zsar.video.errors import VideoError
from zsar.video.pool import DecoderPool
from zsar.video.requests import Job, Request

Rows = dict[str, list[Future[Floats]]]


class Done(NamedTuple):
    """What became of a task. It holds no features, so it can pass through a scheduler."""

    digest: str
    computed: bool
    frames: int = 0
    failure: str = ""


class Worker:
    """Keeps its models and decoders from one `run` to the next."""

    def __init__(self, kinds: Mapping[str, Kind], settings: Settings) -> None:
        self._kinds = kinds
        self._compute = Compute(pick_device(settings.device), settings.threads, settings.batch_size)
        on_cpu = self._compute.device == "cpu"
        self._decoders = max(2, settings.threads // 2 if on_cpu else settings.threads)
        self._pool = DecoderPool(self._decoders, settings.decode_timeout)
        self._runners: dict[str, Runner] = {}

    def close(self) -> None:
        self._pool.close()

    def run(self, tasks: Iterable[Task]) -> Iterator[Done]:
        """Do the tasks. However it ends, the rows that are finished are published."""
        stop, lanes, waiting = threading.Event(), dict[str, Lane](), iter(tasks)
        decoding: dict[Future[tuple[Rows, int]], Task] = {}
        encoding: dict[Future[Floats], tuple[Task, Rows, int]] = {}  # by the row that is waited for
        with ExitStack() as stack:
            running = stack.enter_context(ExitStack())  # the lanes
            threads = stack.enter_context(ThreadPoolExecutor(self._decoders))
            stack.callback(lambda: self.close() if decoding else None)
            stack.callback(stop.set)
            # Last, so that they publish before anything is waited for: a stopped job has only seconds left.
            writers = {name: stack.enter_context(Writer(kind.table)) for name, kind in self._kinds.items()}
            while True:
                for task in islice(waiting, self._decoders - len(decoding)):
                    for name in task.samples.keys() - lanes.keys():
                        lanes[name] = Lane(self._runner(name), stop)
                        running.callback(lanes[name].join)
                    decoding[threads.submit(self._decode, task, lanes)] = task
                if not (decoding or encoding):
                    return
                awaited: list[Future[Any]] = [*decoding, *encoding]
                for future in wait(awaited, 1, FIRST_COMPLETED).done:
                    if future in encoding:
                        task, rows, frames = encoding.pop(future)
                    else:
                        task = decoding.pop(future)
                        try:
                            rows, frames = future.result()
                        except VideoError as error:
                            yield Done(task.content.digest, False, failure=str(error))
                            continue
                    if unfinished := [row for kind in rows.values() for row in kind if not row.done()]:
                        encoding[unfinished[-1]] = task, rows, frames
                    else:
                        _write(task, rows, writers)
                        yield Done(task.content.digest, bool(rows), frames)
                for writer in writers.values():
                    writer.flush_if_due()

    def _runner(self, name: str) -> Runner:
        if name not in self._runners:
            kind = self._kinds[name]
            if not kind.encoder.identity().items() <= kind.table.identity.items():
                raise ZsarError(f"this worker has other {name} weights or code than the run; share ZSAR_HOME")
            if not kind.table.exists():
                raise ZsarError(f"a worker cannot see {kind.table.caches[0]}; put the cache on a shared disk")
            self._runners[name] = kind.encoder.load(self._compute)
        return self._runners[name]

    def _decode(self, task: Task, lanes: Mapping[str, Lane]) -> tuple[Rows, int]:
        """Decode a video once for every kind, and queue each distinct sample for its model."""
        kinds = [self._kinds[name] for name in task.samples]
        if not kinds:
            return {}, 0
        requests = [
            Request(kind.encoder.sampling, kind.fit, samples)
            for kind, samples in zip(kinds, task.samples.values(), strict=True)
        ]
        decoded = self._pool.decode(Job(task.content.path, (*requests,), kinds[0].decoder, task.content.span))
        if not task.content.is_unchanged():
            raise VideoError("the file has changed since it was listed; run again")
        rows: Rows = {name: [] for name in task.samples}
        frames = 0
        for name, samples in zip(task.samples, decoded, strict=True):
            queued: dict[bytes, Future[Floats]] = {}
            for sample in samples:
                pixels = hashlib.sha256(sample.data).digest() if len(samples) > 1 else b""
                if pixels not in queued:
                    queued[pixels] = lanes[name].submit(sample)
                    frames += len(sample) * (self._kinds[name].encoder.kind != "thumbnail")
                rows[name].append(queued[pixels])
        return rows, frames


def _write(task: Task, rows: Rows, writers: Mapping[str, Writer]) -> None:
    for name, samples in task.samples.items():
        for key, future in zip(row_keys([task.content.digest], samples)[0], rows[name], strict=True):
            if not np.isfinite(row := future.result()).all():
                raise ZsarError(f"the {name} model gave no finite numbers for {task.content.path}; use fp32")
            writers[name].add(key, row)
