"""HDF5 files that are byte-identical for equal content, and readable on NFS."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any

import h5py
import numpy as np

Tree = Mapping[str, Any]


def open_file(file: Path | IO[bytes], mode: str = "r") -> h5py.File:
    """Open without a lock, in a format whose metadata carries checksums."""
    return h5py.File(file, mode, locking=False, libver=("v110", "v110"))


def escape(key: str) -> str:
    """The name that `put` gives a key."""
    return key.replace("%", "%25").replace("/", "%2F").replace(".", "%2E")


def put(group: h5py.Group, tree: Tree) -> None:
    """Write nested dictionaries of arrays. Keys may hold any character."""
    for key, value in tree.items():
        name = escape(key)
        if isinstance(value, Mapping):
            put(group.create_group(name), value)
            continue
        array = np.asarray(value)
        if array.dtype.kind == "U":
            array = array.astype(h5py.string_dtype())
        group.create_dataset(name, data=array, track_times=False)


def get(group: h5py.Group) -> dict[str, Any]:
    """Read what `put` wrote."""
    tree: dict[str, Any] = {}
    for name, item in group.items():
        key = name.replace("%2E", ".").replace("%2F", "/").replace("%25", "%")
        if isinstance(item, h5py.Group):
            tree[key] = get(item)
        else:
            tree[key] = np.array(item.asstr()[()], str) if item.dtype.kind == "O" else item[()]
    return tree


def save(path: Path, tree: Tree) -> None:
    """Through memory, because HDF5 crashes when one of its own writes fails, as on a full disk."""
    with open_file(content := io.BytesIO(), "w") as file:
        put(file, tree)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.getbuffer())


def load(path: Path) -> dict[str, Any]:
    with open_file(path) as file:
        return get(file)
