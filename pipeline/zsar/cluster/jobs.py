"""Workers in SLURM or PBS jobs, from dask-jobqueue's job scripts.

Its clusters neither report a refused job nor replace one that ends before it has joined, so the jobs are
submitted and watched here.
"""

import getpass
import logging
import re
import shutil
import subprocess
import time
import uuid
from typing import Any

import dask
from dask_jobqueue import PBSCluster, SLURMCluster

from zsar.cluster.crew import SCHEDULER_OPTIONS, WORKER_OPTIONS, Crew
from zsar.errors import ZsarError
from zsar.settings import Settings, home

log = logging.getLogger(__name__)

WATCH_SECONDS = 15

# Each queue's cluster, and the command that lists the unfinished jobs of a user.
_QUEUES: dict[str, tuple[Any, list[str]]] = {
    "slurm": (SLURMCluster, ["squeue", "--noheader", "--all", "--format=%A", "--user"]),
    "pbs": (PBSCluster, ["qselect", "-s", "EHQRTW", "-u"]),
}


class JobCrew(Crew):
    """They talk by TLS, so that the cluster's other users cannot give them work."""

    def __init__(self, settings: Settings) -> None:
        self._queue = settings.queue or "slurm"
        make, self._lister = _QUEUES[self._queue]
        if not shutil.which(submit := make.job_cls.submit_command):
            raise ZsarError(
                f"the queue is {self._queue}, but there is no {submit} here; to do without, set ZSAR_QUEUE="
            )
        options = self._options(settings.queue_options)
        self._logs = options["log_directory"]
        super().__init__(make(**options), max(settings.workers, 1))
        self._looked = time.monotonic()
        log.info("submitting %d %s job(s), which log to %s", self.count, self._queue, self._logs)

    def _options(self, given: dict[str, Any]) -> dict[str, Any]:
        """zsar.toml goes before Dask's own jobqueue.yaml, and both before these defaults."""
        (folder := home() / "jobs").mkdir(parents=True, exist_ok=True)
        defaults: dict[str, Any] = {"processes": 1, "security": True, "job_name": "zsar"}
        defaults |= dict.fromkeys(("shared_temp_directory", "log_directory"), str(folder))
        defaults |= {"cores": None, "memory": None, "scheduler_options": {}, "worker_extra_args": []}
        options = {
            key: dask.config.get(f"jobqueue.{self._queue}.{key}", None) or value
            for key, value in defaults.items()
        }
        options |= {key.replace("-", "_"): value for key, value in given.items()}
        if not (options["cores"] and options["memory"]):
            raise ZsarError("a job needs its size; set cores and memory under [queue_options] in zsar.toml")
        return options | {
            "security": options["security"] or None,
            "silence_logs": False,
            "scheduler_options": SCHEDULER_OPTIONS | options["scheduler_options"],
            "worker_extra_args": [*WORKER_OPTIONS, *options["worker_extra_args"]],
        }

    def start(self) -> Any:
        spec, scheduler = self.cluster.new_spec, self.cluster.scheduler
        job = spec["cls"](
            scheduler.contact_address or scheduler.address,
            name=f"zsar-{uuid.uuid4().hex[:8]}",
            **spec["options"],
        )
        try:
            self.cluster.sync(job.start)
        except (OSError, RuntimeError, ValueError) as error:
            reason = " ".join(str(error).rpartition("stderr:")[2].split())
            raise ZsarError(
                f"{self._queue} refused the job ({reason}); correct [queue_options] in zsar.toml"
            ) from error
        return job

    def ended(self) -> list[Any]:
        """If the queue does not answer, nothing is known."""
        if time.monotonic() - self._looked < WATCH_SECONDS:
            return []
        self._looked = time.monotonic()
        try:
            command = [*self._lister, getpass.getuser()]
            listing = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout
        except (OSError, subprocess.SubprocessError):
            return []
        alive = re.findall(r"^\s*(\d+)", listing, re.MULTILINE)
        return [job for job in self.members if job.job_id not in alive]

    def stop(self, member: Any) -> None:
        self.cluster.sync(member.close)

    def advice(self) -> str:
        return f"read their logs in {self._logs}"
