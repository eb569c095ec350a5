"""Readers of OpenPose's JSON and of mmaction2's skeleton pickles."""

import json
import os
import pickle
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from zsar.encoders.pose.joints import JOINTS, from_coco, stacked
from zsar.errors import ZsarError
from zsar.schema import Floats

Video = tuple[Floats, float, float]
"""(frames, people, 18, [x, y, confidence]) in pixels, and the frame's width and height."""

_FRAME_FILE = re.compile(r"(?!\._)(.*?)_?(\d+)_(?:rendered_)?keypoints\.json", re.IGNORECASE)
_FROM_BODY_25 = [*range(8), *range(9, 19)]  # without the middle of the hips and the feet


class Entry(NamedTuple):
    """One video's skeletons, and the names that it may go by."""

    names: list[str]
    read: Callable[[], Video]


def openpose_files(root: Path) -> list[Path]:
    """The files that OpenPose's --write_json leaves, one a frame."""
    walk = os.walk(root, followlinks=True)
    files = sorted(
        Path(folder, name) for folder, _, names in walk for name in names if _FRAME_FILE.fullmatch(name)
    )
    if not files:
        raise ZsarError(
            f"{root} holds no NAME_NUMBER_keypoints.json; "
            "set features.skeleton.path to OpenPose's output folder or to mmaction2's pickle"
        )
    return files


def openpose(root: Path, size: tuple[float, float] | None) -> list[Entry]:
    """A video is named by its files' prefix, or by a folder that it has to itself."""
    videos: defaultdict[tuple[Path, str], list[tuple[int, Path]]] = defaultdict(list)
    for file in openpose_files(root):
        prefix, number = _FRAME_FILE.findall(file.name)[0]
        videos[file.parent.relative_to(root), prefix].append((int(number), file))
    if size is None:
        raise ZsarError(
            "OpenPose's JSON does not give the frame's size; set features.skeleton.frame_size to "
            "[width, height], or to [1, 1] if it ran with --keypoint_scale 3"
        )
    sharing = Counter(folder for folder, _ in videos)
    return [
        Entry(
            [str(folder / prefix), str(folder)] if sharing[folder] == 1 else [str(folder / prefix)],
            partial(_openpose_video, [file for _, file in sorted(frames)], *size),
        )
        for (folder, prefix), frames in videos.items()
    ]


def _openpose_video(files: list[Path], width: float, height: float) -> Video:
    people = stacked([_openpose_frame(file) for file in files])
    points = people[people[..., 2] > 0][:, :2]
    if len(points):
        reach = points.max(axis=0)
        outside = (np.abs(points / (width, height) - 0.5) > 0.6).any()
        if outside or (reach.max() <= 1.1 and width > 2):
            raise ZsarError(
                f"the joints in {files[0].parent} reach {reach[0]:g} x {reach[1]:g}, which does not suit a "
                f"frame of {width:g} x {height:g}; correct features.skeleton.frame_size"
            )
    return people, width, height


def _openpose_frame(file: Path) -> Floats:
    try:
        people = json.loads(file.read_text("utf-8-sig"))["people"]
        lists = [person.get("pose_keypoints_2d", person.get("pose_keypoints")) for person in people]
        joints = np.array(lists, np.float32).reshape(len(lists), -1 if lists else JOINTS, 3)
    except OSError as error:
        raise ZsarError(f"cannot read {file}: {error.strerror}") from error
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise ZsarError(f"{file} is not OpenPose's JSON in UTF-8 ({error!r}); write it again") from error
    if joints.shape[1] not in (JOINTS, 25):
        raise ZsarError(
            f"{file} has {joints.shape[1]} joints; run OpenPose with --model_pose BODY_25 or COCO"
        )
    return joints[:, _FROM_BODY_25] if joints.shape[1] == 25 else joints


def mmaction(path: Path) -> list[Entry]:
    """A video is named by its `frame_dir`."""
    try:
        with path.open("rb") as file:
            content = _ArraysOnly(file).load()
        annotations = content["annotations"] if isinstance(content, dict) else content
        return [Entry([str(one["frame_dir"])], partial(_mmaction_video, one, path)) for one in annotations]
    except OSError as error:
        raise ZsarError(f"cannot read {path}: {error.strerror}; correct features.skeleton.path") from error
    except Exception as error:  # what a damaged pickle raises has no narrower type
        raise ZsarError(
            f"{path} is not a skeleton pickle of mmaction2's ({error!r}); "
            "set features.skeleton.path to one, or to OpenPose's output folder"
        ) from error


def _mmaction_video(annotation: dict[str, Any], path: Path) -> Video:
    try:
        height, width = map(float, annotation["img_shape"])
        scores = np.asarray(annotation["keypoint_score"])[..., None]
        people = np.concatenate([annotation["keypoint"], scores], axis=-1, dtype=np.float32)
        if people.shape[2:] != (17, 3) or not min(width, height) > 0:
            raise ValueError(f"keypoint is {np.shape(annotation['keypoint'])} in {width:g} x {height:g}")
    except (KeyError, ValueError, TypeError) as error:
        raise ZsarError(
            f"{annotation['frame_dir']!r} in {path} is not a 2D COCO-17 skeleton with scores and img_shape "
            f"({error!r}); use a file such as ucf101_2d.pkl"
        ) from error
    return from_coco(people.swapaxes(0, 1)), width, height


def _numeric_dtype(code: str, *_: Any) -> np.dtype[Any]:
    dtype = np.dtype(code, copy=True)
    if dtype.kind not in "biufU":
        raise pickle.UnpicklingError(f"it holds an array of {dtype}")
    return dtype


def _buffered_array(data: bytes, dtype: Any, shape: Any, order: Any, axes: Any = None) -> Any:
    values = np.frombuffer(data, dtype)
    return values.reshape(shape, order=order) if axes is None else values.reshape(shape).transpose(axes)


class _ArraysOnly(pickle.Unpickler):
    """Builds containers, text, numbers and arrays of them. It imports nothing that the file names."""

    def find_class(self, module: str, name: str) -> Any:
        builders = {
            "numpy.ndarray": None,  # only ever passed to _reconstruct
            "numpy.dtype": _numeric_dtype,
            "numpy.core.multiarray._reconstruct": lambda *_: np.empty(0),
            "numpy.core.multiarray.scalar": lambda dtype, data: np.frombuffer(data, dtype)[0],
            "numpy.core.numeric._frombuffer": _buffered_array,
            "_codecs.encode": lambda text, _: text.encode("latin1"),
            "__builtin__.bytes": lambda: b"",
        }
        key = f"{module}.{name}".replace("numpy._core.", "numpy.core.")
        if key not in builders:
            raise pickle.UnpicklingError(f"it asks to run {module}.{name}")
        return builders[key]
