"""Decoding with decord. The file is first checked and measured as for av."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image

from zsar.errors import ZsarError
from zsar.video.av_reader import square_pixels
from zsar.video.container import survey
from zsar.video.errors import VideoError
from zsar.video.timeline import Timeline


class DecordReader:
    """Steps through a short video, because decord's seeking is a frame off on some AVI files."""

    def __init__(self, path: Path) -> None:
        try:
            import decord
        except ImportError:
            raise ZsarError(
                "decord is not installed; install zsar[decord], or set the decoder to av"
            ) from None
        self._survey = survey(path)
        self._errors = (decord.DECORDError, RuntimeError)
        try:
            self._video = decord.VideoReader(str(path.absolute()), num_threads=1)
        except self._errors:
            raise VideoError("decord cannot open it; set the decoder to av") from None
        self.timeline = self._survey.timeline
        if not self._survey.seeks and len(self._video) < self.timeline.count:
            self.timeline = Timeline(len(self._video), self.timeline.duration)

    def read(self, numbers: Sequence[int]) -> Iterator[tuple[int, Image.Image]]:
        at = 0
        try:
            for number in numbers:
                if self._survey.seeks:
                    frame = self._video[self._index_at(number)]
                else:
                    self._video.skip_frames(number - at)
                    frame, at = self._video.next(), number + 1
                yield number, square_pixels(Image.fromarray(frame.asnumpy()), self._survey.pixel_aspect)
        except (*self._errors, StopIteration):
            raise VideoError("decord cannot decode it; set the decoder to av") from None

    def _index_at(self, number: int) -> int:
        starts = self._video.get_frame_timestamp(range(len(self._video)))[:, 0]
        seconds = (number + 0.5) * self.timeline.duration / self.timeline.count
        return max(0, int((starts - starts.min()).searchsorted(seconds, "right")) - 1)
