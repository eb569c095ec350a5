"""MediaPipe's two pose networks (BlazePose), run by OpenVINO on square regions of a frame."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.special import expit

from zsar.encoders.engines.openvino import constant, ops, ov
from zsar.encoders.engines.streams import Streams
from zsar.errors import ZsarError
from zsar.schema import Floats, Pixels

DETECTOR_SIZE = 224
LANDMARKER_SIZE = 256
HEATMAP_SIZE = 64

COCO_LANDMARKS = (0, 2, 5, 7, 8, 11, 12, 13, 14, 15, 16, 23, 24, 25, 26, 27, 28)
_LANDMARKS = np.array([*COCO_LANDMARKS, 33, 34])  # the last two place the next frame's region

# The detector's anchors from -0.5 to 0.5: several at the centre of each cell of three grids.
_ANCHORS = np.concatenate(
    [
        np.repeat((np.indices((cells, cells))[::-1].reshape(2, -1).T + 0.5) / cells - 0.5, count, axis=0)
        for cells, count in ((28, 2), (14, 2), (7, 6))
    ]
)


class Region(NamedTuple):
    """A square of a frame. Points are complex numbers, x + yi in pixels, so a product is a rotation."""

    centre: complex
    across: complex
    """From the square's left edge to its right."""

    @classmethod
    def around(cls, hips: complex, top: complex) -> "Region":
        """The square in which a person stands upright, with MediaPipe's margin of a quarter."""
        return cls(hips, (top - hips) * 2j * 1.25)

    def place(self, points: Any) -> Any:
        """Where (..., 2) points, from -0.5 to 0.5 across the square, lie in the frame."""
        return self.centre + self.across * (points[..., 0] + 1j * points[..., 1])


class Pose(NamedTuple):
    """What the landmarker sees in one region."""

    joints: Floats
    """COCO's (17, [x, y, visibility]), in pixels."""
    presence: float
    """The probability that the region holds a person."""
    region: Region
    """Where to look in the neighbouring frame."""


class BlazePose:
    """Both networks. Any number of threads may share them, and each call uses one core."""

    def __init__(self, detector: Path, landmarker: Path, streams: int) -> None:
        self._detector = _Network(detector, ["Identity", "Identity_1"], -1, "zeros", streams)
        self._landmarker = _Network(
            landmarker, ["Identity", "Identity_1", "Identity_3"], 0, "border", streams
        )

    def detect(self, frame: Pixels, view: Region, gain: float) -> tuple[float, Region]:
        """The score and region of the likeliest person in one `view` of the frame."""
        offsets, logits = self._detector(frame, view, gain)
        # Each anchor gives a face's centre and size, the hips, and a point above the head.
        points = offsets.reshape(-1, 6, 2) / DETECTOR_SIZE
        scores = expit(logits.ravel())
        best = scores.argmax()
        voters = np.flatnonzero(scores >= min(scores[best], 0.5))
        faces, sizes = points[voters, 0] + _ANCHORS[voters], np.abs(points[voters, 1])
        face, size = points[best, 0] + _ANCHORS[best], np.abs(points[best, 1])
        shared = np.minimum(faces + sizes / 2, face + size / 2) - np.maximum(
            faces - sizes / 2, face - size / 2
        )
        overlap = shared.clip(0).prod(axis=1)
        voters = voters[overlap >= 0.3 * (sizes.prod(axis=1) + size.prod() - overlap)]
        ends = points[voters, 2:4] + _ANCHORS[voters, None]
        hips, top = view.place(np.average(ends, axis=0, weights=scores[voters].astype(float) + 1e-9))
        return float(scores[best]), Region.around(hips, top)

    def landmark(self, frame: Pixels, region: Region, gain: float) -> Pose:
        """The pose of the person who fills `region`."""
        landmarks, presence, heatmaps = self._landmarker(frame, region, gain)
        landmarks = landmarks.reshape(-1, 5)[_LANDMARKS]  # x, y, depth, visibility, presence
        points = region.place(_refined(landmarks[:, :2] / LANDMARKER_SIZE, heatmaps[0]) - 0.5)
        joints = np.stack([points.real, points.imag, expit(landmarks[:, 3])], axis=1)
        return Pose(joints[:-2].astype(np.float32), presence.item(), Region.around(*points[-2:]))


def _refined(points: Floats, heatmaps: Floats) -> Floats:
    """Move each point to the centre of mass of the 7 x 7 heatmap cells about it, if one of them is hot."""
    cells = (points * HEATMAP_SIZE).astype(int)[..., None] + np.arange(-3, 4)  # (points, 2, 7)
    inside = (cells >= 0) & (cells < HEATMAP_SIZE)
    x, y = cells.clip(0, HEATMAP_SIZE - 1).transpose(1, 0, 2)
    heat = expit(heatmaps[y[:, :, None], x[:, None, :], _LANDMARKS[:, None, None]])
    heat *= inside[:, 1, :, None] & inside[:, 0, None, :]
    profiles = np.stack([heat.sum(axis=1), heat.sum(axis=2)], axis=1)
    centres = (profiles * cells).sum(axis=2) / profiles.sum(axis=2).clip(1e-9) / HEATMAP_SIZE
    hot = (heat.max(axis=(1, 2)) >= 0.5) & inside[..., 3].all(axis=1)
    return np.where(hot[:, None], centres, points)


class _Network:
    """A .tflite file behind a step that cuts out a region, so that no pixel is touched in Python.

    The network takes levels from `black` to 1, and sees `padding` beyond the frame's edge.
    """

    def __init__(self, path: Path, outputs: list[str], black: float, padding: str, streams: int) -> None:
        try:
            model = ov.Core().read_model(path)
            results = [model.output(name).get_node() for name in outputs]
        except RuntimeError as error:
            raise ZsarError(
                f"{path} is damaged, or is not MediaPipe's {path.name}; fetch it again"
            ) from error
        size = model.input().shape[1]
        frame = ops.parameter([1, -1, -1, 3], np.uint8)
        affine = ops.parameter([3, 2], np.float32)
        gain = ops.parameter([], np.float32)

        y, x = np.indices((size, size)) / size - 0.5
        square = np.stack([x, y, np.ones_like(x)], axis=-1, dtype=np.float32)[None]
        planes = ops.convert(ops.transpose(frame, [0, 3, 1, 2]), np.float32)
        sampling = {"align_corners": False, "mode": "bilinear", "padding_mode": padding}
        cut = ops.grid_sample(planes, ops.matmul(square, affine, False, False), sampling)
        levels = ops.clamp(cut * gain, 0, 255) * constant((1 - black) / 255) + constant(black)
        model.input().replace(ops.transpose(levels, [0, 2, 3, 1]).output(0))

        noise = np.random.default_rng(0).integers(256, size=(size, size, 3), dtype=np.uint8)
        example = _inputs(noise, Region(size * (0.5 + 0.5j), size), 1)
        self._streams = Streams(ov.Model(results, [frame, affine, gain]), streams, example)

    def __call__(self, frame: Pixels, region: Region, gain: float) -> tuple[Floats, ...]:
        """The outputs for `region`, brightened by `gain`."""
        return self._streams(*_inputs(frame, region, gain))


def _inputs(frame: Pixels, region: Region, gain: float) -> list[Any]:
    height, width = frame.shape[:2]
    axes = np.array([region.across, region.across * 1j, region.centre + 0.5 + 0.5j])
    affine = np.stack([axes.real / width, axes.imag / height], axis=1) * 2 - [[0], [0], [1]]
    return [frame[None], affine.astype(np.float32), np.array(gain, np.float32)]
