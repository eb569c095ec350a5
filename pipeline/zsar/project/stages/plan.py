"""For each model, a digest of just the inputs that it reads, so that no other change retrains it."""

import hashlib
from typing import Any

import h5py

from zsar import hdf
from zsar.project.workspace import Project
from zsar.store.table import digest_of


def run(project: Project, dataset: str) -> None:
    """Write plans/DATASET/MODEL.json."""
    params, folder = project.params, project.folder
    for name in params.models:
        inputs: dict[str, Any] = {}
        if name in params.used_models:
            needs = params.needs(name)
            for kind in needs.kinds:
                with hdf.open_file(folder / f"features/{dataset}/{kind}.h5") as file:
                    inputs[f"features/{kind}"] = file[kind].attrs["sha256"].decode()
            with hdf.open_file(folder / f"text/{dataset}.h5") as file:
                sentences = {key: array.tolist() for key, array in hdf.get(file["sentences"]).items()}
                for space in needs.spaces:
                    inputs[f"text/{space}"] = digest_of(
                        [sentences, _digest(file["vectors"][hdf.escape(space)])]
                    )
            if needs.graph:
                inputs["graph"] = hashlib.sha256((folder / f"graphs/{dataset}.h5").read_bytes()).hexdigest()
            if needs.attributes:
                inputs["attributes"] = digest_of(project.read(f"index/{dataset}/attributes.json"))
        project.write(f"plans/{dataset}/{name}.json", inputs)


def _digest(array: h5py.Dataset) -> str:
    return hashlib.sha256(array[()].tobytes()).hexdigest()
