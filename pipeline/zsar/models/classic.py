"""The baselines of the Three-Stream paper, which go from video features through attributes to a class."""

from abc import abstractmethod

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from zsar.models.base import MAIN, Arrays, Classes, Method, Needs, Scores, Seen, Videos, unit
from zsar.schema import Floats, Ints

Reals = NDArray[np.floating]


def ridge(inputs: Reals, targets: Reals, penalty: float) -> Reals:
    """The W that minimises |inputs W - targets|² + penalty |W|², through the smaller of the two systems."""
    x = inputs.astype(np.float64)
    if len(x) < x.shape[1]:
        return x.T @ np.linalg.solve(x @ x.T + penalty * np.eye(len(x)), targets)
    return np.linalg.solve(x.T @ x + penalty * np.eye(x.shape[1]), x.T @ targets)


def class_log_ratios(present: Reals, signatures: NDArray[np.bool_], prior: Reals) -> Reals:
    """Lampert's rule: the sum over attributes of log p(a = the class's value | video) / p(a = that value)."""
    present = present.clip(0.01, 0.99)
    return np.log(present / prior) @ signatures.T + np.log((1 - present) / (1 - prior)) @ ~signatures.T


class AttributeMethod(Method):
    """A linear map from a video's mean feature, less the mean of the seen videos."""

    video: str = "clip"
    """The kind of feature."""
    space: str = "minilm"
    """The text space whose dimensions stand in for attributes when there is no table."""
    penalty: float = Field(1, gt=0)

    def needs(self) -> Needs:
        return Needs(kinds=(self.video,), spaces=(self.space,), attributes=True)

    def fit(self, seen: Seen, classes: Classes) -> Arrays:
        features = self._pooled(seen.videos)
        known, labels = np.unique(seen.labels, return_inverse=True)
        mean = features.mean(axis=0)
        learnt = self.learn(features - mean, np.eye(len(known))[labels], self._attributes(classes)[known])
        return {"mean": mean, "known": known} | learnt

    def score(self, weights: Arrays, videos: Videos, classes: Classes, candidates: Ints) -> Scores:
        outputs = (self._pooled(videos) - weights["mean"]) @ weights["map"] + weights["bias"]
        attributes = self._attributes(classes)
        scores = self.compare(outputs, attributes[weights["known"]], attributes[candidates])
        return {MAIN: scores.astype(np.float32)}

    @abstractmethod
    def learn(self, features: Floats, one_hot: Reals, seen: Floats) -> Arrays:
        """The `map` and its `bias`. `seen` holds the attributes of the seen classes."""

    @abstractmethod
    def compare(self, outputs: Reals, seen: Floats, candidates: Floats) -> Reals:
        """Scores from the map's outputs and the classes' attributes."""

    def _pooled(self, videos: Videos) -> Floats:
        return unit(np.array([rows.sum(axis=0, dtype=np.float32) for rows in videos[self.video]]))

    def _attributes(self, classes: Classes) -> Floats:
        """(classes, attributes) in standard units: a class has an attribute where this is above 0."""
        table = classes.attributes
        if table is None:
            text = classes.text[self.space]
            table = text.blend(["name", *text.described])
        return (table - table.mean(axis=0)) / np.maximum(table.std(axis=0), 1e-6)


class Eszsl(AttributeMethod):
    """Romera-Paredes and Torr 2015: V = (XᵀX + penalty I)⁻¹ XᵀYS (SᵀS + λI)⁻¹."""

    attribute_penalty: float = Field(1, gt=0)
    """λ."""

    def learn(self, features: Floats, one_hot: Reals, seen: Floats) -> Arrays:
        to_classes = ridge(features, 2 * one_hot - 1, self.penalty)
        return {"map": ridge(unit(seen), to_classes.T, self.attribute_penalty).T, "bias": np.zeros(())}

    def compare(self, outputs: Reals, seen: Floats, candidates: Floats) -> Reals:
        return outputs @ unit(candidates).T


def attribute_prior(seen: Floats) -> Reals:
    return (seen > 0).mean(axis=0).clip(0.01, 0.99)


class Dap(AttributeMethod):
    """Direct attribute prediction (Lampert et al. 2009): one classifier for each attribute."""

    def learn(self, features: Floats, one_hot: Reals, seen: Floats) -> Arrays:
        return {"map": ridge(features, one_hot, self.penalty) @ (seen > 0), "bias": (seen > 0).mean(axis=0)}

    def compare(self, outputs: Reals, seen: Floats, candidates: Floats) -> Reals:
        return class_log_ratios(outputs, candidates > 0, attribute_prior(seen))


class Iap(AttributeMethod):
    """Indirect attribute prediction (Lampert et al. 2009): attributes follow from the seen classes' odds."""

    def learn(self, features: Floats, one_hot: Reals, seen: Floats) -> Arrays:
        from sklearn.linear_model import LogisticRegression

        if len(seen) == 1:
            return {"map": np.zeros((features.shape[1], 1)), "bias": np.zeros(1)}
        model = LogisticRegression(C=1 / self.penalty, class_weight="balanced", max_iter=1000)
        model.fit(features, one_hot.argmax(axis=1))
        first = ((len(seen) - len(model.coef_), 0),)  # Of two classes, scikit-learn leaves out the first.
        return {"map": np.pad(model.coef_.T, ((0, 0), *first)), "bias": np.pad(model.intercept_, first)}

    def compare(self, outputs: Reals, seen: Floats, candidates: Floats) -> Reals:
        from scipy.special import softmax

        return class_log_ratios(softmax(outputs, axis=1) @ (seen > 0), candidates > 0, attribute_prior(seen))
