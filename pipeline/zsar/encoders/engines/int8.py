"""int8 layers that need no calibration data.

Quantising a ViT fails on the few channels that are far larger than the rest. An orthogonal rotation
spreads them over all channels and leaves the model's function as it was, so no image has to be measured.
"""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from zsar.encoders.engines.openvino import CPU, Node, constant, ops, ov
from zsar.encoders.engines.vit import Block, Linear, Pool, Vit
from zsar.schema import Floats

NORMED_LIMIT = 4.0
"""A rotated layer norm's output is close to a standard normal, so it is clipped at a fixed value."""
GROUP = 32
"""The MLP's hidden layer is rotated at run time, in groups of this many channels."""


@cache
def rotation(size: int) -> Floats:
    """A symmetric orthogonal matrix that keeps the vector of ones, and so commutes with a layer norm."""
    steps = np.arange(size)
    cosines = np.cos(np.pi * np.outer(steps, steps + 0.5) / size)
    cosines /= np.linalg.norm(cosines, axis=1, keepdims=True)
    signs = np.where(np.random.RandomState(size).rand(size) < 0.5, -1, 1)  # RandomState's stream is frozen
    signs[0] = 1
    return ((cosines.T * signs) @ cosines).astype(np.float32)


def _turned(array: Floats, size: int) -> Floats:
    """Rotate each run of `size` channels of the last axis."""
    return (array.reshape(-1, size) @ rotation(size)).reshape(array.shape)


def _reading(layer: Linear, size: int) -> Linear:
    return Linear(_turned(layer.weight, size), layer.bias)


def _writing(layer: Linear, size: int) -> Linear:
    return Linear(_turned(layer.weight.T, size).T, _turned(layer.bias, size))


def rotated(vit: Vit) -> Vit:
    """The same function, with the residual stream, each head's values and each hidden layer rotated."""
    width = len(vit.embed.bias)
    head_width = width // vit.heads

    def block(old: Block) -> Block:
        return Block(
            _reading(old.query, width),
            _reading(old.key, width),
            _writing(_reading(old.value, width), head_width),
            _writing(_reading(old.out, head_width), width),
            _reading(old.up, width),
            _writing(_reading(old.down, GROUP), width),
        )

    head: Linear | Pool
    if isinstance(vit.head, Pool):
        head = vit.head._replace(key=_reading(vit.head.key, width), value=_reading(vit.head.value, width))
    else:
        head = _reading(vit.head, width)
    vit = replace(vit, blocks=[block(old) for old in vit.blocks], head=head)
    if vit.pre_norm:
        return replace(vit, pre_norm=_writing(vit.pre_norm, width))
    return replace(vit, embed=_writing(vit.embed, width), positions=_turned(vit.positions, width))


@dataclass(frozen=True)
class Int8:
    """Builds the layers of a `rotated` model."""

    native: bool = True
    """Otherwise the same roundings are done in fp32, for a CPU whose int8 sums overflow."""

    def after_norm(self, x: Node, layer: Linear) -> Node:
        return self._product(x, NORMED_LIMIT, layer) + constant(layer.bias)

    def after_attention(self, x: Node, layer: Linear) -> Node:
        """Each token is scaled by its own largest value."""
        scale = ops.maximum(ops.reduce_max(ops.absolute(x), [-1], True), constant(1e-6))
        return self._product(x / scale, 1, layer) * scale + constant(layer.bias)

    def after_activation(self, x: Node, layer: Linear) -> Node:
        groups = ops.matmul(ops.reshape(x, [-1, GROUP], False), constant(rotation(GROUP)), False, False)
        return self.after_attention(ops.reshape(groups, list(x.shape), False), layer)

    def _product(self, x: Node, limit: float, layer: Linear) -> Node:
        scales = np.maximum(np.abs(layer.weight).max(axis=1, keepdims=True), 1e-12) / 127
        steps = np.rint(layer.weight / scales).astype(np.int8, order="C")
        if not self.native:
            x = ops.clamp(ops.round(x * constant(127 / limit), "half_to_even"), -128, 127)
            return ops.matmul(x, constant(steps * scales * (limit / 127)), False, True)
        low, high = constant(-limit * 128 / 127), constant(limit)
        weight = ops.convert(ops.constant(steps), "f32") * constant(scales)
        return ops.matmul(ops.fake_quantize(x, low, high, low, high, 256), weight, False, True)


@cache
def cpu_has_exact_int8() -> bool:
    """Without VNNI, a CPU adds pairs of int8 products in 16 bits, which the largest values overflow."""
    x = ops.parameter([16, 64], np.float32)
    layer = Linear(np.ones((64, 64), np.float32), np.zeros(64, np.float32))
    model = ov.Core().compile_model(ov.Model([Int8().after_norm(x, layer)], [x]), "CPU", CPU)
    sums = model(np.full((16, 64), NORMED_LIMIT, np.float32))[0]
    return bool(np.allclose(sums, 64 * NORMED_LIMIT, rtol=1e-3))
