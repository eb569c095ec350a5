"""Transfers, checksums and unpacking, against a loopback server."""

import hashlib
import random
import shutil
from types import SimpleNamespace

import pytest

from zsar.downloads import fetch, location
from zsar.errors import ZsarError

DATA = random.Random(0).randbytes(6 << 16)
KINDS = ["zip", "tar", "rar"]


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_a_file_is_fetched_once(publish, server, tmp_path):
    publish("thing", {"thing.bin": DATA}, checksum=f"sha256:{hashlib.sha256(DATA).hexdigest()}")
    assert not location("thing").exists()
    assert fetch("thing") == fetch("thing") == tmp_path / "home/downloads/thing/thing.bin"
    assert location("thing").read_bytes() == DATA
    assert len(server.asked) == 1
    assert fetch("thing", into=tmp_path / "other") == tmp_path / "other/thing/thing.bin"


def test_a_broken_transfer_resumes_within_a_run_and_in_the_next(publish, server):
    publish("thing", {"thing.bin": DATA})
    server.cut = 1 << 16
    with pytest.raises(ZsarError, match="run again to resume"):
        fetch("thing")
    assert not location("thing").exists()
    assert fetch("thing").read_bytes() == DATA
    assert [start for _, start in server.asked] == [None, *(f"bytes={n << 16}-" for n in range(1, 6))]


@pytest.mark.parametrize("change", ["new file", "no ranges"])
def test_two_transfers_are_never_spliced(publish, server, change):
    publish("thing", {"thing.bin": DATA})
    server.cut = 1 << 16
    with pytest.raises(ZsarError):
        fetch("thing")
    server.cut, server.ranges = None, change != "no ranges"
    if change == "new file":
        server.files["thing.bin"] = DATA[::-1]
    assert fetch("thing").read_bytes() == server.files["thing.bin"]


def test_a_wrong_checksum_keeps_nothing(publish, server):
    publish("thing", {"thing.bin": DATA[:-1]}, checksum=f"md5:{hashlib.md5(DATA).hexdigest()}")
    with pytest.raises(ZsarError, match="published checksum"):
        fetch("thing")
    server.files["thing.bin"] = DATA
    assert fetch("thing").read_bytes() == DATA


@pytest.mark.parametrize(("body", "cause"), [(None, "404"), (b"<html>Sign in", "web page")])
def test_a_moved_file_says_how_to_go_on(publish, body, cause):
    publish("thing", {"thing.bin": body})
    with pytest.raises(ZsarError, match=f"{cause}.*its page.*zsar download thing --archive FILE"):
        fetch("thing")


def test_an_unknown_name_gets_the_nearest():
    with pytest.raises(ZsarError, match="did you mean 'ucf101'"):
        location("UCF-101")


@pytest.mark.parametrize("kind", KINDS)
def test_an_archive_of_the_users_is_unpacked_and_kept(publish, server, pack, tmp_path, kind):
    files = {"a/#1 (x) [y].avi": b"one", "-b.txt": b"two"}
    publish("set", {"set.zip": None}, unpack=True)
    (own := tmp_path / f"my [copy]*.{kind}").write_bytes(pack(kind, files))
    assert contents(fetch("set", archive=own)) == files
    assert own.exists()
    assert not server.asked


def test_a_file_of_the_users_is_checked(publish, tmp_path):
    publish("thing", {"thing.bin": None}, url=None, file="thing.bin", checksum="md5:f97c5d29")
    with pytest.raises(ZsarError, match=r"Get thing\.bin from its page"):
        fetch("thing")
    with pytest.raises(ZsarError, match="is not a file"):
        fetch("thing", archive=tmp_path / "absent.bin")
    for name, data, cause in (("a.txt", b"one", r"not a \.bin file"), ("a.bin", b"two", "checksum")):
        (tmp_path / name).write_bytes(data)
        with pytest.raises(ZsarError, match=cause):
            fetch("thing", archive=tmp_path / name)
        assert (tmp_path / name).exists()
    (tmp_path / "a.bin").write_bytes(b"one")
    assert fetch("thing", archive=tmp_path / "a.bin").read_bytes() == b"one"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", ["../../stray", "a\\..\\..\\stray", "{tmp}/stray"])
def test_nothing_is_written_outside_the_folder(publish, pack, tmp_path, kind, name):
    publish("set", {"set.zip": pack(kind, {name.format(tmp=tmp_path): b"x"})}, unpack=True)
    with pytest.raises(ZsarError, match="outside its folder"):
        fetch("set")
    assert not list(tmp_path.rglob("*stray"))
    assert not location("set").exists()


def test_links_are_never_made(publish, pack, tmp_path):
    files = {"link": str(tmp_path), "link/stray": b"x"}
    publish("tar", {"set.tar": pack("tar", files)}, unpack=True)
    publish("rar", {"set.rar": pack("rar", files)}, unpack=True)
    assert contents(fetch("tar")) == {"link/stray": b"x"}
    with pytest.raises(ZsarError, match="holds links"):
        fetch("rar")
    assert not (tmp_path / "stray").exists()


@pytest.mark.parametrize("kind", KINDS)
def test_a_cut_archive_is_reported(publish, pack, kind):
    publish("set", {"set.zip": pack(kind, {"a": DATA})[:-5000]}, unpack=True)
    with pytest.raises(ZsarError, match="damaged"):
        fetch("set")
    assert not location("set").exists()


@pytest.mark.parametrize("kind", KINDS)
def test_an_archive_that_does_not_fit_is_refused(publish, pack, monkeypatch, kind):
    publish("set", {"set.zip": pack(kind, {"a": DATA})}, unpack=True)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=len(DATA) - 1))
    with pytest.raises(ZsarError, match="more than is free"):
        fetch("set")
