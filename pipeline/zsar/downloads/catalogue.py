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
    """One published file."""

    title: str
    page: str  # the publisher's page, which states the terms
    url: str | None = None  # None where the file must be fetched by hand
    file: str | None = None  # its name, where the address does not end in it
    # As published: a whole digest, or its first digits where the publisher gives no more.
    checksum: str | None = Field(None, pattern=r"^(md5|sha1|sha256):[0-9a-f]{8,}$")
    unpack: bool = False
    instructions: str = ""  # how to fetch it by hand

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
    if archive and not archive.is_file():
        raise ZsarError(f"{archive} is not a file; give the {source.file_name} from {source.page}")
    if not (archive or source.url):
        raise ZsarError(f"{source.title}: {source.instructions.strip()} {_by_hand(name, source)}")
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
    return f"Get {source.file_name} from {source.page}, then run: zsar download {name} --archive FILE"


def _install(name: str, source: Source, archive: Path | None, work: Path, target: Path) -> None:
    """Do everything in `work`, and move the result to `target` in one step."""
    from zsar.downloads.transfer import download
    from zsar.downloads.unpack import unpack

    work.mkdir(exist_ok=True)
    file, ready = archive or work / source.file_name, work / "ready"
    if source.url and not file.exists():
        try:
            download(source.url, file)
        except ZsarError as error:
            raise ZsarError(f"{error}. {_by_hand(name, source)}") from error
    if source.checksum and not _matches(file, source.checksum):
        shutil.rmtree(work)
        raise ZsarError(f"{file.name} does not have its published checksum. {_by_hand(name, source)}")
    if source.unpack:
        shutil.rmtree(ready, ignore_errors=True)
        unpack(file, ready)
    elif archive:
        shutil.copyfile(archive, ready)
    else:
        ready = file
    target.parent.mkdir(exist_ok=True)
    ready.rename(target)
    shutil.rmtree(work)


def _matches(file: Path, checksum: str) -> bool:
    algorithm, digest = checksum.split(":")
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, algorithm).hexdigest().startswith(digest)
