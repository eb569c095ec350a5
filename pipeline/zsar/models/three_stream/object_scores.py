"""Object scores as they are stored: for each segment, the numbers of its best objects, then their scores."""

import numpy as np

from zsar.schema import Floats, Ints


def by_segment(rows: Floats, numbers: Ints, power: float) -> Floats:
    """The scores of the objects `numbers`, raised to `power`, (videos, segments, objects)."""
    found, scores = np.split(rows, 2, axis=-1)
    columns = np.full(int(max(found.max(initial=0), numbers.max())) + 1, len(numbers))
    columns[numbers] = np.arange(len(numbers))
    table = np.zeros((*rows.shape[:-1], len(numbers) + 1), np.float32)
    np.put_along_axis(table, columns[found.astype(int)], scores**power, axis=-1)
    return table[..., :-1]


def by_video(rows: Floats, numbers: Ints, power: float) -> Floats:
    """The mean of `by_segment` over the segments, (videos, objects)."""
    means = np.empty((len(rows), len(numbers)), np.float32)
    for mean, row in zip(means, rows, strict=True):
        mean[:] = by_segment(row, numbers, power).mean(axis=0)
    return means
