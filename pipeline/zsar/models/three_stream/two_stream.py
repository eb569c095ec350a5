"""The two object streams: TS-GCN, with the rows that show what each of its parts adds."""

from functools import partial
from typing import Annotated, ClassVar

import numpy as np
from pydantic import Field

from zsar.models.base import MAIN, Arrays, Classes, Method, Needs, Scores, Seen, Variant, Videos
from zsar.models.three_stream.object_scores import by_video
from zsar.schema import Ints, Section

OBJECTS_ONLY = Variant("objects only")
NO_EDGES = Variant("no edges")
ASSISTED = Variant("rules (assisted)")
Width = Annotated[int, Field(ge=1, le=4096)]
Score = Annotated[float, Field(gt=0, le=1)]


class RuleParams(Section):
    """How the rules in `graph.rules` are learnt."""

    samples: int = Field(120, ge=1, le=10_000)
    """Synthetic videos for each rule."""
    objects: int = Field(3, ge=1, le=50)
    """How many of the rule's objects each one shows."""
    scores: tuple[Score, Score] = (0.2, 0.4)
    """The range that their scores are drawn from."""
    penalty: float = Field(0.2, ge=0)
    """On the squares of the links. Less makes a rule stronger, at a cost to the other classes."""
    steps: int = Field(100, ge=1)
    learning_rate: float = Field(0.2, gt=0, le=10)


class TwoStreamGcn(Method):
    """Scores a class by the objects in the video and their relation to it. Its scores are probabilities."""

    validated: ClassVar[bool] = True

    widths: tuple[Width, ...] = Field((16, 16, 16), min_length=2, max_length=8)
    attention_width: Width | None = 16
    """The rank of the self-attention's maps. None makes them full, as published."""
    skip: bool = True
    """Whether the word vectors also bypass the graph layers, which then learn a correction."""
    power: float = Field(0.5, gt=0, le=1)
    """Object scores are raised to it, so that one sure object does not drown the others."""
    steps: int = Field(30, ge=1)
    batch_size: int = Field(32, ge=1, le=1024)
    learning_rate: float = Field(1e-3, gt=0, le=1)
    weight_decay: float = Field(5e-4, ge=0, le=1)
    no_edges: bool = True
    """Whether a second network is trained without the graph's edges, for the row of that name."""
    rules: RuleParams = Field(default_factory=RuleParams)

    def needs(self) -> Needs:
        return Needs(graph=True)

    def fit(self, seen: Seen, classes: Classes) -> Arrays:
        from zsar.models.three_stream import experience, ts_gcn

        graph = classes.graph
        weights = ts_gcn.train(self, graph, seen, connected=True)
        if self.no_edges:
            weights |= ts_gcn.train(self, graph, seen, connected=False)
        if len(graph["rule_actions"]):
            network = partial(ts_gcn.logits, self, graph, weights)
            weights |= experience.learn_links(self.rules, graph, seen, self.power, network)
        return weights

    def score(self, weights: Arrays, videos: Videos, classes: Classes, candidates: Ints) -> Scores:
        from scipy.special import softmax

        from zsar.models.three_stream import ts_gcn

        graph = classes.graph
        rows = videos[str(graph["kind"])]
        logits = {MAIN: ts_gcn.logits(self, graph, weights, rows, candidates)}
        if self.no_edges:
            logits[NO_EDGES] = ts_gcn.logits(self, graph, weights, rows, candidates, connected=False)
        if "links" in weights:
            covered = by_video(rows, weights["link_numbers"], self.power)
            logits[ASSISTED] = logits[MAIN] + covered @ weights["links"][candidates].T
        relatedness = np.zeros((len(candidates), len(graph["numbers"])), np.float32)
        np.put_along_axis(relatedness, graph["related"][candidates], graph["relatedness"][candidates], axis=1)
        untrained = by_video(rows, graph["numbers"], self.power) @ relatedness.T
        return {row: softmax(values, axis=1) for row, values in logits.items()} | {OBJECTS_ONLY: untrained}
