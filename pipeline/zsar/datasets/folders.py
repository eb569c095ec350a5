"""Class names from the folders that videos lie in."""

from collections import Counter
from pathlib import Path

from zsar.datasets.labels import TABLE_SUFFIXES, read_label_map
from zsar.datasets.names import key
from zsar.errors import ZsarError

SUBSETS = frozenset({"train", "training", "val", "valid", "validation", "test", "testing", "trainval"})


def folder_labels(ids: list[str], origin: Path) -> dict[str, str]:
    """The class folder of each video that has one, below any wrapping folder and any train or test folder."""
    parents = [id_.rpartition("/")[0] for id_ in ids]
    below = {parent: parent.split("/") for parent in set(parents) if parent}
    while any(len(folders) > 1 for folders in below.values()):
        top = {key(folders[0]) for folders in below.values()}
        if len(top) > 1 and not top <= SUBSETS:
            break
        below = {parent: folders[1:] for parent, folders in below.items() if len(folders) > 1}
    names = {folders[0] for folders in below.values()}
    if not names or {key(name) for name in names} <= SUBSETS:
        raise ZsarError(
            f"the videos in {origin} have no labels; put them in class folders, or give a labels file"
        )
    # jump/monday and run/monday look just like monday/jump and tuesday/jump.
    pairs = {(folders[0], folders[1]) for folders in below.values() if len(folders) > 1}
    inner = Counter(name for _, name in pairs if key(name) not in SUBSETS and not name.isdecimal())
    if shared := sorted(pair for pair in pairs if inner[pair[1]] > 1):
        raise ZsarError(
            f"cannot tell whether {shared[0][0]!r} or {shared[0][1]!r} is the class of the videos in "
            f"{origin} under {'/'.join(shared[0])}; give a labels file with the columns video and class"
        )
    return {id_: below[parent][0] for id_, parent in zip(ids, parents, strict=True) if parent in below}


def empty_classes(labels: dict[str, str], root: Path) -> list[str]:
    """The folders beside the class folders that gave no video. `labels` is from `folder_labels`."""
    parents = {f"/{id_}".partition(f"/{label}/")[0][1:] for id_, label in labels.items()}
    beside = {path.name for parent in parents for path in (root / parent).glob("[!._]*") if path.is_dir()}
    return sorted(beside - set(labels.values()))


def name_numbers(labels: list[str], ids: list[str], path: Path) -> list[str]:
    """Names for the numeric labels in the file `path`: from a label map beside it, or from the folders."""
    maps = sorted(path.parent.glob("label_map*.txt"))
    if len(maps) > 1:
        raise ZsarError(f"both {maps[0]} and {maps[1].name} could name the labels in {path.name}; keep one")
    folders = [id_.rpartition("/")[0].rpartition("/")[2] for id_ in ids]
    pairs = set(zip(labels, folders, strict=True))
    if not maps and all(folders) and len(pairs) == len(set(labels)) == len(set(folders)):
        return folders
    maps += path.parent.glob("classInd.txt")
    if not maps:
        if path.suffix.lower() in TABLE_SUFFIXES and any(label != str(int(label)) for label in labels):
            return labels  # 007 is a name
        raise ZsarError(
            f"the labels in {path} are numbers, and no folder names match them; "
            "list the class names, one a line from class 0, in a label_map.txt beside it"
        )
    names = read_label_map(maps[0])
    if unnamed := sorted({int(label) for label in labels} - names.keys()):
        raise ZsarError(f"{maps[0]} has no class {unnamed[0]}, which {path.name} uses; make them agree")
    return [names[int(label)] for label in labels]
