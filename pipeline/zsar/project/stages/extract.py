"""One kind of feature of one data set, from the cache or else from the videos."""

import logging
from pathlib import Path
from typing import Any

import numpy as np

from zsar import hdf
from zsar.errors import ZsarError
from zsar.extraction.export import export
from zsar.extraction.run import fill, find_contents, refuse_failures
from zsar.project.videos import videos_path
from zsar.project.workspace import Project
from zsar.store.digests import Content
from zsar.store.table import digest_of

log = logging.getLogger(__name__)


def run(project: Project, dataset: str, kind: str) -> None:
    """Write features/DATASET/KIND.h5. It is empty if no listed method reads that kind."""
    params, settings, path = project.params, project.settings, _path(project, dataset, kind)
    if kind not in params.used_kinds:
        hdf.save(path, {})
        return
    index = project.read(f"index/{dataset}/videos.json")
    videos = videos_path(project, params.datasets[dataset])
    folder = videos.parent if videos.is_file() else videos
    found, _ = find_contents({id_: folder / id_ for id_ in index["digests"]}, settings)
    contents = {
        id_: found[id_] if id_ in found and found[id_].digest == digest else Content(folder / id_, digest, "")
        for id_, digest in index["digests"].items()
    }
    kinds = {kind: project.kind(kind)}
    stale = [
        other
        for other in params.used_kinds
        if other != kind and not _is_current(project, dataset, other, index)
    ]
    done = fill(contents, kinds, settings, {other: project.kind(other) for other in stale})
    if done.failures and not videos.exists():
        raise ZsarError(
            f"{done.failed} videos have no {kind} features in the cache, and {videos} does not exist; "
            "run this where the videos are, or undo the change and `dvc pull`"
        )
    done.videos += len(index["unreadable"])
    done.failures = failures = index["unreadable"] | done.failures
    log.info("%s, %s: %s", dataset, kind, done)
    refuse_failures(done, params.decoding.allow_failures, "set decoding.allow_failures")
    extra = {"source": _source(project, kind, index), "failures": np.array(sorted(failures.items()), str)}
    export(
        path,
        {id_: content for id_, content in contents.items() if id_ not in failures},
        kinds,
        settings,
        extra,
    )


def _path(project: Project, dataset: str, kind: str) -> Path:
    return project.folder / f"features/{dataset}/{kind}.h5"


def _source(project: Project, kind: str, index: Any) -> str:
    return digest_of([project.read(f"fingerprints/extract/{kind}.json"), index])


def _is_current(project: Project, dataset: str, kind: str, index: Any) -> bool:
    """If not, that kind's stage is about to run too, and can share this one's decode."""
    try:
        with hdf.open_file(_path(project, dataset, kind)) as file:
            return bool(file["source"].asstr()[()] == _source(project, kind, index))
    except (OSError, KeyError):
        return False
