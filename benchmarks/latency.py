"""Times the commands that users wait for, as whole processes, on a project that has run.

    python benchmarks/latency.py PROJECT VIDEO

It changes the project's learning rate and then puts it back. VIDEO is any clip.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from zsar.project import yamlfile


def seconds(*command, cwd=None, **variables):
    start = time.perf_counter()
    subprocess.run([*map(str, command)], cwd=cwd, env=os.environ | variables, check=True, capture_output=True)
    return time.perf_counter() - start


def show(name, *times):
    print(f"{statistics.median(times):7.2f} s  {name}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("video", type=Path)
    options = parser.parse_args()
    show("zsar --help", *(seconds("zsar", "--help") for _ in range(5)))
    with tempfile.TemporaryDirectory() as folder:
        extract = "zsar", "extract", options.video, "--cache"
        show("zsar extract, one new clip", *(seconds(*extract, f"{folder}/{n}") for n in range(3)))
        predict = "zsar", "predict", options.video, "--labels", "golf,clap,pour", "--cache", f"{folder}/p"
        show("zsar predict, new clip and labels", seconds(*predict))
        show("zsar predict, both cached", seconds(*predict))
        predict = "zsar", "predict", options.video, "--project", options.project, "--cache", f"{folder}/q"
        show("zsar predict --project, new clip", seconds(*predict))
    seconds("dvc", "repro", cwd=options.project)
    show("dvc repro, nothing changed", *(seconds("dvc", "repro", cwd=options.project) for _ in range(3)))
    params = options.project / "params.yaml"
    before, document = params.read_bytes(), yamlfile.parse(params)
    document["models"]["sp-clip"]["learning_rate"] *= 1 + time.time() % 1  # new to DVC's run cache
    try:
        yamlfile.write(params, document)
        show("dvc repro, new learning rate", seconds("dvc", "repro", cwd=options.project))
    finally:
        params.write_bytes(before)


if __name__ == "__main__":
    main()
