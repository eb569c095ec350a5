"""Putting the classes' scores on one scale, so that no class wins by being near every video."""

import numpy as np

from zsar.schema import Floats


def mean_and_spread(scores: Floats) -> Floats:
    """(2, columns) of the seen videos' `scores`. Half of each spread is the one that all columns share.

    An unseen class varies little over seen videos, so its own spread alone would blow up its noise.
    """
    spread = scores.std(axis=0)
    return np.stack([scores.mean(axis=0), (spread + spread.mean()) / 2 + 1e-6])
