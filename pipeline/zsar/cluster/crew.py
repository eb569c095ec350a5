"""Workers that a run starts for itself, replaces when they end, and stops."""

import logging
from abc import ABC, abstractmethod
from typing import Any

from zsar.errors import ZsarError

log = logging.getLogger(__name__)

LOSSES = 5
"""A run gives up when each worker has ended this often, and nothing was finished meanwhile."""

SCHEDULER_OPTIONS = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
WORKER_OPTIONS = ["--memory-limit", "0", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
"""Dask pauses a worker near its memory limit until it has spilled data, and a model cannot be spilled."""


class Crew(ABC):
    """`count` members, which are processes or jobs, of the scheduler in `cluster`."""

    def __init__(self, cluster: Any, count: int) -> None:
        self.cluster, self.count = cluster, count
        self.members: list[Any] = []
        self.losses = 0

    @abstractmethod
    def start(self) -> Any:
        """One more member."""

    @abstractmethod
    def ended(self) -> list[Any]:
        """The members that are known to be gone."""

    @abstractmethod
    def stop(self, member: Any) -> None:
        """End a member, which may have ended already."""

    @abstractmethod
    def advice(self) -> str:
        """What to do if the members keep ending."""

    def tend(self) -> None:
        """Bring the crew up to its number."""
        for member in self.ended():
            self.members.remove(member)
            self.losses += 1
            if self.losses >= LOSSES * self.count:
                raise ZsarError(f"the workers keep ending before they finish anything; {self.advice()}")
            log.warning("a worker has ended, and another takes its place")
        while len(self.members) < self.count:
            self.members.append(self.start())

    def close(self) -> None:
        try:
            for member in self.members:
                self.stop(member)
        finally:
            self.cluster.close()
