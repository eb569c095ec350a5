"""Features for a folder of videos, without a project."""

import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, get_args

from numpy.typing import NDArray

from zsar import hdf
from zsar.choices import StrPath, choose_encoder, gather
from zsar.errors import ZsarError, suggest
from zsar.extraction.export import export, read_array
from zsar.extraction.plan import Kind
from zsar.extraction.run import Extraction, fill, find_contents, refuse_failures
from zsar.registry import ENCODERS
from zsar.settings import Settings
from zsar.video.requests import DecoderName


def extract(
    paths: StrPath | Iterable[StrPath],
    *,
    features: Sequence[str] = ("clip",),
    model: str | None = None,
    frames: int | None = None,
    precision: str | None = None,
    parameters: Mapping[str, Mapping[str, Any]] | None = None,
    decoder: DecoderName = "av",
    frame_folders: bool | None = None,
    allow_failures: bool = False,
    out: StrPath | None = None,
    **settings: Any,
) -> Extraction:
    """Put the features of videos, folders or list files in the cache, and also in `out` if given.

    `model` is that of `clip`. `frames` and `precision` apply to each kind that has them. `parameters`
    holds others by kind, as `features` in params.yaml does. `settings` are those of zsar.toml.
    """
    start, where = time.monotonic(), Settings.load(**settings)
    names, parameters = [features] if isinstance(features, str) else [*features], parameters or {}
    if not names or decoder not in get_args(DecoderName):
        raise ZsarError("name at least one kind of feature, and av or decord as the decoder")
    for name in [*parameters, *["clip"] * bool(model)]:
        if name not in names or not isinstance(parameters.get(name, {}), Mapping):
            raise ZsarError(
                f"a parameter is set for '{name}', which is not extracted; {suggest(name, names)}"
            )
    _check_target(out)
    shared = {"frames": frames, "precision": precision}
    encoders = {}
    for name in names:
        fields = ENCODERS[name].model_fields if name in ENCODERS else {}
        block = {key: value for key, value in shared.items() if value is not None and key in fields}
        block |= {"model": model} if model and name == "clip" else {}
        encoders[name] = choose_encoder(name, block | dict(parameters.get(name, {})), where.device, name)
    videos = gather(paths, frame_folders)
    kinds = {name: Kind.of(encoder, decoder, where.caches) for name, encoder in encoders.items()}
    contents, unreadable = find_contents(videos, where)
    done = fill(contents, kinds, where)
    done.videos, done.failures = len(videos), dict(sorted((done.failures | unreadable).items()))
    if out and (allow_failures or not done.failures):
        export(Path(out), {id_: c for id_, c in contents.items() if id_ not in done.failures}, kinds, where)
    done.seconds = time.monotonic() - start
    refuse_failures(done, allow_failures, "pass --allow-failures")
    return done


def _check_target(out: StrPath | None) -> None:
    if out and (Path(out).suffix.lower() not in (".h5", ".hdf5") or Path(out).is_dir()):
        raise ZsarError(f"cannot write the features to {out}; name a file that ends in .h5")


def load_features(path: StrPath, kind: str = "clip") -> tuple[list[str], NDArray[Any]]:
    """The ids and one array of a file from `extract` or from a project's features/ folder."""
    with hdf.open_file(Path(path)) as file:
        if kind not in file:
            raise ZsarError(
                f"{path} holds no '{kind}' features; extract them, or list a method that reads them"
            )
        return file["ids"].asstr()[()].tolist(), read_array(file, kind)
