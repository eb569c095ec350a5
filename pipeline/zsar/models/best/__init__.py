"""`zsar`, our own method. docs/methods.md explains each part, and docs/results.md has the ablation."""

from zsar.models.best.method import Zsar

__all__ = ["Zsar"]
