"""What the networks of the three streams share. All randomness comes from the caller's generator."""

from collections.abc import Iterator, Mapping
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Generator, Tensor, nn

from zsar.models.base import Arrays


def initialise(network: nn.Module, generator: Generator) -> None:
    """Draw the weights again, because torch's layers draw theirs from a generator that threads share."""
    for layer in network.modules():
        if isinstance(layer, nn.Linear | nn.Conv2d):
            nn.init.kaiming_uniform_(layer.weight, nonlinearity="linear", generator=generator)
            if layer.bias is not None:
                nn.init.zeros_(layer.bias)


def batches(rows: int, size: int, steps: int, generator: Generator) -> Iterator[Tensor]:
    """The rows of `steps` batches, from as many shuffled passes as that takes."""
    order = torch.empty(0, dtype=torch.long)
    for _ in range(steps):
        if len(order) < size:
            order = torch.randperm(rows, generator=generator)
        yield order[:size]
        order = order[size:]


def descend(optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()


def export(network: nn.Module, name: str) -> Arrays:
    """A network's state, under keys that start with `name`."""
    return {f"{name}/{key}": value.numpy() for key, value in network.state_dict().items()}


def restore(weights: Mapping[str, NDArray[Any]], name: str) -> dict[str, Tensor]:
    """The state that `export` wrote under `name`."""
    parts = ((key.rpartition("/"), value) for key, value in weights.items())
    return {key: torch.tensor(value) for (owner, _, key), value in parts if owner == name}
