"""No stream of a model is trusted until it agrees with the model built by one thread."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from zsar.encoders.engines import streams
from zsar.encoders.engines.openvino import constant, ops, ov
from zsar.errors import ZsarError

ONES = np.ones(3, np.float32)


def times(factor):
    x = ops.parameter([3], np.float32)
    return ov.Model([x * constant(factor)], [x])


@pytest.mark.parametrize("threads", [1, 2, 4])
def test_each_thread_gets_its_own_answer(threads):
    model = streams.Streams(times(2), threads, [ONES])
    with ThreadPoolExecutor(threads) as pool:
        answers = [*pool.map(model, (ONES * number for number in range(200)))]
    assert [output.tolist() for (output,) in answers] == [[2 * number] * 3 for number in range(200)]


@pytest.mark.parametrize("wrong", [2.1, np.nan])
def test_a_stream_that_was_built_wrong_gives_nothing(monkeypatch, wrong):
    build = streams._compile
    monkeypatch.setattr(streams, "_compile", lambda model, n: build(model if n == 1 else times(wrong), n))
    model = streams.Streams(times(2), 2, [ONES])
    for _ in range(2):
        with pytest.raises(ZsarError, match="built a model wrongly"):
            model(ONES)
