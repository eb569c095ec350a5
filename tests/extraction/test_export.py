"""Feature files from rows that are already cached."""

import os
import subprocess
import sys
import tracemalloc
from pathlib import Path
from typing import ClassVar

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import zsar
from zsar.encoders.thumbnail import Thumbnail
from zsar.errors import ZsarError
from zsar.extraction.export import export
from zsar.extraction.plan import Kind
from zsar.settings import Settings
from zsar.store import upkeep
from zsar.store.digests import Content
from zsar.store.table import digest_of, row_keys


class Even(Thumbnail):
    ragged: ClassVar[bool] = False


def cached(folder, rows, encoder, shard=1):
    """What `export` needs after its path, for videos that have these rows."""
    settings = Settings(cache=folder / "cache")
    kind = Kind.of(encoder, "av", settings.caches)
    contents = {f"vidéo {n}": Content(Path("absent"), digest_of(n), "") for n in range(len(rows))}
    pairs = [*zip(row_keys([c.digest for c in contents.values()]).ravel().tolist(), rows, strict=True)]
    kind.table.create()
    for start in range(0, len(rows), shard):
        kind.table.write(dict(pairs[start : start + shard]))
    return contents, {"a": kind}, settings


@example([], 1, True)
@example([0, 0], 2, True)
@example([1], 1, True)
@given(st.lists(st.integers(0, 3), max_size=4), st.integers(1, 3), st.booleans())
def test_the_rows_come_out_in_the_same_bytes_however_they_are_sharded(
    tmp_path_factory, lengths, width, ragged
):
    folder, random = tmp_path_factory.mktemp("export"), np.random.default_rng(0)
    rows = [random.random((length if ragged else 1, width), np.float32) for length in lengths]
    source = cached(folder, rows, Thumbnail() if ragged else Even())
    export(folder / "1.h5", *source)
    upkeep.collect(folder / "cache", apply=True)
    export(folder / "2.h5", *source)
    assert (folder / "1.h5").read_bytes() == (folder / "2.h5").read_bytes()
    ids, found = zsar.load_features(folder / "1.h5", "a")
    assert ids == [*source[0]]
    assert all(np.array_equal(a, b) for a, b in zip(found, rows, strict=True))


def test_export_streams(tmp_path, monkeypatch):
    monkeypatch.setattr("zsar.store.table.FLUSH_BYTES", 1 << 20)
    monkeypatch.setattr("zsar.extraction.export.BLOCK_BYTES", 1 << 20)
    rows = np.arange(1000, dtype=np.float32)[:, None, None] + np.zeros(8192, np.float32)
    source = cached(tmp_path, rows, Even(), shard=250)
    tracemalloc.start()
    try:
        export(tmp_path / "a.h5", *source)
        assert tracemalloc.get_traced_memory()[1] < rows.nbytes / 4
    finally:
        tracemalloc.stop()
    assert np.array_equal(zsar.load_features(tmp_path / "a.h5", "a")[1], rows)


def test_the_draft_of_a_killed_export_is_removed_and_a_live_one_is_not(tmp_path):
    script = "import os, pathlib, sys; from zsar.store.files import draft\n"
    script += "with draft(pathlib.Path('a.h5'), '') as path: path.touch(); print(path, flush=True); input()"
    source = cached(tmp_path, [], Even())
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, stdin=-1, stdout=-1) as other:
        try:
            draft = tmp_path / os.fsdecode(other.stdout.readline().strip())
            export(tmp_path / "a.h5", *source)
            assert draft.is_file()
        finally:
            other.kill()
    export(tmp_path / "a.h5", *source)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.h5", "cache"]


def test_a_name_that_is_not_utf8(tmp_path):
    contents, *rest = cached(tmp_path, [np.ones((1, 1))], Even())
    with pytest.raises(ZsarError, match=r"caf\\udce9.*rename"):
        export(tmp_path / "a.h5", {os.fsdecode(b"caf\xe9.mp4"): contents["vidéo 0"]}, *rest)
