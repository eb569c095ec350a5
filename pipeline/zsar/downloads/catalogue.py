"""What can be downloaded (one file each in sources/), and where it is kept."""

import hashlib
import logging
import shutil
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

import yaml
from pydantic import Field

from zsar import settings
from zsar.errors import ZsarError, suggest
from zsar.schema import Section

log = logging.getLogger(__name__)

FOLDER = Path(__file__).with_name("sources")


class Source(Section):
    """One published file, or one data set that is published in parts."""

    title: str
    page: str  # the publisher's page, which states the terms
    url: str | None = None  # None where the file must be fetched by hand
    file: str | None = None  # its name, where the address does not end in it
    parts: tuple[str, ...] = ()  # archives under `url`, which are unpacked into one folder
    # As published: a whole digest, or its first digits where the publisher gives no more.
    checksum: str | None = Field(None, pattern=r"^(md5|sha1|sha256):[0-9a-f]{8,}$")
    unpack: bool = False
    rename: dict[str, str] = Field(default_factory=dict)  # folders that the publisher misspelt
    instructions: str = ""  # how to fetch it by hand, where `page` is not enough

    @property
    def file_name(self) -> str:
        return self.file or PurePosixPath(urlsplit(self.url or "").path).name


def sources() -> dict[str, Source]:
    """Everything that `fetch` knows, by name."""
    return {
        path.stem: Source.model_validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
        for path in sorted(FOLDER.glob("*.yaml"))
    }


def location(name: str, into: Path | None = None) -> Path:
    """The file or folder that `fetch` returns. It exists only once it is complete."""
    source = _source(name)
    folder = (into or settings.home() / "downloads").absolute() / name
    return folder if source.unpack else folder / source.file_name


def fetch(name: str, into: Path | None = None, archive: Path | None = None) -> Path:
    """Download `name`, or take it from the user's `archive`, unless it is already there."""
    from filelock import FileLock

    source, target = _source(name), location(name, into)
    if target.exists():
        if archive:
            log.warning("%s is already there, so %s is not used; delete it to start again", target, archive)
        return target
    if archive:
        _check_archive(name, source, archive)
    elif not source.url:
        raise ZsarError(f"{name} cannot be downloaded by a program. {_by_hand(name, source)}")
    work = (target if source.unpack else target.parent).with_name(f".{name}.partial")
    try:
        work.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(work.with_suffix(".lock")):
            if not target.exists():  # another run may have fetched it while this one waited
                _install(name, source, archive, work, target)
    except OSError as error:
        raise ZsarError(
            f"cannot write {target}: {error}; make room, or choose a folder with --into"
        ) from error
    return target


def _source(name: str) -> Source:
    known = sources()
    if name not in known:
        raise ZsarError(f"there is no download named '{name}'; {suggest(name.lower(), known)}")
    return known[name]


def _by_hand(name: str, source: Source) -> str:
    what = f"the {len(source.parts)} archives" if source.parts else source.file_name
    how = source.instructions or f"Get {what} from {source.page}"
    return f"{how}, then run: zsar download {name} --archive {'FOLDER' if source.parts else 'FILE'}"


def _check_archive(name: str, source: Source, archive: Path) -> None:
    for file in [archive / part for part in source.parts] or [archive]:
        if not file.is_file():
            raise ZsarError(f"{file} is not a file. {_by_hand(name, source)}")
    # The copy takes the published name, and its readers go by the extension.
    suffix = PurePosixPath(source.file_name).suffix
    if not source.unpack and archive.suffix.lower() != suffix:
        raise ZsarError(f"{archive} is not a {suffix} file. {_by_hand(name, source)}")


def _install(name: str, source: Source, archive: Path | None, work: Path, target: Path) -> None:
    """Do everything in `work`, and move the result to `target` in one step."""
    work.mkdir(exist_ok=True)
    if archive:
        files = [archive / part for part in source.parts] or [archive]
    else:
        files = _download(name, source, work)
    if source.checksum and not _matches(files[0], source.checksum):
        shutil.rmtree(work)
        raise ZsarError(f"{files[0].name} does not have its published checksum. {_by_hand(name, source)}")
    ready = work / "ready"
    if source.unpack:
        _unpack(source, files, ready)
    elif archive:
        shutil.copyfile(archive, ready)
    else:
        ready = files[0]
    target.parent.mkdir(exist_ok=True)
    ready.rename(target)
    shutil.rmtree(work)


def _download(name: str, source: Source, work: Path) -> list[Path]:
    from zsar.downloads.transfer import download

    files = [work / part for part in source.parts or [source.file_name]]
    for file in files:
        try:
            if not file.exists():
                download(f"{source.url}{file.name if source.parts else ''}", file)
        except ZsarError as error:
            raise ZsarError(f"{error}. Or: {_by_hand(name, source)}") from error
    return files


def _unpack(source: Source, archives: list[Path], folder: Path) -> None:
    from zsar.downloads.norpix import seq_to_avi
    from zsar.downloads.unpack import unpack

    shutil.rmtree(folder, ignore_errors=True)
    for archive in archives:
        unpack(archive, folder)
        for video in sorted(folder.rglob("[!.]*.seq")):
            seq_to_avi(video)
    for wrong, right in source.rename.items():
        for path in sorted(folder.rglob(wrong)):
            path.rename(path.with_name(right))


def _matches(file: Path, checksum: str) -> bool:
    algorithm, digest = checksum.split(":")
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, algorithm).hexdigest().startswith(digest)
