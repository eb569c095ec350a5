"""The standard benchmarks (one file each in standard/), and honest titles for parts of them."""

from functools import cache
from pathlib import Path

from zsar.datasets.names import key
from zsar.datasets.tables import read_document
from zsar.schema import Section

FOLDER = Path(__file__).with_name("standard")


class Benchmark(Section):
    """A published data set, whole. `videos`, `lists` and `splits` are names for `zsar download`."""

    title: str
    class_count: int
    video_count: int
    videos: str
    lists: str | None = None  # the official train and test lists
    test_counts: tuple[int, ...] = ()  # the videos in each official test list
    splits: tuple[str, ...] = ()  # published seen and unseen classes


@cache
def benchmarks() -> dict[str, Benchmark]:
    """Every benchmark, by name."""
    return {
        path.stem: Benchmark.model_validate(read_document(path)) for path in sorted(FOLDER.glob("*.yaml"))
    }


def find_benchmark(name: str) -> Benchmark | None:
    """The benchmark that `name` spells, such as "ucf101" or "UCF-101"."""
    return next((found for found in benchmarks().values() if key(found.title) == key(name)), None)


def title(name: str, class_count: int, video_count: int) -> str:
    """What a table calls a data set. Only the whole of a benchmark gets that benchmark's bare title."""
    whole = find_benchmark(name)
    if not whole:
        return name
    counts = ((class_count, whole.class_count, "classes"), (video_count, whole.video_count, "videos"))
    gaps = [
        f"{here:,} of {full:,} {unit}" if here < full else f"{here:,} {unit}, not {full:,}"
        for here, full, unit in counts
        if here != full
    ]
    return f"{whole.title} ({', '.join(gaps)})" if gaps else whole.title
