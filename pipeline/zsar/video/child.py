"""A decoding process of `pool`: it answers pickled questions on its standard input and output."""

import fcntl
import os
import pickle
import signal
import sys
import threading
from pathlib import Path

from zsar.errors import ZsarError
from zsar.video.decode import decode, duration
from zsar.video.errors import VideoError


def die_with_parent(lifeline: int) -> None:
    """End when the pipe `lifeline` closes, as it does however the parent ends."""

    def watch() -> None:
        os.read(lifeline, 1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    # A hung decoder may hold the GIL and so stop that thread. On Linux, SIGIO kills without it.
    signal.signal(signal.SIGIO, signal.SIG_DFL)
    fcntl.fcntl(lifeline, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)


def serve() -> None:
    """Answer a Job with its frames and a Path with its duration, or either with a ZsarError."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not end up among the answers
    while True:
        try:
            question = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        answer: object
        try:
            answer = duration(question) if isinstance(question, Path) else decode(question)
        except ZsarError as error:
            answer = error
        except Exception as error:  # whatever one file provokes, the others go on
            answer = VideoError(f"the decoder failed ({error!r})")
        pickle.dump(answer, answers, pickle.HIGHEST_PROTOCOL)
        answers.flush()
        del answer


if __name__ == "__main__":
    for stop in (signal.SIGINT, signal.SIGTERM):  # a batch system signals every process; the parent decides
        signal.signal(stop, signal.SIG_IGN)
    die_with_parent(int(sys.argv[1]))
    serve()
