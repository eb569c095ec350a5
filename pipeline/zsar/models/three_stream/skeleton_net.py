"""Skeleton features from an ST-GCN that is trained on the seen classes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Generator, Tensor, nn
from torch.nn.functional import cross_entropy

from zsar.models.base import Arrays
from zsar.models.three_stream.st_gcn import JOINTS, StGcn
from zsar.models.three_stream.training import batches, descend, export, initialise, restore
from zsar.schema import Floats, Ints

if TYPE_CHECKING:
    from zsar.models.three_stream.motion import StGcnParams

MIRRORED = (0, 1, 5, 6, 7, 2, 3, 4, 11, 12, 13, 8, 9, 10, 15, 14, 17, 16)
CHANNELS = 5


def tracks(skeleton: Floats, frames: int, rng: np.random.Generator | None = None) -> Floats:
    """Each person who appears, (persons, frames, joints, 3), at even steps over the frames that show them.

    Coordinates are measured from the person's mean position, in units of their size. With `rng`, the
    frames come from a random part of the clip and the person is mirrored and stretched at random.
    """
    persons = []
    for person in skeleton.reshape(-1, 2, JOINTS, 3).swapaxes(0, 1):
        shown = np.flatnonzero(person[:, :, 2].any(axis=1))
        if not len(shown):
            continue
        start, end = (0, 1) if rng is None else (rng.uniform(0, 0.2), rng.uniform(0.8, 1))
        places = np.linspace(start, end, frames) * (len(shown) - 1)
        track = person[shown[places.round().astype(int)]].astype(np.float32)
        found = track[..., 2] > 0
        points = track[found, :2] - track[found, :2].mean(axis=0)
        points /= np.sqrt((points**2).sum(axis=1).mean()) + 1e-6
        if rng is not None:
            points = points @ (np.eye(2) + rng.normal(0, 0.1, (2, 2)))
        track[found, :2] = points
        if rng is not None and rng.random() < 0.5:
            track = track[:, MIRRORED] * np.float32([-1, 1, 1])
        persons.append(track)
    return np.stack(persons)


def with_velocity(persons: Tensor) -> Tensor:
    """Add each joint's step since the frame before as two more channels."""
    found = persons[..., 2:] > 0
    steps = persons[..., :2].diff(dim=1) * (found[:, 1:] & found[:, :-1])
    return torch.cat([persons, nn.functional.pad(steps, (0, 0, 0, 0, 1, 0))], dim=-1)


def _pooled(network: StGcn, clips: Sequence[Floats]) -> Tensor:
    """The mean feature of each clip's persons."""
    persons = network(with_velocity(torch.from_numpy(np.concatenate(clips))))
    return torch.stack([clip.mean(dim=0) for clip in persons.split([len(clip) for clip in clips])])


def train(params: "StGcnParams", skeletons: Sequence[Floats], labels: Ints, seed: int) -> Arrays:
    """Learn to tell `labels`, numbered from 0, apart. Every skeleton must show somebody."""
    generator, rng = Generator().manual_seed(seed), np.random.default_rng(seed)
    network = StGcn(params.widths, params.kernel, CHANNELS)
    last_layer = nn.Linear(params.widths[-1], int(labels.max()) + 1)
    whole = nn.ModuleList([network, last_layer])
    initialise(whole, generator)
    optimiser = torch.optim.AdamW(whole.parameters(), weight_decay=params.weight_decay, fused=True)
    for step, rows in enumerate(batches(len(labels), params.batch_size, params.steps, generator)):
        done = (step + 0.5) / params.steps
        optimiser.param_groups[0]["lr"] = params.learning_rate * min(10 * done, (1 - done) / 0.9)
        clips = [tracks(skeletons[row], params.frames, rng) for row in rows.tolist()]
        logits = last_layer(_pooled(network, clips))
        descend(optimiser, cross_entropy(logits, torch.tensor(labels)[rows], label_smoothing=0.1))
    return export(network, "st-gcn") | export(last_layer, "last layer")


@torch.inference_mode()
def features(params: "StGcnParams", weights: Arrays, skeletons: Sequence[Floats]) -> Floats:
    """(videos, width), from the network without its last layer."""
    network = StGcn(params.widths, params.kernel, CHANNELS).eval()
    network.load_state_dict(restore(weights, "st-gcn"))
    rows = np.empty((len(skeletons), params.widths[-1]), np.float32)
    for start in range(0, len(skeletons), params.batch_size):
        part = slice(start, start + params.batch_size)
        rows[part] = _pooled(network, [tracks(skeleton, params.frames) for skeleton in skeletons[part]])
    return rows
