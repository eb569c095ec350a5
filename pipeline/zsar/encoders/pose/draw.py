"""Skeletons drawn on their video, so that users can check them."""

import logging
from pathlib import Path

import numpy as np

from zsar.encoders.base import Compute
from zsar.encoders.pose.joints import BONES, JOINTS, PERSONS
from zsar.encoders.pose.skeleton import Skeleton
from zsar.errors import ZsarError
from zsar.schema import Floats, Pixels
from zsar.video.requests import Job, Request, Whole

log = logging.getLogger(__name__)

COLOURS = ((0, 255, 0), (255, 0, 255))


def draw_skeletons(video: Path, out: Path, encoder: Skeleton, compute: Compute) -> None:
    """Write the frames that `encoder` sees of `video`, with its skeletons on them, to `out`."""
    from zsar.video.decode import decode, duration
    from zsar.video.errors import VideoError
    from zsar.video.write import write_video

    if out.exists() and video.exists() and out.samefile(video):
        raise ZsarError(f"{out} is the video itself; choose another name for the drawing")
    if out.suffix.lower() not in (".mp4", ".mov", ".mkv", ".avi"):
        raise ZsarError(f"cannot write {out}: end its name in .mp4, .mov, .mkv or .avi")
    # A file has one entry for each frame of the video, whatever its rate, so all of them are counted.
    imported = encoder.model_copy(update={"max_frames": 10**9}).imported([str(video.absolute())])
    try:
        fps = len(imported[0]) / duration(video) if imported and len(imported[0]) else encoder.fps
        request = Request(Whole(fps, encoder.max_frames), encoder.fit(), samples=(0,))
        frames = decode(Job(video, (request,)))[0][0]
    except VideoError as error:
        raise ZsarError(f"cannot read {video}: {error}") from error
    if imported:
        row = imported[0][max(0, (len(imported[0]) - len(frames)) // 2) :][: len(frames)]
    else:
        row = encoder.load(compute).encode([frames])[0]
    log.info("%s: somebody is in %d of %d frames", video, row.any(axis=1).sum(), len(frames))
    people = np.pad(row, ((0, len(frames) - len(row)), (0, 0))).reshape(-1, PERSONS, JOINTS, 3)
    write_video(out, map(_drawn, frames, people), fps)


def _drawn(frame: Pixels, people: Floats) -> Pixels:
    """A bone is as opaque as its less confident end."""
    from PIL import Image, ImageDraw

    image = Image.fromarray(frame)
    pen = ImageDraw.Draw(image, "RGBA")
    for person, colour in zip(people, COLOURS, strict=True):
        for bone in BONES:
            ends = person[list(bone)]
            points = ((ends[:, :2] + 0.5) * image.size).ravel().tolist()
            pen.line(points, (*colour, int(255 * ends[:, 2].min())), width=max(2, max(image.size) // 160))
    return np.asarray(image)
