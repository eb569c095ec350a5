"""Workers on this machine.

They come from `subprocess`: Dask's own come from `multiprocessing`, which would run the user's script again.
"""

import os
import signal
import subprocess
import sys
from tempfile import TemporaryFile

import distributed

from zsar.cluster.crew import SCHEDULER_OPTIONS, WORKER_OPTIONS, Crew
from zsar.errors import ZsarError
from zsar.settings import Settings, cores

_COMMAND = (sys.executable, "-P", "-m", "distributed.cli.dask_worker")


class LocalCrew(Crew):
    """They talk on loopback and by TLS, so that the machine's other users cannot give them work."""

    members: list[subprocess.Popen[bytes]]
    _status = 0

    def __init__(self, settings: Settings) -> None:
        if settings.workers > (most := max(16, 2 * cores())):
            raise ZsarError(
                f"{settings.workers} workers are too many for this machine; use up to {most}, or a queue"
            )
        security = distributed.Security.temporary()
        cluster = distributed.LocalCluster(
            n_workers=0,
            host="127.0.0.1",
            security=security,
            silence_logs=False,
            dashboard_address=SCHEDULER_OPTIONS["dashboard_address"],
            scheduler_kwargs=SCHEDULER_OPTIONS,
        )
        super().__init__(cluster, settings.workers)
        self._output = TemporaryFile()  # noqa: SIM115 (closed with the crew)
        self._environment = os.environ | {
            "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
            "DASK_LOGGING__DISTRIBUTED": "error",
            "DASK_DISTRIBUTED__COMM__TLS__CA_FILE": security.tls_ca_file,
            "DASK_DISTRIBUTED__COMM__TLS__WORKER__CERT": security.tls_worker_cert,
            "DASK_DISTRIBUTED__COMM__TLS__WORKER__KEY": security.tls_worker_key,
        }

    def start(self) -> subprocess.Popen[bytes]:
        """A worker ends by itself when its scheduler has gone."""
        threads = max(1, cores() // self.count)
        options = ["--no-nanny", "--nthreads", str(threads), "--death-timeout", "60", *WORKER_OPTIONS]
        return subprocess.Popen(
            [*_COMMAND, self.cluster.scheduler_address, "--host", "127.0.0.1", "--protocol", "tls", *options],
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=self._output,
            process_group=0,  # out of reach of the terminal's Ctrl-C
            env=self._environment,
        )

    def ended(self) -> list[subprocess.Popen[bytes]]:
        gone = [process for process in self.members if process.poll() is not None]
        self._status = gone[-1].returncode if gone else self._status
        return gone

    def stop(self, member: subprocess.Popen[bytes]) -> None:
        member.kill()
        member.wait()

    def advice(self) -> str:
        if self._status < 0:
            return f"the last was ended by a signal ({signal.strsignal(-self._status)}), so check the memory"
        self._output.seek(0)
        said = self._output.read().decode(errors="replace").strip().rpartition("\n")[2]
        return f"the last said: {said[:200]}"

    def close(self) -> None:
        with self._output:
            super().close()
