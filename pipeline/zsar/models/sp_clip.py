"""SP-CLIP as section 3 of its paper has it: two learned projections over any video and text encoder."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
from pydantic import Field

from zsar.models.base import MAIN, Arrays, Classes, Levels, Method, Needs, Scores, Seen, Videos, unit
from zsar.models.projections import Projections
from zsar.models.scoring import log_mean_exp
from zsar.schema import Floats, Ints

HELD_OUT = 0.2
SPREAD = 2.5
"""The deviation to which validation scales each video's logits, so that confidence alone gains nothing."""
TOLERANCE = 0.02
"""A fall of the held-out loss below this is taken for noise, and is not worth more epochs."""
FEWEST_EPOCHS = 2
RANDOM_START = 0.01
"""The length of a projected video at first, where the encoders share no space."""


def enough_epochs(losses: Sequence[float]) -> int:
    """The first epoch whose held-out loss is about the lowest."""
    return max(FEWEST_EPOCHS, int(np.argmax(np.array(losses) <= np.nanmin(losses) + TOLERANCE)))


class SpClip(Method):
    video: str = "clip"
    space: str = "clip"
    """The text encoder. If it is `video`'s own text tower, both projections start as the identity."""
    levels: Levels = None
    epochs: int = Field(50, ge=1, le=10_000)
    patience: int = Field(10, ge=1)
    batch_size: int = Field(32, ge=1, le=4096)
    learning_rate: float = Field(1e-3, gt=0, le=100)
    temperature: float = Field(0.03, ge=1e-3, le=10)

    def needs(self) -> Needs:
        return Needs(kinds=(self.video,), spaces=(self.space,))

    def fit(self, seen: Seen, classes: Classes) -> Arrays:
        """Early stopping on held-out seen classes gives the number of epochs; then all of them train."""
        pooled, texts = self._pooled(seen.videos), self._texts(classes)
        mean = pooled.mean(axis=0) * (self.video != self.space)
        seen = Seen(Videos({"v": unit(pooled - mean)}), seen.labels, seen.groups, seen.seed)
        epochs = (
            self._best_epoch(*division, texts)
            if (division := seen.hold_out_classes(HELD_OUT))
            else self.epochs
        )
        trained = next(islice(self._training(seen, texts), epochs, None))
        return {"mean": mean, "video": trained.video, "text": trained.text, "epochs": np.array(epochs)}

    def score(self, weights: Arrays, videos: Videos, classes: Classes, candidates: Ints) -> Scores:
        v = unit((self._pooled(videos) - weights["mean"]) @ weights["video"])  # 3.5
        s = unit(self._texts(classes)[candidates] @ weights["text"])
        return {MAIN: v @ s.T}  # 3.7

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

    def _best_epoch(self, inner: Seen, held: Seen, texts: Floats) -> int:
        known, labels = np.unique(held.labels, return_inverse=True)
        losses = []
        for epoch, projections in enumerate(self._training(inner, texts)):
            v, s = unit(held.videos["v"] @ projections.video), unit(projections.project_texts(texts[known]))
            logits = v @ s.T
            logits *= SPREAD / (logits.std(axis=1, keepdims=True) + 1e-9)
            losses.append(np.mean(log_mean_exp(logits)[:, 0] - logits[np.arange(len(v)), labels]))
            if epoch - enough_epochs(losses) >= self.patience:
                break
        return min(enough_epochs(losses), self.epochs)
