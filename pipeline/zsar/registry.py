"""Every encoder and method by name. A project adds its own with `register`, in a file under plugins/."""

import runpy
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from zsar.encoders.base import Encoder
from zsar.encoders.cnn3d import C3D, I3D
from zsar.encoders.image_text import ImageText, SecondImageText
from zsar.encoders.objects import Objects
from zsar.encoders.pose import Skeleton
from zsar.encoders.thumbnail import Thumbnail
from zsar.errors import ZsarError, suggest
from zsar.models.base import Fusion, Method
from zsar.models.best import Zsar
from zsar.models.classic import Dap, Eszsl, Iap
from zsar.models.frozen import Clip, SpClipFrozen
from zsar.models.sp_clip import SpClip
from zsar.models.three_stream import Motion, ThreeStreamGcn, TwoStreamGcn
from zsar.schema import Section, explain

Block = TypeVar("Block", bound=Section)

ENCODERS: dict[str, type[Encoder]] = {
    "clip": ImageText,
    "clip2": SecondImageText,
    "objects": Objects,
    "skeleton": Skeleton,
    "i3d": I3D,
    "c3d": C3D,
    "thumbnail": Thumbnail,
}
METHODS: dict[str, type[Method]] = {
    "clip": Clip,
    "sp-clip-frozen": SpClipFrozen,
    "sp-clip": SpClip,
    "two-stream-gcn": TwoStreamGcn,
    "motion": Motion,
    "eszsl": Eszsl,
    "dap": Dap,
    "iap": Iap,
    "zsar": Zsar,
}
FUSIONS: dict[str, type[Fusion]] = {"three-stream-gcn": ThreeStreamGcn}


def register(name: str) -> Callable[[type[Block]], type[Block]]:
    """A class decorator that makes an `Encoder`, a `Method` or a `Fusion` known as `name`."""

    def add(cls: type[Block]) -> type[Block]:
        if issubclass(cls, Encoder):
            ENCODERS[name] = cls
        elif issubclass(cls, Method):
            METHODS[name] = cls
        elif issubclass(cls, Fusion):
            FUSIONS[name] = cls
        else:
            raise ZsarError(f"{cls.__name__} cannot be registered; derive it from Encoder, Method or Fusion")
        return cls

    return add


def load_plugins(folder: Path) -> list[Path]:
    """Run the files of a project's plugins/ folder, and return them."""
    paths = sorted(folder.glob("[!._]*.py"))
    for path in paths:
        runpy.run_path(str(path), run_name=f"zsar_plugin_{path.stem}")
    return paths


def configure(
    known: Mapping[str, type[Block]], name: str, block: Mapping[str, Any] | None, where: str
) -> Block:
    """The encoder or method for a block of parameters. Its `type` is its name unless it says otherwise."""
    values = dict(block or {})
    if (kind := str(values.pop("type", name))) not in known:
        raise ZsarError(f"'{where}': unknown name '{kind}'; {suggest(kind, known)}")
    try:
        return known[kind].model_validate(values)
    except ValidationError as error:
        raise ZsarError(explain(error, known[kind], where)) from error
