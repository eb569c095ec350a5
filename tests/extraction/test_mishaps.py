"""Runs that are killed, stopped, out of space or not alone. benchmarks/kill_and_resume.py does more."""

import json
import random
import resource
import shutil
import signal
import time

import numpy as np
import psutil
import pytest

import zsar
from zsar.store.upkeep import find_damaged


def test_kill_9_loses_nothing_that_was_published(command, extract, clean, cached_videos, wait_for, tmp_path):
    moments = random.Random(0)
    for _ in range(3):
        run, before = command(), cached_videos()
        wait_for(lambda: cached_videos() > before or run.poll() is not None)  # noqa: B023
        time.sleep(moments.uniform(0, 0.2))
        run.kill()
        run.communicate(timeout=60)  # which also waits for its decoders, as they hold its standard error
    kept = cached_videos()
    assert kept > 0
    assert extract().frames_encoded == 8 * (24 - kept)
    assert (tmp_path / "out.h5").read_bytes() == clean.read_bytes()
    assert not find_damaged(tmp_path / "cache")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_run_publishes_what_it_has(command, cached_videos, tmp_path, stop):
    run = command(flush=1000, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    for _ in range(60):
        run.stderr.readline()
    assert cached_videos() == 0
    for process in [*psutil.Process(run.pid).children(), run]:
        process.send_signal(stop)
    said = run.communicate(timeout=60)[1]
    assert run.returncode == 130
    assert "zsar: stopped" in said and "Traceback" not in said
    assert cached_videos() > 0
    assert not find_damaged(tmp_path / "cache") and not [*tmp_path.rglob("*.partial")]


@pytest.mark.parametrize("what", ["the cache", "out.h5"])
def test_a_full_disk(command, extract, clean, tmp_path, what):
    """A limit on the size of files makes writes fail halfway, as a full disk does."""
    if what == "out.h5":
        shutil.copytree(clean.parent, tmp_path / "cache")
    (tmp_path / "out.h5").write_text("from before")
    run = command(
        *("--features", "thumbnail,clip", "--out", tmp_path / "out.h5"),
        flush=1000,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, [28_000, 28_000]),
    )
    said = run.communicate(timeout=120)[1]
    assert run.returncode == 1 and "Traceback" not in said
    assert f"zsar: error: cannot write {what} in" in said.splitlines()[-1]
    assert (tmp_path / "out.h5").read_text() == "from before"
    assert not find_damaged(tmp_path / "cache") and not [*tmp_path.rglob("*.partial")]
    extract()
    assert (tmp_path / "out.h5").read_bytes() == clean.read_bytes()


def test_four_runs_at_once_are_right_and_share_the_work(command, videos, clean, tmp_path):
    paths = sorted(videos.iterdir())
    runs = [command("--out", tmp_path / f"{n}.h5", paths=paths[n : n + 21]) for n in range(4)]
    summaries = [json.loads(run.communicate(timeout=120)[0]) for run in runs]
    for number, run in enumerate(runs):
        assert run.returncode == 0
        found = zsar.load_features(tmp_path / f"{number}.h5")[1]
        assert np.array_equal(found, zsar.load_features(clean)[1][number : number + 21])
    assert 24 <= sum(summary["computed"] for summary in summaries) < 3 * 21
