"""Time and memory of the cache at a lab's scale.

    python benchmarks/cache_scale.py

First 500,000 videos of 8 narrow rows, in shards of 50 videos as workers write them. Then the whole
`zsar extract` command over 13,320 small files whose rows, of the default backbone's width, are all cached.
The rows are random numbers. Each step runs in a fresh process, and the files are in the page cache.
"""

import os
import resource
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from zsar.cli import main as zsar
from zsar.encoders.image_text import ImageText
from zsar.extraction.export import export
from zsar.extraction.plan import Kind, Plan
from zsar.extraction.run import find_contents
from zsar.settings import Settings
from zsar.store.digests import Content
from zsar.store.table import digest_of, row_keys
from zsar.store.upkeep import collect

sys.path.append(str(Path(__file__).absolute().parents[1] / "tests"))

VIDEOS, NEW, NARROW = 500_000, 1000, 16
FILES, WIDE = 13_320, 768
SHARD = 50
MODEL, LARGE, SMALL = "local-dir:model", Settings(cache=Path("large")), Settings(cache=Path("small"))


def kinds(settings: Settings) -> dict[str, Kind]:
    return {"clip": Kind.of(ImageText(model=MODEL), "av", settings.caches)}


def contents(count: int) -> dict[str, Content]:
    return {f"{n}.mp4": Content(Path(f"{n}.mp4"), digest_of(n), "") for n in range(count)}


def store(settings: Settings, digests: Sequence[str], width: int) -> None:
    table, random = kinds(settings)["clip"].table, np.random.default_rng(0)
    for start in range(0, len(digests), SHARD):
        keys = row_keys(digests[start : start + SHARD], range(8)).ravel().tolist()
        table.write(dict(zip(keys, random.random((len(keys), 1, width), np.float32), strict=True)))


def files() -> str:
    return f"{sum(len(names) for _, _, names in os.walk(LARGE.cache)):,} files"


def prepare() -> str:
    from tiny import write_clip, write_open_clip

    write_open_clip(Path("model"))
    store(LARGE, [*map(digest_of, range(VIDEOS))], NARROW)
    clip = write_clip(Path("clip.mp4"), 0).read_bytes()
    paths = {str(n): Path(f"videos/{n % 101}/{n}.mp4") for n in range(FILES)}
    for number, path in enumerate(paths.values()):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(clip + b"\0\0\0\x10free" + number.to_bytes(8))  # a box that decoders skip
    store(SMALL, [content.digest for content in find_contents(paths, SMALL)[0].values()], WIDE)
    return files()


def find_missing() -> str:
    missing = len(Plan([*contents(VIDEOS + NEW).values()], kinds(LARGE), {}, check=False))
    assert missing == NEW
    return f"{missing:,} of {VIDEOS + NEW:,} videos are missing"


def gc() -> str:
    collect(LARGE.cache, apply=True)
    return files()


def export_all() -> str:
    export(out := Path("large.h5"), contents(VIDEOS), kinds(LARGE), LARGE)
    return f"a file of {out.stat().st_size / 1e6:.0f} MB"


def cached_run() -> str:
    touched = []

    def watch(event: str, arguments: tuple[object, ...]) -> None:
        opens_video = event == "open" and str(arguments[0]).endswith(".mp4")
        if opens_video or (event == "subprocess.Popen" and "zsar.video.child" in str(arguments[1])):
            touched.append(arguments[0])

    sys.addaudithook(watch)
    options = ["--model", MODEL, "--precision", "exact", "--cache", str(SMALL.cache), "--out", "small.h5"]
    zsar(["extract", "videos", *options])
    assert not touched
    return f"no video opened, a file of {Path('small.h5').stat().st_size / 1e6:.0f} MB"


def measure(step: Callable[[], str]) -> str:
    note, used = step(), resource.getrusage(resource.RUSAGE_SELF)
    peak = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return f"{used.ru_utime + used.ru_stime:5.1f} s of CPU, {peak:4.0f} MB at most; {note}"


def main() -> None:
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ |= {"ZSAR_HOME": folder, "TQDM_DISABLE": "1"}
        for step in (prepare, find_missing, gc, find_missing, export_all, cached_run):
            start = time.perf_counter()
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                figures = fresh.submit(measure, step).result()
            print(f"{step.__name__:13}{time.perf_counter() - start:6.1f} s, {figures}", flush=True)


if __name__ == "__main__":
    main()
