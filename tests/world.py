"""A made-up data set with every input that a method can read."""

import numpy as np

from zsar.evaluation.protocols import Labelled
from zsar.knowledge.graph import GraphParams, build_graph
from zsar.models.base import Classes, TextSpace, Videos, unit

CLASSES, EACH, WIDTH = 12, 8, 24
LEVELS = ("name", "prompt", "template", "motion", "objects", "scene")
LABELS = np.arange(CLASSES).repeat(EACH)
DATA = Labelled(CLASSES, LABELS, np.arange(len(LABELS)) // 2)

_AXES = np.linalg.qr(np.random.default_rng(0).normal(size=(WIDTH, WIDTH)))[0].astype(np.float32)
MEANINGS, _COMMON = _AXES[:CLASSES], _AXES[-2:]  # the latter: the gap between images and texts


def videos(seed, noise=0.2):
    """Frames lie near their class's meaning. With noise of 100 or so, they say nothing."""
    chance = np.random.default_rng(seed)
    frames = unit(4 * _COMMON[0] + MEANINGS[LABELS, None] + chance.normal(0, noise, (len(LABELS), 3, WIDTH)))
    numbers = np.argsort(-frames @ MEANINGS.repeat(2, axis=0).T, axis=2)[..., :4]
    objects = np.concatenate([numbers, chance.uniform(0.05, 0.25, numbers.shape)], 2, dtype=np.float32)
    skeletons = np.fromiter((chance.uniform(0.1, 0.4, (5, 108)).astype(np.float32) for _ in LABELS), object)
    return Videos({"clip": frames, "clip2": frames[:, ::-1], "objects": objects, "skeleton": skeletons})


def classes():
    owners = np.arange(CLASSES).repeat(len(LEVELS))
    noise = np.random.default_rng(1).normal(0, 0.05, (len(owners), WIDTH))
    text = TextSpace(
        unit(2 * _COMMON[1] + MEANINGS[owners] + noise), owners, np.tile(LEVELS, CLASSES), owners.astype(str)
    )
    known = Classes(
        [f"action {n}" for n in range(CLASSES)], dict.fromkeys(("clip", "clip2", "minilm", "mpnet"), text)
    )
    names = [f"object {n}" for n in range(2 * CLASSES)]
    graph = build_graph(GraphParams(objects_per_action=4), known, names, lambda _: MEANINGS.repeat(2, axis=0))
    return Classes(known.names, known.text, graph)
