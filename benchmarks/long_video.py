"""Time and memory of sampling 8 frames from a one-hour video, at 1080p and at 4K.

    python benchmarks/long_video.py FOLDER

The videos are kept in FOLDER. Each is one group of 250 H.264 frames, x264's default distance between
key frames, repeated for an hour: a panning, noisy texture with B-frames.
"""

import argparse
import os
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from multiprocessing import get_context
from pathlib import Path

import av
import numpy as np
from PIL import Image

from zsar.video.decode import decode
from zsar.video.requests import Fit, Frames, Job, Request

FPS, GROUP, SECONDS = 30, 250, 3590  # a little under the hour, so that no sample falls on a key frame
SIZES = {"1080p": (1920, 1080, "4M"), "4K": (3840, 2160, "8M")}


def make(path: Path, width: int, height: int, bit_rate: str) -> None:
    """Encode one group of frames and repeat its packets."""
    grain = np.random.default_rng(0).integers(16, 236, (height // 8, width // 8), dtype=np.uint8)
    texture = np.asarray(Image.fromarray(grain).resize((width + 2 * GROUP, height * 3 // 2), 3))
    options = {"preset": "superfast", "b": bit_rate, "g": str(GROUP), "sc_threshold": "0"}
    partial = path.with_name(f"partial-{path.name}")
    with av.open(partial, "w") as container:
        stream = container.add_stream("libx264", FPS, options, width=width, height=height)
        assert isinstance(stream, av.VideoStream)
        packets = []
        for number in range(GROUP):
            planes = np.ascontiguousarray(texture[:, 2 * number : 2 * number + width])
            packets += stream.encode(av.VideoFrame.from_ndarray(planes, "yuv420p"))
        packets += stream.encode()
        for number in range(SECONDS * FPS):
            source, shift = packets[number % GROUP], number // GROUP * GROUP
            assert source.pts is not None and source.dts is not None
            packet = av.Packet(bytes(source))
            packet.stream, packet.time_base, packet.is_keyframe = stream, Fraction(1, FPS), source.is_keyframe
            packet.pts, packet.dts = source.pts + shift, source.dts + shift
            container.mux(packet)
    partial.rename(path)


def measure(path: Path) -> str:
    """Sample the video in this process, which must be a fresh one."""
    wall, cpu = time.perf_counter(), time.process_time()
    decode(Job(path, (Request(Frames(), Fit(224, 224, "crop"), tuple(range(8))),)))
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return f"{cpu:.1f} s of CPU, {wall:.1f} s on {os.cpu_count()} cores, {peak:.0f} MB at most"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for name, settings in SIZES.items():
            path = folder / f"{name}.mp4"
            if not path.exists():
                fresh.submit(make, path, *settings).result()
            print(f"{name} ({path.stat().st_size / 1e9:.1f} GB): {fresh.submit(measure, path).result()}")


if __name__ == "__main__":
    main()
