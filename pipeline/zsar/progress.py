"""Progress bars, on standard error."""

import sys
from collections.abc import Iterable
from typing import Any

from tqdm import tqdm


def progress(title: str, unit: str, total: int, items: Iterable[Any] | None = None) -> tqdm:
    """A bar with the rate and the time left. Quick work shows none, and a log file gets few updates."""
    interval = 0.2 if sys.stderr.isatty() else 10
    return tqdm(items, title, total, unit=unit, delay=1, mininterval=interval, smoothing=0.1)
