"""The default pose estimator beside MediaPipe's own Python API: speed, coverage and agreement.

    python benchmarks/pose.py VIDEOS [--count 48]

Both get the same decoded frames and every core, and their set-up is not timed. MediaPipe runs as one
process a core, and a black frame ends each video's track, as `reset` would load its networks again.
It needs libGL.
"""

import argparse
import multiprocessing
import os
import time
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.synchronize import Barrier
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from zsar.datasets.listing import list_paths
from zsar.encoders.base import Compute
from zsar.encoders.pose import Skeleton
from zsar.encoders.pose.blazepose import COCO_LANDMARKS
from zsar.encoders.pose.joints import JOINTS, PERSONS, from_coco, to_row
from zsar.schema import Floats, Pixels
from zsar.video.decode import decode
from zsar.video.requests import Job, Request

_worker: dict[str, Any] = {}


class Run(NamedTuple):
    rows: list[Floats]
    seconds: float
    cpu_seconds: float


def frames_of(video: Path) -> Pixels:
    encoder = Skeleton()
    return decode(Job(video, (Request(encoder.sampling, encoder.fit(), samples=(0,)),)))[0][0]


def mediapipe_pose() -> Any:
    from mediapipe.python.solutions.pose import Pose

    return Pose(model_complexity=1, smooth_landmarks=False)


def mediapipe_row(pose: Any, frames: Pixels) -> Floats:
    people = np.zeros((len(frames), 1, 17, 3), np.float32)
    for person, frame in zip(people, frames, strict=True):
        if found := pose.process(frame).pose_landmarks:
            marks = [found.landmark[index] for index in COCO_LANDMARKS]
            person[0] = [(mark.x, mark.y, mark.visibility) for mark in marks]
    return to_row(from_coco(people), 1, 1)


def gaps(ours: Floats, theirs: Floats, frames: Pixels) -> Floats:
    """The pixels between the joints that both see."""
    a, b = (row.reshape(-1, PERSONS * JOINTS, 3) for row in (ours, theirs))
    seen = (a[..., 2] > 0.5) & (b[..., 2] > 0.5)
    return np.linalg.norm((a - b)[seen][:, :2] * frames.shape[2:0:-1], axis=1)


def run_mediapipe(clips: list[Pixels], cores: int) -> Run:
    forking = multiprocessing.get_context("fork")  # so that no frame is sent through a pipe
    ready = forking.Barrier(cores + 1)
    with forking.Pool(cores, _start_worker, (clips, ready)) as pool:
        ready.wait(timeout=120)
        start = time.perf_counter()
        rows, cpu_seconds = zip(*pool.map(_work, range(len(clips)), chunksize=1), strict=True)
        return Run(list(rows), time.perf_counter() - start, sum(cpu_seconds))


def _start_worker(clips: list[Pixels], ready: Barrier) -> None:
    _worker.update(clips=clips, pose=mediapipe_pose())
    mediapipe_row(_worker["pose"], clips[0][:2])  # it loads its networks on the first frames
    ready.wait()


def _work(index: int) -> tuple[Floats, float]:
    start = time.process_time()
    pose, frames = _worker["pose"], _worker["clips"][index]
    pose.process(np.zeros_like(frames[0]))
    return mediapipe_row(pose, frames), time.process_time() - start


def run_zsar(clips: list[Pixels], cores: int) -> Run:
    runner = Skeleton().load(Compute("cpu", cores))
    with ThreadPoolExecutor(runner.streams) as pool:
        list(pool.map(runner.encode, [[clips[0][:2]]] * runner.streams))
        start, cpu_start = time.perf_counter(), time.process_time()
        rows = [row for (row,) in pool.map(runner.encode, [[clip] for clip in clips])]
        return Run(rows, time.perf_counter() - start, time.process_time() - cpu_start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("videos", type=Path, help="a folder or a list of videos")
    parser.add_argument("--count", type=int, default=48, help="how many to take, evenly spaced")
    options = parser.parse_args()
    videos = [path for _, path in list_paths(options.videos)]
    count = min(options.count, len(videos))
    clips = [frames_of(videos[index * len(videos) // count]) for index in range(count)]
    cores, frames = len(os.sched_getaffinity(0)), sum(map(len, clips))

    theirs, ours = run_mediapipe(clips, cores), run_zsar(clips, cores)
    print(f"{count} videos, {frames} frames, {cores} cores")
    for name, run in (("MediaPipe", theirs), ("zsar", ours)):
        covered = np.concatenate(run.rows).any(axis=1).sum() / frames
        empty = sum(not len(row) for row in run.rows)
        print(
            f"{name}: {frames / run.seconds:.0f} frames/s, a pose in {covered:.1%}, nobody in {empty} videos"
        )
    shared = [
        both for both in zip(ours.rows, theirs.rows, clips, strict=True) if len(both[0]) and len(both[1])
    ]
    if shared:
        median, ninetieth = np.percentile(np.concatenate([gaps(*both) for both in shared]), [50, 90])
        print(f"between joints that both see: median {median:.1f} px, 90th percentile {ninetieth:.1f} px")
    by_cpu = theirs.cpu_seconds / ours.cpu_seconds
    print(f"speed-up: {theirs.seconds / ours.seconds:.2f}x ({by_cpu:.2f}x by CPU time)")


if __name__ == "__main__":
    main()
