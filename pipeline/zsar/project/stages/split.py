"""The videos that every method can use, divided for each protocol."""

import logging
from typing import Any

import numpy as np

from zsar import hdf
from zsar.errors import ZsarError
from zsar.evaluation.protocols import FEWEST_CLASSES, Labelled
from zsar.evaluation.results import ALL_CLASSES, GENERALIZED, HALF, Trial
from zsar.project.inputs import Splits
from zsar.project.workspace import Project

log = logging.getLogger(__name__)


def run(project: Project, dataset: str) -> None:
    """Write splits/DATASET.h5."""
    index, failures = project.read(f"index/{dataset}/labels.json"), dict[str, str]()
    for kind in project.params.used_kinds:
        with hdf.open_file(project.folder / f"features/{dataset}/{kind}.h5") as file:
            failures |= dict(file["failures"].asstr()[()].tolist())
    if not (videos := {id_: video for id_, video in index["videos"].items() if id_ not in failures}):
        raise ZsarError(
            f"every video of {dataset} is left out, so nothing can be tested; see the reasons above"
        )
    names, sources, test_lists = zip(*videos.values(), strict=True)
    places = {name: place for place, name in enumerate(index["classes"])}
    labels, groups = np.array([places[name] for name in names]), np.unique(sources, return_inverse=True)[1]
    trials = _trials(project, dataset, Labelled(len(places), labels, groups), places, test_lists)
    splits = Splits(index["classes"], [*videos], labels, groups, trials, index["left_out"] | failures)
    splits.save(project.folder / f"splits/{dataset}.h5")


def _trials(
    project: Project, dataset: str, data: Labelled, places: dict[str, int], test_lists: Any
) -> dict[str, list[Trial]]:
    random, trials = project.params.splits, {}
    seen = random.seen_classes(data.classes)
    for protocol in project.params.protocols:
        if protocol == ALL_CLASSES:
            trials[protocol] = data.all_classes(test_lists)
        elif data.classes < FEWEST_CLASSES:
            log.warning(
                "%s has under %d classes, so it has no rows for %s", dataset, FEWEST_CLASSES, protocol
            )
        elif protocol == HALF:
            trials[protocol] = [data.half(classes) for classes in seen]
        elif protocol == GENERALIZED:
            trials[protocol] = [data.generalized(classes, [random.seed, n]) for n, classes in enumerate(seen)]
    for protocol, splits in project.read(f"index/{dataset}/splits.json").items():
        trials[protocol] = [data.half(np.array([places[name] for name in names])) for names in splits]
    for protocol, own in trials.items():
        if not all(len(trial.test) and (len(trial.train) or protocol == ALL_CLASSES) for trial in own):
            raise ZsarError(
                f"a split of {dataset} under {protocol} has no readable video on one side; add videos"
            )
    return trials
