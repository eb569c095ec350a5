"""The arithmetic that image-text methods share. It needs only NumPy, which keeps their stages quick."""

import numpy as np

from zsar.schema import Floats

CLIP_SCALE = 100
"""From cosines to logits. CLIP and SigLIP both learn a value close to this."""


def cosines(frames: Floats, texts: Floats) -> Floats:
    """(videos, frames, width) and (texts, width) to (videos, frames, texts), as one product."""
    return (frames.reshape(-1, frames.shape[-1]) @ texts.T).reshape(*frames.shape[:-1], len(texts))


def log_mean_exp(logits: Floats, axis: int = -1) -> Floats:
    """A soft maximum, which keeps its axis."""
    top = logits.max(axis, keepdims=True)
    return top + np.log(np.exp(logits - top).mean(axis, keepdims=True))


def softmax(logits: Floats) -> Floats:
    odds = np.exp(np.maximum(logits - logits.max(-1, keepdims=True), -60))  # no slow subnormal numbers
    return odds / odds.sum(-1, keepdims=True)
