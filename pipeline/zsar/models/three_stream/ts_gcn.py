"""The network of TS-GCN (Gao, Zhang and Xu 2019). C is the number of actions and O of objects."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import leaky_relu, normalize

from zsar.models.base import Arrays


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
        pairs, values, shape, dtype=torch.float32, check_invariants=True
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

    def __init__(self, widths: Sequence[int]) -> None:
        super().__init__()
        self.layers = nn.ModuleList(nn.Linear(*pair, bias=False) for pair in pairwise(widths))

    def forward(self, edges: Tensor, vectors: Tensor, scores: Tensor) -> Tensor:
        """(nodes, D) and (nodes, videos) to (nodes, videos, width)."""
        first, *rest = self.layers
        x = spread(edges, scores[:, :, None] * first(vectors)[:, None])
        for layer in rest:
            x = spread(edges, layer(leaky_relu(x, 0.2)))
        return x


class TsGcn(nn.Module):
    def __init__(
        self, graph: Arrays, widths: Sequence[int], attention: int | None, residual: bool, connected: bool
    ) -> None:
        super().__init__()
        actions, objects = len(graph["related"]), int(graph["related"].max()) + 1
        self.vectors = torch.tensor(graph["vectors"][: actions + objects])
        self.all_edges = adjacency(graph, range(actions + objects), connected)
        self.object_edges = adjacency(graph, range(actions, actions + objects), connected)
        related = torch.tensor(graph["related"])
        self.members = torch.zeros(actions, objects).scatter(1, related, 1)
        self.links = torch.zeros(actions, objects).scatter(1, related, torch.tensor(graph["relatedness"]))
        self.residual = residual
        self.attention = SelfAttention(objects, attention)
        self.classifier = Branch((self.vectors.shape[1], *widths))
        self.instance = Branch((self.vectors.shape[1], *widths))

    def forward(self, segments: Tensor, classes: Tensor) -> Tensor:
        actions = len(self.members)
        scores = self.attention(segments).T
        nodes = self.classifier(self.all_edges, self.vectors, torch.ones(len(self.vectors), 1))
        classifiers = normalize(nodes[classes], dim=-1)
        instances = self.instance(self.object_edges, self.vectors[actions:], scores)
        logits = (torch.tensordot(self.members[classes], instances, 1) * classifiers).sum(dim=-1)
        return (logits + 10 * self.links[classes] @ scores if self.residual else logits).T


def dense(rows, numbers, power):
    found, scores = np.split(rows, 2, axis=-1)
    columns = np.full(int(max(found.max(), numbers.max())) + 1, len(numbers))
    columns[numbers] = np.arange(len(numbers))
    table = np.zeros((*rows.shape[:-1], len(numbers) + 1), np.float32)
    np.put_along_axis(table, columns[found.astype(int)], scores**power, axis=-1)
    return table[..., :-1]


def train(params, graph, seen, connected):
    from zsar.models.three_stream.training import batches, descend, export, initialise

    generator = torch.Generator().manual_seed(seen.seed)
    network = TsGcn(graph, params.widths, params.attention_width, params.residual, connected)
    initialise(network, generator)
    known, labels = map(torch.tensor, np.unique(seen.labels, return_inverse=True))
    optimiser = torch.optim.Adam(network.parameters(), params.learning_rate, weight_decay=params.weight_decay)
    for rows in batches(len(labels), params.batch_size, params.steps, generator):
        segments = dense(seen.videos[str(graph["kind"])][rows.numpy()], graph["numbers"], params.power)
        descend(optimiser, nn.functional.cross_entropy(network(torch.tensor(segments), known), labels[rows]))
    return export(network, str(connected))


@torch.inference_mode()
def logits(params, graph, weights, rows, candidates, connected):
    from zsar.models.three_stream.training import restore

    network = TsGcn(graph, params.widths, params.attention_width, params.residual, connected)
    network.load_state_dict(restore(weights, str(connected)))
    parts = (dense(rows[i : i + 48], graph["numbers"], params.power) for i in range(0, len(rows), 48))
    return torch.cat([network(torch.tensor(part), torch.tensor(candidates)) for part in parts]).numpy()
