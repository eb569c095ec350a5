"""OpenVINO, imported so that it sends no telemetry. Every other module takes `ov` from here."""

import sys
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

# OpenVINO reports each import through this package, and falls back to a silent stub without it.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402
import openvino.opset13 as ops  # noqa: E402

__all__ = ["CPU", "Node", "constant", "ops", "ov"]

Node = Any

CPU = {"INFERENCE_PRECISION_HINT": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0, "ENABLE_CPU_PINNING": False}
"""Compute just what the graph says, on any CPU, and leave the choice of cores to the system."""


def constant(values: ArrayLike) -> Node:
    return ops.constant(np.array(values, np.float32, order="C"))
