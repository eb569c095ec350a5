"""OpenPose-18 skeletons, estimated from the pixels or read from the user's files."""

from zsar.encoders.pose.draw import draw_skeletons
from zsar.encoders.pose.skeleton import Skeleton

__all__ = ["Skeleton", "draw_skeletons"]
