"""A transformer as an OpenVINO graph, for one frame or sentence at a time."""

from dataclasses import dataclass

import numpy as np

from zsar.encoders.engines.int8 import Int8
from zsar.encoders.engines.openvino import Node, constant, ops, ov
from zsar.encoders.engines.vit import Block, Linear, Pool, Transformer, Vit


def linear(x: Node, layer: Linear) -> Node:
    return ops.matmul(x, constant(layer.weight), False, True) + constant(layer.bias)


def norm(x: Node, eps: float) -> Node:
    return ops.mvn(x, [len(x.get_output_partial_shape(0)) - 1], True, eps, "inside_sqrt")


def attend(query: Node, key: Node, value: Node, heads: int, bias: Node | None = None) -> Node:
    """Each input, and the output, is (batch, tokens, width)."""

    def by_head(x: Node) -> Node:  # (batch, heads, tokens, head width)
        return ops.transpose(ops.reshape(x, [0, 0, heads, -1], True), [0, 2, 1, 3])

    mixed = ops.scaled_dot_product_attention(by_head(query), by_head(key), by_head(value), bias)
    return ops.reshape(ops.transpose(mixed, [0, 2, 1, 3]), [0, 0, -1], True)


def image_model(vit: Vit, height: int, width: int, int8: Int8 | None) -> ov.Model:
    """From one frame's bytes. `int8` takes a rotated model."""
    frame, side = ops.parameter([height, width, 3], np.uint8), vit.patch
    down, across = height // side, width // side
    whole = ops.slice(frame, [0, 0], [down * side, across * side], [1, 1], [0, 1])
    grid = ops.transpose(ops.reshape(whole, [down, side, across, side * 3], False), [0, 2, 1, 3])
    x = linear(ops.convert(ops.reshape(grid, [down * across, -1], False), "f32"), vit.embed)
    if vit.has_class_token:
        x = ops.concat([constant(np.zeros((1, x.shape[1]))), x], 0)
    x = x + constant(vit.positions)
    x = linear(norm(x, vit.eps), vit.pre_norm) if vit.pre_norm else x
    return ov.Model([_Graph(vit, int8).pooled(x)], [frame])


def token_model(tower: Transformer, shape: tuple[int, ...]) -> ov.Model:
    """From tokens that are already embedded."""
    x = ops.parameter([*shape], np.float32)
    return ov.Model([_Graph(tower, None).pooled(x)], [x])


@dataclass(frozen=True)
class _Graph:
    tower: Transformer
    int8: Int8 | None

    def pooled(self, x: Node) -> Node:
        """From (tokens, width) to (1, outputs)."""
        for block in self.tower.blocks:
            x = self._block(block, x)
        x, head = self._norm(x), self.tower.head
        return self._pool(head, x) if isinstance(head, Pool) else linear(x, head)

    def _block(self, block: Block, x: Node) -> Node:
        int8, (first, last) = self.int8, (block is self.tower.blocks[end] for end in (0, -1))
        project = int8.after_norm if int8 else linear
        fragile = linear if first else project  # the first block reads faint detail that int8 would lose
        normed = self._norm(x)
        key, value = project(normed, block.key), fragile(normed, block.value)
        if last and self.tower.has_class_token:  # only that token is pooled
            x = ops.slice(x, [0], [1], [1], [0])
            normed = self._norm(x)
        mixed = self._attend(project(normed, block.query), key, value)
        x = x + (int8.after_attention if int8 else linear)(mixed, block.out)
        hidden = self._activate(fragile(self._norm(x), block.up))
        return x + (int8.after_activation if int8 else linear)(hidden, block.down)

    def _attend(self, query: Node, key: Node, value: Node) -> Node:
        query, key, value = (ops.reshape(x, [1, *x.shape], False) for x in (query, key, value))
        return ops.reshape(attend(query, key, value, self.tower.heads), list(query.shape)[1:], False)

    def _pool(self, pool: Pool, x: Node) -> Node:
        """With a single query, the keys fold into it, and values are projected after they are averaged."""
        heads, width = self.tower.heads, len(pool.query)
        query = pool.query.reshape(heads, 1, -1) / np.sqrt(width / heads)
        probes = (query @ pool.key.weight.reshape(heads, -1, width))[:, 0]
        logits = ops.matmul(constant(probes), x, False, True)  # (heads, tokens)
        means = ops.reshape(ops.matmul(ops.softmax(logits, 1), x, False, False), [heads, 1, width], False)
        values = ops.matmul(means, constant(pool.value.weight.reshape(heads, -1, width)), False, True)
        x = linear(ops.reshape(values, [1, width], False) + constant(pool.value.bias), pool.out)
        return x + linear(self._activate(linear(self._norm(x), pool.up)), pool.down)

    def _norm(self, x: Node) -> Node:
        return norm(x, self.tower.eps)

    def _activate(self, x: Node) -> Node:
        form = self.tower.activation
        return ops.swish(x, constant(1.702)) if form == "quick" else ops.gelu(x, form)
