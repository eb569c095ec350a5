"""Reading the large published files as they come, packed or not."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

from zsar.errors import ZsarError


@contextmanager
def open_stream(path: Path) -> Iterator[IO[bytes]]:
    """The bytes of a plain file, a .gz, or a .zip of one file. A fault in reading becomes a `ZsarError`."""
    try:
        with ExitStack() as stack:
            file: Any
            if path.suffix.lower() == ".zip":
                archive = stack.enter_context(zipfile.ZipFile(path))
                names = [
                    n for n in archive.namelist() if not n.endswith("/") and not n.startswith("__MACOSX/")
                ]
                if len(names) != 1:
                    raise ZsarError(f"{path} holds {len(names)} files; unpack it and name the one to use")
                file = archive.open(names[0])
            else:
                file = gzip.GzipFile(path) if path.suffix.lower() == ".gz" else io.FileIO(path)
            yield stack.enter_context(io.BufferedReader(file, 1 << 20))
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise ZsarError(
            f"cannot read {path} ({error}); check the path, or download the file again"
        ) from error
