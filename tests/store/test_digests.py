"""Files are known by their bytes, and read once."""

import hashlib
import os
import stat
from dataclasses import replace

import pytest

from zsar.store import digests
from zsar.store.digests import file_digest, identify


@pytest.fixture
def look(tmp_path):
    return lambda *paths: identify(paths, [tmp_path / "cache"])


def test_a_digest_is_remembered_until_the_file_changes(tmp_path, look, monkeypatch):
    monkeypatch.setattr(digests, "QUEUED", 2)
    paths = [tmp_path / f"{number}.mp4" for number in range(5)]
    for path in paths:
        path.write_text(path.stem)
    first = look(*paths)
    assert [content.digest for content in first] == [
        hashlib.sha256(p.read_bytes()).hexdigest() for p in paths
    ]
    with monkeypatch.context() as patch:
        patch.delattr(digests, "_digest")
        assert look(*paths) == first
    times = paths[0].stat()
    paths[0].write_text("1")
    os.utime(paths[0], ns=(times.st_atime_ns, times.st_mtime_ns))  # as `cp -p` does
    assert look(paths[0])[0].digest == first[1].digest
    assert not first[0].is_unchanged()


def test_on_another_machine_the_bytes_decide(tmp_path, look):
    (path := tmp_path / "a.mp4").write_text("one")
    whole = replace(look(path)[0], stamp="from another mount")
    assert whole.is_unchanged() and whole.between(0, 1).is_unchanged()
    path.write_text("two")
    assert not whole.is_unchanged() and not whole.between(0, 1).is_unchanged()


def test_a_folder_changes_with_any_frame(tmp_path, look):
    (folder := tmp_path / "clip").mkdir()
    for name in ("1.jpg", "2.jpg"):
        (folder / name).write_text(name)
    [before] = look(folder)
    (folder / ".DS_Store").touch()
    assert look(folder)[0].digest == before.digest
    (folder / "2.jpg").write_text("other")
    assert look(folder)[0].digest != before.digest


def test_a_pipe_and_a_missing_file_are_reasons(tmp_path, look):
    os.mkfifo(tmp_path / "pipe.mp4")
    found = look(tmp_path / "pipe.mp4", tmp_path / "gone.mp4")
    assert [error.strerror for error in found] == ["Not a regular file", "No such file or directory"]


def test_the_users_own_store_is_not_opened_to_the_group(tmp_path, monkeypatch):
    monkeypatch.setenv("ZSAR_HOME", str(tmp_path / "home"))
    (tmp_path / "plain").mkdir()
    (tmp_path / "weights").touch()
    assert file_digest(tmp_path / "weights") == hashlib.sha256().hexdigest()
    assert len({stat.S_IMODE((tmp_path / name).stat().st_mode) for name in ("home", "plain")}) == 1
