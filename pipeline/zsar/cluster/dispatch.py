"""Hands items to Dask's workers, in chunks short enough that a killed worker costs little."""

import asyncio
import logging
import sys
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from logging.handlers import BufferingHandler
from math import ceil
from typing import Any, Protocol, TypeVar

import dask
import distributed

from zsar.cluster.crew import Crew
from zsar.cluster.local import LocalCrew
from zsar.cluster.share import own_share
from zsar.errors import ZsarError
from zsar.settings import Settings

log = logging.getLogger(__name__)

Item = TypeVar("Item", covariant=True)
Result = TypeVar("Result")

CHUNK_SECONDS = 15
PATIENCE_SECONDS = 20
ATTEMPTS = 3
"""How often a chunk is sent, if the scheduler keeps giving it up because its workers die."""


class Items(Protocol[Item]):
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Item]: ...


@dataclass(frozen=True)
class _Chunk:
    """Dask does not search a bound method for tasks of its own, as it would a list among the arguments."""

    work: Callable[[list[Any], Settings], Iterable[Any]]
    items: list[Any]
    settings: Settings
    attempt: int = 1

    def run(self) -> tuple[list[Any] | ZsarError, float, list[str]]:
        """A user's mistake is returned, because Dask logs whatever is raised with a traceback."""
        try:
            threads = distributed.get_worker().state.nthreads
            with own_share(self.settings, threads) as settings, _warnings() as said:
                start = time.monotonic()
                return [*self.work(self.items, settings)], time.monotonic() - start, said
        except ZsarError as error:
            return error, 0, []


@contextmanager
def _warnings() -> Iterator[list[str]]:
    """Collects what zsar warns of on a worker, whose own log nobody watches."""
    said: list[str] = []
    logger, handler = logging.getLogger("zsar"), BufferingHandler(sys.maxsize)
    handler.setLevel(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield said
    finally:
        logger.removeHandler(handler)
        said += [record.getMessage() for record in handler.buffer]


def scatter(
    work: Callable[[list[Item], Settings], Iterable[Result]], items: Items[Item], settings: Settings
) -> Generator[Result, None, None]:
    """The results of `work` on lists of items, in any order. Items are drawn only as workers need them.

    `work` gets the settings of its worker's share of the machine. It may run twice on the same items.
    """
    where = settings.scheduler or settings.queue or "this machine"
    with dask.config.set({"distributed.admin.tick.limit": "1h"}), ExitStack() as stack:
        try:
            client, crew = _connect(settings, stack)
        except (OSError, RuntimeError, TypeError, ValueError) as error:
            raise ZsarError(f"cannot start Dask on {where}: {' '.join(str(error).split())}") from error
        dispatch = _Dispatch(client, crew, where)
        yield from dispatch.results(_Chunk(work, [], settings), items)


def _connect(settings: Settings, stack: ExitStack) -> tuple[distributed.Client, Crew | None]:
    """A client, and the workers that are this run's to keep alive."""
    for logger in map(logging.getLogger, ("distributed", "distributed.client", "distributed.scheduler")):
        stack.callback(logger.setLevel, logger.level)
        logger.setLevel(logging.CRITICAL)  # what matters is raised, and a lost worker is routine
    crew: Crew | None = None
    if not settings.scheduler:
        if settings.queue:
            from zsar.cluster.jobs import JobCrew

            crew = JobCrew(settings)
        else:
            crew = LocalCrew(settings)
        stack.callback(crew.close)
    client = distributed.Client(crew.cluster if crew else settings.scheduler, set_as_default=False)
    stack.callback(client.close)
    return client, crew


class _Dispatch:
    """Keeps two chunks out for each worker: one to run, and one to start at once after it."""

    def __init__(self, client: distributed.Client, crew: Crew | None, where: str) -> None:
        self._client, self._crew, self._where = client, crew, where
        self._running: dict[Future[Any], _Chunk] = {}
        self._said: set[str] = set()
        self._alone_since = time.monotonic()

    def results(self, empty: _Chunk, items: Items[Any]) -> Iterator[Any]:
        waiting, left, size = iter(items), len(items), 1
        while left or self._running:
            threads = self._workers()
            while left and len(self._running) < 2 * len(threads):
                fair = ceil(left / (2 * len(threads)))  # smaller at the end, so that all finish together
                count = min(left, max(min(size, fair), min(threads)))
                self._submit(replace(empty, items=[*islice(waiting, count)]))
                left -= count
            if not self._running:
                time.sleep(0.1)
            for future in wait(self._running, 1, FIRST_COMPLETED).done:
                if outcome := self._collect(future):
                    done, seconds = outcome
                    size = min(4 * len(done), int(len(done) * CHUNK_SECONDS / max(seconds, 1e-3)))
                    yield from done

    def _workers(self) -> list[int]:
        """The threads of each worker that has joined."""
        if self._crew:
            self._crew.tend()
        try:
            threads = [*self._client.nthreads().values()]
        except (OSError, AttributeError, CancelledError) as error:  # a closed client has no `scheduler`
            raise self._lost() from error
        if threads:
            self._alone_since = time.monotonic()
        elif time.monotonic() - self._alone_since > PATIENCE_SECONDS:
            log.info("waiting for a worker on %s", self._where)
            self._alone_since = float("inf")
        return threads

    def _submit(self, chunk: _Chunk) -> None:
        """The result is fetched in the background: if its worker dies first, another must be started."""
        remote = self._client.submit(chunk.run, pure=False)

        async def fetch() -> Any:
            return await self._client.gather(remote, asynchronous=True)

        assert self._client.loop
        self._running[asyncio.run_coroutine_threadsafe(fetch(), self._client.loop.asyncio_loop)] = chunk  # type: ignore[attr-defined]

    def _collect(self, future: Future[Any]) -> tuple[list[Any], float] | None:
        chunk = self._running.pop(future)
        try:
            done, seconds, said = future.result()
        except distributed.KilledWorker as error:
            if chunk.attempt == ATTEMPTS:
                raise ZsarError("the workers keep dying; give them more memory or time") from error
            self._submit(replace(chunk, attempt=chunk.attempt + 1))
            return None
        except (CancelledError, distributed.comm.CommClosedError) as error:
            raise self._lost() from error
        for message in sorted({*said} - self._said):
            log.warning("%s", message)
        self._said.update(said)
        if isinstance(done, ZsarError):
            raise done
        if self._crew:
            self._crew.losses = 0
        return done, seconds

    def _lost(self) -> ZsarError:
        return ZsarError(
            f"the scheduler on {self._where} has gone; what was finished is cached, so run again"
        )
