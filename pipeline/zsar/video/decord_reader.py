"""Decoding with decord. The file is first checked and measured as for av."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image

from zsar.errors import ZsarError
from zsar.video.av_reader import square_pixels, turn_of
from zsar.video.container import INDEXED, opened, survey
from zsar.video.errors import VideoError
from zsar.video.timeline import Timeline

_MISREAD = "decord would give wrong frames for this kind of file; set the decoder to av"
_ROTATIONS = (Image.Transpose.ROTATE_90, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_270)


class DecordReader:
    """Steps through a short video, because decord's skipping lands on wrong frames in some AVI files."""

    def __init__(self, path: Path) -> None:
        try:
            import decord
        except ImportError:
            raise ZsarError("decord is not installed; pip install decord, or set the decoder to av") from None
        self._survey = survey(path)
        with opened(path) as (container, stream):
            first = next(container.decode(stream), None)
            alone = len(container.streams.video) == 1
        turn = turn_of(first) if first else None
        if self._survey.format not in INDEXED or turn not in (None, *_ROTATIONS) or not alone:
            raise VideoError(_MISREAD)
        self._sideways = turn in (Image.Transpose.ROTATE_90, Image.Transpose.ROTATE_270)
        self._errors = (decord.DECORDError, RuntimeError, StopIteration)
        try:
            self._video = decord.VideoReader(str(path.absolute()), num_threads=1)
        except self._errors:
            raise VideoError("decord cannot open it; set the decoder to av") from None
        self.timeline = self._survey.timeline
        if not self._survey.seeks and len(self._video) < self.timeline.count:
            self.timeline = Timeline(len(self._video), self.timeline.duration)

    def read(self, numbers: Sequence[int]) -> Iterator[tuple[int, Image.Image]]:
        passed = 0
        try:
            for number in numbers:
                if self._survey.seeks:
                    frame = self._video[self._index_at(number)]
                while passed <= number and not self._survey.seeks:
                    frame, passed = self._video.next(), passed + 1
                if frame.shape[2] != 3:  # decord takes the padding of narrow rows for more channels
                    raise VideoError(_MISREAD)
                yield number, self._square(Image.fromarray(frame.asnumpy()))
        except self._errors:
            raise VideoError("decord cannot decode it; set the decoder to av") from None

    def _index_at(self, number: int) -> int:
        starts = self._video.get_frame_timestamp(range(len(self._video)))[:, 0]
        seconds = (number + 0.5) * self.timeline.duration / self.timeline.count
        return max(0, int((starts - starts.min()).searchsorted(seconds, "right")) - 1)

    def _square(self, image: Image.Image) -> Image.Image:
        if not self._sideways:
            return square_pixels(image, self._survey.pixel_aspect)
        stored = image.transpose(Image.Transpose.TRANSPOSE)  # decord has already turned the frame
        return square_pixels(stored, self._survey.pixel_aspect).transpose(Image.Transpose.TRANSPOSE)
