"""One worker's batches and memory, with a model that shows what it is given."""

import threading
import time
from contextlib import closing
from typing import ClassVar

import numpy as np
import pytest

from zsar.encoders.base import Runner
from zsar.encoders.thumbnail import Thumbnail
from zsar.errors import ZsarError
from zsar.extraction.plan import Kind, Task
from zsar.extraction.run import fill, find_contents
from zsar.extraction.worker import Worker
from zsar.settings import Settings
from zsar.video.pool import DecoderPool


def means(samples):
    return [sample.mean(axis=(1, 2), dtype=np.float32) for sample in samples]


def kind_of(encode, settings, batch=1, name="probe"):
    class Probe(Thumbnail):
        kind: ClassVar[str] = name

        def load(self, compute):
            return Runner(encode, batch)

    return Kind.of(Probe(), "av", settings.caches)


@pytest.fixture
def settings(tmp_path):
    return Settings(cache=tmp_path / "cache", threads=1, device="cpu")


@pytest.fixture
def contents(videos, settings):
    return find_contents({path.name: path for path in sorted(videos.iterdir())}, settings)[0]


def test_batches_span_videos_and_a_slow_model_holds_decoding_back(contents, settings, wait_for):
    drawn, sizes, held = [], [], threading.Event()

    def encode(samples):
        if not held.is_set():
            wait_for(
                lambda: len(drawn) >= len(samples) + 4 + 2
            )  # in the model, in its queue, in the decoders
            time.sleep(0.5)
            assert len(drawn) == len(samples) + 4 + 2
            held.set()
        sizes.append(len(samples))
        return means(samples)

    tasks = (drawn.append(content) or Task(content, {"probe": (0,)}) for content in contents.values())
    (kind := kind_of(encode, settings, batch=4)).table.create()
    with closing(Worker({"probe": kind}, settings)) as worker:
        assert len({done.digest for done in worker.run(tasks)}) == 24
    assert (sum(sizes), max(sizes)) == (24, 4)


def test_one_decode_serves_every_kind(contents, settings, monkeypatch):
    jobs, decode = [], DecoderPool.decode
    monkeypatch.setattr(DecoderPool, "decode", lambda self, job: jobs.append(job) or decode(self, job))
    first, second = ({name: kind_of(means, settings, name=name)} for name in "ab")
    assert fill(contents, first, settings, along=second).computed == 24
    assert fill(contents, second, settings).cached == 24
    assert [len(job.requests) for job in jobs] == [2] * 24


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        (lambda _: 1 / 0, ZeroDivisionError),
        (lambda _: [], ValueError),
        (lambda _: [np.full((1, 3), np.nan)], ZsarError),
    ],
)
def test_a_faulty_model_stops_the_run_and_keeps_the_sound_rows(contents, settings, fault, error):
    calls = []

    def encode(samples):
        calls.append(samples)
        return fault(samples) if len(calls) == 20 else means(samples)

    with pytest.raises(error):
        fill(contents, {"probe": kind_of(encode, settings)}, settings)
    assert 0 < fill(contents, {"probe": kind_of(means, settings)}, settings).cached < 24


def test_a_worker_that_cannot_see_the_cache_says_so(contents, settings):
    task = Task(contents["00.mp4"], {"probe": (0,)})
    worker = Worker({"probe": kind_of(means, settings)}, settings)
    with closing(worker), pytest.raises(ZsarError, match="shared disk"):
        next(worker.run([task]))
