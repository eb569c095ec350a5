"""Extraction on Dask, in chunks short enough to be repeated. Each worker writes its own shards."""

import time
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import closing
from functools import partial
from itertools import islice

from zsar.cluster import scatter
from zsar.extraction.plan import Kind, Task
from zsar.extraction.worker import Done, Worker
from zsar.settings import Settings
from zsar.store.table import FLUSH_SECONDS

_loaded: dict[str, Worker] = {}
"""The worker of the latest run in this process, so that its models load once."""


def run_on_dask(tasks: Iterable[Task], kinds: Mapping[str, Kind], settings: Settings) -> Generator[Done, None, None]:
    waiting, size = iter(tasks), 1

    def chunks() -> Iterator[list[Task]]:
        while chunk := [*islice(waiting, size)]:
            yield chunk

    with closing(scatter(partial(_work, kinds), chunks(), settings)) as results:
        for done, seconds in results:
            size = max(1, min(4 * len(done), int(len(done) * FLUSH_SECONDS / seconds)))
            yield from done


def _work(kinds: Mapping[str, Kind], tasks: list[Task], settings: Settings) -> tuple[list[Done], float]:
    start, run = time.monotonic(), repr((kinds, settings))
    if run not in _loaded:
        _unload()
        _loaded[run] = Worker(kinds, settings)
    try:
        return [*_loaded[run].run(tasks)], time.monotonic() - start
    except BaseException:
        _unload()
        raise


def _unload() -> None:
    while _loaded:
        _loaded.popitem()[1].close()
