"""A vision transformer as an OpenVINO graph, from one frame's bytes to one vector."""

import numpy as np

from zsar.encoders.engines.int8 import Int8
from zsar.encoders.engines.openvino import Node, constant, ops, ov
from zsar.encoders.engines.vit import Block, Linear, Pool, Vit

MERGES = {1 / 3: 0.2, 1 / 2: 0.2, 2 / 3: 0.25}
"""At each share of the depth, the share of the tokens that is merged away."""


def linear(x: Node, layer: Linear) -> Node:
    return ops.matmul(x, constant(layer.weight), False, True) + constant(layer.bias)


def _rows(x: Node, start: int, stop: int | None = None, step: int = 1) -> Node:
    return ops.slice(x, [start], [stop or x.shape[0]], [step], [0])


class Graph:
    """`int8` takes a rotated model."""

    def __init__(self, vit: Vit, int8: Int8 | None = None, merged: bool = False) -> None:
        self.vit, self.int8 = vit, int8
        self.merges = {int(depth * len(vit.blocks)): share for depth, share in MERGES.items() if merged}

    def model(self, height: int, width: int) -> ov.Model:
        frame = ops.parameter([height, width, 3], np.uint8)
        x, sizes = self._tokens(frame), None  # (tokens, width); (tokens, 1): the patches in each token
        for number, block in enumerate(self.vit.blocks):
            x, sizes = self._block(number, block, x, sizes)
        x, head = self._norm(x), self.vit.head
        return ov.Model([self._pool(head, x, sizes) if isinstance(head, Pool) else linear(x, head)], [frame])

    def _tokens(self, frame: Node) -> Node:
        vit, side = self.vit, self.vit.patch
        down, across = frame.shape[0] // side, frame.shape[1] // side
        frame = ops.slice(frame, [0, 0], [down * side, across * side], [1, 1], [0, 1])
        grid = ops.transpose(ops.reshape(frame, [down, side, across, side * 3], False), [0, 2, 1, 3])
        x = linear(ops.convert(ops.reshape(grid, [down * across, -1], False), "f32"), vit.embed)
        if vit.has_class_token:  # its value is part of `positions`
            x = ops.concat([constant(np.zeros((1, x.shape[1]))), x], 0)
        x = x + constant(vit.positions)
        return linear(self._norm(x), vit.pre_norm) if vit.pre_norm else x

    def _block(self, number: int, block: Block, x: Node, sizes: Node | None) -> tuple[Node, Node | None]:
        int8 = self.int8
        project = int8.after_norm if int8 else linear
        fragile = project if number else linear  # the first block reads faint detail that int8 would lose
        normed = self._norm(x)
        key, value = project(normed, block.key), fragile(normed, block.value)
        if self.vit.has_class_token and block is self.vit.blocks[-1]:  # only that token is pooled
            x = _rows(x, 0, 1)
            normed = self._norm(x)
        mixed = self._attend(project(normed, block.query), key, value, sizes)
        x = x + (int8.after_attention if int8 else linear)(mixed, block.out)
        if count := int(self.merges.get(number, 0) * x.shape[0]):
            x, sizes = self._merge(x, sizes, key, count)
        hidden = self._activate(fragile(self._norm(x), block.up))
        return x + (int8.after_activation if int8 else linear)(hidden, block.down), sizes

    def _attend(self, query: Node, key: Node, value: Node, sizes: Node | None) -> Node:
        """A merged token draws as much attention as its patches would."""

        def heads(x: Node) -> Node:  # (1, heads, tokens, head width)
            return ops.transpose(ops.reshape(x, [1, x.shape[0], self.vit.heads, -1], False), [0, 2, 1, 3])

        mask = None if sizes is None else ops.reshape(ops.log(sizes), [1, 1, 1, -1], False)
        mixed = ops.scaled_dot_product_attention(heads(query), heads(key), heads(value), mask)
        return ops.reshape(ops.transpose(mixed, [0, 2, 1, 3]), list(query.shape), False)

    def _merge(self, x: Node, sizes: Node | None, key: Node, count: int) -> tuple[Node, Node]:
        """Token merging (Bolya et al. 2023): `count` odd tokens join the even token most like them."""
        sizes = constant(np.ones((x.shape[0], 1))) if sizes is None else sizes
        looks = key / ops.sqrt(ops.reduce_sum(key * key, [1], True) + constant(1e-12))
        alike = ops.matmul(_rows(looks, 1, step=2), _rows(looks, 0, step=2), False, True)
        odd, even = alike.shape
        if self.vit.has_class_token:
            alike = alike + constant(-9 * np.eye(1, even))
        best = ops.topk(alike, 1, 1, "max", "value")
        order = ops.topk(ops.reshape(best.output(0), [-1], False), odd, 0, "max", "value", "i64", True)
        leaving, staying = _rows(order.output(1), 0, count), _rows(order.output(1), count)
        targets = ops.gather(ops.reshape(best.output(1), [-1], False), leaving, 0)
        joins = ops.one_hot(targets, even, constant(1), constant(0), 0)  # (even, count)

        def summed(values: Node) -> Node:
            joined = ops.matmul(joins, ops.gather(values, leaving * 2 + 1, 0), False, False)
            return ops.concat([_rows(values, 0, step=2) + joined, ops.gather(values, staying * 2 + 1, 0)], 0)

        merged = summed(sizes)
        return summed(x * sizes) / merged, merged

    def _pool(self, pool: Pool, x: Node, sizes: Node | None) -> Node:
        """With a single query, the keys fold into it, and values are projected after they are averaged."""
        heads, width = self.vit.heads, len(pool.query)
        query = pool.query.reshape(heads, 1, -1) / np.sqrt(width / heads)
        probes = (query @ pool.key.weight.reshape(heads, -1, width))[:, 0]
        logits = ops.matmul(constant(probes), x, False, True)  # (heads, tokens)
        if sizes is not None:
            logits = logits + ops.reshape(ops.log(sizes), [1, -1], False)
        means = ops.reshape(ops.matmul(ops.softmax(logits, 1), x, False, False), [heads, 1, width], False)
        values = ops.matmul(means, constant(pool.value.weight.reshape(heads, -1, width)), False, True)
        x = linear(ops.reshape(values, [1, width], False) + constant(pool.value.bias), pool.out)
        return x + linear(self._activate(linear(self._norm(x), pool.up)), pool.down)

    def _norm(self, x: Node) -> Node:
        return ops.mvn(x, [1], True, self.vit.eps, "inside_sqrt")

    def _activate(self, x: Node) -> Node:
        return ops.swish(x, constant(1.702)) if self.vit.quick_gelu else ops.gelu(x, "erf")
