"""Where work runs. None of this changes a result, so none of it is a DVC parameter."""

import logging
import os
import tomllib
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_cache_path, user_config_path
from pydantic import Field, PositiveInt, ValidationError

from zsar.errors import ZsarError
from zsar.schema import Section, explain

log = logging.getLogger(__name__)

FILE = "zsar.toml"


def cores() -> int:
    """The cores that this process may use, which under a batch system is fewer than the node has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def home() -> Path:
    """The user's own store of downloads and prepared models."""
    return Path(os.environ.get("ZSAR_HOME") or user_cache_path("zsar")).expanduser()


class Settings(Section):
    """From `ZSAR_*` variables, else the project's zsar.toml, else the user's."""

    cache: Path = Path("cache")
    read_only_caches: tuple[Path, ...] = ()
    device: str = Field("auto", pattern=r"^(auto|cpu|cuda(:\d+)?)$")
    threads: PositiveInt = Field(default_factory=cores)
    batch_size: PositiveInt = 128
    decode_timeout: float = Field(120, gt=0, le=86400)
    workers: int = Field(0, ge=0)
    scheduler: str | None = None
    queue: Literal["slurm", "pbs"] | None = None
    queue_options: dict[str, Any] = Field(default_factory=dict)

    @property
    def caches(self) -> tuple[Path, ...]:
        """Where rows are looked for. New ones go to the first."""
        return (self.cache, *self.read_only_caches)

    @property
    def is_distributed(self) -> bool:
        return bool(self.workers or self.scheduler or self.queue)

    @classmethod
    def load(cls, root: Path | None = None, **overrides: Any) -> "Settings":
        """The settings for the project at `root`, with every `override` that is not None on top."""
        root = (root or Path()).absolute()
        values: dict[str, Any] = {}
        for path in (user_config_path("zsar") / FILE, root / FILE):
            try:
                values |= tomllib.loads(path.read_text("utf-8-sig")) if path.is_file() else {}
            except ValueError as error:
                raise ZsarError(f"{path} is not valid TOML in UTF-8: {error}") from error
        for name in cls.model_fields.keys() - {"queue_options"}:
            if text := os.environ.get(f"ZSAR_{name.upper()}"):
                values[name] = [*filter(None, text.split(os.pathsep))] if name == "read_only_caches" else text
            elif text == "" and name in ("queue", "scheduler"):  # the way to do without one for a run
                values[name] = None
        values |= {name: value for name, value in overrides.items() if value is not None}
        try:
            found = cls.model_validate(values)
        except ValidationError as error:
            raise ZsarError(f"settings ({FILE}, ZSAR_* or an option): {explain(error, cls)}") from error
        cache, *others = (root / path.expanduser() for path in found.caches)
        for path in others:
            if not path.is_dir():
                log.warning("the read-only cache %s is not there, so its rows will be computed again", path)
        return found.model_copy(update={"cache": cache, "read_only_caches": tuple(others)})
