"""Decoding in child processes, because native decoders can hang or crash on a broken file.

The children come from `subprocess`: `multiprocessing` cannot start any in a Dask worker, and would
import the user's script again.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from queue import LifoQueue
from typing import Any, Self

from zsar.errors import ZsarError
from zsar.video.errors import VideoError
from zsar.video.requests import Decoded, Job

_COMMAND = (sys.executable, "-P", "-m", "zsar.video.child")  # -P: import nothing from the current folder


class _CrashError(VideoError):
    """A decoder ended without an answer."""


class DecoderPool:
    """Up to `processes` decoders, started when first needed. Its methods block, and are thread-safe.

    A call that takes over `timeout` seconds, or crashes two decoders in a row, raises VideoError.
    """

    def __init__(self, processes: int, timeout: float) -> None:
        self._timeout = timeout
        self._processes = processes
        self._closed = False
        self._lock = threading.Lock()
        self._children: set[_Child] = set()
        self._idle: LifoQueue[_Child | None] = LifoQueue()  # None is room for one more
        for _ in range(processes):
            self._idle.put(None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def decode(self, job: Job) -> Decoded:
        """As `zsar.video.decode.decode`."""
        return self._ask(replace(job, path=job.path.absolute()))

    def duration(self, path: Path) -> float:
        """As `zsar.video.decode.duration`."""
        return self._ask(path.absolute())

    def close(self) -> None:
        """Stop every decoder. Calls in progress raise ZsarError."""
        with self._lock:
            self._closed = True
            for running in self._children:
                running.process.kill()
        for child in [self._idle.get() for _ in range(self._processes)]:
            self._retire(child)
            self._idle.put(None)

    def _ask(self, question: Job | Path) -> Any:
        """A decoder may have been killed from outside, as for memory, and then the video is not to blame."""
        with suppress(_CrashError):
            return self._ask_once(question)
        return self._ask_once(question)

    def _ask_once(self, question: Job | Path) -> Any:
        child = self._idle.get()
        try:
            child = self._running(child)
            answer = child.ask(question, self._timeout)
        except BaseException:  # also Ctrl-C, which would leave half an answer in the pipe
            self._retire(child)
            child = None
            self._check_open()
            raise
        finally:
            self._idle.put(child)
        if isinstance(answer, ZsarError):
            raise answer
        return answer

    def _running(self, child: "_Child | None") -> "_Child":
        if child is not None and not child.overdue and child.process.poll() is None:
            return child
        self._retire(child)
        with self._lock:
            self._check_open()
            self._children.add(child := _Child())
        return child

    def _retire(self, child: "_Child | None") -> None:
        if child is not None:
            with self._lock:
                self._children.discard(child)
            child.close()

    def _check_open(self) -> None:
        if self._closed:
            raise ZsarError("decoding was stopped") from None


class _Child:
    """One decoding process."""

    def __init__(self) -> None:
        self.overdue = False
        theirs, ours = os.pipe()
        self._lifeline = os.fdopen(ours, "wb")
        # The child must find this very package, also where only sys.path knows of it.
        paths = filter(None, [os.environ.get("PYTHONPATH"), str(Path(__file__).absolute().parents[2])])
        try:
            self.process = subprocess.Popen(
                [*_COMMAND, str(theirs)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                pass_fds=[theirs],
                process_group=0,  # out of reach of the terminal's Ctrl-C
                env=os.environ | {"PYTHONPATH": os.pathsep.join(paths), "OPENBLAS_NUM_THREADS": "1"},
            )
        finally:
            os.close(theirs)

    def ask(self, question: Job | Path, timeout: float) -> object:
        assert self.process.stdin and self.process.stdout
        timer = threading.Timer(timeout, self._give_up)
        timer.daemon = True
        timer.start()
        try:
            pickle.dump(question, self.process.stdin)
            self.process.stdin.flush()
            return pickle.load(self.process.stdout)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            code = self.process.wait()
            if self.overdue:
                raise VideoError(f"the decoder hung, and was stopped after {timeout:g} s") from None
            cause = signal.strsignal(-code) if code < 0 else f"exit status {code}"
            raise _CrashError(f"the decoder crashed ({cause})") from None
        finally:
            timer.cancel()
            timer.join()

    def _give_up(self) -> None:
        self.overdue = True
        self.process.kill()

    def close(self) -> None:
        self._lifeline.close()
        with suppress(BrokenPipeError), self.process:  # closes the pipes and waits
            self.process.kill()
