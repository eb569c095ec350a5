"""Finding one person in a video and following them, with MediaPipe's networks.

MediaPipe serves a live camera: it follows the first person it sees, and never goes back. With the
whole video in hand we start from the clearest sighting, follow it both ways, and look closer at the
frames that are left.
"""

from collections.abc import Iterable

import numpy as np

from zsar.encoders.pose.blazepose import BlazePose, Pose, Region
from zsar.encoders.pose.joints import from_coco, to_row
from zsar.schema import Floats, Pixels

MIN_PRESENCE = 0.5
MAX_WOBBLE = 0.04
"""How far the joints may move, as a share of the region, on a second look at a doubtful sighting."""
MAX_GAIN = 4


def track(networks: BlazePose, frames: Pixels) -> Floats:
    """The row of a video. Nothing is kept from one call to the next."""
    count, height, width = frames.shape[:3]
    whole = Region(complex(width, height) / 2, max(height, width))
    tracker = _Tracker(networks, frames)
    tracker.search([whole], range(0, count, 8), doubtful=False)
    tracker.search([whole], [index for index in range(0, count, 2) if index % 8], doubtful=False)
    tracker.search([whole, *_tiles(whole)], range(min(4, count // 2), count, 8), doubtful=True)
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
        sightings = [
            (*self.networks.detect(self.frames[index], view, self.gain), index)
            for index in indices
            if index not in self.poses
            for view in views
        ]
        for score, region, index in sorted(sightings, key=lambda sighting: -sighting[0]):
            if score < (0.3 if doubtful else 0.5) or index in self.poses:
                continue
            pose = self._look(index, region)
            if pose and (not doubtful or self._steady(index, pose)):
                self.poses[index] = pose
                self._follow(pose, range(index + 1, len(self.frames)))
                self._follow(pose, range(index - 1, -1, -1))

    def _look(self, index: int, region: Region) -> Pose | None:
        pose = self.networks.landmark(self.frames[index], region, self.gain)
        return pose if pose.presence >= MIN_PRESENCE else None

    def _steady(self, index: int, pose: Pose) -> bool:
        """Whether a second look agrees with the first. A pose read into clutter seldom does."""
        again = self._look(index, pose.region)
        if again is None:
            return False
        moved = np.linalg.norm(again.joints[:, :2] - pose.joints[:, :2], axis=1)
        return bool(np.average(moved, weights=pose.joints[:, 2]) < MAX_WOBBLE * abs(pose.region.across))

    def _follow(self, pose: Pose, indices: range) -> None:
        for index in indices:
            if index in self.poses or not (found := self._look(index, pose.region)):
                return
            self.poses[index] = pose = found
