"""DeViSE (Frome et al. 2013): a small network from video features to a text space."""

from typing import TYPE_CHECKING

import torch
from torch import Generator, Tensor, nn
from torch.nn.functional import normalize

from zsar.models.base import Arrays
from zsar.models.three_stream.training import batches, descend, export, initialise, restore
from zsar.schema import Floats, Ints

if TYPE_CHECKING:
    from zsar.models.three_stream.motion import DeviseParams


class Head(nn.Module):
    def __init__(self, inputs: int, hidden: int, outputs: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(inputs, hidden)
        self.output = nn.Linear(hidden, outputs)

    def forward(self, features: Tensor, kept: Tensor | float = 1) -> Tensor:
        """The predicted word embedding p of equation 1, of length 1. `kept` is the dropout mask."""
        return normalize(self.output(self.hidden(features).relu() * kept), dim=1)


def rank_loss(cosines: Tensor, labels: Tensor, margin: float) -> Tensor:
    """The right class should beat each other class by `margin`."""
    shortfalls = (margin - cosines.gather(1, labels[:, None]) + cosines).relu()
    return shortfalls.scatter(1, labels[:, None], 0).sum(dim=1).mean()


def train(
    params: "DeviseParams", name: str, features: Floats, labels: Ints, texts: Floats, seed: int
) -> Arrays:
    """Fit one head. `texts` holds the seen classes alone, and `labels` are rows of it."""
    generator = Generator().manual_seed(seed)
    inputs, truth = torch.tensor(features), torch.tensor(labels)
    # No gradient leads out of the span of the seen texts, so the head learns coordinates in that span.
    basis, targets = torch.linalg.qr(torch.tensor(texts).T)
    head = Head(features.shape[1], params.hidden, basis.shape[1])
    initialise(head, generator)
    optimiser = torch.optim.SGD(head.parameters(), params.learning_rate)
    for rows in batches(len(labels), params.batch_size, params.length(len(labels)), generator):
        kept = torch.rand(len(rows), params.hidden, generator=generator) >= params.dropout
        cosines = head(inputs[rows], kept / (1 - params.dropout)) @ targets
        descend(optimiser, rank_loss(cosines, truth[rows], params.margin))
    return export(head, name) | {f"{name}/basis": basis.numpy()}


@torch.inference_mode()
def project(weights: Arrays, name: str, features: Floats) -> Floats:
    """The videos in the text space of the head called `name`."""
    state = restore(weights, name)
    basis = state.pop("basis")
    head = Head(features.shape[1], len(state["hidden.bias"]), len(state["output.bias"]))
    head.load_state_dict(state)
    return (head(torch.tensor(features)) @ basis.T).numpy()
