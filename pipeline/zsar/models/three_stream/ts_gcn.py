"""The network of TS-GCN (Gao, Zhang and Xu 2019). C is the number of actions and O of objects."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, leaky_relu, normalize

from zsar.models.base import Arrays, Seen
from zsar.models.three_stream.calibration import mean_and_spread
from zsar.models.three_stream.object_scores import by_segment, by_video
from zsar.models.three_stream.training import batches, descend, export, initialise, restore
from zsar.schema import Floats, Ints

if TYPE_CHECKING:
    from zsar.models.three_stream.two_stream import TwoStreamGcn

SKIP_SCALE = 1.25
"""Logits for each standard deviation of the skip connection's cosine."""


def adjacency(graph: Arrays, nodes: range, connected: bool) -> Tensor:
    """D^-1/2 (A + I) D^-1/2 of the graph among `nodes`, as a sparse matrix."""
    inside = ((graph["edges"] >= nodes.start) & (graph["edges"] < nodes.stop)).all(axis=1) & connected
    ends, weights = (graph["edges"][inside] - nodes.start).T, graph["weights"][inside]
    loops = np.arange(len(nodes))
    pairs = np.hstack([ends, ends[::-1], [loops, loops]])
    values = np.concatenate([weights, weights, np.ones(len(nodes))])
    values /= np.sqrt(np.bincount(pairs[0], values)[pairs].prod(axis=0))
    shape = (len(nodes), len(nodes))
    return torch.sparse_coo_tensor(
        torch.tensor(pairs), torch.tensor(values), shape, dtype=torch.float32, check_invariants=True
    ).coalesce()


def spread(edges: Tensor, x: Tensor) -> Tensor:
    """Mix each node's row of `x`, (nodes, ...), with its neighbours'."""
    return (edges @ x.flatten(1)).view_as(x)


class SelfAttention(nn.Module):
    """From (videos, segments, O) to one score per object. A `width` of None makes the three maps O to O."""

    def __init__(self, objects: int, width: int | None) -> None:
        super().__init__()
        self.query, self.key, self.value = (
            nn.Linear(objects, width or objects, bias=False) for _ in range(3)
        )
        self.output = nn.Linear(width, objects, bias=False) if width else nn.Identity()
        self.gate = nn.Parameter(torch.zeros(()))

    def forward(self, segments: Tensor) -> Tensor:
        attention = (self.query(segments) @ self.key(segments).mT).softmax(dim=-1)
        attended = (attention.mean(dim=1, keepdim=True) @ segments).squeeze(1)
        return segments.mean(dim=1) + self.gate * self.output(self.value(attended))


class Branch(nn.Module):
    """Graph convolutions over word vectors, each scaled by its node's score in each video."""

    def __init__(self, edges: Tensor, vectors: Tensor, widths: Sequence[int]) -> None:
        super().__init__()
        self.edges, self.vectors = edges, vectors
        pairs = pairwise((vectors.shape[1], *widths))
        self.layers = nn.ModuleList(nn.Linear(*pair, bias=False) for pair in pairs)

    def forward(self, scores: Tensor, sums: Tensor) -> Tensor:
        """The last layer's rows, added as `sums` (C, nodes) says: (nodes, videos) to (C, videos, width)."""
        first, *middle, last = self.layers
        x = leaky_relu(spread(self.edges, scores[:, :, None] * first(self.vectors)[:, None]), 0.2)
        for layer in middle:
            x = leaky_relu(spread(self.edges, layer(x)), 0.2)
        # The last layer is linear, so it can run after the sum, on C rows and not on every node.
        return last(torch.tensordot(spread(self.edges, sums.T), x, ([0], [0])))


class TsGcn(nn.Module):
    skip_scale: Tensor

    def __init__(self, params: "TwoStreamGcn", graph: Arrays, connected: bool) -> None:
        super().__init__()
        actions, nodes = len(graph["related"]), len(graph["vectors"])
        vectors = torch.tensor(graph["vectors"])
        self.members = torch.zeros(actions, nodes - actions).scatter(1, torch.tensor(graph["related"]), 1)
        self.attention = SelfAttention(nodes - actions, params.attention_width)
        self.classifier = Branch(adjacency(graph, range(nodes), connected), vectors, params.widths)
        self.instance = Branch(
            adjacency(graph, range(actions, nodes), connected), vectors[actions:], params.widths
        )
        self.skip = params.skip
        self.actions = normalize(vectors[:actions] - vectors[:actions].mean(dim=0))
        self.register_buffer("skip_scale", torch.ones(2, actions))

    def cosines(self, scores: Tensor) -> Tensor:
        """The skip connection: each action's word vector against the sum of the instance branch's input."""
        return normalize(scores @ self.instance.vectors) @ self.actions.T

    def forward(self, segments: Tensor, classes: Tensor) -> Tensor:
        """(videos, segments, O) to the logits of `classes`, (videos, classes)."""
        scores = self.attention(segments)  # (videos, O)
        own_rows = torch.eye(len(self.actions), len(self.classifier.vectors))[classes]
        classifiers = normalize(self.classifier(torch.ones(own_rows.shape[1], 1), own_rows), dim=-1)
        instances = self.instance(scores.T, self.members[classes])  # (classes, videos, width)
        logits = (instances * classifiers).sum(dim=-1).T
        if self.skip:
            mean, deviation = self.skip_scale
            logits = logits + SKIP_SCALE * ((self.cosines(scores) - mean) / deviation)[:, classes]
        return logits


def _name(connected: bool) -> str:
    return "ts-gcn" if connected else "ts-gcn without edges"


def train(params: "TwoStreamGcn", graph: Arrays, seen: Seen, connected: bool) -> Arrays:
    """Fit the network. The softmax spans the seen classes alone, so no unseen class is a negative."""
    generator = torch.Generator().manual_seed(seen.seed)
    network, rows = TsGcn(params, graph, connected), seen.videos[str(graph["kind"])]
    initialise(network, generator)
    if params.skip:  # Training then starts from the skip connection's answer.
        nn.init.zeros_(network.instance.layers[-1].get_parameter("weight"))
        cosines = network.cosines(torch.from_numpy(by_video(rows, graph["numbers"], params.power)))
        network.skip_scale = torch.from_numpy(mean_and_spread(cosines.numpy()))
    known, labels = map(torch.tensor, np.unique(seen.labels, return_inverse=True))
    optimiser = torch.optim.Adam(
        network.parameters(), params.learning_rate, weight_decay=params.weight_decay, fused=True
    )
    for batch in batches(len(labels), params.batch_size, params.steps, generator):
        segments = torch.from_numpy(by_segment(rows[batch.numpy()], graph["numbers"], params.power))
        descend(optimiser, cross_entropy(network(segments, known), labels[batch]))
    return export(network, _name(connected))


@torch.no_grad()
def logits(
    params: "TwoStreamGcn",
    graph: Arrays,
    weights: Arrays,
    rows: Floats,
    classes: Ints,
    connected: bool = True,
) -> Floats:
    """(videos, classes), from stored object scores."""
    network = TsGcn(params, graph, connected)
    network.load_state_dict(restore(weights, _name(connected)))
    result = np.empty((len(rows), len(classes)), np.float32)
    for start in range(0, len(rows), params.batch_size):
        part = slice(start, start + params.batch_size)
        segments = torch.from_numpy(by_segment(rows[part], graph["numbers"], params.power))
        result[part] = network(segments, torch.tensor(classes))
    return result
