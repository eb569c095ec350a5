"""The `skeleton` kind of feature: its parameters, and where each estimator's weights are."""

from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, PositiveFloat, model_validator

from zsar.encoders.base import Compute, Encoder, Runner
from zsar.errors import ZsarError
from zsar.schema import Floats
from zsar.video.requests import Fit, Whole

VERSION = 1
"""Raised when the same frames and weights start to give another row."""

MEDIAPIPE_FILES = ("pose_detection.tflite", "pose_landmark_full.tflite")


class Skeleton(Encoder):
    """A row is (frames, 2 persons x 18 joints x [x / width - 0.5, y / height - 0.5, confidence])."""

    ragged: ClassVar[bool] = True

    estimator: Literal["mediapipe", "rtmo", "file"] = "mediapipe"
    checkpoint: Literal["rtmo-s", "rtmo-m", "rtmo-l"] = "rtmo-m"
    path: Path | None = None  # the skeletons to import, or the estimator's weights
    frame_size: tuple[PositiveFloat, PositiveFloat] | None = None  # width and height, for OpenPose's JSON
    fps: float = Field(30, gt=0, le=240)
    max_frames: int = Field(300, ge=1, le=3000)

    @model_validator(mode="after")
    def _has_its_path(self) -> Self:
        if self.estimator == "file" and self.path is None:
            raise ValueError("estimator 'file' needs a path: OpenPose's JSON folder or mmaction2's pickle")
        return self

    @property
    def samples(self) -> int:
        return 1

    @property
    def sampling(self) -> Whole:
        return Whole(self.fps, self.max_frames)

    def fit(self) -> Fit:
        side = 480 if self.estimator == "mediapipe" else 640
        return Fit(side, side, "shrink", interpolation="bilinear")

    def identity(self) -> dict[str, Any]:
        from zsar.encoders.pose import imports
        from zsar.store.digests import file_digest

        identity: dict[str, Any] = {"estimator": self.estimator, "version": VERSION}
        if self.estimator == "file" and self.path:
            return identity | {"files": imports.digest(self.path), "frame_size": list(self.frame_size or ())}
        return identity | {"weights": [file_digest(path) for path in self._weights()]}

    def load(self, compute: Compute) -> Runner:
        if self.estimator == "file":
            raise ZsarError(
                "estimator 'file' reads skeletons by a video's name; choose mediapipe or rtmo here"
            )
        if self.estimator == "rtmo":
            from zsar.encoders.pose.rtmo import Rtmo

            rtmo = Rtmo(self._weights()[0], compute)
            return Runner(lambda videos: [rtmo.track(frames) for frames in videos])

        from zsar.encoders.pose.blazepose import BlazePose
        from zsar.encoders.pose.tracking import track

        detector, landmarker = self._weights()
        networks = BlazePose(detector, landmarker, compute.threads)
        return Runner(lambda videos: [track(networks, frames) for frames in videos], streams=compute.threads)

    def imported(self, ids: Sequence[str]) -> list[Floats] | None:
        if self.estimator != "file" or self.path is None:
            return None
        from zsar.encoders.pose import imports

        return imports.rows(self.path, ids, self.frame_size, self.max_frames)

    def _weights(self) -> list[Path]:
        if self.estimator == "mediapipe":
            return [self._find(self.path or _mediapipe_folder(), name) for name in MEDIAPIPE_FILES]
        from zsar.downloads import fetch

        where = self.path or fetch(self.checkpoint)
        return [where if where.is_file() else self._find(where, "*.onnx")]

    def _find(self, folder: Path, pattern: str) -> Path:
        found = list(folder.rglob(pattern))
        if len(found) != 1:
            raise ZsarError(
                f"estimator '{self.estimator}' needs one {pattern} in {folder}, and there are {len(found)}; "
                "set features.skeleton.path to its weights, or the estimator to 'file' to import skeletons"
            )
        return found[0]


def _mediapipe_folder() -> Path:
    """Where the wheel keeps its networks. The package is never imported, as it needs libGL."""
    try:
        wheel = metadata.distribution("mediapipe")
        if wheel.version == "0.10.14":
            return Path(str(wheel.locate_file("mediapipe/modules")))
    except metadata.PackageNotFoundError:
        pass
    raise ZsarError(
        "the pose networks come with mediapipe 0.10.14, which is not installed; run `pip install --no-deps "
        "--python-version 3.12 --target DIR mediapipe==0.10.14` and set features.skeleton.path to DIR"
    )
