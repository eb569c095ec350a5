"""Labelling a batch of videos together: neighbours share evidence, and each class learns how it looks."""

import numpy as np

from zsar.models.base import unit
from zsar.models.scoring import softmax
from zsar.schema import Floats, Ints

ROUNDS = 10
NEIGHBOURS = 4
LOOKS = 22
"""From the cosine with a class's mean video to a logit."""
FEW = 5
"""A class with fewer videos than this is doubted: its mean shrinks, and it may be absent altogether."""
ABSENCE = 1.5
"""The weight of that doubt, in a batch that is as uneven as can be."""
AGREEMENT = 0.5, 0.75
"""The share of neighbours with the same best class at which a batch starts to count, and counts fully."""
BLOCK = 1024
LARGEST_BATCH = 20_000
"""More are divided at random, since finding neighbours takes quadratic time."""


def transduce(logits: Floats, features: Floats) -> Floats:
    """Better (videos, classes) logits, from those of the text and each video's mean feature.

    Nothing favours classes of equal size. A batch whose neighbours mostly differ is left as it is.
    """
    if len(logits) > LARGEST_BATCH:
        scores, order = np.empty_like(logits), np.random.default_rng(0).permutation(len(logits))
        for part in np.array_split(order, -(-len(order) // LARGEST_BATCH)):
            scores[part] = transduce(logits[part], features[part])
        return scores
    distinct: dict[bytes, int] = {}
    originals = [distinct.setdefault(row.tobytes(), number) for number, row in enumerate(features)]
    rows, copies = np.unique(originals, return_inverse=True)  # a copy is no second witness
    logits, points = logits[rows], unit(features[rows] - features[rows].mean(axis=0))
    if len(rows) <= NEIGHBOURS:
        return logits[copies]
    (nearest, cosines), best = _neighbours(points), logits.argmax(axis=1)
    trust = float(np.interp(np.mean(best[nearest] == best[:, None]), AGREEMENT, (0, 1)))
    if not trust:
        return logits[copies]
    scores = anchor = _smoothed(logits, nearest, cosines)
    points, doubt = _whitened(points), ABSENCE * _unevenness(softmax(anchor).mean(axis=0))
    for _ in range(ROUNDS):
        shares = softmax(scores)
        sizes = shares.sum(axis=0)
        means = shares.T @ points / (sizes + FEW)[:, None]
        scores = anchor + LOOKS * points @ means.T + doubt * np.log((sizes + 0.1) / (sizes + FEW))
    return (logits + trust * (scores - logits))[copies]


def _unevenness(shares: Floats) -> float:
    """From 0, where the classes are alike in size, to nearly 1, where one has every video."""
    return float(1 - np.exp(-shares @ np.log(shares)) / len(shares))


def _neighbours(points: Floats) -> tuple[Ints, Floats]:
    """Each video's nearest others, and its cosines with them."""
    nearest, cosines = [], []
    for start in range(0, len(points), BLOCK):
        alike = points[start : start + BLOCK] @ points.T
        np.fill_diagonal(alike[:, start:], -1)
        nearest.append(np.argpartition(-alike, NEIGHBOURS, axis=1)[:, :NEIGHBOURS].copy())
        cosines.append(np.take_along_axis(alike, nearest[-1], 1))
    return np.concatenate(nearest), np.concatenate(cosines)


def _smoothed(logits: Floats, nearest: Ints, cosines: Floats) -> Floats:
    """Each video's logits, averaged with those of its neighbours."""
    from scipy.sparse import csr_array

    count = len(logits)
    edges = cosines.ravel().clip(min=0) ** 2, nearest.ravel(), np.arange(count + 1) * NEIGHBOURS
    graph = csr_array(edges, (count, count))
    graph, smooth = (graph + graph.T) / 2, logits
    for _ in range(ROUNDS):
        smooth = (logits + graph @ smooth) / (1 + graph.sum(axis=1)[:, None])
    return smooth


def _whitened(points: Floats) -> Floats:
    """Damp the directions in which the batch varies most."""
    if len(points) < points.shape[1]:  # the same result from the smaller matrix
        variances, axes = np.linalg.eigh(points @ points.T)
        coordinates = axes * np.sqrt(variances.clip(min=0))
    else:
        variances, axes = np.linalg.eigh(points.T @ points)
        coordinates = points @ axes
    return unit(coordinates / np.sqrt(variances.clip(min=0) + 2 * len(points) / points.shape[1]))
