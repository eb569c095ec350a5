"""Runs a plain ViT on the CPU with OpenVINO, one frame on each core."""

import logging
import threading
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from zsar.encoders.base import Runner
from zsar.encoders.engines.vit import Layout, read_vit
from zsar.schema import Floats, Pixels
from zsar.settings import home
from zsar.store.digests import file_digest
from zsar.store.files import publish
from zsar.store.table import digest_of
from zsar.video.requests import Fit

log = logging.getLogger(__name__)

VERSION = 1
"""Raised when the graph changes, so that no prepared model is used again."""


@dataclass(frozen=True)
class Build:
    """All that decides a graph."""

    weights: Path
    layout: Layout
    fit: Fit
    mean: Sequence[float]
    std: Sequence[float]
    int8: bool
    merged: bool


def _model(build: Build) -> Any:
    """The graph. Rotating and rounding the weights takes seconds, so an int8 one is kept on disk."""
    from zsar.encoders.engines.graph import Graph
    from zsar.encoders.engines.int8 import Int8, cpu_has_exact_int8, rotated
    from zsar.encoders.engines.openvino import ov

    def built(int8: Int8 | None) -> Any:
        vit = read_vit(build.weights, build.layout, *np.array([build.mean, build.std], np.float32))
        return Graph(rotated(vit) if int8 else vit, int8, build.merged).model(build.fit.height, build.fit.width)

    if not build.int8:
        return built(None)
    if not cpu_has_exact_int8():
        log.warning("this CPU has no VNNI, so int8 is computed in fp32: as right, but hardly faster")
        return built(Int8(native=False))
    facts = asdict(build) | {"weights": file_digest(build.weights), "version": [VERSION, ov.__version__]}
    graph = home() / "prepared" / f"{digest_of(facts)[:20]}.xml"
    if not graph.exists():
        with TemporaryDirectory() as folder:
            ov.save_model(built(Int8()), saved := Path(folder, graph.name), compress_to_fp16=False)
            for suffix in (".bin", ".xml"):
                publish(graph.with_suffix(suffix), saved.with_suffix(suffix).read_bytes(), "the model")
    return ov.Core().read_model(graph)


def cpu_runner(build: Build, threads: int, finish: Callable[[Floats], Floats]) -> Runner:
    """`finish` turns the model's (1, width) output into a row."""
    from zsar.encoders.engines.openvino import CPU, ov

    streams = {"NUM_STREAMS": threads, "INFERENCE_NUM_THREADS": threads}
    compiled, own = ov.Core().compile_model(_model(build), "CPU", CPU | streams), threading.local()

    def encode(samples: Sequence[Pixels]) -> list[Floats]:
        if not hasattr(own, "request"):
            own.request = compiled.create_infer_request()
        return [finish(own.request.infer(sample[0])[0]) for sample in samples]

    return Runner(encode, streams=threads)
