"""The graph of a data set's actions and their objects."""

from functools import partial

import numpy as np

from zsar import hdf
from zsar.encoders.image_text import ImageText
from zsar.encoders.objects import object_names
from zsar.knowledge.graph import build_graph
from zsar.models.base import Needs
from zsar.project.inputs import read_classes
from zsar.project.stages.embed_text import embed
from zsar.project.workspace import Project

OBJECT_PROMPT = "a photo of a {}."


def run(project: Project, dataset: str) -> None:
    """Write graphs/DATASET.h5. It is empty if no listed method reads the graph."""
    params, graph = project.params, {}
    if params.needs(*params.used_models).graph:
        block, objects = project.resolved(params.graph), object_names()
        classes = read_classes(project, dataset, Needs(spaces=(block.space,)))
        graph = build_graph(block, classes, objects, partial(embed, project, block.space))
        if isinstance(params.features[block.scorer], ImageText):  # it scores just the objects that are read
            graph["scored"] = np.union1d(graph["numbers"], graph["rule_numbers"])
            prompts = [OBJECT_PROMPT.format(objects[number]) for number in graph["scored"]]
            graph["scored_vectors"] = embed(project, block.scorer, prompts)
    hdf.save(project.folder / f"graphs/{dataset}.h5", graph)
