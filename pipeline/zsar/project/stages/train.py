"""One model on every trial of one data set, in threads or on Dask."""

import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from zsar import hdf
from zsar.evaluation.protocols import Labelled
from zsar.evaluation.trials import Outcome, one_thread_each, run_trial
from zsar.progress import progress
from zsar.project.inputs import Splits, as_videos, read_classes, read_features
from zsar.project.outcomes import FINAL, TrialName, model_source, save_outcomes
from zsar.project.workspace import Project
from zsar.settings import Settings


def run(project: Project, dataset: str, model: str) -> None:
    """Write scores/DATASET/MODEL.h5, and models/DATASET/MODEL.h5, which is trained on every class."""
    scores, final = (project.folder / f"{folder}/{dataset}/{model}.h5" for folder in ("scores", "models"))
    if model not in project.params.used_models:
        hdf.save(scores, {})
        hdf.save(final, {})
        return
    trains, splits = project.params.models[model].trains, Splits.load(project, dataset)
    names = [FINAL] + [
        (protocol, number)
        for protocol, trials in splits.trials.items()
        for number, trial in enumerate(trials)
        if len(trial.train) or not trains
    ]
    outcomes = dict(progress(model, "split", len(names), _outcomes(project, dataset, model, names)))
    save_outcomes(final, {FINAL: outcomes.pop(FINAL)}, model_source(project, dataset, model))
    save_outcomes(scores, outcomes)


def _outcomes(
    project: Project, dataset: str, model: str, names: list[TrialName]
) -> Iterator[tuple[TrialName, Outcome]]:
    """Each trial runs on one thread, so that its numbers do not depend on where it runs."""
    if project.settings.is_distributed and project.params.models[model].trains:
        from zsar.cluster import scatter

        where = project.folder, project.root, dataset, model, uuid.uuid4().hex
        yield from scatter(partial(_on_worker, where), names, project.settings)
    else:
        yield from _Trainer(project, dataset, model).run_all(names, project.settings)


class _Trainer:
    def __init__(self, project: Project, dataset: str, model: str) -> None:
        needs = project.params.needs(model)
        self.method = project.resolved(project.params.models[model])
        self.splits, self.classes = Splits.load(project, dataset), read_classes(project, dataset, needs)
        features = {kind: read_features(project, dataset, kind, self.splits.ids) for kind in needs.kinds}
        self.videos = as_videos(features, self.classes.graph)

    def run_all(self, names: list[TrialName], settings: Settings) -> Iterator[tuple[TrialName, Outcome]]:
        threads = ThreadPoolExecutor(settings.threads)
        try:
            with one_thread_each():
                yield from zip(names, threads.map(self.run, names), strict=True)
        finally:
            threads.shutdown(cancel_futures=True)

    def run(self, name: TrialName) -> Outcome:
        splits, (protocol, number) = self.splits, name
        data = Labelled(len(splits.classes), splits.labels, splits.groups)
        trial = data.everything() if name == FINAL else splits.trials[protocol][number]
        outcome = run_trial(self.method, self.videos, data, self.classes, trial, number)
        return outcome if name == FINAL else replace(outcome, weights={})


@lru_cache(maxsize=1)
def _worker_trainer(folder: Path, root: Path, dataset: str, model: str, run: str) -> _Trainer:
    """A worker reads the features from the project's folder, once for each run."""
    return _Trainer(Project.open(folder, root), dataset, model)


def _on_worker(
    where: tuple[Path, Path, str, str, str], names: list[TrialName], settings: Settings
) -> Iterator[tuple[TrialName, Outcome]]:
    return _worker_trainer(*where).run_all(names, settings)
