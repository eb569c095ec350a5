"""Where a project's work runs changes no result and re-runs no stage."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tiny import write_clip

import zsar

CLASSES = ("archery", "biking", "diving", "fencing")


def repro(folder, *arguments, workers):
    """Run DVC, and give the stages that it ran."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "ZSAR_WORKERS": str(workers), "DVC_NO_ANALYTICS": "1"}
    done = subprocess.run(
        ["dvc", "repro", *arguments], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return set(re.findall(r"Running stage '([^']+)'", done.stdout))


def test_dask_gives_the_same_tables_and_workers_are_no_parameter(tmp_path, tiny_model):
    for number, name in enumerate(CLASSES):
        for clip in range(3):
            write_clip(tmp_path / f"videos/{name}/{name}{clip}.mp4", 10 * number + clip)
    parameters = {
        "methods": ["clip", "eszsl"],
        "splits": {"count": 2},
        "features": {"clip": {"model": tiny_model, "precision": "exact"}},
        "models": {"eszsl": {"space": "clip"}},
    }
    here, there = (zsar.init(tmp_path / name, tmp_path / "videos", parameters=parameters) for name in "ab")
    assert repro(here, workers=0) == repro(there, workers=2) > {"extract@videos-clip", "train@videos-eszsl"}
    for name in (
        "features/videos/clip.h5",
        "scores/videos/eszsl.h5",
        "results/results.csv",
        "results/tables.md",
    ):
        assert (here / name).read_bytes() == (there / name).read_bytes(), name
    assert len([*there.glob("cache/v1/*/*.h5")]) > len([*here.glob("cache/v1/*/*.h5")])  # one for each chunk
    assert repro(there, workers=3) == {"fingerprint", "index"}
