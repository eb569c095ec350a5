"""One decode of a video for all that is asked of it. To survive a hang or a crash, use `pool`."""

import stat
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from zsar.video.av_reader import AvReader
from zsar.video.decord_reader import DecordReader
from zsar.video.errors import VideoError
from zsar.video.files import IMAGE_EXTENSIONS
from zsar.video.fit import fitted
from zsar.video.images import ImageReader
from zsar.video.requests import Decoded, DecoderName, Fit, Job
from zsar.video.timeline import Reader


def decode(job: Job) -> Decoded:
    """The frames of every sample. Samples made of the same frames are one and the same array."""
    reader = _open(job.path, job.decoder)
    timeline = None
    while timeline is not reader.timeline:  # twice, if the packets did not give the number of frames
        timeline = reader.timeline
        plan = [
            [(request.fit, timeline.choose(request.sampling, k, job.span)) for k in request.samples]
            for request in job.requests
        ]
        samples = {sample for row in plan for sample in row}
        fits: defaultdict[int, set[Fit]] = defaultdict(set)
        for fit, numbers in samples:
            for number in numbers:
                fits[number].add(fit)
        pixels = {
            (fit, number): np.asarray(fitted(image, fit))
            for number, image in reader.read(sorted(fits))
            for fit in fits[number]
        }
    arrays = {(fit, numbers): _stack([pixels[fit, n] for n in numbers]) for fit, numbers in samples}
    return [[arrays[sample] for sample in row] for row in plan]


def duration(path: Path) -> float:
    """The length in seconds, measured from the packets."""
    return _open(path, "av").timeline.duration


def _open(path: Path, decoder: DecoderName) -> Reader:
    try:
        status = path.stat()
        if not stat.S_ISDIR(status.st_mode):
            if not stat.S_ISREG(status.st_mode):
                raise VideoError("it is not a regular file")
            if status.st_size == 0:
                raise VideoError("the file is empty")
            if path.suffix.lower() not in IMAGE_EXTENSIONS:
                return AvReader(path) if decoder == "av" else DecordReader(path)
        return ImageReader(path)
    except FileNotFoundError:
        reason = "the link's target is missing" if path.is_symlink() else "the file is missing"
        raise VideoError(reason) from None
    except OSError as error:
        raise VideoError(f"the file cannot be read ({error.strerror})") from None


def _stack(frames: list[NDArray[np.uint8]]) -> NDArray[np.uint8]:
    """Where the size changes mid-stream, `shrink` leaves several shapes. The first one's holds."""
    shape = frames[0].shape
    box = Fit(shape[0], shape[1], "pad")
    return np.stack([f if f.shape == shape else np.asarray(fitted(Image.fromarray(f), box)) for f in frames])
