"""Running work on Dask: on local workers, on an existing scheduler, or in SLURM or PBS jobs."""

from zsar.cluster.dispatch import scatter

__all__ = ["scatter"]
