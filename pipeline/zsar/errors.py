"""The errors that users are meant to read."""

import io
import logging
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches


class ZsarError(Exception):
    """A fault that the user can fix. Its message is one line that names the cause and the fix."""


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown `name`: its nearest match, or else what is known."""
    choices = list(known)
    if nearest := get_close_matches(name, choices, n=1):
        return f"did you mean '{nearest[0]}'?"
    return "choose from " + ", ".join(choices[:12]) + (", ..." if len(choices) > 12 else "")


def some(names: Sequence[str]) -> str:
    """The first few of a list, for a message."""
    return ", ".join(names[:3]) + ", ..." * (len(names) > 3)


@contextmanager
def as_program() -> Iterator[None]:
    """Around a command: log to standard error, and end a user's mistake or Ctrl-C with one line."""
    log, handler = logging.getLogger("zsar"), logging.StreamHandler()
    handler.setFormatter(logging.Formatter("zsar: %(message)s"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)  # as a batch system ends a job
    try:
        yield
    except (ZsarError, OSError) as error:
        log.error("error: %s", error)
        sys.exit(1)
    except KeyboardInterrupt:
        log.error("stopped; what was finished is in the cache, so run again to go on")
        sys.exit(130)
    finally:
        signal.signal(signal.SIGTERM, usual)
        log.removeHandler(handler)
