"""Filling the cache for a list of videos."""

import logging
import time
from collections.abc import Generator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from zsar.errors import ZsarError
from zsar.extraction.plan import Kind, Plan
from zsar.extraction.worker import Done, Worker
from zsar.progress import progress
from zsar.settings import Settings
from zsar.store.digests import Content, identify

log = logging.getLogger(__name__)


@dataclass
class Extraction:
    """What a run did. A copy of another video counts as `cached`."""

    videos: int
    computed: int = 0
    frames_encoded: int = 0
    seconds: float = 0
    failures: dict[str, str] = field(default_factory=dict)
    """Why each video that could not be read failed, by id."""

    @property
    def failed(self) -> int:
        return len(self.failures)

    @property
    def cached(self) -> int:
        return self.videos - self.computed - self.failed

    def __str__(self) -> str:
        counts = f"{self.computed} computed, {self.cached} cached, {self.failed} failed"
        return (
            f"{self.videos} videos ({counts}); {self.frames_encoded} frames encoded in {self.seconds:.1f} s"
        )


def find_contents(paths: Mapping[str, Path], settings: Settings) -> tuple[dict[str, Content], dict[str, str]]:
    """By id, the content of each video, and the reason for each that cannot be read."""
    found = dict(zip(paths, identify([*paths.values()], settings.caches), strict=True))
    contents = {id_: content for id_, content in found.items() if isinstance(content, Content)}
    reasons = {
        id_: f"the file cannot be read ({e.strerror})" for id_, e in found.items() if isinstance(e, OSError)
    }
    return contents, reasons


def fill(
    contents: Mapping[str, Content],
    kinds: Mapping[str, Kind],
    settings: Settings,
    along: Mapping[str, Kind] | None = None,
    check: bool = False,
) -> Extraction:
    """Compute the missing rows of `kinds`, and for the videos that this decodes, also those of `along`."""
    start, done = time.monotonic(), Extraction(len(contents))
    kinds, along = _computed(kinds), _computed(along or {}, besides=kinds)
    if kinds and len(plan := Plan([*contents.values()], kinds, along, check)):
        failures, everything = {}, kinds | along
        with closing(_execute(plan, everything, settings)) as results:
            for result in progress(", ".join(everything), "video", len(plan), results):
                done.computed += result.computed
                done.frames_encoded += result.frames
                if result.failure:
                    failures[result.digest] = result.failure
        done.failures = {id_: failures[c.digest] for id_, c in contents.items() if c.digest in failures}
    done.seconds = time.monotonic() - start
    return done


def _computed(kinds: Mapping[str, Kind], besides: Mapping[str, Kind] | None = None) -> dict[str, Kind]:
    """The kinds whose rows come from pixels. Of any that share a table, the one with most samples."""
    tables, computed = [kind.table.identity for kind in (besides or {}).values()], {}
    for name, kind in sorted(kinds.items(), key=lambda item: -item[1].encoder.samples):
        if not kind.encoder.is_imported and kind.table.identity not in tables:
            tables.append(kind.table.identity)
            computed[name] = kind
    return computed


def _execute(plan: Plan, kinds: Mapping[str, Kind], settings: Settings) -> Generator[Done, None, None]:
    for kind in kinds.values():
        kind.table.create()
    if settings.is_distributed:
        from zsar.extraction.remote import run_on_dask

        yield from run_on_dask(plan, kinds, settings)
    else:
        with closing(Worker(kinds, settings)) as worker:
            yield from worker.run(plan)


class FailedVideosError(ZsarError):
    """Some videos cannot be read. `extraction` says which, and what became of the others."""

    extraction: Extraction


def refuse_failures(done: Extraction, allowed: bool, remedy: str) -> None:
    """List the videos that could not be read, and stop unless that is allowed."""
    for id_, reason in sorted(done.failures.items()):
        log.warning("cannot read %s: %s", id_, reason)
    if done.failures and not allowed:
        error = FailedVideosError(
            f"{done.failed} of {done.videos} videos cannot be read, and the others are cached; "
            f"repair or remove them, or {remedy} to leave them out"
        )
        error.extraction = done
        raise error
