"""What earlier stages wrote, read into the arrays that a method is given."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from zsar import hdf
from zsar.encoders.objects import likeliest
from zsar.evaluation.results import Trial
from zsar.extraction.export import read_array
from zsar.models.base import Arrays, Classes, Needs, TextSpace, Videos
from zsar.project.workspace import Project
from zsar.schema import Ints


@dataclass(frozen=True)
class Splits:
    """The output of the `split` stage. Its fields mean what those of `Results` do."""

    classes: Sequence[str]
    ids: Sequence[str]
    labels: Ints
    groups: Ints
    trials: Mapping[str, Sequence[Trial]]
    left_out: Mapping[str, str]

    def save(self, path: Path) -> None:
        trials = {name: {str(n): t._asdict() for n, t in enumerate(own)} for name, own in self.trials.items()}
        names = json.dumps([self.classes, self.ids, [*self.trials], self.left_out])
        hdf.save(path, {"names": names, "labels": self.labels, "groups": self.groups, "trials": trials})

    @classmethod
    def load(cls, project: Project, dataset: str) -> Self:
        tree = hdf.load(project.folder / f"splits/{dataset}.h5")
        classes, ids, protocols, left_out = json.loads(str(tree["names"]))
        stored = tree["trials"]
        trials = {
            name: [Trial(**stored[name][str(n)]) for n in range(len(stored[name]))] for name in protocols
        }
        return cls(classes, ids, tree["labels"], tree["groups"], trials, left_out)


def read_classes(project: Project, dataset: str, needs: Needs) -> Classes:
    text = hdf.load(project.folder / f"text/{dataset}.h5")
    attributes = project.read(f"index/{dataset}/attributes.json") if needs.attributes else None
    return Classes(
        project.read(f"index/{dataset}/labels.json")["classes"],
        {space: TextSpace(text["vectors"][space], **text["sentences"]) for space in needs.spaces},
        hdf.load(project.folder / f"graphs/{dataset}.h5") if needs.graph else {},
        attributes and np.array(attributes, np.float32),
    )


def read_features(project: Project, dataset: str, kind: str, ids: Sequence[str]) -> NDArray[Any]:
    with hdf.open_file(project.folder / f"features/{dataset}/{kind}.h5") as file:
        stored, array = file["ids"].asstr()[()].tolist(), read_array(file, kind)
    places = {id_: place for place, id_ in enumerate(stored)}
    return array if stored == [*ids] else array[[places[id_] for id_ in ids]]


def as_videos(features: Mapping[str, NDArray[Any]], graph: Arrays) -> Videos:
    """Where image-text features score the graph's objects, they take the form of a classifier's rows."""
    if "scored" not in graph:
        return Videos(features)
    kind = str(graph["kind"])
    rows = np.stack([likeliest(100 * frames @ graph["scored_vectors"].T) for frames in features[kind]])
    numbers = rows[..., : rows.shape[-1] // 2]
    numbers[:] = graph["scored"][numbers.astype(int)]
    return Videos({**features, kind: rows})
