"""Extracts the same video in many new processes, and counts those whose features differ from the first's.

    python benchmarks/cold_starts.py VIDEO --model clip-b16

Run it after upgrading OpenVINO: its races show only once in a process, and in a few starts of a hundred.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import zsar


def features(video, flags):
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out.h5")
        command = sys.executable, "-m", "zsar", "extract", video, *flags, "--cache", folder, "--out", out
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, timeout=300)
        return zsar.load_features(out)[1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("video")
    parser.add_argument("--starts", type=int, default=100)
    options, flags = parser.parse_known_args()
    first = features(options.video, flags)
    wrong = sum((features(options.video, flags) != first).any() for _ in range(options.starts))
    print(f"{wrong} of {options.starts} starts differ")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    main()
