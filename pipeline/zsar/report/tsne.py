"""A bounded sample of an embedding, laid out in two dimensions."""

import numpy as np

from zsar.evaluation.results import Embedding

MAX_CLASSES, MAX_PER_CLASS = 12, 40


def flatten(embedding: Embedding) -> Embedding | None:
    """t-SNE of the largest classes, or None where too few videos differ."""
    points, labels = embedding
    usable = np.isfinite(points).all(axis=1) & points.any(axis=1)
    classes, sizes = np.unique(labels[usable], return_counts=True)
    random = np.random.default_rng(0)
    kept = [
        video
        for label in classes[np.argsort(-sizes, kind="stable")[:MAX_CLASSES]]
        for video in random.permutation(np.flatnonzero(usable & (labels == label)))[:MAX_PER_CLASS]
    ]
    # The heads are compared with class texts by cosine.
    directions = points[kept] / np.linalg.norm(points[kept], axis=1, keepdims=True)
    if len({direction.tobytes() for direction in directions}) < 4:
        return None
    from sklearn.manifold import TSNE
    from threadpoolctl import threadpool_limits

    # The order of a threaded sum varies, and t-SNE would magnify the difference.
    with threadpool_limits(1):
        tsne = TSNE(perplexity=min(30, (len(kept) - 1) / 3), max_iter=500, random_state=0)
        return Embedding(tsne.fit_transform(directions), labels[kept])
