"""Tables across shards and caches, and `zsar cache`."""

import os
import stat
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from zsar.cli import main
from zsar.errors import ZsarError
from zsar.store import table as tables
from zsar.store import upkeep
from zsar.store.shard import open_shard
from zsar.store.table import Table, Writer, digest_of, row_keys, shard_paths


def keys_of(numbers):
    return row_keys([digest_of(int(number)) for number in numbers]).ravel()


def write(table, numbers, version=0):
    rows = [np.full((1 + number % 3, 4), number + version / 8, np.float32) for number in numbers]
    table.write(dict(zip(keys_of(numbers).tolist(), rows, strict=True)))


def read(table, numbers):
    return [None if row is None else float(row[0, 0]) for row in table.read(keys_of(numbers))]


def spoil_a_row(path):
    with path.open("r+b") as file:
        file.seek(open_shard(path)[0].offset)
        file.write(b"\x55")


@pytest.fixture
def table(tmp_path):
    return Table([tmp_path / "cache"], {"kind": "numbers"}, "a title")


@given(
    st.lists(st.tuples(st.sets(st.integers(0, 12), min_size=1), st.integers(0, 2)), max_size=5),
    st.lists(st.integers(0, 15), max_size=100),
)
def test_the_winner_among_copies_depends_on_neither_order_nor_gc(tmp_path_factory, shards, asked):
    one, other = (Table([tmp_path_factory.mktemp("cache")], {}) for _ in range(2))
    for (numbers, version), (others, other_version) in zip(shards, reversed(shards), strict=True):
        write(one, numbers, version)
        write(other, others, other_version)
    found = read(one, asked)
    for number, value in zip(asked, found, strict=True):
        assert value in ([number + version / 8 for numbers, version in shards if number in numbers] or [None])
    assert read(other, asked) == found
    upkeep.collect(one.caches[0], apply=True)
    assert read(one, asked) == found
    assert len(shard_paths(one.folders[0])) <= 1


def test_identities_do_not_share_rows(table):
    write(table, [1])
    assert read(Table(table.caches, {"kind": "others"}), [1]) == [None]
    assert read(Table(table.caches, table.identity, "another title"), [1]) == [1]


def test_a_sound_copy_stands_in_for_a_damaged_row(table):
    write(table, [1])
    spoil_a_row(*shard_paths(table.folders[0]))
    assert read(table, [1]) == [None]
    write(table, [1, 2])
    assert read(table, [1, 2]) == [1, 2]


def test_a_writer_publishes_by_size_by_time_and_on_an_error(table, monkeypatch):
    keys, row = keys_of(range(4)), np.ones((1, 4), np.float32)
    monkeypatch.setattr(tables, "FLUSH_BYTES", row.nbytes)
    with pytest.raises(KeyboardInterrupt), Writer(table) as writer:
        for key in keys[:3]:
            writer.add(key, row)
        assert read(table, range(4)) == [1, 1, None, None]
        writer.since -= 60
        writer.flush_if_due()
        writer.add(keys[3], row)
        assert read(table, range(4)) == [1, 1, 1, None]
        raise KeyboardInterrupt
    assert read(table, [3]) == [1]


def test_the_group_can_use_everything_whatever_the_umask(table):
    usual = os.umask(0o077)
    try:
        write(table, [1])
        write(table, [2])
        upkeep.collect(table.caches[0], apply=True)
    finally:
        os.umask(usual)
    paths = [table.caches[0], *table.caches[0].rglob("*")]
    assert {(path.is_dir(), stat.S_IMODE(path.stat().st_mode)) for path in paths} == {
        (True, 0o2770),
        (False, 0o660),
    }


def test_a_reader_outlives_the_shards_that_it_listed(table):
    for start in range(0, 400, 100):
        write(table, range(start, start + 100))
    rows = table.read(keys_of(range(400)))
    first = next(rows)
    upkeep.collect(table.caches[0], apply=True)
    assert [row[0, 0] for row in (first, *rows)] == [*range(400)]


def test_a_listing_that_overlaps_a_merge_loses_nothing(table, monkeypatch):
    write(table, [1])
    listings = [os.listdir, os.listdir, lambda _: []]
    monkeypatch.setattr(tables.os, "listdir", lambda folder: listings.pop()(folder))
    assert read(table, [1]) == [1]


def test_two_gcs_beside_a_reader_and_a_writer(table):
    write(table, [0])
    written, stop = [0], threading.Event()

    def until_stopped(action):
        while not stop.is_set():
            action()

    def check():
        numbers = [*written]
        assert read(table, numbers) == numbers

    with ThreadPoolExecutor(3) as threads:
        actions = [check, *[lambda: upkeep.collect(table.caches[0], apply=True)] * 2]
        others = [threads.submit(until_stopped, action) for action in actions]
        try:
            for number in range(1, 60):
                write(table, [number])
                written.append(number)
        finally:
            stop.set()
    assert [other.exception() for other in others] == [None] * 3
    assert len(shard_paths(table.folders[0])) < 60
    check()


def test_gc_leaves_full_shards_alone(table, monkeypatch):
    for number in range(12):
        write(table, range(10 * number, 10 * number + 10))
    monkeypatch.setattr(upkeep, "MERGED_BYTES", 20_000)
    done = upkeep.collect(table.caches[0], apply=True)
    assert 1 < done.into < done.merged
    assert upkeep.collect(table.caches[0], apply=True).merged == 0
    assert read(table, range(120)) == [*range(120)]


def test_info_verify_and_gc(table, capsys):
    def cache(*arguments):
        main(["cache", *arguments, "--cache", str(table.caches[0])])
        return capsys.readouterr().out

    folder = table.folders[0]
    write(table, [1, 2])
    [partly] = shard_paths(folder)
    write(table, [3])
    [wholly] = set(shard_paths(folder)) - {partly}
    write(table, [4])
    assert cache("info").splitlines()[1].split() == [folder.name, "3", "4", "0.0", "numbers", "a", "title"]
    assert "intact" in cache("verify")
    spoil_a_row(partly)
    wholly.write_bytes(b"")
    for name in (".old.partial", ".new.partial", "mine.h5"):
        (folder / name).write_text("something")
    os.utime(folder / ".old.partial", (0, 0))
    with pytest.raises(SystemExit):
        cache("verify")
    assert capsys.readouterr().out.split() == sorted(map(str, [partly, wholly]))
    before, values = sorted(folder.iterdir()), read(table, range(1, 5))
    assert sum(value is not None for value in values) == 2
    assert "dry run" in cache("gc")
    assert sorted(folder.iterdir()) == before
    cache("gc", "--apply")
    assert "intact" in cache("verify")
    assert read(table, range(1, 5)) == values
    others = {path.name for path in set(folder.iterdir()) - set(shard_paths(folder))}
    assert others == {".new.partial", "mine.h5", "identity.json"}
    cache("gc", "--apply", "--evict", folder.name)
    assert read(table, range(1, 5)) == [None] * 4


def test_mistakes(table, tmp_path):
    with pytest.raises(ZsarError, match="no cache at"):
        upkeep.collect(tmp_path / "nowhere", apply=True)
    write(table, [1])
    with pytest.raises(ZsarError, match="no table"):
        upkeep.collect(table.caches[0], True, ["clip"])
    (tmp_path / "file").touch()
    with pytest.raises(ZsarError, match="cannot write the cache"):
        write(Table([tmp_path / "file"], {}), [1])
