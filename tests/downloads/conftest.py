"""A loopback server, and a catalogue whose every address points at it."""

import hashlib
import io
import struct
import tarfile
import threading
import zipfile
import zlib
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import yaml

from zsar.downloads import catalogue


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.asked.append((self.path, self.headers["Range"]))
        body = server.files.get(self.path[1:])
        if body is None:
            self.send_error(404)
            return
        tag, start = f'"{hashlib.sha1(body).hexdigest()}"', 0
        if server.ranges and self.headers["Range"] and self.headers["If-Range"] == tag:
            start = int(self.headers["Range"].removeprefix("bytes=").removesuffix("-"))
        self.send_response(206 if start else 200)
        self.send_header("ETag", tag)
        self.send_header("Content-Type", "text/html" if body.startswith(b"<html") else "application/zip")
        self.send_header("Content-Length", str(len(body) - start))
        self.end_headers()
        self.wfile.write(body[start:][: server.cut])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path):
    """Serves `files`, at most `cut` bytes a request, and notes what was `asked`."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("ZSAR_HOME", str(tmp_path / "home"))
    with HTTPServer(("127.0.0.1", 0), Handler) as httpd:
        httpd.files, httpd.asked, httpd.cut, httpd.ranges = {}, [], None, True
        threading.Thread(target=httpd.serve_forever, args=(0.01,)).start()
        yield httpd
        httpd.shutdown()


@pytest.fixture
def publish(server, monkeypatch, tmp_path):
    """Serve files as the download `name`, which keeps its real settings, if any, but for its checksum."""
    real = catalogue.sources()
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path / "sources")
    catalogue.FOLDER.mkdir()

    def add(name, files, **changes):
        fields = real[name].model_dump(mode="json") if name in real else {"title": name, "page": "its page"}
        url = f"http://127.0.0.1:{server.server_port}/{'' if fields.get('parts') else next(iter(files))}"
        fields |= {"url": url, "checksum": None, **changes}
        (catalogue.FOLDER / f"{name}.yaml").write_text(yaml.safe_dump(fields))
        server.files |= files

    return add


@pytest.fixture
def pack():
    """Makes an archive's bytes from its kind and a dictionary of files."""
    return lambda kind, files: {"zip": _zip, "tar": _tar, "rar": _rar}[kind](files)


def _zip(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def _tar(files):
    """A file whose content is text is a link to that path."""
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as archive:
        for name, data in files.items():
            info = tarfile.TarInfo(name)
            if isinstance(data, str):
                info.type, info.linkname, data = tarfile.SYMTYPE, data, b""
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return buffer.getvalue()


def _rar(files):
    """RAR 3 with no compression, since no free program writes RAR. Links are as in `_tar`."""

    def block(kind, flags, body):
        head = struct.pack("<BHH", kind, flags, 7 + len(body)) + body
        return struct.pack("<H", zlib.crc32(head) & 0xFFFF) + head

    out = b"Rar!\x1a\x07\0" + block(0x73, 0, bytes(6))
    for name, data in files.items():
        mode, data = (0o120777, data.encode()) if isinstance(data, str) else (0o100644, data)
        path = name.replace("/", "\\").encode()
        fields = (len(data), len(data), 3, zlib.crc32(data), 0x40210000, 20, 0x30, len(path), mode)
        out += block(0x74, 0x8000, struct.pack("<IIBIIBBHI", *fields) + path) + data
    return out + block(0x7B, 0x4000, b"")
