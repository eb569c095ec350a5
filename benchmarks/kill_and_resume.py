"""Kill an extraction or one of its workers at 20 random moments, and see what that costs.

    python benchmarks/kill_and_resume.py

A small model is slowed to the pace of a real one, and notes each frame that it encodes. Half of the kills
hit the run, in process and with two workers by turns. The others hit a worker of a last run.
"""

import argparse
import hashlib
import os
import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil

import zsar
from zsar.encoders.image_text import ImageText
from zsar.schema import Floats
from zsar.store.upkeep import find_damaged

sys.path.append(str(Path(__file__).absolute().parents[1] / "tests"))

VIDEOS, KILLS = 900, 20
FRAME_SECONDS, LONGEST_LIFE = 0.05, 25
PACED, NOTES = Path("paced"), Path("encoded.txt")


def extract(name: str, workers: int) -> None:
    """In the current folder, into the cache and the file called `name`."""

    @zsar.register("clip")
    class Paced(ImageText):
        def finish(self, output: Floats) -> Floats:
            if NOTES.exists():
                time.sleep(FRAME_SECONDS * PACED.exists())
                with NOTES.open("a") as notes:
                    notes.write(f"{os.getpid()} {hashlib.sha256(output.tobytes()).hexdigest()}\n")
            return ImageText.finish(self, output)

    where = {"cache": name, "workers": workers, "threads": 1, "device": "cpu"}
    zsar.extract("videos", model="local-dir:model", precision="exact", out=f"{name}.h5", **where)


def start(workers: int) -> psutil.Popen:
    command = [sys.executable, __file__, "--run", str(workers)]
    with Path("errors.txt").open("w") as errors:
        return psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)


def kill(moments: random.Random) -> None:
    def live(run: psutil.Popen) -> None:
        time.sleep(moments.uniform(0, LONGEST_LIFE))
        assert run.poll() is None, "the run ended by itself: " + Path("errors.txt").read_text()

    for number in range(KILLS // 2):
        live(run := start(workers=2 * (number % 2)))
        run.kill()
        run.wait()
    run = start(workers=2)
    for _ in range(KILLS // 2):
        live(run)
        while not (workers := [child for child in run.children() if child.status() != psutil.STATUS_ZOMBIE]):
            live(run)
        moments.choice(workers).kill()
    PACED.unlink()
    assert run.wait() == 0, Path("errors.txt").read_text()


def report() -> bool:
    redone, last = Counter[str](), dict[str, str]()
    for process, frame in map(str.split, NOTES.read_text().splitlines()):
        if frame in last:
            redone[last[frame]] += 1
        last[frame] = process
    NOTES.unlink()
    extract("clean", 0)
    (ids, found), (clean_ids, clean) = map(zsar.load_features, ("killed.h5", "clean.h5"))
    difference, damaged = np.abs(found - clean).max(), find_damaged(Path("killed"))
    worst = max(redone.values(), default=0) * FRAME_SECONDS
    print(f"{KILLS} kills over {len(ids)} videos, leaving {len(damaged)} damaged shards")
    print(f"largest difference from a clean run: {difference:g}")
    print(
        f"work redone: {redone.total() * FRAME_SECONDS:.0f} s in all, {worst:.1f} s at most for one process"
    )
    return ids == clean_ids and difference <= 1e-6 and not damaged and worst <= 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--run", type=int, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.run is not None:
        extract("killed", arguments.run)
        return
    from tiny import write_clip, write_open_clip

    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ |= {"ZSAR_HOME": folder, "ZSAR_QUEUE": "", "ZSAR_SCHEDULER": ""}
        write_open_clip(Path("model"))
        for number in range(VIDEOS):
            write_clip(Path(f"videos/{number}.mp4"), number, frames=16)
        PACED.touch()
        NOTES.touch()
        kill(random.Random(arguments.seed))
        sys.exit(0 if report() else "FAILED")


if __name__ == "__main__":
    main()
