"""What is missing from the cache, as one task for each video."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from zsar.encoders.base import Encoder
from zsar.store.digests import Content
from zsar.store.table import FLUSH_SECONDS, Table, places, row_keys
from zsar.video.requests import VERSION, DecoderName, Fit

CHECKED_ROWS = 250_000
"""Up to this many rows, planning reads them all. Beyond, damage is noticed when they are exported."""


@dataclass(frozen=True)
class Kind:
    """An encoder, with the table of the cache that holds its rows."""

    encoder: Encoder
    decoder: DecoderName
    fit: Fit
    table: Table

    @classmethod
    def of(cls, encoder: Encoder, decoder: DecoderName, caches: Sequence[Path]) -> Self:
        fit, sampling = encoder.fit(), encoder.sampling
        frames = {
            "decoder": [decoder, VERSION],
            type(sampling).__name__: asdict(sampling),
            "fit": asdict(fit),
        }
        identity = {"kind": encoder.kind, "frames": frames, **encoder.identity()}
        return cls(encoder, decoder, fit, Table(caches, identity, getattr(encoder, "model", "")))


class Task(NamedTuple):
    content: Content
    samples: dict[str, tuple[int, ...]]
    """The missing samples of each kind."""


class _Gaps:
    """The rows of one kind that are missing. `digests` are sorted, and so are the keys."""

    def __init__(self, kind: Kind, digests: Sequence[str], check: bool) -> None:
        self._table, self._tried = kind.table, dict[Path, set[str]]()
        keys = row_keys(digests, range(kind.encoder.samples))
        self._keys, self.missing = keys.ravel(), np.ones(keys.shape, bool)
        self.update()
        if check or keys.size <= CHECKED_ROWS:
            listed = ~self.missing
            self.missing[listed] = [row is None for row in kind.table.read(keys[listed])]

    def update(self) -> None:
        """Strike off the rows of the shards that are new."""
        for _, entries in self._table.shards(self._tried) if self._keys.size else ():
            found = places(entries["key"], self._keys)
            self.missing.flat[found[found >= 0]] = False


class Plan:
    """The videos that lack a row of `kinds`. Missing rows of `along` are computed from the same decode."""

    def __init__(
        self, contents: Sequence[Content], kinds: Mapping[str, Kind], along: Mapping[str, Kind], check: bool
    ) -> None:
        by_digest = {content.digest: content for content in reversed(contents)}
        self._contents = [by_digest[digest] for digest in sorted(by_digest)]
        digests = [content.digest for content in self._contents]
        self._gaps = {name: _Gaps(kind, digests, check) for name, kind in kinds.items()}
        self._videos: NDArray[np.intp] = np.flatnonzero(
            np.any([gaps.missing.any(axis=1) for gaps in self._gaps.values()], axis=0)
        )
        if len(self):
            self._gaps |= {name: _Gaps(kind, digests, False) for name, kind in along.items()}

    def __len__(self) -> int:
        return len(self._videos)

    def __iter__(self) -> Iterator[Task]:
        """In a random order, and skipping what others finish meanwhile, so that two runs share the work."""
        due = time.monotonic() + FLUSH_SECONDS / 3
        for video in np.random.default_rng().permutation(self._videos):
            if (start := time.monotonic()) > due:
                for gaps in self._gaps.values():
                    gaps.update()
                due = start + max(
                    FLUSH_SECONDS / 3, 20 * (time.monotonic() - start)
                )  # on a slow disk, less often
            missing = {name: np.flatnonzero(gaps.missing[video]) for name, gaps in self._gaps.items()}
            yield Task(self._contents[video], {name: (*s.tolist(),) for name, s in missing.items() if len(s)})
