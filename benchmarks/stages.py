"""Runs `dvc repro` in a project, with any further arguments, and prints each stage's wall time."""

import re
import subprocess
import sys
import time


def main():
    project, *arguments = sys.argv[1:]
    marks = [("DVC's start", time.perf_counter())]
    with subprocess.Popen(
        ["dvc", "repro", *arguments], cwd=project, stdout=subprocess.PIPE, text=True
    ) as run:
        for line in run.stdout:
            if stage := re.match(r"Running stage '(.+)'", line):
                marks.append((stage[1], time.perf_counter()))
    ends = [moment for _, moment in marks[1:]] + [time.perf_counter()]
    for (name, start), end in zip(marks, ends, strict=True):
        print(f"{end - start:8.1f} s  {name}")
    print(f"{ends[-1] - marks[0][1]:8.1f} s  in all")
    sys.exit(run.returncode)


if __name__ == "__main__":
    main()
