"""The two object streams: TS-GCN, with the rows that show what each of its parts adds."""

from typing import Annotated, Any, ClassVar

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from zsar.models.base import MAIN, Arrays, Classes, Method, Needs, Scores, Seen, Variant, Videos
from zsar.schema import Floats, Ints

OBJECTS_ONLY = Variant("objects only")
NO_EDGES = Variant("no edges")
ASSISTED = Variant("rules (assisted)")
Width = Annotated[int, Field(ge=1, le=4096)]


class TwoStreamGcn(Method):
    """Scores a class by the objects in the video and their relation to it. Its scores are probabilities."""

    validated: ClassVar[bool] = True

    widths: tuple[Width, ...] = Field((16, 16, 16), min_length=1, max_length=8)
    attention_width: Width | None = 16
    residual: bool = True
    power: float = Field(0.5, gt=0, le=1)
    steps: int = Field(60, ge=1)
    batch_size: int = Field(48, ge=1, le=1024)
    learning_rate: float = Field(1e-3, gt=0, le=1)
    weight_decay: float = Field(5e-4, ge=0, le=1)

    def needs(self) -> Needs:
        return Needs(graph=True)

    def fit(self, seen: Seen, classes: Classes) -> Arrays:
        from zsar.models.three_stream import ts_gcn

        return ts_gcn.train(self, classes.graph, seen, True) | ts_gcn.train(self, classes.graph, seen, False)

    def score(self, weights: Arrays, videos: Videos, classes: Classes, candidates: Ints) -> Scores:
        from scipy.special import softmax

        from zsar.models.three_stream import ts_gcn

        graph = classes.graph
        rows = videos[str(graph["kind"])]
        totals = np.vstack(
            [
                ts_gcn.dense(rows[i : i + 64], graph["numbers"], self.power).mean(1)
                for i in range(0, len(rows), 64)
            ]
        )
        return {
            MAIN: softmax(ts_gcn.logits(self, graph, weights, rows, candidates, True), axis=1),
            OBJECTS_ONLY: (totals[:, graph["related"][candidates]] * graph["relatedness"][candidates]).sum(
                axis=2
            ),
            NO_EDGES: softmax(ts_gcn.logits(self, graph, weights, rows, candidates, False), axis=1),
        }
