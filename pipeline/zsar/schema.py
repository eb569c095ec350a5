"""The array types and the parameter base class that every layer shares."""

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, ValidationError

from zsar.errors import suggest

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
Pixels = NDArray[np.uint8]


class Section(BaseModel):
    """A block of params.yaml."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
    )


def explain(error: ValidationError, section: type[BaseModel], where: str = "") -> str:
    """The first fault that `section` found, as one line that names the key."""
    fault = error.errors()[0]
    key = ".".join(str(part) for part in (where, *fault["loc"]) if part != "")
    if fault["type"] == "extra_forbidden":
        hint = f"; {suggest(str(fault['loc'][0]), section.model_fields)}" if len(fault["loc"]) == 1 else ""
        return f"unknown key '{key}'{hint}"
    if fault["type"] == "missing":
        return f"'{key}' is missing"
    reason = fault["msg"].removeprefix("Value error, ")
    return (
        f"'{key}' cannot be {fault['input']!r}: {reason}" if fault["loc"] else f"{key}: {reason}".lstrip(": ")
    )
