"""Files of a data set that hold the same bytes."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from zsar.datasets.listing import Entry
from zsar.errors import some

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Copies:
    by_content: list[list[Entry]]

    @classmethod
    def among(cls, entries: Sequence[Entry], digests: Mapping[str, str]) -> Self:
        found = defaultdict(list)
        for entry in entries:
            found[digests.get(entry.id, entry.id)].append(entry)
        return cls([*found.values()])

    def conflicts(self) -> list[str]:
        """The ids of videos under two labels. One label is wrong, and the video could be seen and unseen."""
        groups = [[entry.id for entry in same] for same in self.by_content if not _agree(same)]
        for ids in groups:
            log.warning("%s are one video under different labels, and are left out", some(ids))
        return [id_ for ids in groups for id_ in ids]

    def sources(self) -> dict[str, str]:
        """One name for the source videos that share a clip, so that no split parts a video from its copy."""
        joined = {entry.group: [entry.group] for same in self.by_content for entry in same}
        repeated = [same for same in self.by_content if len(same) > 1 and _agree(same)]
        for same in repeated:
            members = sorted({group for entry in same for group in joined[entry.group]})
            joined |= dict.fromkeys(members, members)
        if ids := [entry.id for same in repeated for entry in same[1:]]:
            log.warning(
                "%d videos are copies, and stay with their originals in splits: %s", len(ids), some(ids)
            )
        return {group: members[0] for group, members in joined.items()}


def _agree(same: Sequence[Entry]) -> bool:
    return len({entry.label for entry in same}) == 1
