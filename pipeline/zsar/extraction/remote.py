"""Extraction on Dask. Each worker writes its own shards."""

from collections.abc import Generator, Mapping
from functools import partial

from zsar.cluster import scatter
from zsar.extraction.plan import Kind, Plan, Task
from zsar.extraction.worker import Done, Worker
from zsar.settings import Settings

_loaded: dict[str, Worker] = {}
"""The worker of the latest run in this process, so that its models load once."""


def run_on_dask(plan: Plan, kinds: Mapping[str, Kind], settings: Settings) -> Generator[Done, None, None]:
    return scatter(partial(_work, kinds), plan, settings)


def _work(kinds: Mapping[str, Kind], tasks: list[Task], settings: Settings) -> list[Done]:
    if (run := repr((kinds, settings))) not in _loaded:
        _unload()
        _loaded[run] = Worker(kinds, settings)
    try:
        return [*_loaded[run].run(tasks)]
    except BaseException:
        _unload()
        raise


def _unload() -> None:
    while _loaded:
        _loaded.popitem()[1].close()
