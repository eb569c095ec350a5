"""Runs a plain transformer on the CPU with OpenVINO, one frame or sentence on each core."""

import json
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from zsar.encoders.base import Runner
from zsar.encoders.engines.vit import Layout, read_siglip_text, read_vit
from zsar.schema import Floats, Ints
from zsar.settings import home
from zsar.store.digests import file_digest
from zsar.store.files import publish
from zsar.store.table import digest_of
from zsar.video.requests import Fit

log = logging.getLogger(__name__)

VERSION = 1
"""Raised when the graph changes, so that no prepared model is used again."""
BATCH_TOKENS = 256


@dataclass(frozen=True)
class Build:
    """All that decides a graph."""

    weights: Path
    layout: Layout
    fit: Fit
    mean: Sequence[float]
    std: Sequence[float]
    int8: bool


def _model(build: Build) -> Any:
    """The graph. Rotating and rounding the weights takes seconds, so an int8 one is kept on disk."""
    from zsar.encoders.engines.graph import image_model
    from zsar.encoders.engines.int8 import Int8, cpu_has_exact_int8, rotated
    from zsar.encoders.engines.openvino import ov

    def built(int8: Int8 | None) -> Any:
        vit = read_vit(build.weights, build.layout, *np.array([build.mean, build.std], np.float32))
        return image_model(rotated(vit) if int8 else vit, build.fit.height, build.fit.width, int8)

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


def _compile(model: Any, threads: int, example: NDArray[Any]) -> Callable[[NDArray[Any]], Floats]:
    from zsar.encoders.engines.streams import Streams

    streams = Streams(model, threads, [example])
    return lambda inputs: streams(inputs)[0]


def cpu_runner(build: Build, threads: int, finish: Callable[[Floats], Floats]) -> Runner:
    """`finish` turns the model's (1, width) output into a row."""
    noise = np.random.default_rng(0).integers(
        256, size=(build.fit.height, build.fit.width, 3), dtype=np.uint8
    )
    infer = _compile(_model(build), threads, noise)
    return Runner(lambda samples: [finish(infer(sample[0])) for sample in samples], streams=threads)


def siglip_text(weights: Path, heads: int, tanh: bool, threads: int) -> Callable[[Ints], Floats]:
    """From (sentences, length) token numbers to vectors. Only those rows of the vocabulary are read."""
    from zsar.encoders.engines.graph import token_model

    tower, positions = read_siglip_text(weights, heads, tanh)
    infer = _compile(token_model(tower, positions.shape), threads, positions)
    pool = ThreadPoolExecutor(threads)

    def encode(tokens: Ints) -> Floats:
        with safe_open(weights, "np") as file:
            vocabulary = file.get_slice("text.token_embedding.weight")
            rows = {token: vocabulary[token : token + 1][0] for token in np.unique(tokens).tolist()}
        # SigLIP pools its last token and has no mask, so in reverse order that is a class token.
        embedded = (
            np.ascontiguousarray(([rows[token] for token in own] + positions)[::-1]) for own in tokens
        )
        return np.concatenate([*pool.map(infer, embedded)])

    return encode


def sentence_text(folder: Path, threads: int) -> Callable[[Sequence[str]], Floats]:
    """What sentence-transformers computes with MiniLM or MPNet, without loading torch."""
    from tokenizers import Tokenizer

    from zsar.encoders.engines.bert import sentence_model

    longest = json.loads((folder / "sentence_bert_config.json").read_bytes())["max_seq_length"]
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(longest)
    infer = _compile(sentence_model(folder, longest), threads, np.arange(64).reshape(4, -1))
    pool = ThreadPoolExecutor(threads)

    def encode(sentences: Sequence[str]) -> Floats:
        tokens = [own.ids for own in tokenizer.encode_batch_fast(sentences)]
        lengths, batches = np.array([*map(len, tokens)]), list[Ints]()
        for length in np.unique(lengths):
            rows = np.flatnonzero(lengths == length)
            batches += np.array_split(rows, -(-len(rows) // max(1, BATCH_TOKENS // length)))
        vectors = pool.map(infer, (np.array([tokens[row] for row in rows]) for rows in batches))
        return np.concatenate([*vectors])[np.argsort(np.concatenate(batches))]

    return encode
