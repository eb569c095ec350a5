"""Times `zsar extract` against its peers: whole processes, on the same weights, videos and cores.

    python benchmarks/extraction.py VIDEOS --model clip-b16 --clip-video-encode OTHER_ENV/bin/python

clip-video-encode takes every nth frame, so n is chosen to give about as many frames, and rates are compared.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from zsar.encoders.backbones import find_backbone
from zsar.video.files import find_videos

PLAIN_LOOP = Path(__file__).with_name("plain_loop.py")
CLIP_VIDEO_ENCODE = """
import sys
from clip_video_encode import clip_video_encode
videos, out, nth, weights, batch = sys.argv[1:]
sys.modules["clip_video_encode.clip_video_encode"].BATCH_SIZE = int(batch)
clip_video_encode(open(videos).read().splitlines(), out, take_every_nth=int(nth), frame_memory_size=1,
                  oc_model_name="ViT-B-16-quickgelu", pretrained=weights)
"""


def timed(*command):
    start = time.perf_counter()
    done = subprocess.run([*map(str, command)], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return time.perf_counter() - start, done.stdout


def zsar(options, videos, precision, cache):
    flags = "--model", options.model, "--frames", options.frames, "--precision", precision, "--cache", cache
    seconds, out = timed(sys.executable, "-m", "zsar", "extract", *videos, *flags, "--json")
    return json.loads(out)["frames_encoded"], seconds


def plain_loop(options, videos, scratch, *flags):
    (listing := scratch / "videos.txt").write_text("\n".join(map(str, videos)))
    model = find_backbone(options.model).folder
    return timed(sys.executable, PLAIN_LOOP, listing, model, "--frames", options.frames, *flags)


def clip_video_encode(options, videos, scratch, batch):
    (listing := scratch / "videos.txt").write_text("\n".join(map(str, videos[:: options.its_every])))
    (out := scratch / "clip-video-encode").mkdir()
    (weights := scratch / "weights.safetensors").symlink_to(find_backbone(options.model).weights)
    arguments = listing, out, options.nth, weights, batch
    seconds, _ = timed(options.clip_video_encode, "-c", CLIP_VIDEO_ENCODE, *arguments)
    return sum(len(np.load(path)) for path in out.glob("*.npy")), seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("videos", type=Path)
    parser.add_argument("--model", default="siglip2-b16")
    parser.add_argument("--frames", type=int, default=8)
    parser.add_argument("--every", type=int, default=1, help="use only every nth video")
    parser.add_argument("--precisions", nargs="*", default=["fast", "exact"])
    parser.add_argument("--clip-video-encode", metavar="PYTHON", help="of its own environment; clip-b16 only")
    parser.add_argument("--nth", type=int, default=4, help="the frames that clip-video-encode takes")
    parser.add_argument(
        "--its-every", type=int, default=1, help="give clip-video-encode only every nth video"
    )
    parser.add_argument("--keep", type=Path, metavar="DIR", help="afterwards, add zsar's rows to this cache")
    options = parser.parse_args()
    videos = [path.absolute() for path in find_videos(options.videos)[:: options.every]]
    runs = {}

    def record(name, frames, seconds):
        runs[name] = frames / seconds
        print(f"{name:20} {frames:6} frames {seconds:7.1f} s {runs[name]:7.2f} frames/s", flush=True)

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        zsar(options, videos[:1], "fast", scratch / "first")  # fetches and prepares the model
        batch = int(plain_loop(options, videos, scratch)[1])
        seconds, _ = plain_loop(options, videos, scratch, "--batch", batch, "--out", scratch / "plain.npy")
        record(f"plain loop, batch {batch}", len(np.load(scratch / "plain.npy")), seconds)
        if options.clip_video_encode:
            record("clip-video-encode", *clip_video_encode(options, videos, scratch, batch))
        peer = max(runs.values())
        for precision in options.precisions:
            record(f"zsar {precision}", *zsar(options, videos, precision, scratch / "cache"))
            print(f"{'':20} {runs[f'zsar {precision}'] / peer:.2f}x the faster peer", flush=True)
        if options.keep:
            shutil.copytree(scratch / "cache", options.keep, dirs_exist_ok=True)


if __name__ == "__main__":
    main()
