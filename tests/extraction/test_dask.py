"""Extraction on real Dask schedulers and workers, all on loopback."""

import json
import logging
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import dask
import distributed
import psutil
import pytest

from zsar.cluster import jobs, local, scatter, share
from zsar.errors import ZsarError
from zsar.settings import Settings

LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}


def workers_of(pid):
    commands = {}
    for child in psutil.Process(pid).children():
        with suppress(psutil.NoSuchProcess):
            commands[child] = child.cmdline()
    return [child for child, command in commands.items() if "distributed.cli.dask_worker" in command]


@pytest.fixture(scope="module")
def scheduler():
    """A client of somebody's scheduler, with two workers of one thread."""
    with distributed.LocalCluster(n_workers=0, **LOOPBACK) as cluster:
        options = ["--no-nanny", "--nthreads=1", "--host=127.0.0.1", "--dashboard-address=127.0.0.1:0"]
        command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address, *options]
        workers = [subprocess.Popen(command) for _ in range(2)]
        try:
            with distributed.Client(cluster, set_as_default=False) as client:
                client.wait_for_workers(2, 120)
                yield client
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_each_worker_loads_once_and_writes_its_own_shards(
    scheduler, extract, videos, clean, tmp_path, monkeypatch
):
    def count_loads(dask_worker):
        from zsar.encoders.image_text import ImageText

        load, dask_worker.loads = ImageText.load, []
        ImageText.load = lambda self, compute: (
            dask_worker.loads.append(compute.threads) or load(self, compute)
        )

    scheduler.run(count_loads)
    monkeypatch.delattr("zsar.extraction.run.Worker")
    monkeypatch.setattr("zsar.extraction.worker._write", None)
    (tmp_path / "page.mp4").write_text("<html>")
    done = extract(
        [videos, tmp_path / "page.mp4"], scheduler=scheduler.scheduler.address, allow_failures=True
    )
    assert (done.computed, done.frames_encoded, [*done.failures]) == (24, 192, ["page.mp4"])
    assert (tmp_path / "out.h5").read_bytes() == clean.read_bytes()
    assert [*scheduler.run(lambda dask_worker: dask_worker.loads).values()] == [[1], [1]]
    assert len([*tmp_path.glob("cache/v1/*/*.h5")]) > 4


def test_items_are_drawn_as_needed_and_a_mistake_on_a_worker_is_one_line(scheduler):
    class Endless:
        drawn = 0

        def __len__(self):
            return 10**9

        def __iter__(self):
            while True:
                self.drawn += 1
                yield self.drawn

    def work(numbers, settings):
        if 30 in numbers:
            raise ZsarError("thirty")
        return numbers

    with pytest.raises(ZsarError, match=r"^thirty$"):
        [*scatter(work, items := Endless(), Settings(scheduler=scheduler.scheduler.address))]
    assert items.drawn < 100_000


def test_the_workers_warnings_reach_the_run_once(scheduler, caplog):
    def work(numbers, settings):
        logging.getLogger("zsar.encoders").warning("the %s is idle", "GPU")
        return numbers

    assert sorted(scatter(work, range(9), Settings(scheduler=scheduler.scheduler.address))) == [*range(9)]
    assert caplog.messages.count("the GPU is idle") == 1


def test_a_scheduler_that_goes_away():
    with distributed.LocalCluster(n_workers=0, **LOOPBACK) as cluster:
        settings = Settings(scheduler=cluster.scheduler_address)
        with ThreadPoolExecutor(1) as thread, dask.config.set({"distributed.comm.timeouts.connect": "1s"}):
            run = thread.submit(list, scatter(lambda items, _: items, [1], settings))
            while len(cluster.scheduler.clients) < 2 and not run.done():
                time.sleep(0.05)
            cluster.close()
            assert isinstance(run.exception(60), ZsarError)


def test_local_workers_are_replaced_when_killed_and_end_with_the_run(
    command, clean, cached_videos, wait_for, tmp_path
):
    run = command("--workers", 1, "--out", tmp_path / "out.h5")
    [first] = wait_for(lambda: workers_of(run.pid))
    wait_for(cached_videos)
    assert {c.laddr.ip for pid in (run.pid, first.pid) for c in psutil.Process(pid).net_connections()} == {
        "127.0.0.1"
    }
    first.kill()
    [second] = wait_for(lambda: set(workers_of(run.pid)) - {first})
    out, said = run.communicate(timeout=240)
    assert (run.returncode, json.loads(out)["computed"]) == (0, 24)
    assert "another takes its place" in said and "Traceback" not in said
    assert (tmp_path / "out.h5").read_bytes() == clean.read_bytes()
    assert not second.is_running()


def test_workers_that_cannot_start(extract, monkeypatch):
    monkeypatch.setattr(local, "_COMMAND", ("sh", "-c", "echo no such module; exit 1"))
    with pytest.raises(ZsarError, match=r"keep ending.*no such module"):
        extract(workers=2)
    with pytest.raises(ZsarError, match="too many"):
        extract(workers=100_000)


def test_each_worker_of_a_machine_gets_another_gpu(monkeypatch, tmp_path):
    """Only the choice is tested. Each claim stands for a worker process."""
    monkeypatch.setattr(share, "pick_device", lambda _: "cuda")
    monkeypatch.setattr(share, "_gpus", lambda: 3)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", f"test-{os.getpid()}")
    claims = []

    def new_worker():
        share._turn.cache_clear()
        with share.own_share(Settings(), 1) as settings:
            claims.append(share._turn()[1])
            return settings.device

    assert [new_worker() for _ in range(4)] == ["cuda:0", "cuda:1", "cuda:2", "cuda:0"]
    claims[1].close()
    assert new_worker() == "cuda:1"
    share._turn.cache_clear()
    for claim in claims:
        claim.close()


@pytest.mark.parametrize(("allotted", "asked", "threads"), [(4, {}, 4), (64, {}, 8), (4, {"threads": 3}, 3)])
def test_a_workers_threads(monkeypatch, allotted, asked, threads):
    monkeypatch.setattr(share, "cores", lambda: 8)
    with share.own_share(Settings.load(device="cpu", **asked), allotted) as settings:
        assert settings.threads == threads


@pytest.fixture
def queue(tmp_path, monkeypatch):
    """Put stand-ins for a queue's commands on the path, and give the settings that use them."""
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(jobs, "home", lambda: tmp_path)
    monkeypatch.setattr(jobs, "WATCH_SECONDS", 0)

    def make(name, **commands):
        for command, script in commands.items():
            (tmp_path / command).write_text(f"#!/bin/sh\ncd '{tmp_path}'\n{script}\n")
            (tmp_path / command).chmod(0o755)
        options = {"cores": 1, "memory": "1GB", "account": "lab", "scheduler_options": {"host": "127.0.0.1"}}
        return {"queue": name, "queue_options": options | {"worker_extra_args": ["--host", "127.0.0.1"]}}

    return make


@pytest.mark.parametrize(
    ("name", "commands"), [("slurm", "sbatch squeue scancel"), ("pbs", "qsub qselect qdel")]
)
def test_a_job_that_never_starts_is_replaced_and_jobs_end_with_the_run(queue, tmp_path, name, commands):
    submit = """
        if [ ! -e job ]; then cp "$1" job; echo 1; exit; fi
        sh -c "exec $(grep dask_worker "$1")" >log 2>&1 &
        echo $! | tee live
    """
    scripts = [submit, "touch live; cat live", 'grep -qx "$1" live && kill -9 "$1"; echo "$1" >cancelled']
    where = queue(name, **dict(zip(commands.split(), scripts, strict=True)))
    settings = Settings(**where | {"queue_options": where["queue_options"] | {"nanny": False}})
    assert sorted(scatter(lambda numbers, _: [-number for number in numbers], [1, 2], settings)) == [-2, -1]
    assert "-A lab" in (tmp_path / "job").read_text() and "tls://" in (tmp_path / "job").read_text()
    assert (tmp_path / "cancelled").read_text() == (tmp_path / "live").read_text()


def test_mistakes_with_a_queue(queue, extract):
    where = queue("slurm", sbatch="echo 'sbatch: error: invalid account' >&2; exit 1", scancel="", squeue="")
    with pytest.raises(ZsarError, match=r"refused the job \(sbatch: error: invalid account\)"):
        extract(**where)
    with pytest.raises(ZsarError, match="set cores and memory"):
        extract(queue="slurm")
    with pytest.raises(ZsarError, match="unexpected keyword argument 'partition'"):
        extract(queue="slurm", queue_options=where["queue_options"] | {"partition": "gpu"})
    with pytest.raises(ZsarError, match=r"keep ending.*read their logs"):
        extract(**queue("slurm", sbatch="echo 1"))
