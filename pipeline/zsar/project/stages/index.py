"""Lists each data set and reads the user's files about it, so that no later stage depends on a video."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from zsar.datasets.copies import Copies
from zsar.datasets.descriptions import Descriptions, builtin_descriptions, read_descriptions
from zsar.datasets.listing import list_dataset
from zsar.datasets.sentences import class_sentences
from zsar.datasets.splits import read_splits
from zsar.downloads import sources
from zsar.errors import ZsarError, some
from zsar.evaluation.results import ALL_CLASSES, GENERALIZED, HALF
from zsar.extraction.run import find_contents
from zsar.knowledge.attributes import read_attributes
from zsar.project.params import Dataset
from zsar.project.videos import videos_path
from zsar.project.workspace import DOWNLOAD, Project

log = logging.getLogger(__name__)


def run(project: Project) -> None:
    """Write index/DATASET/. Where the videos are absent, keep what `dvc pull` brought."""
    for name, dataset in project.params.datasets.items():
        index, text = partial(_index, project, name, dataset), project.params.text
        index(("videos", "labels", "frame_folders"), "videos", partial(_videos, project, name, dataset))
        classes = project.read(f"index/{name}/labels.json")["classes"]
        index(("descriptions",), "descriptions", partial(_descriptions, project, dataset, classes))
        index(("splits",), "splits", partial(_splits, project, dataset, classes))
        index(("attributes",), "attributes", partial(_attributes, project, dataset, classes))
        described = project.read(f"index/{name}/descriptions.json")
        if bare := [label for label in classes if not described.get(label, {}).keys() - {"name"}]:
            log.warning(
                "%s: %d of %d classes have no description and use templates: %s",
                name,
                len(bare),
                len(classes),
                some(bare),
            )
        sentences = class_sentences(classes, described, text.prompt, text.templates)._asdict()
        project.write(
            f"index/{name}/sentences.json", {key: array.tolist() for key, array in sentences.items()}
        )


class _AbsentError(ZsarError):
    """A file or folder that params.yaml names is not on this machine."""


def _index(
    project: Project, name: str, dataset: Dataset, keys: Sequence[str], part: str, read: Callable[[], Any]
) -> None:
    """Write one part of the index. A pulled one is kept only if it came from the same parameters."""
    record, source = f"index/{name}/sources/{part}.json", dataset.model_dump(mode="json", include={*keys})
    try:
        value = read()
    except _AbsentError as error:
        pulled = (project.folder / record).exists() and project.read(record) == source
        elsewhere = not videos_path(project, dataset).exists()
        if not (pulled and elsewhere):
            raise ZsarError(
                f"{error}; correct datasets.{name}.{part}, or fetch the index with `dvc pull`"
            ) from error
        log.warning("%s, so the %s of %s are kept from the last index", error, part, name)
    else:
        project.write(f"index/{name}/{part}.json", value)
        project.write(record, source)


def _present(project: Project, written: Path | str) -> Path:
    is_download = isinstance(written, str) and written in sources() and not project.locate(written).is_file()
    path = project.locate(f"{DOWNLOAD}{written}" if is_download else written)
    if not path.exists():
        raise _AbsentError(f"{path} does not exist")
    return path


def _videos(project: Project, name: str, dataset: Dataset) -> dict[str, Any]:
    """The digest of each video. Labels go in a file of their own, so that changing one extracts nothing."""
    if not (videos := videos_path(project, dataset)).exists():
        wanted = str(dataset.videos).removeprefix(DOWNLOAD)
        raise _AbsentError(
            f"{videos} does not exist" + f" (run `zsar download {wanted}`)" * (wanted != str(dataset.videos))
        )
    listing = list_dataset(videos, dataset.labels and project.locate(dataset.labels), dataset.frame_folders)
    contents, unreadable = find_contents(
        {entry.id: entry.path for entry in listing.entries}, project.settings
    )
    copies = Copies.among(listing.entries, {id_: content.digest for id_, content in contents.items()})
    left_out = dict.fromkeys(listing.missing, "it is listed but absent")
    left_out |= dict.fromkeys(listing.unlabelled, "it has no label")
    left_out |= dict.fromkeys(copies.conflicts(), "the same video also has another label")
    groups = copies.sources()
    kept = [entry for entry in listing.entries if entry.id not in left_out]
    labels = {entry.id: [entry.label, groups[entry.group], entry.test_lists] for entry in kept}
    project.write(
        f"index/{name}/labels.json", {"classes": listing.classes, "videos": labels, "left_out": left_out}
    )
    return {"digests": {id_: content.digest for id_, content in contents.items()}, "unreadable": unreadable}


def _descriptions(project: Project, dataset: Dataset, classes: list[str]) -> Descriptions:
    """A later source replaces those levels of a class that it has too."""
    described: Descriptions = {}
    for source in dataset.descriptions:
        found = (
            builtin_descriptions(classes)
            if source == "builtin"
            else read_descriptions(_present(project, source), classes)
        )
        for label, levels in found.items():
            described[label] = described.get(label, {}) | levels
    return described


def _splits(project: Project, dataset: Dataset, classes: list[str]) -> dict[str, list[list[str]]]:
    """The seen classes of each split, by protocol."""
    protocols: dict[str, list[list[str]]] = {}
    for source in dataset.splits:
        protocol = Path(source.removeprefix(DOWNLOAD)).stem
        if protocol in (ALL_CLASSES, HALF, GENERALIZED, *protocols):
            raise ZsarError(f"{source} would give a second protocol named '{protocol}'; rename the file")
        protocols[protocol] = [seen for seen, _ in read_splits(_present(project, source), classes)]
    return protocols


def _attributes(project: Project, dataset: Dataset, classes: list[str]) -> Any:
    return dataset.attributes and read_attributes(_present(project, dataset.attributes), classes).tolist()
