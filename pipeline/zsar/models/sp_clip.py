"""SP-CLIP as section 3 of its paper has it: two learned projections over any video and text encoder."""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np
from pydantic import Field

from zsar.models.base import MAIN, Arrays, Classes, Levels, Method, Needs, Scores, Seen, Videos, unit
from zsar.models.frozen import agreement
from zsar.models.projections import Projections
from zsar.models.scoring import cosines, log_mean_exp
from zsar.schema import Floats, Ints

SPREAD = 2.5
"""The deviation to which validation scales each video's logits, so that confidence alone gains nothing."""
TOLERANCE = 0.002
"""A smaller fall of the held-out loss is not worth more epochs."""
TRUST = (0.02, 0.06), (0.5, 1)
"""From the whole fall of the held-out loss to the share of the trained change that is kept."""
RANDOM_START = 0.01
"""The length of a projected video at first, where the encoders share no space."""


def schedule(losses: Iterable[float], patience: int) -> tuple[int, float]:
    """The epochs to train and the share to keep, from the held-out loss at the start and after each epoch."""
    known, best = [], 0
    for epoch, loss in enumerate(losses):
        known.append(loss)
        best = int(np.argmax(np.array(known) <= np.nanmin(known) + TOLERANCE))
        if epoch - best >= patience:
            break
    return max(best, 1), float(np.interp(known[0] - known[best], *TRUST))


class SpClip(Method):
    video: str = "clip"
    space: str = "clip"
    """The text encoder. If it is `video`'s own text tower, both projections start as the identity."""
    levels: Levels = None
    consistency: float = Field(0.02, ge=0, le=10)
    epochs: int = Field(50, ge=1, le=10_000)
    patience: int = Field(10, ge=1)
    batch_size: int = Field(32, ge=1, le=4096)
    learning_rate: float = Field(1e-3, gt=0, le=100)
    temperature: float = Field(0.03, ge=1e-3, le=10)

    def needs(self) -> Needs:
        return Needs(kinds=(self.video,), spaces=(self.space,))

    def fit(self, seen: Seen, classes: Classes) -> Arrays:
        """Each half of the seen classes validates the other, which gives the epochs; then all train."""
        pooled, texts = self._pooled(seen.videos), self._texts(classes)
        mean = pooled.mean(axis=0) * (self.video != self.space)
        seen = Seen(Videos({"v": unit(pooled - mean)}), seen.labels, seen.groups, seen.seed)
        epochs, kept = self.epochs, TRUST[1][0]
        if halves := seen.hold_out_classes(0.5):
            folds = self._held_out_losses(*halves, texts), self._held_out_losses(*halves[::-1], texts)
            epochs, kept = schedule(((a + b) / 2 for a, b in zip(*folds, strict=True)), self.patience)
        trained = next(islice(self._training(seen, texts), epochs, None))
        weights: Arrays = {"video": trained.video, "text": trained.text}
        if self.video == self.space:
            identity = np.eye(len(mean), dtype=np.float32)
            weights = {name: identity + np.float32(kept) * (w - identity) for name, w in weights.items()}
        return weights | {"mean": mean, "epochs": np.array(epochs)}

    def score(self, weights: Arrays, videos: Videos, classes: Classes, candidates: Ints) -> Scores:
        v = unit((self._pooled(videos) - weights["mean"]) @ weights["video"])  # 3.5
        s = unit(self._texts(classes)[candidates] @ weights["text"])
        scores = v @ s.T  # 3.7
        if self.video == self.space and self.consistency:  # the abstract's, in the projected space
            text, frames = classes.text[self.space], unit(cosines(videos[self.video], weights["video"].T))
            levels = [
                unit(text.level(name)[candidates] @ weights["text"]) for name in text.chosen(self.levels)
            ]
            scores += self.consistency * agreement(frames, levels)
        return {MAIN: scores}

    def _pooled(self, videos: Videos) -> Floats:
        return unit(videos[self.video].mean(axis=1))  # 3.3

    def _texts(self, classes: Classes) -> Floats:
        text = classes.text[self.space]
        texts = text.blend(text.chosen(self.levels))  # 3.4
        return texts if self.video == self.space else unit(texts - texts.mean(axis=0))

    def _training(self, seen: Seen, texts: Floats) -> Iterator[Projections]:
        """The projections at the start, and after each epoch of 3.6."""
        chance, (known, labels) = (
            np.random.default_rng(seen.seed),
            np.unique(seen.labels, return_inverse=True),
        )
        shape = seen.videos["v"].shape[1], texts.shape[1]
        start = (
            np.eye(*shape)
            if self.video == self.space
            else chance.normal(0, RANDOM_START / shape[1] ** 0.5, shape)
        )
        projections = Projections(seen.videos["v"], labels, texts[known], start.astype(np.float32))
        yield projections
        for _ in range(self.epochs):
            projections.epoch(
                chance.permutation(len(labels)), self.batch_size, self.learning_rate, self.temperature
            )
            yield projections

    def _held_out_losses(self, inner: Seen, held: Seen, texts: Floats) -> Iterator[float]:
        known, labels = np.unique(held.labels, return_inverse=True)
        for projections in self._training(inner, texts):
            # A video's length cancels in the scaling below, so the videos need not be projected.
            classifiers = projections.video @ unit(projections.project_texts(texts[known])).T
            logits = held.videos["v"] @ classifiers
            logits *= SPREAD / (logits.std(axis=1, keepdims=True) + 1e-12)
            yield float(np.mean(log_mean_exp(logits)[:, 0] - logits[np.arange(len(labels)), labels]))
