"""Why one video cannot be read."""

from zsar.errors import ZsarError

MAX_PIXELS = 8192 * 8192


class VideoError(ZsarError):
    """One video cannot be read. The message is the reason alone: the caller adds the video's name."""


def check_size(width: int, height: int) -> None:
    """Refuse a frame that is too large, before memory is spent on it."""
    if width * height > MAX_PIXELS:
        raise VideoError(f"frames of {width} x {height} are past the limit of 8192 x 8192 pixels in all")
