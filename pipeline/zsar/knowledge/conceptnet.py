"""Edges from ConceptNet's file of assertions."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from zsar.errors import ZsarError
from zsar.knowledge.streams import open_stream

ENGLISH = b"/c/en/"
NEGATIVE = (b"/r/Antonym", b"/r/DistinctFrom", b"/r/Not")


def read_edges(path: Path, nodes: Sequence[str]) -> set[tuple[int, int]]:
    """The pairs of `nodes`, lower number first, that an assertion joins. Commas part a node's lemmas."""
    owners = defaultdict(set)
    for node, lemmas in enumerate(nodes):
        for lemma in lemmas.split(","):
            owners["_".join(lemma.lower().replace("-", " ").split()).encode()].add(node)
    edges = set[tuple[int, int]]()
    rows = 0
    with open_stream(path) as stream:
        for rows, line in enumerate(stream, 1):
            fields = line.split(b"\t", 4)
            if len(fields) < 5:
                if line.strip():
                    raise ZsarError(
                        f"line {rows} of {path} is not a ConceptNet assertion (five fields between tabs); "
                        "set graph.conceptnet to conceptnet-assertions-5.7.0.csv.gz as published"
                    )
                continue
            _, relation, start, end, _ = fields
            if start.startswith(ENGLISH) and end.startswith(ENGLISH) and not relation.startswith(NEGATIVE):
                starts, ends = owners.get(start.split(b"/")[3], ()), owners.get(end.split(b"/")[3], ())
                edges.update((min(a, b), max(a, b)) for a in starts for b in ends if a != b)
    if not rows:
        raise ZsarError(f"{path} is empty; download ConceptNet's assertions again")
    return edges
