"""Decoders in child processes."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from clips import sampled, write_numbered

from zsar.errors import ZsarError
from zsar.video import pool
from zsar.video.errors import VideoError
from zsar.video.pool import DecoderPool
from zsar.video.requests import Fit, Frames, Job, Request

# The real child, but for a decoder that misbehaves on files with certain names.
FAULTY = """
import ctypes, os, runpy, signal
from zsar.video import decode

def faulty(job, sound=decode.decode):
    if job.path.stem == "hang":
        job.path.write_text(str(os.getpid()))
        ctypes.PyDLL(None).sleep(100)  # holds the GIL
    if job.path.stem == "crash":
        os.kill(os.getpid(), signal.SIGKILL)
    os.write(1, b"noise from a library")
    return 1 / 0 if job.path.stem == "bug" else sound(job)

decode.decode = faulty
runpy.run_module("zsar.video.child", run_name="__main__")
"""


@pytest.fixture
def faulty(monkeypatch):
    monkeypatch.setattr(pool, "_COMMAND", (sys.executable, "-c", FAULTY))


def wait_for(condition):
    for _ in range(600):
        if result := condition():
            return result
        time.sleep(0.05)
    pytest.fail("it never happened")


def hung_decoder(path):
    return psutil.Process(int(wait_for(lambda: path.exists() and path.read_text())))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_threads_share_lazily_started_children(tmp_path):
    paths = [write_numbered(tmp_path / f"{n}.avi", 2 * n) for n in range(1, 9)]
    before = set(psutil.Process().children())
    with DecoderPool(2, 60) as decoders, ThreadPoolExecutor(3) as threads:
        assert set(psutil.Process().children()) <= before
        middles = threads.map(lambda path: sampled(path, samples=[0], using=decoders.decode)[0], paths)
        assert list(middles) == list(range(1, 9))
        assert len(set(psutil.Process().children()) - before) == 2
    assert set(psutil.Process().children()) <= before


def test_relative_paths_shared_arrays_and_a_folder_with_its_own_modules(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("av.py").write_text("raise SystemExit(3)")
    request = Request(Frames(), Fit(8, 8, "crop"), (0, 1))
    with DecoderPool(1, 60) as decoders:
        assert decoders.duration(write_numbered(Path("a.mp4"), 50)) == pytest.approx(2)
        monkeypatch.chdir(write_numbered(Path("sub/a.mp4"), 1).parent)
        [[first, second]] = decoders.decode(Job(Path("a.mp4"), (request,)))
    assert first is second


def test_failures_cost_one_video_each(tmp_path, faulty):
    sound = write_numbered(tmp_path / "a.mp4")
    with DecoderPool(1, 60) as decoders:
        for name, words in [("crash", "crashed"), ("bug", "ZeroDivision"), ("gone", "is missing")]:
            with pytest.raises(VideoError, match=words):
                decoders.decode(Job(tmp_path / f"{name}.mp4", ()))
            assert sampled(sound, samples=[0], using=decoders.decode) == [8]


def test_hang(tmp_path, faulty):
    with DecoderPool(1, 0.5) as decoders:
        with pytest.raises(VideoError, match="hung"):
            decoders.decode(Job(tmp_path / "hang.mp4", ()))
        decoders._timeout = 60
        assert sampled(write_numbered(tmp_path / "a.mp4"), samples=[0], using=decoders.decode) == [8]


def test_closing_stops_work_in_progress_without_blaming_the_video(tmp_path, faulty):
    with ThreadPoolExecutor(1) as threads, DecoderPool(1, 60) as decoders:
        call = threads.submit(decoders.decode, Job(tmp_path / "hang.mp4", ()))
        decoder = hung_decoder(tmp_path / "hang.mp4")
    assert type(call.exception()) is ZsarError
    assert has_ended(decoder)


def test_child_ignores_ctrl_c(tmp_path):
    path = write_numbered(tmp_path / "a.mp4", 25)
    with DecoderPool(1, 60) as decoders:
        decoders.duration(path)
        [child] = decoders._children
        os.kill(child.process.pid, signal.SIGINT)
        assert decoders.duration(path) == pytest.approx(1)
        assert decoders._children == {child}


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it takes the GIL")
def test_hung_child_dies_with_a_killed_daemon_parent(tmp_path):
    script = f"""
import multiprocessing, pathlib, sys
from zsar.video import pool, requests
multiprocessing.current_process().daemon = True
pool._COMMAND = (sys.executable, "-c", {FAULTY!r})
pool.DecoderPool(1, 60).decode(requests.Job(pathlib.Path("hang.mp4"), ()))
"""
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path) as parent:
        try:
            decoder = hung_decoder(tmp_path / "hang.mp4")
        finally:
            parent.kill()
    assert wait_for(lambda: has_ended(decoder))
