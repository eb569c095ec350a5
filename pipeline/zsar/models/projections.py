"""Stochastic gradient descent on SP-CLIP's two projections, with the gradient written out.

The steps are exactly those of plain SGD. A step changes a projection by a product of few rows, so those
rows are kept, and the large matrices are touched once for a block of steps.
"""

import numpy as np

from zsar.schema import Floats, Ints

BLOCK = 256
"""About how many videos go by between two updates of the video projection."""


class Projections:
    """`videos` (n, video width) and the seen classes' `texts` (classes, text width) are fixed inputs."""

    def __init__(self, videos: Floats, labels: Ints, texts: Floats, video_start: Floats) -> None:
        self._videos, self._labels, self._texts = videos, labels, texts
        self.video = video_start.copy()  # W_v, transposed: (video width, text width)
        self._text_steps = np.zeros_like(texts)  # W_t, transposed, is I - texts.T @ this
        self._text_gram = texts @ texts.T

    def project_texts(self, texts: Floats) -> Floats:
        return texts - (texts @ self._texts.T) @ self._text_steps

    @property
    def text(self) -> Floats:
        return self.project_texts(np.eye(self._texts.shape[1], dtype=np.float32))

    def epoch(self, order: Ints, batch_size: int, learning_rate: float, temperature: float) -> None:
        size = batch_size * max(1, BLOCK // batch_size)
        for rows in np.split(order, range(size, len(order), size)):
            videos, labels = self._videos[rows], self._labels[rows]
            projected, gram = videos @ self.video, videos @ videos.T
            steps = np.empty_like(projected)
            for start in range(0, len(rows), batch_size):
                batch = slice(start, start + batch_size)
                v = projected[batch] - gram[batch, :start] @ steps[:start]
                s = self._texts - self._text_gram @ self._text_steps
                steps[batch], text_step = _descent(v, s, labels[batch], learning_rate, temperature)
                self._text_steps += text_step
            self.video -= videos.T @ steps


def _descent(
    v: Floats, s: Floats, labels: Ints, learning_rate: float, temperature: float
) -> tuple[Floats, Floats]:
    """The learning rate times the gradient of the contrastive loss (section 3.6), for v̂ and for ŝ."""
    v_squares, s_squares = np.vecdot(v, v)[:, None] + 1e-12, np.vecdot(s, s)[:, None] + 1e-12
    lengths = np.sqrt(v_squares * s_squares.T)
    cosines = v @ s.T / lengths  # (batch, classes)
    errors = np.exp((cosines - cosines.max(axis=1, keepdims=True)) / temperature)
    errors /= errors.sum(axis=1, keepdims=True)
    errors[np.arange(len(v)), labels] -= 1
    errors *= learning_rate / (temperature * len(v))
    errors[np.abs(errors) < 1e-20] = 0  # subnormal numbers are slow
    across, along = errors / lengths, errors * cosines
    return (
        across @ s - along.sum(axis=1, keepdims=True) / v_squares * v,
        across.T @ v - along.sum(axis=0)[:, None] / s_squares * s,
    )
