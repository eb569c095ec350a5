"""Videos with their features from an undisturbed run, and runs in other processes."""

import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
from tiny import write_clip

import zsar

# Runs before the real command and its workers: it publishes far more often, and its model is slow enough to
# be caught at work. It writes an empty line to standard error for each frame.
SLOW = """
import os, sys, time
os.environ |= dict(ZSAR_THREADS="1", ZSAR_DEVICE="cpu")
from zsar.store import table
table.FLUSH_SECONDS = {flush}
from zsar.encoders.image_text import ImageText
def slowly(self, output, finish=ImageText.finish):
    time.sleep(0.02)
    print(file=sys.stderr)
    return finish(self, output)
ImageText.finish = slowly
"""


@pytest.fixture(scope="session")
def videos(tmp_path_factory):
    folder = tmp_path_factory.mktemp("videos")
    for number in range(24):
        write_clip(folder / f"{number:02}.mp4", number)
    return folder


@pytest.fixture(scope="session")
def clean(videos, tiny_model, tmp_path_factory):
    """The feature file of `videos`."""
    folder = tmp_path_factory.mktemp("clean")
    here = {"workers": 0, "device": "cpu", "read_only_caches": ()}
    zsar.extract(videos, model=tiny_model, precision="exact", cache=folder, out=folder / "a.h5", **here)
    return folder / "a.h5"


@pytest.fixture
def extract(videos, tiny_model, tmp_path):
    """`zsar.extract` into this test's cache and out.h5."""
    usual = {"model": tiny_model, "precision": "exact", "device": "cpu"}
    usual |= {"cache": tmp_path / "cache", "out": tmp_path / "out.h5"}
    return lambda paths=videos, **options: zsar.extract(paths, **usual | options)


@pytest.fixture
def spawn():
    """Start Python with some arguments. Whatever still runs at the end of the test is killed."""
    started = []

    def start(*arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
        started.append(subprocess.Popen([sys.executable, *map(str, arguments)], **options))
        return started[-1]

    yield start
    for process in started:
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(process.pid).children() if process.poll() is None else ():
                child.kill()
        process.kill()
        process.communicate()


@pytest.fixture
def command(spawn, videos, tiny_model, tmp_path):
    """Start a slowed `zsar extract --json` on this test's cache."""

    def start(*arguments, paths=(videos,), flush=0.2, **options):
        usual = ["--model", tiny_model, "--precision", "exact", "--cache", tmp_path / "cache", "--json"]
        slow = SLOW.format(flush=flush)
        options["env"] = os.environ | {"DASK_DISTRIBUTED__WORKER__PRELOAD": repr([slow])}
        return spawn("-c", f"{slow}import zsar.__main__", "extract", *paths, *usual, *arguments, **options)

    return start


@pytest.fixture
def cached_videos(tmp_path):
    """Count the videos whose clip rows have been published."""
    from zsar.store.upkeep import summarise

    def count():
        tables = summarise(tmp_path / "cache") if (tmp_path / "cache").exists() else ()
        return sum(table.rows for table in tables if table.what.startswith("clip")) / 8

    return count


@pytest.fixture
def wait_for():
    def wait(condition):
        end = time.monotonic() + 120
        while time.monotonic() < end:
            if result := condition():
                return result
            time.sleep(0.05)
        pytest.fail("it never happened")

    return wait
