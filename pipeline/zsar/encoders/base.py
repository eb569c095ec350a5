"""What an extractor provides. Importing one is cheap: heavy libraries load in `Encoder.load`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from zsar.schema import Floats, Pixels, Section
from zsar.video.requests import Fit, Sampling


@dataclass(frozen=True)
class Compute:
    """The hardware that one process may use."""

    device: str
    threads: int
    batch: int = 128
    """Frames in a batch on a GPU."""


@dataclass(frozen=True)
class Runner:
    """A loaded model.

    `encode` maps up to `batch` samples, each (frames, height, width, 3), to one 2-D row each. Up to
    `streams` threads call it at once. A row must not depend on the other samples or on earlier calls.
    """

    encode: Callable[[Sequence[Pixels]], Sequence[Floats]]
    batch: int = 1
    streams: int = 1


class Encoder(Section, ABC):
    """One kind of feature. Its fields are its block under `features` in params.yaml."""

    ragged: ClassVar[bool] = False
    """Whether rows differ in length. Otherwise each is (1, width), and videos stack into one array."""

    @property
    def kind(self) -> str:
        """What the cache calls its rows."""
        return type(self).__name__.lower()

    @property
    @abstractmethod
    def samples(self) -> int:
        """The number of rows of a video."""

    @property
    @abstractmethod
    def sampling(self) -> Sampling:
        """What a row is computed from."""

    @abstractmethod
    def fit(self) -> Fit:
        """The size and shape of the frames that the model takes."""

    @abstractmethod
    def identity(self) -> dict[str, Any]:
        """All else that decides a row, as JSON: weights by digest, numeric recipe, code version."""

    @abstractmethod
    def load(self, compute: Compute) -> Runner:
        """Make the model ready to run."""

    @property
    def is_imported(self) -> bool:
        return self.imported([]) is not None

    def imported(self, ids: Sequence[str]) -> list[Floats] | None:
        """One ragged row for each video id, if they are read from the user's files and not computed."""
        return None
