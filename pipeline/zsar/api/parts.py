"""The features of new videos, whole or cut into stretches of time."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from zsar.api.labellers import Features
from zsar.extraction.export import video_rows
from zsar.extraction.plan import Kind
from zsar.extraction.run import fill, find_contents
from zsar.settings import Settings
from zsar.store.digests import Content
from zsar.video.errors import VideoError
from zsar.video.pool import DecoderPool

BATCH = 256


class Part(NamedTuple):
    video: str
    span: tuple[float, float]
    content: Content

    @property
    def id(self) -> str:
        return self.video if self.content.span is None else f"{self.video} from {self.span[0]} s"


def cached_parts(
    videos: Mapping[str, Path],
    kinds: Mapping[str, Kind],
    settings: Settings,
    window: float | None,
    timed: bool,
) -> tuple[list[Part], dict[str, str]]:
    """The parts, now in the cache, and why other videos failed. Spans need a `window` or `timed`."""
    contents, failures = find_contents(videos, settings)
    parts = []
    with DecoderPool(1, settings.decode_timeout) as pool:
        for video, content in contents.items():
            try:
                length = round(pool.duration(content.path), 3) if window or timed else 0
            except VideoError as error:
                failures[video] = str(error)
            else:
                parts += _cut(video, content, length, window)
    failed = fill({part.id: part.content for part in parts}, kinds, settings).failures
    failures |= {part.video: failed[part.id] for part in parts if part.id in failed}
    return [part for part in parts if part.video not in failures], failures


def _cut(video: str, content: Content, length: float, window: float | None) -> list[Part]:
    """A remainder under half a window joins the stretch before it."""
    if not window or length < 1.5 * window:
        return [Part(video, (0, length), content)]
    edges = [round(number * window, 3) for number in range(int(length / window + 0.5))] + [length]
    return [Part(video, span, content.between(*span)) for span in pairwise(edges)]


def batches(
    parts: Sequence[Part], kinds: Mapping[str, Kind], settings: Settings
) -> Iterator[tuple[Sequence[Part], Features]]:
    contents = {part.id: part.content for part in parts}
    streams = {name: video_rows(contents, name, kind, settings) for name, kind in kinds.items()}
    for start in range(0, len(parts), BATCH):
        rows = {name: np.fromiter(islice(stream, BATCH), object) for name, stream in streams.items()}
        features = {
            name: own if kinds[name].encoder.ragged else np.stack([*own]) for name, own in rows.items()
        }
        yield parts[start : start + BATCH], features
