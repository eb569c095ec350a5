"""What each command calls, and what it prints. Results go to standard output and all else to the log."""

import json
import shlex
from pathlib import Path
from typing import Any

import zsar
from zsar.errors import ZsarError

SUMMARY = ("videos", "computed", "cached", "failed", "frames_encoded", "seconds")


def _parameters(changes: list[str]) -> dict[str, Any]:
    from zsar.project.yamlfile import assignments

    return assignments(changes)


def init(folder: Path, changes: list[str], **options: Any) -> None:
    zsar.init(folder, parameters=_parameters(changes), **options)
    print(f"Now run: cd {shlex.quote(str(folder))} && dvc repro")


def extract(as_json: bool, changes: list[str], **options: Any) -> None:
    from zsar.extraction.run import FailedVideosError

    def summarise(done: zsar.Extraction) -> None:
        print(json.dumps({key: round(getattr(done, key), 2) for key in SUMMARY}) if as_json else done)

    try:
        summarise(zsar.extract(parameters=_parameters(changes), **options))
    except FailedVideosError as error:
        summarise(error.extraction)
        raise


def predict(as_json: bool, top: int | None, **options: Any) -> None:
    from zsar.api.predicting import UnlabelledError

    def show(predictions: "list[zsar.Prediction]") -> None:
        for prediction in predictions:
            print(json.dumps(prediction.as_dict(top)) if as_json else prediction.as_text(top or 5))

    if top is not None and top < 1:
        raise ZsarError(f"--top cannot be {top}; give 1 or more")
    try:
        show(zsar.predict(**options))
    except UnlabelledError as error:
        show(error.predictions)
        raise


def cache(action: str, cache: Path | None, apply: bool, evict: list[str]) -> None:
    from zsar.settings import Settings
    from zsar.store import upkeep

    folder = Settings.load(cache=cache).cache
    if action != "gc" and (apply or evict):
        raise ZsarError("--apply and --evict go with `zsar cache gc`")
    if action == "info":
        tables = [*upkeep.summarise(folder)]
        print(f"{'table':20}  {'shards':>7}  {'rows':>11}  {'MB':>9}  what")
        for table in tables:
            print(
                f"{table.name:20}  {table.shards:7,}  {table.rows:11,}  {table.size / 1e6:9,.1f} ", table.what
            )
        print(f"{folder}: {sum(table.size for table in tables) / 1e6:,.1f} MB in {len(tables)} tables")
    elif action == "verify":
        damaged = upkeep.find_damaged(folder)
        print("\n".join(map(str, damaged)) or "Every shard is intact.")
        if damaged:
            raise ZsarError(
                f"{len(damaged)} shards are damaged; `zsar cache gc --apply` keeps their sound rows"
            )
    else:
        done = upkeep.collect(folder, apply, evict)
        merge, remove = ("Merged", "removed") if apply else ("Would merge", "remove")
        print(f"{merge} {done.merged} shards into {done.into}, and {remove} {len(done.removed)} other files.")
        if not apply:
            print("This was a dry run; add --apply to do it.")


def download(names: list[str], list_names: bool, into: Path | None, archive: Path | None) -> None:
    from zsar.downloads import fetch, sources
    from zsar.encoders.models import MODELS, fetch_model

    if list_names or not names:
        titles = {name: source.title for name, source in sources().items()} | MODELS
        print("\n".join(f"{name:24}{title}" for name, title in titles.items()))
    if archive and len(names) != 1:
        raise ZsarError("--archive goes with exactly one name")
    for name in names:
        if name in MODELS or {"/", ":"} & set(name):
            if into or archive:
                raise ZsarError(f"{name} is kept in Hugging Face's cache; move that with HF_HOME")
            print(fetch_model(name))
        else:
            print(fetch(name, into, archive))


def draw(video: Path, out: Path, changes: list[str]) -> None:
    from zsar.encoders.base import Compute
    from zsar.encoders.devices import pick_device
    from zsar.encoders.pose import Skeleton, draw_skeletons
    from zsar.registry import configure
    from zsar.settings import Settings

    settings, block = Settings.load(), _parameters(changes)
    encoder = configure({"skeleton": Skeleton}, "skeleton", block.get("skeleton", block), "skeleton")
    draw_skeletons(video, out, encoder, Compute(pick_device(settings.device), settings.threads))
    print(out)
