"""One shard: what is written is read back, and no damage gives a wrong number."""

import hashlib
from contextlib import suppress

import h5py
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from zsar.errors import ZsarError
from zsar.store.shard import DamagedError, is_intact, open_shard, write_shard
from zsar.store.table import row_keys

DIGESTS = st.binary(min_size=16, max_size=16) | st.sampled_from([bytes(16), b"\xff" * 16, b"a" + bytes(15)])
KEYS = st.builds(
    lambda digest, n: row_keys([digest.hex()], [n]).item(), DIGESTS, st.sampled_from([0, 1, 256])
)


@st.composite
def rows(draw):
    dtype, width = draw(st.sampled_from(["<f4", "<f2", "u1", "<i8"])), draw(st.integers(1, 5))
    row = arrays(dtype, st.tuples(st.integers(0, 4), st.just(width)))
    return draw(st.dictionaries(KEYS, row, min_size=1, max_size=8))


def read_all(path):
    shard, entries = open_shard(path)
    return dict(zip(entries["key"].tolist(), shard.read(entries), strict=True))


def same(a, b):
    return (a.shape, a.dtype, a.tobytes()) == (b.shape, b.dtype, b.tobytes())


@given(rows())
def test_rows_come_back_and_their_order_changes_no_byte(tmp_path_factory, written):
    folder = tmp_path_factory.mktemp("shard")
    path = write_shard(folder, written)
    found = read_all(path)
    assert [*found] == sorted(written)
    assert all(same(found[key], row) for key, row in written.items())
    assert write_shard(folder, dict(reversed(written.items()))) == path
    assert [*folder.iterdir()] == [path]
    assert path.stem == hashlib.sha256(path.read_bytes()).hexdigest()[:32]


@settings(max_examples=300)
@given(st.floats(0, 1, exclude_max=True), st.integers(1, 255), st.sampled_from(["flip", "cut", "zeros"]))
def test_damage_anywhere_never_gives_a_wrong_row(tmp_path_factory, where, bits, how):
    keys = row_keys(["ab" * 16, "cd" * 16], range(4)).ravel().tolist()
    written = dict(zip(keys, np.random.default_rng(0).random((8, 2, 16), np.float32), strict=True))
    path = write_shard(tmp_path_factory.getbasetemp() / "damaged", written)
    sound = path.read_bytes()
    at = int(where * len(sound))
    middle = {"flip": bytes([sound[at] ^ bits]), "cut": b"", "zeros": bytes(bits)}[how]
    path.write_bytes(damaged := sound[:at] + middle + (sound[at + len(middle) :] if middle else b""))
    assert is_intact(path) == (damaged == sound)
    with suppress(DamagedError):
        assert all(row is None or same(row, written[key]) for key, row in read_all(path).items())


def test_the_documented_format_needs_only_h5py(tmp_path):
    first, second = np.ones((2, 3), np.float32), np.zeros((1, 3), np.float32)
    keys = row_keys(["ab" * 32], [1, 2, 3])[0].tolist()
    with h5py.File(write_shard(tmp_path, dict(zip(keys, [first, second, first], strict=True)))) as file:
        entries, values = file["rows"][()], file["values"][()]
    assert entries["key"][0] == b"\xab" * 16 + b"\0\0\0\1"
    assert entries[["start", "length"]].tolist() == [(0, 2), (2, 1), (0, 2)]
    assert np.array_equal(values, [*first, *second])


@pytest.mark.parametrize(
    "other", [np.ones((1, 2), np.int32), np.ones((2, 1), np.float32), np.ones(2, np.float32)]
)
def test_unlike_rows_are_refused(tmp_path, other):
    with pytest.raises(ZsarError, match="one width and type"):
        write_shard(tmp_path, {b"a": np.ones((1, 2), np.float32), b"b": other})
