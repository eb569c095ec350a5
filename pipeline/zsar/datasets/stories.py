"""Stories as published: a folder for each benchmark, a file for each class, and a sentence a line."""

import zipfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from zsar.datasets.names import Matcher
from zsar.datasets.tables import check_size
from zsar.errors import ZsarError

File = Path | zipfile.Path


def read_stories(path: Path, classes: Sequence[str] | None) -> dict[str, str]:
    """Each story in the folder that fits `classes` best. With None, those of every folder."""
    try:
        if path.is_dir():
            return _read_best(sorted(path.rglob("*.txt")), classes)
        with zipfile.ZipFile(path) as archive:
            check_size(path, sum(member.file_size for member in archive.infolist()))
            names = sorted(name for name in archive.namelist() if name.endswith(".txt"))
            return _read_best([zipfile.Path(archive, name) for name in names], classes)
    except (OSError, zipfile.BadZipFile) as error:
        raise ZsarError(f"cannot read {path}: {error}; check the path, or download it again") from error


def _read_best(files: Sequence[File], classes: Sequence[str] | None) -> dict[str, str]:
    folders: dict[str, list[File]] = defaultdict(list)
    for file in files:
        if not file.name.startswith((".", "~")):
            folders[str(file.parent)].append(file)
    if classes is None:
        chosen = [file for folder in folders.values() for file in folder]
    else:
        matcher = Matcher(classes)
        chosen = max(
            folders.values(),
            key=lambda folder: (sum(bool(matcher.find(file.stem)) for file in folder), -len(folder)),
            default=[],
        )
    # Nobody can be asked to save a published file again, and one of them holds a byte that is not UTF-8.
    return {file.stem: file.read_bytes().decode("utf-8-sig", "replace") for file in chosen}
