"""Feeds one loaded model with samples from many videos."""

import threading
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, Full, Queue

from zsar.encoders.base import Runner
from zsar.schema import Floats, Pixels

POLL_SECONDS = 0.02


class Lane:
    """`submit` blocks while the model has enough waiting, which is what bounds memory."""

    def __init__(self, runner: Runner, stop: threading.Event) -> None:
        self._runner, self._stop = runner, stop
        self._queue: Queue[tuple[Pixels, Future[Floats]]] = Queue(runner.batch * runner.streams)
        self._threads = [threading.Thread(target=self._serve, daemon=True) for _ in range(runner.streams)]
        for thread in self._threads:
            thread.start()

    def submit(self, sample: Pixels) -> Future[Floats]:
        row: Future[Floats] = Future()
        while not self._stop.is_set():
            with suppress(Full):
                self._queue.put((sample, row), timeout=POLL_SECONDS)
                break
        return row

    def join(self) -> None:
        """After `stop` is set, wait for the batches that are running."""
        for thread in self._threads:
            thread.join()

    def _serve(self) -> None:
        while not self._stop.is_set():
            batch = []
            with suppress(Empty):
                batch.append(self._queue.get(timeout=POLL_SECONDS))
                while len(batch) < self._runner.batch:
                    batch.append(self._queue.get_nowait())
            if not batch:
                continue
            try:
                done = [*zip(batch, self._runner.encode([sample for sample, _ in batch]), strict=True)]
            except BaseException as error:  # raised again by whoever waits for these rows
                for _, future in batch:
                    future.set_exception(error)
            else:
                for (_, future), row in done:
                    future.set_result(row)
