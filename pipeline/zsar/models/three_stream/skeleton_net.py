"""Skeleton features from an ST-GCN that is trained on the seen classes."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Generator, Tensor, nn
from torch.nn.functional import cross_entropy, normalize, pad

from zsar.models.base import Arrays
from zsar.models.three_stream.st_gcn import BONES, JOINTS, NECK, NOSE, StGcn
from zsar.models.three_stream.training import batches, descend, export, initialise, restore
from zsar.schema import Floats, Ints

if TYPE_CHECKING:
    from zsar.models.three_stream.motion import StGcnParams

MIRRORED = (0, 1, 5, 6, 7, 2, 3, 4, 11, 12, 13, 8, 9, 10, 15, 14, 17, 16)
INNER = tuple(dict(BONES).get(joint, NECK) for joint in range(JOINTS))
CHANNELS = 9
STATISTICS_FRAMES = 32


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
            track = track[:, MIRRORED] * np.array([-1, 1, 1], np.float32)
        persons.append(track)
    return np.stack(persons)


def describe(persons: Tensor) -> Tensor:
    """(persons, frames, joints, 3) to `CHANNELS` numbers a joint that do not tell which way a person faces.

    A few hundred clips are too few to learn that from. Whatever needs an unseen joint is 0.
    """
    points, confidence = persons[..., :2], persons[..., 2:]
    found = confidence > 0

    def offset(others: Sequence[int]) -> Tensor:
        return (points - points[:, :, others]) * (found & found[:, :, others])

    def folded(vectors: Tensor) -> Tensor:
        return torch.stack([vectors[..., 0].abs(), vectors[..., 1]], dim=-1)

    steps = pad(points.diff(dim=1) * (found[:, 1:] & found[:, :-1]), (0, 0, 0, 0, 1, 0))
    channels = (
        confidence,
        folded(offset([NECK] * JOINTS)),
        folded(normalize(offset(INNER), dim=-1)),
        offset(MIRRORED).norm(dim=-1, keepdim=True),
        offset([NOSE] * JOINTS).norm(dim=-1, keepdim=True),
        steps.abs().sqrt(),
    )
    return torch.cat(channels, dim=-1)


def statistics(described: Tensor) -> Tensor:
    """Each joint's mean and spread over the frames that show it, left and right together."""
    shares = normalize((described[..., :1] > 0).float(), p=1, dim=1)
    mean = (shares * described).sum(dim=1)
    spread = (shares * (described - mean[:, None]).square()).sum(dim=1).sqrt()
    both = torch.cat([mean, spread], dim=-1)
    return ((both + both[:, MIRRORED]) / 2).flatten(1)


def _pooled(extract: Callable[[Tensor], Tensor], clips: Sequence[Floats]) -> Tensor:
    """The mean feature of each clip's persons."""
    persons = extract(describe(torch.from_numpy(np.concatenate(clips))))
    return torch.stack([clip.mean(dim=0) for clip in persons.split([len(clip) for clip in clips])])


def train(params: "StGcnParams", skeletons: NDArray[np.object_], labels: Ints, seed: int) -> Arrays:
    """Learn to tell `labels`, numbered from 0, apart. Every skeleton must show somebody."""
    generator, rng = Generator().manual_seed(seed), np.random.default_rng(seed)
    network = StGcn(params.widths, params.kernel, CHANNELS)
    last_layer = nn.Linear(params.widths[-1], int(labels.max()) + 1)
    whole = nn.ModuleList([network, last_layer])
    initialise(whole, generator)
    optimiser = torch.optim.AdamW(whole.parameters(), weight_decay=params.weight_decay, fused=True)
    steps = params.length(len(labels))
    for step, rows in enumerate(batches(len(labels), params.batch_size, steps, generator)):
        done = (step + 0.5) / steps
        optimiser.param_groups[0]["lr"] = params.learning_rate * min(10 * done, (1 - done) / 0.9)
        clips = [tracks(skeletons[row], params.frames, rng) for row in rows.tolist()]
        logits = last_layer(_pooled(network, clips))
        descend(optimiser, cross_entropy(logits, torch.tensor(labels)[rows], label_smoothing=0.1))
    return export(network, "st-gcn") | export(last_layer, "last layer")


@torch.inference_mode()
def features(params: "StGcnParams", weights: Arrays, skeletons: NDArray[np.object_]) -> Floats:
    """The network's output without its last layer, then the `statistics` of its input, for each video."""
    network = StGcn(params.widths, params.kernel, CHANNELS).eval()
    network.load_state_dict(restore(weights, "st-gcn"))

    def both_ways(described: Tensor) -> Tensor:
        return (network(described) + network(described[:, :, MIRRORED])) / 2

    rows = np.empty((len(skeletons), params.widths[-1] + 2 * JOINTS * CHANNELS), np.float32)
    for start in range(0, len(skeletons), params.batch_size):
        part = slice(start, start + params.batch_size)
        learnt = _pooled(both_ways, [tracks(clip, params.frames) for clip in skeletons[part]])
        plain = _pooled(statistics, [tracks(clip, STATISTICS_FRAMES) for clip in skeletons[part]])
        rows[part] = torch.cat([learnt, plain], dim=1)
    return rows
