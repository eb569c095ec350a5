"""Where a data set's videos are on this machine."""

import hashlib
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import zsar.datasets
from zsar.project.params import Dataset
from zsar.project.workspace import Project
from zsar.settings import home

DEMO = Path("builtin:demo")


def videos_path(project: Project, dataset: Dataset) -> Path:
    """The folder or list file, which may be absent. The demo's clips are drawn when first needed."""
    if dataset.videos != DEMO:
        return project.locate(dataset.videos, download=False)
    code = b"".join(
        Path(zsar.datasets.__file__).with_name(name).read_bytes() for name in ("demo.py", "figure.py")
    )
    folder = home() / "demo" / hashlib.sha256(code).hexdigest()[:12]
    if not folder.exists():
        from zsar.datasets.demo import draw_demo

        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as temporary:
            draw_demo(drawn := Path(temporary, "clips"))
            with suppress(OSError):  # another run was first
                drawn.rename(folder)
    return folder
