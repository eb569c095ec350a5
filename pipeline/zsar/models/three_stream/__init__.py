"""The Three-Stream GCN: two streams over objects, one over skeletons, and their weighted sum."""

from zsar.models.three_stream.fusion import ThreeStreamGcn
from zsar.models.three_stream.motion import Motion
from zsar.models.three_stream.two_stream import TwoStreamGcn

__all__ = ["Motion", "ThreeStreamGcn", "TwoStreamGcn"]
