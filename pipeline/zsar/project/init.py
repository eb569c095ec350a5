"""Making a project: a git and DVC repository that holds the pipeline and its parameters."""

import copy
import json
import logging
import re
import shutil
import subprocess
import sys
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from zsar.choices import StrPath, choose_encoder
from zsar.datasets.listing import list_dataset
from zsar.downloads import location, sources
from zsar.errors import ZsarError, suggest
from zsar.project import yamlfile
from zsar.project.params import Params
from zsar.project.videos import DEMO
from zsar.project.workspace import DOWNLOAD, PARAMS
from zsar.settings import FILE, Settings

log = logging.getLogger(__name__)

TEMPLATE = Path(__file__).with_name("template")
PRESETS = Path(__file__).with_name("presets")
IGNORED = (
    "cache fingerprints index features text graphs splits plans scores models evaluations results dvc_plots"
)
DVC_CONFIG = "[core]\n    analytics = false\n    check_update = false\n"


def preset_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(PRESETS.glob("*.yaml"))}


def init(
    folder: StrPath,
    videos: StrPath | None = None,
    *,
    labels: StrPath | None = None,
    descriptions: Sequence[StrPath] = (),
    splits: Sequence[StrPath] = (),
    presets: Sequence[str] = (),
    parameters: Mapping[str, Any] | None = None,
    cache: StrPath | None = None,
) -> Path:
    """Make a project in `folder`, ready for `dvc repro`. `parameters` are nested changes to params.yaml."""
    folder = Path(folder).absolute()
    if taken := [
        name for name in (PARAMS, "dvc.yaml", "stages", FILE, *IGNORED.split()) if (folder / name).exists()
    ]:
        raise ZsarError(
            f"{folder} already has '{taken[0]}', which a project would overwrite; choose another folder"
        )
    if not shutil.which("git"):
        raise ZsarError("git is not installed, and DVC needs it; install git")
    document = yamlfile.parse(TEMPLATE / PARAMS, keep_comments=True)
    document["datasets"].clear()
    wanted = _changes([presets] if isinstance(presets, str) else presets)
    given: dict[str, Any] = {"videos": videos and _written(videos), "labels": labels and _written(labels)}
    given |= {"descriptions": [*map(_written, descriptions)], "splits": [*map(_written, splits)]}
    _add_dataset(wanted, {key: value for key, value in given.items() if value})
    yamlfile.overlay(wanted, parameters or {})
    _resolve_precisions(document, wanted, Settings.load().device)
    _check(Params.of(document), folder)
    _create(folder, document, cache)
    return folder


def _changes(names: Sequence[str]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for name in names:
        if name.lower() not in preset_files():
            raise ZsarError(f"there is no preset '{name}'; {suggest(name.lower(), preset_files())}")
        yamlfile.overlay(changes, yamlfile.parse(preset_files()[name.lower()]))
    for block in changes.get("datasets", {}).values():
        for split in [*block.get("splits", ())]:
            if not (sources()[split].url or location(split).exists()):
                log.warning(
                    "'%s' is left out of the protocols; `zsar download %s` says how to get it", split, split
                )
                block["splits"].remove(split)
    return changes


def _written(path: StrPath) -> str:
    """An absolute path, unless it is a name such as `builtin` or a download's."""
    is_name = str(path) in ("builtin", str(DEMO), *sources()) or str(path).startswith(DOWNLOAD)
    return str(path) if is_name and not Path(path).exists() else str(Path(path).expanduser().absolute())


def _add_dataset(changes: dict[str, Any], given: dict[str, Any]) -> None:
    """The options complete a preset's data set, or else make one that is named after its videos."""
    datasets, everyone = changes.setdefault("datasets", {}), changes["datasets"].pop("*", {})
    if not datasets and "videos" in given:
        stem = unicodedata.normalize("NFKD", Path(given["videos"].removeprefix("builtin:")).resolve().stem)
        name = re.sub(r"[^A-Za-z0-9_-]+", "_", stem.encode("ascii", "ignore").decode()).strip("_-")
        datasets[name if name[:1].isalpha() else f"videos{name}"] = {}
    if len(datasets) > 1 and given:
        raise ZsarError("with several data sets, give each one's files by --set datasets.NAME.videos=PATH")
    defaults = {"videos": None, "labels": None, "descriptions": ["builtin"], "splits": []}
    for name, block in datasets.items():
        datasets[name] = copy.deepcopy(defaults | block | everyone | given)


def _resolve_precisions(document: Any, changes: dict[str, Any], device: str) -> None:
    """Apply the changes, and write down what `fast` and `exact` mean here, so that it holds everywhere."""
    for block in document["features"].values():
        if block.get("precision", "fp32") != "fp32":
            block["precision"] = "fast"
    yamlfile.overlay(document, changes)
    if not document["datasets"]:
        raise ZsarError("there is no data set; give --videos PATH, or a --preset such as ucf101")
    for name, block in document["features"].items() if isinstance(document["features"], dict) else ():
        if isinstance(block, dict) and "precision" in block:
            block["precision"] = dict(choose_encoder(name, block, device, f"features.{name}"))["precision"]


def _check(params: Params, folder: Path) -> None:
    """Read the labels now, so that a mistake in them leaves no project behind."""
    for name, dataset in params.datasets.items():
        files = [dataset.videos, dataset.labels]
        if dataset.videos == DEMO or any(str(path).startswith(DOWNLOAD) for path in files):
            continue
        videos, labels = (path and (folder / path.expanduser()).resolve() for path in files)
        if not videos or folder.resolve().is_relative_to(videos):
            raise ZsarError(f"{folder} is among the videos; put the project beside them")
        listing = list_dataset(videos, labels, dataset.frame_folders)
        log.info("%s: %d videos in %d classes", name, len(listing.entries), len(listing.classes))


def _create(folder: Path, document: Any, cache: StrPath | None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copytree(TEMPLATE / "stages", folder / "stages", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copyfile(TEMPLATE / "dvc.yaml", folder / "dvc.yaml")
    yamlfile.write(folder / PARAMS, document)
    with (folder / ".gitignore").open("a") as file:
        file.write(
            "\n".join(["", "__pycache__/", f"/{FILE}", *(f"/{name}/" for name in IGNORED.split()), ""])
        )
    if cache:
        (folder / FILE).write_text(
            f"cache = {json.dumps(str(Path(cache).expanduser().absolute()), ensure_ascii=False)}\n", "utf-8"
        )
    if not (folder / ".dvc").exists():  # all that `dvc init` writes, without its usage report
        (folder / ".dvc").mkdir()
        (folder / ".dvc/config").write_text(DVC_CONFIG)
        (folder / ".dvc/.gitignore").write_text("/config.local\n/tmp\n/cache\n")
    if not (folder / ".git").exists():
        _commit(folder)
    if Path(shutil.which("python") or "").parent != Path(sys.executable).parent:
        log.warning("the stages run `python`, so first activate the environment in %s", sys.prefix)


def _commit(folder: Path) -> None:
    """DVC's experiments start from a commit."""

    def git(*arguments: str, check: bool = True) -> bool:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True)
        if check and done.returncode:
            raise ZsarError(f"git {arguments[0]} failed in {folder}: {' '.join(done.stderr.split())}")
        return not done.returncode

    git("init")
    git("add", "--force", ".dvc", ".gitignore", "dvc.yaml", PARAMS, "stages")
    named = git("var", "GIT_COMMITTER_IDENT", check=False)
    author = () if named else ("-c", "user.name=zsar", "-c", "user.email=zsar@localhost")
    git(*author, "commit", "--message", "Start a zsar project")
