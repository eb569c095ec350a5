"""Gathers the rows of the tables. Fusion is done here, so that changing its weight retrains nothing."""

from collections.abc import Mapping, Sequence

import numpy as np

from zsar.datasets.benchmarks import title
from zsar.errors import ZsarError
from zsar.evaluation.results import Embedding, Ranking, Results, Row, Sweep, Trial
from zsar.evaluation.trials import Outcome, judged
from zsar.models.base import Fusion, Variant
from zsar.project.inputs import Splits
from zsar.project.outcomes import load_outcomes
from zsar.project.provenance import feature_columns, provenance
from zsar.project.videos import DEMO
from zsar.project.workspace import Project
from zsar.schema import Ints

ORACLE = Variant("oracle w")
Rankings = Mapping[Variant, Ranking]


def run(project: Project, dataset: str) -> None:
    """Write evaluations/DATASET.h5."""
    params, splits = project.params, Splits.load(project, dataset)
    outcomes = {
        name: load_outcomes(project.folder / f"scores/{dataset}/{name}.h5")[0] for name in params.used_models
    }
    rows, sweeps, embeddings = [], dict[str, Sweep](), dict[str, Embedding]()
    for protocol, trials in splits.trials.items():
        for method in params.methods:
            fusion = params.fusion.get(method)
            parts = fusion.parts if fusion else (method,)
            if any(
                (protocol, 0) not in outcomes[part] for part in parts
            ):  # it must train, and nothing is seen
                continue
            each = [{part: outcomes[part][protocol, n] for part in parts} for n in range(len(trials))]
            if fusion:
                rankings, sweep = _fuse(fusion, each, trials, splits.labels)
                sweeps |= {protocol: sweep} if sweep else {}
            else:
                rankings = [trial[method].rankings for trial in each]
            columns = feature_columns(params, parts)
            for variant in rankings[0]:
                setting = "transductive" if variant.transductive else "inductive"
                rows.append(
                    Row(method, variant.name, *columns, protocol, setting, [r[variant] for r in rankings])
                )
            for space, points in (item for part in each[0].values() for item in part.embeddings.items()):
                embeddings.setdefault(space, Embedding(points, splits.labels[trials[0].test]))
    if not rows:
        raise ZsarError(
            f"no listed method can run under the protocols of {dataset}; add all-classes and zsar"
        )
    results = Results(
        dataset,
        _title(project, dataset, splits),
        **vars(splits),
        rows=rows,
        sweeps=sweeps,
        embeddings=embeddings,
        provenance=provenance(project, dataset),
    )
    results.save(project.folder / f"evaluations/{dataset}.h5")


def _title(project: Project, dataset: str, splits: Splits) -> str:
    block = project.params.datasets[dataset]
    name = title(block.title or dataset, len(splits.classes), len(splits.ids))
    return f"{name} (synthetic)" if block.videos == DEMO else name


def _fuse(
    fusion: Fusion, each: Sequence[Mapping[str, Outcome]], trials: Sequence[Trial], labels: Ints
) -> tuple[Sequence[Rankings], Sweep | None]:
    """Only the oracle row, which the paper's choice of w calls for, looks at test labels."""
    rankings, top1, chosen = [], [], []
    for parts, trial in zip(each, trials, strict=True):
        weights, scores = fusion.fit(judged(parts)), {name: part.scores for name, part in parts.items()}
        rankings.append(
            {v: Ranking.of(values, trial.candidates) for v, values in fusion.score(weights, scores).items()}
        )
        if swept := fusion.sweep(scores):
            answers = [trial.candidates[values.argmax(axis=1)] for values in swept.values()]
            top1.append(100 * np.mean(answers == labels[trial.test], axis=1))
            chosen.append(float(weights["w"]))
            rankings[-1][ORACLE] = Ranking.of([*swept.values()][top1[-1].argmax()], trial.candidates)
    return rankings, Sweep(
        *(np.array(part, np.float32) for part in ([*swept], top1, chosen))
    ) if top1 else None
