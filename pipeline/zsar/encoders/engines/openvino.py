"""OpenVINO, imported so that it sends no telemetry. Every other module takes `ov` from here."""

import sys

# OpenVINO reports each import through this package, and falls back to a silent stub without it.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402
import openvino.opset13 as ops  # noqa: E402

__all__ = ["ops", "ov"]
