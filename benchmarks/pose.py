"""The default pose estimator beside MediaPipe's plain use: speed on one core, coverage and agreement.

    python benchmarks/pose.py VIDEOS [--every 4]

Both get the same decoded frames, and their set-up is not timed. MediaPipe itself needs libGL.
"""

import argparse
import os
import time
from pathlib import Path

import numpy as np
from mediapipe.python.solutions.pose import Pose

from zsar.encoders.base import Compute
from zsar.encoders.pose import Skeleton
from zsar.encoders.pose.blazepose import COCO_LANDMARKS
from zsar.encoders.pose.joints import JOINTS, PERSONS, from_coco, to_row
from zsar.schema import Floats, Pixels
from zsar.video.decode import decode
from zsar.video.requests import Job, Request


def plain(pose: Pose, frames: Pixels) -> Floats:
    people = np.zeros((len(frames), 1, 17, 3), np.float32)
    for person, frame in zip(people, frames, strict=True):
        if found := pose.process(frame).pose_landmarks:
            person[0] = [
                (mark.x, mark.y, mark.visibility) for mark in map(found.landmark.__getitem__, COCO_LANDMARKS)
            ]
    return to_row(from_coco(people), 1, 1)


def gaps(ours: Floats, theirs: Floats, frames: Pixels) -> Floats:
    """The pixels between the joints that both see."""
    a, b = (row.reshape(-1, PERSONS * JOINTS, 3) for row in (ours, theirs))
    seen = (a[..., 2] > 0.5) & (b[..., 2] > 0.5)
    return np.linalg.norm((a - b)[seen][:, :2] * frames.shape[2:0:-1], axis=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("videos", type=Path, help="a folder, searched for .avi and .mp4 files")
    parser.add_argument("--every", type=int, default=4, help="take one video in this many")
    options = parser.parse_args()
    videos = sorted(path for path in options.videos.rglob("*") if path.suffix in (".avi", ".mp4"))[
        :: options.every
    ]
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    encoder = Skeleton()
    runner = encoder.load(Compute("cpu", 1))
    request = Request(encoder.sampling, encoder.fit(), samples=(0,))
    seconds = {"zsar": 0.0, "MediaPipe": 0.0}
    rows: dict[str, list[Floats]] = {name: [] for name in seconds}
    count, distances = 0, []
    for video in videos:
        frames = decode(Job(video, (request,)))[0][0]
        count += len(frames)
        with Pose(model_complexity=1, smooth_landmarks=False) as pose:
            pose.process(np.zeros_like(frames[0]))  # it loads its networks on the first frame
            for name in seconds:
                start = time.process_time()
                rows[name].append(runner.encode([frames])[0] if name == "zsar" else plain(pose, frames))
                seconds[name] += time.process_time() - start
        if len(rows["zsar"][-1]) and len(rows["MediaPipe"][-1]):
            distances.append(gaps(rows["zsar"][-1], rows["MediaPipe"][-1], frames))

    print(f"{len(videos)} videos, {count} frames")
    for name, found in rows.items():
        covered = np.concatenate(found).any(axis=1).sum() / count
        empty = sum(not len(row) for row in found)
        print(
            f"{name}: {count / seconds[name]:.0f} frames/s, a pose in {covered:.1%}, nobody in {empty} videos"
        )
    print(f"speed-up: {seconds['MediaPipe'] / seconds['zsar']:.2f}x")
    median, ninetieth = np.percentile(np.concatenate(distances), [50, 90])
    print(f"between joints that both see: median {median:.1f} px, 90th percentile {ninetieth:.1f} px")


if __name__ == "__main__":
    main()
