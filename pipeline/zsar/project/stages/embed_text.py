"""Every sentence about a data set's classes, in each text space that the methods read."""

from collections.abc import Sequence

from zsar import hdf
from zsar.encoders import text
from zsar.errors import ZsarError
from zsar.project.workspace import Project
from zsar.schema import Floats


def run(project: Project, dataset: str) -> None:
    """Write text/DATASET.h5."""
    sentences = project.read(f"index/{dataset}/sentences.json")
    vectors = {space: embed(project, space, sentences["sentences"]) for space in project.params.used_spaces}
    for space, rows in vectors.items():
        for sentence, level, row in zip(sentences["sentences"], sentences["levels"], rows, strict=True):
            if level == "name" and not row.any():
                raise ZsarError(
                    f"'{space}' has no word of the class '{sentence}'; "
                    f"give it a synonym in text.word_vectors.{space}.synonyms"
                )
    hdf.save(project.folder / f"text/{dataset}.h5", {"sentences": sentences, "vectors": vectors})


def embed(project: Project, space: str, sentences: Sequence[str]) -> Floats:
    encoder = project.text_encoder(space)
    return (
        text.embed(encoder, sentences, project.settings)
        if isinstance(encoder, str)
        else encoder.embed(sentences)
    )
