"""One file over HTTP, with a progress bar, carrying on from where an earlier attempt stopped."""

from http import HTTPStatus
from pathlib import Path

import requests

from zsar.errors import ZsarError
from zsar.progress import progress

ATTEMPTS = 4
TIMEOUT_SECONDS = 60
CHUNK_BYTES = 1 << 16


def download(url: str, file: Path) -> None:
    """Write `url` to `file`, which appears only when it is whole."""
    part = file.with_name(f"{file.name}.part")
    for attempts_left in reversed(range(ATTEMPTS)):
        try:
            _continue(url, part)
            break
        except requests.exceptions.ChunkedEncodingError as error:
            if not attempts_left:
                raise ZsarError(f"the connection to {url} keeps breaking; run again to resume") from error
        except requests.exceptions.SSLError as error:
            raise ZsarError(
                f"cannot verify the certificate of {url}; behind a proxy, set REQUESTS_CA_BUNDLE"
            ) from error
        except requests.HTTPError as error:
            raise ZsarError(f"cannot download: {error}") from error
        except requests.RequestException as error:
            raise ZsarError(f"cannot reach {url} ({type(error).__name__}); run again to resume") from error
    part.rename(file)


def _continue(url: str, part: Path) -> None:
    # The server's version of the file is kept beside the part, so that two versions are never spliced.
    version = part.with_suffix(".version")
    done = part.stat().st_size if part.exists() and version.exists() else 0
    headers = {"Accept-Encoding": "identity"}
    if done:
        headers |= {"Range": f"bytes={done}-", "If-Range": version.read_text()}
    with requests.get(url, headers=headers, stream=True, timeout=TIMEOUT_SECONDS) as reply:
        if done and reply.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            part.unlink()
            return _continue(url, part)
        reply.raise_for_status()
        if reply.headers.get("Content-Type", "").startswith("text/html"):
            raise ZsarError(f"{url} gives a web page in place of the file")
        if reply.status_code != HTTPStatus.PARTIAL_CONTENT:
            part.write_bytes(b"")
            version.unlink(missing_ok=True)
            if current := reply.headers.get("ETag") or reply.headers.get("Last-Modified"):
                version.write_text(current)
        left = int(reply.headers.get("Content-Length", 0))
        with progress(part.stem, "B", left) as bar, part.open("ab") as stream:
            bar.unit_scale = True
            for chunk in reply.iter_content(CHUNK_BYTES):
                bar.update(stream.write(chunk))
    return None
