"""A still image, or a folder of numbered frames, read as a video."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from zsar.video.errors import VideoError, check_size
from zsar.video.files import NUMBER, frame_files
from zsar.video.timeline import Timeline

FPS = 30
"""The frame rate assumed for images, which state none."""

_FORMATS = ("JPEG", "PNG", "BMP", "GIF", "PPM", "TIFF", "WEBP", "AVIF")  # EPS would run Ghostscript


class ImageReader:
    """Reads only the images that are asked for."""

    def __init__(self, path: Path) -> None:
        self._in_folder = path.is_dir()
        self._files = frame_files(path) if self._in_folder else [path]
        if not self._files:
            raise VideoError("the folder holds no frames")
        series = {NUMBER.sub("0", file.stem.lower()): file.name for file in self._files}
        if len(series) > 1:
            one, other, *_ = series.values()
            raise VideoError(f"{one} and {other} are not one series of numbered frames")
        self.timeline = Timeline(len(self._files), len(self._files) / FPS)

    def read(self, numbers: Sequence[int]) -> Iterator[tuple[int, Image.Image]]:
        for number in numbers:
            file = self._files[number]
            try:
                yield number, _load(file)
            except VideoError as error:
                raise VideoError(f"{file.name}: {error}" if self._in_folder else str(error)) from None


def _load(file: Path) -> Image.Image:
    try:
        with Image.open(file, formats=_FORMATS) as image:
            check_size(*image.size)
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I;16"):  # convert() would clip nearly all of it to white
                return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)).convert("RGB")
            return image.convert("RGB")
    except Image.DecompressionBombError:
        raise VideoError("the image is past the limit of 8192 x 8192 pixels in all") from None
    except UnidentifiedImageError:
        raise VideoError("the file is not an image in a known format") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise VideoError(f"the image is cut off or unreadable ({error})") from None
