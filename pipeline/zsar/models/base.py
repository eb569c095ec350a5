"""What a method is given and what it provides. Importing one is cheap: torch loads when it runs."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from zsar.errors import ZsarError, suggest
from zsar.schema import Floats, Ints, Section

Arrays = dict[str, NDArray[Any]]
Levels = Annotated[tuple[str, ...] | None, Field(min_length=1)]


def unit(vectors: NDArray[Any]) -> Floats:
    """Scale the last axis to length 1. A zero vector stays zero."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return (vectors / np.maximum(lengths, 1e-12)).astype(np.float32, copy=False)


@dataclass(frozen=True)
class Videos:
    """Features by kind, each (videos, samples, width), or an object array of 2-D rows if ragged."""

    features: Mapping[str, NDArray[Any]]

    def __len__(self) -> int:
        return len(next(iter(self.features.values())))

    def __getitem__(self, kind: str) -> NDArray[Any]:
        return self.features[kind]

    def take(self, rows: NDArray[Any]) -> "Videos":
        return Videos({kind: values[rows] for kind, values in self.features.items()})


@dataclass(frozen=True)
class Seen:
    """All that a method may learn from: the training videos of the seen classes."""

    videos: Videos
    labels: Ints
    """Positions in `Classes.names`."""
    groups: Ints
    """Equal for clips of one source video, which a validation split keeps together."""
    seed: int

    def take(self, rows: NDArray[Any]) -> "Seen":
        return Seen(self.videos.take(rows), self.labels[rows], self.groups[rows], self.seed)

    def hold_out_classes(self, share: float) -> tuple["Seen", "Seen"] | None:
        """The videos of most classes, and those of a `share` that stands in for unseen ones: two of each."""
        known = np.random.default_rng(self.seed).permutation(np.unique(self.labels))
        if len(known) < 4:
            return None
        held = np.isin(self.labels, known[: max(2, round(share * len(known)))])
        return self.take(np.flatnonzero(~held)), self.take(np.flatnonzero(held))


@dataclass(frozen=True)
class TextSpace:
    """Every sentence about every class, embedded by one text encoder.

    Each class has the levels `name` (its name in plain words), `prompt` (one template) and `template`
    (several). Descriptions add theirs: `intent`, `motion`, `objects`, `scene`, `story` or a user's own.
    """

    vectors: Floats
    """(sentences, width), of length 1."""
    owners: Ints
    levels: NDArray[np.str_]
    sentences: NDArray[np.str_]

    @property
    def described(self) -> list[str]:
        """The levels that come from descriptions."""
        return sorted(set(self.levels.tolist()) - {"name", "prompt", "template"})

    def chosen(self, levels: Sequence[str] | None) -> list[str]:
        """The `levels` parameter of a method, checked. None means the templates and every described level."""
        known = sorted({*self.levels.tolist()})
        for level in levels or ():
            if level not in known:
                raise ZsarError(f"no class has sentences at the level '{level}'; {suggest(level, known)}")
        return [*levels] if levels else ["template", *self.described]

    def level(self, level: str) -> Floats:
        """Each class's mean sentence at a level, (classes, width). Its templates stand in for none."""
        sums = np.zeros((self.owners.max() + 1, self.vectors.shape[1]), np.float32)
        rows = self.levels == level
        np.add.at(sums, self.owners[rows], self.vectors[rows])
        if level != "template" and (lacking := ~sums.any(axis=1)).any():
            sums[lacking] = self.level("template")[lacking]
        return unit(sums)

    def blend(self, levels: Sequence[str]) -> Floats:
        """The mean of several levels, (classes, width)."""
        return unit(np.sum([self.level(level) for level in levels], axis=0))


@dataclass(frozen=True)
class Classes:
    """What is known of every class, seen or unseen, without a video."""

    names: Sequence[str]
    text: Mapping[str, TextSpace] = field(default_factory=dict)
    graph: Arrays = field(default_factory=dict)
    """The action-object graph, as `zsar.knowledge.graph.build_graph` returns it."""
    attributes: Floats | None = None
    """The user's attribute table, (classes, attributes)."""


@dataclass(frozen=True)
class Needs:
    """The inputs of a method. Only these are extracted, and only a change in these retrains it."""

    kinds: tuple[str, ...] = ()
    spaces: tuple[str, ...] = ()
    """Text encoders by name. The name of an image-text kind, as `clip`, means its own text tower."""
    graph: bool = False
    """The graph, and with it the kind that its object scores come from."""
    attributes: bool = False


class Variant(NamedTuple):
    """Names one of a method's rows in the tables."""

    name: str = ""
    transductive: bool = False


MAIN = Variant()
Scores = dict[Variant, Floats]
"""For each row of the tables, (videos, candidates). Higher is likelier."""


class Method(Section, ABC):
    """A way to label videos. Its fields are its block under `models` in params.yaml."""

    trains: ClassVar[bool] = True
    """Whether it needs seen classes. If not, `score` may be called with no weights."""
    validated: ClassVar[bool] = False
    """Whether it is also fitted to part of the seen classes and scored on the rest, for a `Fusion`."""

    @abstractmethod
    def needs(self) -> Needs:
        """What `fit` and `score` read."""

    def fit(self, seen: Seen, classes: Classes) -> Arrays:
        """Learn weights. Several splits may be fitted at once in threads, so use no global state."""
        return {}

    @abstractmethod
    def score(self, weights: Arrays, videos: Videos, classes: Classes, candidates: Ints) -> Scores:
        """Score the competing classes. Only a transductive row may depend on the other videos."""

    def embed(self, weights: Arrays, videos: Videos) -> dict[str, Floats]:
        """The videos in each space that the report should draw with t-SNE."""
        return {}


@dataclass(frozen=True)
class Judged:
    """Scores of the parts of a fusion, by method name, with the right column for each video."""

    parts: Mapping[str, Scores]
    truth: Ints


class Fusion(Section, ABC):
    """A method that joins the scores of others. Its fields are its block under `fusion`."""

    parts: ClassVar[tuple[str, ...]]

    @abstractmethod
    def fit(self, held_out: Judged | None) -> Arrays:
        """Choose weights on held-out seen classes, which are missing if there are too few."""

    @abstractmethod
    def score(self, weights: Arrays, parts: Mapping[str, Scores]) -> Scores:
        """Join the parts' scores."""

    def sweep(self, parts: Mapping[str, Scores]) -> dict[float, Floats]:
        """The main scores at each value of the fusion weight, for the plots and the oracle row."""
        return {}
