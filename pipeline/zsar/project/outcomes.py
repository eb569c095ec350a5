"""The files of the `train` stage: what a model scored in each trial, and its weights for `zsar predict`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from zsar import hdf
from zsar.errors import ZsarError
from zsar.evaluation.results import Ranking
from zsar.evaluation.trials import Outcome
from zsar.models.base import Variant
from zsar.project.workspace import Project
from zsar.store.table import digest_of

FORMAT = 1
TrialName = tuple[str, int]
"""A protocol and the number of a split."""
FINAL: TrialName = ("", 0)


def model_source(project: Project, dataset: str, model: str) -> str:
    """A digest of all that a trained model must still agree with when it labels new videos."""
    kinds = {name: project.kind(name) for name in project.params.needs(model).kinds}
    features = {name: [kind.table.identity, kind.encoder.samples] for name, kind in kinds.items()}
    block = project.params.models[model].model_dump(mode="json", exclude_defaults=True)
    return digest_of([features, block, project.read(f"plans/{dataset}/{model}.json")])


def save_outcomes(path: Path, outcomes: Mapping[TrialName, Outcome], source: str = "") -> None:
    trees = {json.dumps(name): _tree(outcome) for name, outcome in sorted(outcomes.items())}
    hdf.save(path, {"format": FORMAT, "source": source, "trials": trees})


def load_outcomes(path: Path) -> tuple[dict[TrialName, Outcome], str]:
    """The outcomes, and the `source` that they were saved with."""
    tree: dict[str, Any] = {"format": FORMAT, "source": "", "trials": {}} | hdf.load(path)
    if tree["format"] > FORMAT:
        raise ZsarError(f"{path} was written by a newer zsar; upgrade this one")
    trials = {(*json.loads(name),): _outcome(trial) for name, trial in tree["trials"].items()}
    return trials, str(tree["source"])


def _tree(outcome: Outcome) -> dict[str, Any]:
    def keyed(by_variant: Mapping[Variant, Any]) -> dict[str, Any]:
        return {
            json.dumps([place, *variant]): value for place, (variant, value) in enumerate(by_variant.items())
        }

    return vars(outcome) | {
        "rankings": keyed({variant: ranking._asdict() for variant, ranking in outcome.rankings.items()}),
        "scores": keyed(outcome.scores),
        "held_out_scores": keyed(outcome.held_out_scores),
    }


def _outcome(tree: dict[str, Any]) -> Outcome:
    for field in ("rankings", "scores", "held_out_scores"):
        tree[field] = {
            Variant(*json.loads(key)[1:]): tree[field][key] for key in sorted(tree[field], key=json.loads)
        }
    tree["rankings"] = {variant: Ranking(**ranking) for variant, ranking in tree["rankings"].items()}
    return Outcome(**tree)
