"""The array types and the parameter base class that every layer shares."""

from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, field_validator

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
        validate_default=True,  # so that 30 and a written 30.0 name the same rows of the cache
        defer_build=True,
    )

    @field_validator("*", mode="before")
    @classmethod
    def _as_meant(cls, value: Any, info: ValidationInfo) -> Any:
        """`true` is no number, and a choice may be in any letter case."""
        annotation = str(cls.model_fields[str(info.field_name)].annotation)
        if isinstance(value, bool) and "bool" not in annotation:
            raise ValueError("it is not a yes-or-no setting")
        return value.lower() if isinstance(value, str) and "Literal" in annotation else value


def explain(error: ValidationError, section: type[BaseModel], where: str = "") -> str:
    """The fault that `section` found, as one line that names the key. A misspelt key goes first."""
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    parts = [str(part) for part in fault["loc"] if "[" not in str(part)]  # brackets mark a union's branch
    key = ".".join(filter(None, (where, *parts)))
    if fault["type"] == "extra_forbidden":
        known = _keys(section, parts[:-1])
        return f"unknown key '{key}'" + (f"; {suggest(parts[-1], known)}" if known else "; remove it")
    if fault["type"] == "missing":
        return f"'{key}' is missing"
    reason = fault["msg"].removeprefix("Value error, ")
    return f"'{key}' cannot be {fault['input']!r}: {reason}" if parts else f"{key}: {reason}".lstrip(": ")


def _keys(section: Any, path: list[str]) -> list[str]:
    """The keys of the block at `path`."""
    for part in path:
        fields = getattr(section, "model_fields", None)
        section = fields[part].annotation if fields and part in fields else (get_args(section) or [None])[-1]
    return [*getattr(section, "model_fields", ())]
