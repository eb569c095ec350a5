"""Which of a class's sentences stand for it in a branch."""

from collections.abc import Sequence

from zsar.models.base import TextSpace
from zsar.schema import Floats


def class_vectors(text: TextSpace, levels: Sequence[str] | None, usual: Sequence[str]) -> Floats:
    """The mean of `levels`. None means the branch's `usual` ones or, lacking those, whatever is described."""
    if levels is None:
        levels = usual if set(usual) <= {"name", *text.described} else ["name", *text.described]
    return text.blend(text.chosen(levels))
