"""Learning from human experience (section 4.3): rules become synthetic videos, which adjust links.

A link joins a rule's class to one of the objects that the rule covers, and adds to that class's logit in
proportion to the object's score. The trained network stays as it is, and so do all other classes' logits.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from zsar.models.base import Arrays, Seen
from zsar.models.three_stream.object_scores import by_video
from zsar.models.three_stream.training import descend
from zsar.schema import Floats, Ints

if TYPE_CHECKING:
    from zsar.models.three_stream.two_stream import RuleParams

REAL_VIDEOS = 512
"""How many seen videos are trained on beside the synthetic ones."""


def synthesise(params: "RuleParams", graph: Arrays, real: Floats, rng: np.random.Generator) -> Floats:
    """`params.samples` one-segment videos for each rule in turn: a `real` segment and the rule's objects."""
    rows = []
    for numbers, likeness in zip(graph["rule_numbers"], graph["rule_relatedness"], strict=True):
        for _ in range(params.samples):
            found, scores = np.split(real[rng.integers(len(real)), rng.integers(real.shape[1])], 2)
            added = rng.choice(numbers[likeness > 0], params.objects)
            rows.append(
                np.hstack(
                    [
                        found,
                        added,
                        scores,
                        rng.uniform(min(params.scores), max(params.scores), params.objects),
                    ]
                )
            )
    return np.array(rows, np.float32)[:, None]


def learn_links(
    params: "RuleParams", graph: Arrays, seen: Seen, power: float, logits: Callable[[Floats, Ints], Floats]
) -> Arrays:
    """`links` (C, covered objects) and those objects' `link_numbers`. `logits` runs the trained network."""
    rng = np.random.default_rng(seen.seed)
    numbers = np.unique(graph["rule_numbers"][graph["rule_relatedness"] > 0])
    classes = np.union1d(seen.labels, graph["rule_actions"])
    directions = np.zeros((len(graph["related"]), len(numbers)), np.float32)
    for rule, likeness in enumerate(graph["rule_relatedness"]):
        columns = np.searchsorted(numbers, graph["rule_numbers"][rule, likeness > 0])
        sign = 1 if graph["rule_has"][rule] else -1
        directions[graph["rule_actions"][rule], columns] += sign * likeness[likeness > 0]

    real = rng.permutation(len(seen.labels))[:REAL_VIDEOS]
    videos = seen.videos[str(graph["kind"])][real]
    parts = (videos, synthesise(params, graph, videos, rng))
    before = torch.tensor(np.vstack([logits(rows, classes) for rows in parts]))
    scores = torch.tensor(np.vstack([by_video(rows, numbers, power) for rows in parts]))
    labels = np.concatenate([seen.labels[real], graph["rule_actions"].repeat(params.samples)])
    truth = torch.tensor(np.searchsorted(classes, labels))
    # The paper's "opposite vector": a class that has not the objects should be the least likely.
    has = np.concatenate([np.ones(len(real), bool), graph["rule_has"].repeat(params.samples)])
    signs = torch.where(torch.tensor(has), 1, -1)[:, None]

    strengths = torch.zeros(len(classes), len(numbers), requires_grad=True)
    optimiser = torch.optim.Adam([strengths], params.learning_rate)
    for _ in range(params.steps):
        after = before + scores @ (strengths * torch.tensor(directions[classes])).T
        loss = cross_entropy(signs * after, truth, reduction="sum")
        descend(optimiser, loss + params.penalty * strengths.square().sum())
        strengths.detach().clamp_(min=0)  # A link never points against its rule.
    directions[classes] *= strengths.detach().numpy()
    return {"links": directions, "link_numbers": numbers}
