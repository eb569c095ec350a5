"""Finding one person in a video and following them, with MediaPipe's networks.

MediaPipe serves a live camera: it follows the first person it sees, and never goes back. With the
whole video in hand we start from a clear sighting, follow it both ways, and look closer at the frames
that are left. Where the person moves slowly, every second frame is interpolated.
"""

from collections.abc import Iterable
from itertools import product

import numpy as np

from zsar.encoders.pose.blazepose import BlazePose, Pose, Region
from zsar.encoders.pose.joints import from_coco, to_row
from zsar.schema import Floats, Pixels

MIN_PRESENCE = 0.5
CLEAR_SCORE = 0.8
"""A sighting that is followed at once, without looking for a better one."""
MAX_DRIFT = 0.08
"""How far any joint may move in two frames, as a share of the region, for the one between to be skipped."""
MAX_WOBBLE = 0.04
"""How far the joints may move, as a share of the region, on a second look at a doubtful sighting."""
MAX_GAIN = 4


def track(networks: BlazePose, frames: Pixels) -> Floats:
    """The row of a video. Nothing is kept from one call to the next."""
    count, height, width = frames.shape[:3]
    whole = Region(complex(width, height) / 2, max(height, width))
    tracker = _Tracker(networks, frames)
    tracker.search([whole], range(0, count, 8), doubtful=False)
    tracker.search([whole], range(4, count, 8), doubtful=False)
    tracker.search([whole, *_tiles(whole)], range(min(6, count // 2), count, 8), doubtful=True)
    people = np.zeros((count, 1, 17, 3), np.float32)
    for index, pose in tracker.poses.items():
        people[index] = pose.joints
    return to_row(from_coco(people), width, height)


def _tiles(whole: Region) -> list[Region]:
    """Overlapping views of half the frame's size, in which a distant person is twice as large."""
    side = abs(whole.across) / 2
    reach_x, reach_y = (max(half - side / 2, 0) for half in (whole.centre.real, whole.centre.imag))
    places = ((0, 0), (0, -1), (-1, -1), (1, -1), (-1, 1), (1, 1))
    return [Region(whole.centre + complex(x * reach_x, y * reach_y), side) for x, y in places]


class _Tracker:
    """The poses found so far in one video, by frame."""

    def __init__(self, networks: BlazePose, frames: Pixels) -> None:
        self.networks = networks
        self.frames = frames
        self.poses: dict[int, Pose] = {}
        highlights = np.percentile(frames[:: 1 + len(frames) // 8, ::4, ::4], 99)
        self.gain = float(np.clip(200 / max(highlights, 1), 1, MAX_GAIN))  # brightens a dark video

    def search(self, views: list[Region], indices: Iterable[int], doubtful: bool) -> None:
        """Look at `views` of those frames that have no pose, and follow whoever is there, clearest first."""
        unclear = []
        for index, view in product(indices, views):
            if index not in self.poses:
                score, region = self.networks.detect(self.frames[index], view, self.gain)
                if score >= CLEAR_SCORE:
                    self._start(index, region, doubtful)
                elif score >= (0.3 if doubtful else 0.5):
                    unclear.append((score, index, region))
        for _, index, region in sorted(unclear, key=lambda sighting: -sighting[0]):
            self._start(index, region, doubtful)

    def _start(self, index: int, region: Region, doubtful: bool) -> None:
        pose = self._look(index, region)
        if pose and (not doubtful or self._steady(index, pose)):
            self.poses[index] = pose
            self._follow(index, 1)
            self._follow(index, -1)

    def _look(self, index: int, region: Region) -> Pose | None:
        """The pose in `region` of a frame, unless there is no such frame or it has one already."""
        if index in self.poses or not 0 <= index < len(self.frames):
            return None
        pose = self.networks.landmark(self.frames[index], region, self.gain)
        return pose if pose.presence >= MIN_PRESENCE else None

    def _steady(self, index: int, pose: Pose) -> bool:
        """Whether a second look agrees with the first. A pose read into clutter seldom does."""
        again = self._look(index, pose.region)
        if again is None:
            return False
        return bool(np.average(_moved(pose, again), weights=pose.joints[:, 2]) < MAX_WOBBLE)

    def _follow(self, index: int, step: int) -> None:
        """Go on from a frame until the person is lost, two frames at a time."""
        while index + step not in self.poses:
            pose, ahead = self.poses[index], self._look(index + 2 * step, self.poses[index].region)
            if ahead and (_moved(pose, ahead) * pose.joints[:, 2]).max() < MAX_DRIFT:
                between: Pose | None = pose._replace(joints=(pose.joints + ahead.joints) / 2)
            else:
                between = self._look(index + step, pose.region)
            if between is None:
                return
            index += step
            self.poses[index] = between
            if ahead:
                index += step
                self.poses[index] = ahead


def _moved(pose: Pose, other: Pose) -> Floats:
    """How far each joint lies from its place in `pose`, as a share of the region."""
    return np.linalg.norm(other.joints[:, :2] - pose.joints[:, :2], axis=1) / abs(pose.region.across)
