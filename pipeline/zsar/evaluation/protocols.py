"""Which videos train and which are tested, and which classes compete, under each protocol."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from pydantic import Field

from zsar.evaluation.results import Trial
from zsar.schema import Ints, Section

FEWEST_CLASSES = 4
"""With fewer, half of the classes would be a single one, which is always right."""
HELD_OUT = 0.2
NONE: Ints = np.empty(0, np.int64)


class SplitParams(Section):
    """The `splits` block: the random divisions of the classes for `half` and `generalized`."""

    count: int = Field(10, ge=1, le=1000)
    seed: int = Field(0, ge=0)

    def seen_classes(self, classes: int) -> list[Ints]:
        orders = (
            np.random.default_rng([self.seed, split]).permutation(classes) for split in range(self.count)
        )
        return [np.sort(order[: (classes + 1) // 2]) for order in orders]


@dataclass(frozen=True)
class Labelled:
    """A data set, as far as protocols need it."""

    classes: int
    labels: Ints
    groups: Ints

    def all_classes(self, test_lists: Sequence[Sequence[int]]) -> list[Trial]:
        """One trial for each official test list, or one of every video. Nothing trains."""
        lists = sorted({number for numbers in test_lists for number in numbers})
        tests = [np.flatnonzero([number in numbers for numbers in test_lists]) for number in lists]
        every = np.arange(self.classes)
        return [Trial(NONE, every, NONE, test) for test in tests or [np.arange(len(self.labels))]]

    def half(self, seen: Ints) -> Trial:
        """Train on the seen classes. Test on the unseen, of which only they compete."""
        known, unseen = np.isin(self.labels, seen), np.setdiff1d(np.arange(self.classes), seen)
        return Trial(seen, unseen, np.flatnonzero(known), np.flatnonzero(~known))

    def generalized(self, seen: Ints, seed: Sequence[int]) -> Trial:
        """Every class competes, and a fifth of each seen class is tested too."""
        tested = ~np.isin(self.labels, seen)
        tested[~tested] = held_out_sources(self.labels[~tested], self.groups[~tested], seed)
        return Trial(seen, np.arange(self.classes), np.flatnonzero(~tested), np.flatnonzero(tested))

    def everything(self) -> Trial:
        """What the model for `zsar predict` is trained on."""
        return Trial(np.arange(self.classes), np.arange(self.classes), np.arange(len(self.labels)), NONE)


def held_out_sources(labels: Ints, groups: Ints, seed: Sequence[int]) -> np.ndarray:
    """Mark about a fifth of each class, by whole source videos, with at least one left to train on."""
    chance, side = np.random.default_rng(seed), dict[int, bool]()
    sources = [np.unique(groups[labels == label], return_counts=True) for label in np.unique(labels)]
    for own, counts in sorted(sources, key=lambda pair: len(pair[0])):  # those with least choice go first
        clips = dict(zip(own.tolist(), counts.tolist(), strict=True))
        free = [group for group in chance.permutation(own).tolist() if group not in side]
        if free and all(side.get(group, True) for group in clips):
            side[free.pop()] = False
        held = sum(count for group, count in clips.items() if side.get(group))
        for group in free:
            side[group] = not held or held + clips[group] / 2 <= HELD_OUT * counts.sum()
            held += clips[group] * side[group]
    return np.array([side[group] for group in groups.tolist()], bool)
