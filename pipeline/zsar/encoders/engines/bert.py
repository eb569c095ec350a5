"""MiniLM and MPNet as OpenVINO graphs, for a batch of sentences of one length, so that none is padded."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from zsar.encoders.engines.graph import attend, linear, norm
from zsar.encoders.engines.openvino import Node, constant, ops, ov
from zsar.encoders.engines.vit import Weights
from zsar.schema import Floats

ATTENTION = {
    "bert": ("self.query.", "self.key.", "self.value.", "output.dense.", "output.LayerNorm."),
    "mpnet": ("attn.q.", "attn.k.", "attn.v.", "attn.o.", "LayerNorm."),
}


def _offset_bias(table: Floats, longest: int) -> Floats:
    """MPNet's (heads, from, to) bias. Offsets share a row of `table` on a log scale from 8 to 128."""
    offsets = np.arange(longest) - np.arange(longest)[:, None]
    distances = np.abs(offsets)
    far = np.minimum(2 + np.log2(np.maximum(distances, 1) ** 2).astype(int), 15)
    return table[np.where(distances < 8, distances, far) + 16 * (offsets > 0)].transpose(2, 0, 1)


def sentence_model(folder: Path, longest: int) -> ov.Model:
    """From (sentences, length) token numbers to each sentence's mean output."""
    config: dict[str, Any] = json.loads((folder / "config.json").read_bytes())
    weights, family = Weights(folder / "model.safetensors", ""), config["model_type"]
    tensors, heads = weights.tensors, config["num_attention_heads"]
    tokens = ops.parameter([-1, -1], np.int64)
    length = ops.gather(ops.shape_of(tokens), [1], 0)

    def cut(values: Floats, *axes: int) -> Node:
        ends = ops.concat([length] * len(axes), 0)
        return ops.slice(constant(values), [0] * len(axes), ends, [1] * len(axes), [*axes])

    def normed(x: Node, name: str) -> Node:
        scale, shift = map(constant, weights.pair(name))
        return norm(x, config["layer_norm_eps"]) * scale + shift

    positions, bias = tensors["embeddings.position_embeddings.weight"], None
    if family == "mpnet":
        positions = positions[2:]
        bias = cut(_offset_bias(tensors["encoder.relative_attention_bias.weight"], longest)[None], 2, 3)
    else:
        positions = positions + tensors["embeddings.token_type_embeddings.weight"][0]
    x = ops.gather(constant(tensors["embeddings.word_embeddings.weight"]), tokens, 0) + cut(positions, 0)
    x = normed(x, "embeddings.LayerNorm.")
    for at in (f"encoder.layer.{number}." for number in range(config["num_hidden_layers"])):
        *inputs, out, out_norm = (f"{at}attention.{name}" for name in ATTENTION[family])
        query, key, value = (linear(x, weights.linear(name)) for name in inputs)
        mixed = attend(query, key, value, heads, bias)
        x = normed(x + linear(mixed, weights.linear(out)), out_norm)
        hidden = ops.gelu(linear(x, weights.linear(f"{at}intermediate.dense.")), "erf")
        x = normed(x + linear(hidden, weights.linear(f"{at}output.dense.")), f"{at}output.LayerNorm.")
    return ov.Model([ops.reduce_mean(x, [1])], [tokens])
