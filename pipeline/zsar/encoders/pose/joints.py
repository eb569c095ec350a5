"""The OpenPose-18 layout, and how the people found in each frame become one row."""

from collections.abc import Sequence

import numpy as np

from zsar.schema import Floats

PERSONS = 2
JOINTS = 18
WIDTH = PERSONS * JOINTS * 3

BONES = (
    *((1, 2), (2, 3), (3, 4), (1, 5), (5, 6), (6, 7)),  # arms
    *((2, 8), (8, 9), (9, 10), (5, 11), (11, 12), (12, 13)),  # trunk and legs
    *((1, 0), (0, 14), (14, 16), (0, 15), (15, 17)),  # head
)

_FROM_COCO = [0, 5, 6, 8, 10, 5, 7, 9, 12, 14, 16, 11, 13, 15, 2, 1, 4, 3]


def from_coco(people: Floats) -> Floats:
    """(..., 17, [x, y, confidence]) as 18 joints. The neck lies between the shoulders."""
    joints = people[..., _FROM_COCO, :]
    shoulders = people[..., 5:7, :]
    joints[..., 1, :2] = shoulders[..., :2].mean(axis=-2)
    joints[..., 1, 2] = shoulders[..., 2].min(axis=-1)
    return joints


def stacked(frames: Sequence[Floats]) -> Floats:
    """Each frame's (people, joints, 3) in one array, with zeros for the people whom a frame lacks."""
    people = np.zeros((len(frames), max(map(len, frames)), *frames[0].shape[1:]), np.float32)
    for slots, found in zip(people, frames, strict=True):
        slots[: len(found)] = found
    return people


def to_row(people: Floats, width: float, height: float) -> Floats:
    """The row of a video, from (frames, people, 18, [x, y, confidence]) in pixels.

    It keeps each frame's two most confident people, and the first slot is the more confident over
    the whole video. With nobody at all, the row is empty.
    """
    people = np.pad(_normalised(people, width, height), ((0, 0), (0, PERSONS), (0, 0), (0, 0)))
    best = np.argsort(-people[..., 2].sum(axis=2), axis=1, kind="stable")[:, :PERSONS]
    pairs = _linked(np.take_along_axis(people, best[..., None, None], axis=1))
    order = np.argsort(-pairs[..., 2].sum(axis=(0, 2)), kind="stable")
    return pairs[:, order].reshape(-1, WIDTH)[: len(pairs) if pairs.any() else 0]


def _normalised(people: Floats, width: float, height: float) -> Floats:
    """Centred on the frame. A joint that is outside it, or has no confidence, is all zeros."""
    scaled = people / np.array([width, height, 1], np.float32) - np.array([0.5, 0.5, 0], np.float32)
    seen = (scaled[..., 2] > 0) & (np.abs(scaled[..., :2]) <= 0.5).all(axis=-1)
    return np.where(seen[..., None], scaled.clip(max=1), 0)


def _linked(pairs: Floats) -> Floats:
    """Swap a frame's two slots where that puts people nearer to where the slots were last filled."""
    weights = pairs[..., 2].sum(axis=2)
    centres = ((pairs[..., 0] + 1j * pairs[..., 1]) * pairs[..., 2]).sum(axis=2) / weights.clip(1e-30)
    last: dict[int, complex] = {}

    def moved(slots: dict[int, complex]) -> float:
        never_filled = 2  # further than across the frame
        return sum(
            abs(centre - last[slot]) if slot in last else never_filled for slot, centre in slots.items()
        )

    swaps = np.zeros(len(pairs), bool)
    for frame, (found, count) in enumerate(zip(centres.tolist(), (weights > 0).sum(axis=1), strict=True)):
        kept = dict(enumerate(found[:count]))
        swapped = {1 - slot: centre for slot, centre in kept.items()}
        swaps[frame] = moved(swapped) < moved(kept)
        last |= swapped if swaps[frame] else kept
    return np.where(swaps[:, None, None, None], pairs[:, ::-1], pairs)
