"""I3D and C3D clip features, through mmaction2."""

from zsar.encoders.cnn3d.encoders import C3D, I3D

__all__ = ["C3D", "I3D"]
