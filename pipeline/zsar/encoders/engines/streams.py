"""An OpenVINO model that several threads run at once, each on one core, sharing its weights."""

import threading
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zsar.encoders.engines.openvino import CPU, ov
from zsar.errors import ZsarError
from zsar.schema import Floats


class Streams:
    """Call it from up to `threads` threads. `example` is any input that gives finite outputs.

    OpenVINO 2026.5 is not safe where threads are the first in a process to use one of its parts: a stream
    can be built wrong, without any error, and two first calls can deadlock. So one thread alone builds and
    runs the model first, and each stream must give that answer before it gets real work.
    """

    def __init__(self, model: Any, threads: int, example: Sequence[NDArray[Any]]) -> None:
        self._example, self._own = example, threading.local()
        self._compiled = _compile(model, 1)
        self._expected = self._compiled(example).to_tuple()
        if threads > 1:
            del self._compiled  # so that the weights are not held twice
            self._compiled = _compile(model, threads)

    def __call__(self, *inputs: NDArray[Any]) -> tuple[Floats, ...]:
        if not hasattr(self._own, "request"):  # a thread keeps its stream
            request = self._compiled.create_infer_request()
            for found, expected in zip(request.infer(self._example).to_tuple(), self._expected, strict=True):
                tolerance = 1e-3 * np.abs(np.nan_to_num(expected)).max()
                if not np.allclose(found, expected, rtol=0, atol=tolerance, equal_nan=True):
                    raise ZsarError("OpenVINO built a model wrongly, and it was not used; run again")
            self._own.request = request
        return self._own.request.infer(inputs).to_tuple()


def _compile(model: Any, threads: int) -> Any:
    config = CPU | {"NUM_STREAMS": threads, "INFERENCE_NUM_THREADS": threads}
    norms = (op.get_output_partial_shape(0) for op in model.get_ops() if op.get_type_name() == "MVN")
    if any(shape[-1].get_length() <= 256 for shape in norms):
        config["SNIPPETS_MODE"] = "DISABLE"  # OpenVINO 2026.5 crashes as it fuses a narrow one-token MLP
    return ov.Core().compile_model(model, "CPU", config)
