"""Every sentence that is embedded for a class: its name, templates around it, and its descriptions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from zsar.datasets.descriptions import Descriptions
from zsar.datasets.names import plain
from zsar.schema import Ints

PROMPT = "a photo of a person {}."
TEMPLATES = (PROMPT, "a video of a person {}.", "a photo of {}, a type of action.")


class Sentences(NamedTuple):
    owners: Ints
    levels: NDArray[np.str_]
    sentences: NDArray[np.str_]


def class_sentences(
    classes: Sequence[str],
    described: Descriptions,
    prompt: str = PROMPT,
    templates: Sequence[str] = TEMPLATES,
) -> Sentences:
    """The `prompt`, which is the baseline's, uses the class's own name and never a described one."""
    rows = []
    for owner, label in enumerate(classes):
        levels = {"name": [plain(label)]} | described.get(label, {})
        levels["prompt"] = [prompt.replace("{}", plain(label))]
        levels.setdefault("template", [form.replace("{}", levels["name"][0]) for form in templates])
        rows += [(owner, level, text) for level in sorted(levels) for text in levels[level]]
    owners, names, sentences = zip(*rows, strict=True)
    return Sentences(np.array(owners), np.array(names), np.array(sentences))
