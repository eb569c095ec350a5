"""The graph of actions and objects that TS-GCN runs on."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from pydantic import Field

from zsar.errors import ZsarError
from zsar.knowledge.conceptnet import read_edges
from zsar.models.base import Arrays, Classes, unit
from zsar.models.three_stream.texts import class_vectors
from zsar.schema import Floats, Ints, Section


class GraphParams(Section):
    """The `graph` block."""

    scorer: str = "objects"
    """The kind of feature that holds the object scores."""
    space: str = "minilm"
    """The text space whose cosine measures relatedness."""
    levels: tuple[str, ...] | None = Field(None, min_length=1)
    """The sentences whose mean stands for an action. None means its name, objects and scene."""
    objects_per_action: int = Field(100, ge=1, le=1000)
    neighbours: int = Field(5, ge=0, le=100)
    """How many of its nearest objects each object is joined to."""
    conceptnet: Path | None = None
    rules: Path | None = None
    rule_similarity: float = Field(0.3, gt=0, lt=1)
    """How alike an object and a rule's words must be for the rule to cover that object."""


def nearest(queries: Floats, vectors: Floats, count: int) -> tuple[Ints, Floats]:
    """For each query, the rows of `vectors` with the highest cosines, best first, and those cosines."""
    count = min(count, len(vectors))
    rows, cosines = np.empty((len(queries), count), np.int64), np.empty((len(queries), count), np.float32)
    for start in range(0, len(queries), 256):
        part = slice(start, start + 256)
        block = queries[part] @ vectors.T
        best = np.argpartition(-block, count - 1, axis=1)[:, :count]
        order = np.argsort(-np.take_along_axis(block, best, 1), axis=1, kind="stable")
        rows[part] = np.take_along_axis(best, order, 1)
        cosines[part] = np.take_along_axis(block, rows[part], 1)
    return rows, cosines.clip(min=0)


def build_graph(
    params: GraphParams, classes: Classes, objects: Sequence[str], embed: Callable[[Sequence[str]], Floats]
) -> Arrays:
    """Keep each action's most related objects, and join them. Nodes are the C actions, then the O objects.

    | key | shape | |
    | --- | --- | --- |
    | `kind` | | the kind of feature that scores the objects |
    | `names`, `numbers` | (O,) | the kept objects, and their places in `objects` |
    | `vectors` | (C + O, D) | each node in the text space |
    | `related`, `relatedness` | (C, K) | each action's K objects, from 0 to O, and their cosines |
    | `edges`, `weights` | (E, 2), (E,) | each pair of joined nodes, once |
    | `rule_actions`, `rule_has` | (R,) | each rule's class, and whether that has the rule's objects |
    | `rule_numbers`, `rule_relatedness` | (R, K) | places in `objects`; 0 where not covered |
    """
    from zsar.knowledge.rules import read_rules

    rules = read_rules(params.rules, classes.names) if params.rules else []
    vectors, things = np.split(unit(embed([*objects, *(rule.thing for rule in rules)])), [len(objects)])
    text = classes.text[params.space]
    if unknown := text.owners[(text.levels == "name") & ~text.vectors.any(axis=1)].tolist():
        raise ZsarError(
            f"{params.space} knows no word of the class {classes.names[unknown[0]]!r}; "
            f"give it a synonym in the table at text.word_vectors.{params.space}.synonyms"
        )
    actions = class_vectors(text, params.levels, usual=["name", "objects", "scene"])

    chosen, relatedness = nearest(actions, vectors, params.objects_per_action)
    numbers, related = np.unique(chosen, return_inverse=True)
    related, names = related.reshape(chosen.shape), [objects[number] for number in numbers]
    near, nearness = nearest(vectors[numbers], vectors[numbers], params.neighbours + 1)
    joined = {}
    for node, (others, cosines) in enumerate(
        [*zip(related, relatedness, strict=True), *zip(near, nearness, strict=True)]
    ):
        for other, cosine in zip((others + len(actions)).tolist(), cosines, strict=True):
            if other != node and cosine > 0:
                joined[min(node, other), max(node, other)] = cosine
    if params.conceptnet:
        from zsar.datasets.names import plain

        joined |= dict.fromkeys(read_edges(params.conceptnet, [*map(plain, classes.names), *names]), 1)
    edges = sorted(joined)

    covered, likeness = nearest(things, vectors, params.objects_per_action)
    likeness[likeness < params.rule_similarity] = 0
    for rule, row, best in zip(rules, likeness, covered[:, 0], strict=True):
        if not row.any():
            raise ZsarError(
                f"{params.rules}: no object is like {rule.thing!r} (the nearest is {objects[best]!r}); "
                "reword the rule or lower graph.rule_similarity"
            )
    return {
        "kind": np.array(params.scorer),
        "names": np.array(names),
        "numbers": numbers,
        "vectors": np.vstack([actions, vectors[numbers]]),
        "related": related,
        "relatedness": relatedness,
        "edges": np.array(edges, np.int64).reshape(-1, 2),
        "weights": np.array([joined[edge] for edge in edges], np.float32),
        "rule_actions": np.array([rule.action for rule in rules], np.int64),
        "rule_has": np.array([rule.has for rule in rules], bool),
        "rule_numbers": covered,
        "rule_relatedness": likeness,
    }
