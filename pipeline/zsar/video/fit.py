"""From a frame to a model's input, pixel for pixel as open_clip and timm do it on a Pillow image."""

from PIL import Image

from zsar.video.errors import MAX_PIXELS, VideoError
from zsar.video.requests import Fit


def fitted(image: Image.Image, fit: Fit) -> Image.Image:
    """The RGB `image`, scaled and then cut or padded about its centre."""
    width, height = _scaled_size(image.width, image.height, fit)
    if width * height > MAX_PIXELS:
        raise VideoError(f"frames of {image.width} x {image.height} are too narrow to scale and crop")
    image = image.resize((width, height), Image.Resampling[fit.interpolation.upper()])
    if fit.mode in ("squash", "shrink"):
        return image
    left, top = _margin(width - fit.width), _margin(height - fit.height)
    return image.crop((left, top, left + fit.width, top + fit.height))  # black beyond the edges


def _scaled_size(width: int, height: int, fit: Fit) -> tuple[int, int]:
    if fit.mode == "squash":
        return fit.width, fit.height
    if fit.mode == "crop" and (fit.resize or fit.width == fit.height):
        short = fit.resize or fit.width  # torchvision's Resize rounds the long side down
        long = int(short * max(width, height) / min(width, height))
        return (short, long) if width <= height else (long, short)
    ratios = (width / fit.width, height / fit.height)
    ratio = {"crop": min(ratios), "pad": max(ratios), "shrink": max(*ratios, 1)}[fit.mode]
    return max(1, round(width / ratio)), max(1, round(height / ratio))


def _margin(excess: int) -> int:
    """Where torchvision's CenterCrop starts: it rounds a cut to even and a padding down."""
    return round(excess / 2) if excess >= 0 else -(-excess // 2)
