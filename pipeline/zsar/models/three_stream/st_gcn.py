"""ST-GCN (Yan, Xiong and Lin 2018). Its modules bear the names that the Kinetics checkpoint uses."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

JOINTS = 18
NOSE, NECK = 0, 1
BONES = (
    *((0, 1), (14, 0), (15, 0), (16, 14), (17, 15)),  # head
    *((2, 1), (3, 2), (4, 3), (5, 1), (6, 5), (7, 6)),  # arms
    *((8, 2), (9, 8), (10, 9), (11, 5), (12, 11), (13, 12)),  # legs
)
"""OpenPose's 18 joints, each with the next joint on its way to the neck."""
PUBLISHED_WIDTHS = (64, 64, 64, 64, 128, 128, 128, 256, 256, 256)
PUBLISHED_KERNEL = 9


def adjacency() -> Tensor:
    """(partition, from joint, to joint): a joint itself, its outer neighbours and its inner one."""
    inward = np.zeros((JOINTS, JOINTS))
    inward[tuple(zip(*BONES, strict=True))] = 1
    partitions = np.stack([np.eye(JOINTS), inward, inward.T])
    return torch.tensor(partitions / partitions.sum(axis=(0, 1)), dtype=torch.float32)


class GraphConvolution(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, 3 * outputs, 1)

    def forward(self, x: Tensor, edges: Tensor) -> Tensor:
        return torch.einsum("nkctv,kvw->nctw", self.conv(x).unflatten(1, (3, -1)), edges)


class Block(nn.Module):
    """A convolution along the bones, then one along time, which halves the frames when it widens."""

    def __init__(self, inputs: int, outputs: int, kernel: int, first: bool) -> None:
        super().__init__()
        stride = (1 if first or inputs == outputs else 2, 1)
        self.gcn = GraphConvolution(inputs, outputs)
        self.tcn = nn.Sequential(
            nn.BatchNorm2d(outputs),
            nn.ReLU(),
            nn.Conv2d(outputs, outputs, (kernel, 1), stride, (kernel // 2, 0)),
            nn.BatchNorm2d(outputs),
        )
        self.residual: nn.Module | None = None
        if not first and inputs == outputs:
            self.residual = nn.Identity()
        elif not first:
            self.residual = nn.Sequential(nn.Conv2d(inputs, outputs, 1, stride), nn.BatchNorm2d(outputs))

    def forward(self, x: Tensor, edges: Tensor) -> Tensor:
        y = self.tcn(self.gcn(x, edges))
        return torch.relu(y if self.residual is None else y + self.residual(x))


class StGcn(nn.Module):
    """The network without its last layer."""

    A: Tensor

    def __init__(
        self, widths: Sequence[int] = PUBLISHED_WIDTHS, kernel: int = PUBLISHED_KERNEL, channels: int = 3
    ) -> None:
        super().__init__()
        self.register_buffer("A", adjacency())
        self.data_bn = nn.BatchNorm1d(JOINTS * channels)
        self.st_gcn_networks = nn.ModuleList(
            Block(inputs, outputs, kernel, first=place == 0)
            for place, (inputs, outputs) in enumerate(zip((channels, *widths), widths, strict=False))
        )
        self.edge_importance = nn.ParameterList(torch.ones_like(self.A) for _ in widths)

    def forward(self, persons: Tensor) -> Tensor:
        """(persons, frames, joints, channels) to (persons, width)."""
        x = self.data_bn(persons.flatten(2).transpose(1, 2))
        x = x.unflatten(1, (JOINTS, -1)).permute(0, 2, 3, 1)  # (persons, channels, frames, joints)
        for block, importance in zip(self.st_gcn_networks, self.edge_importance, strict=True):
            x = block(x, self.A * importance)
        return x.mean(dim=(2, 3))
