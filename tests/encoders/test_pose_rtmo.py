"""RTMO through rtmlib, on a tiny ONNX file with the inputs and outputs of the published ones."""

import sys
from importlib.util import find_spec

import numpy as np
import pytest

from zsar.downloads import sources
from zsar.encoders.base import Compute
from zsar.encoders.pose import Skeleton
from zsar.errors import ZsarError

SIDE = 64
CPU = Compute("cpu", 1)
needs_rtmlib = pytest.mark.skipif(not find_spec("rtmlib"), reason="needs the rtmo extra")


def message(*fields):
    """Protobuf from (number, value) pairs, as the `onnx` package does not install beside mediapipe."""

    def varint(number):
        return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)

    encoded = b""
    for number, value in fields:
        if isinstance(value, int):
            encoded += varint(number << 3) + varint(value)
        else:
            data = value.encode() if isinstance(value, str) else value
            encoded += varint(number << 3 | 2) + varint(len(data)) + data
    return encoded


def write_model(path, joints_name="keypoints"):
    """It sees a person in each colour channel, at its brightest spot and as sure as that is bright."""

    def port(name, *shape):
        sides = [(1, message((1 if isinstance(side, int) else 2, side))) for side in shape]
        return message((1, name), (2, message((1, message((1, 1), (2, message(*sides)))))))

    def tensor(name, array):
        kind = {"float32": 1, "int64": 7}[array.dtype.name]
        return message(*((1, side) for side in array.shape), (2, kind), (8, name), (9, array.tobytes()))

    y, x = np.indices((SIDE, SIDE)).reshape(2, -1) + 0.5
    constants = {
        "flat": np.int64([1, 3, -1]),
        "coco": np.int64([1, 3, 17, 3]),
        "places": np.float32(np.tile(np.stack([x, y, np.full_like(x, 0.8)], axis=1), 17)),
        "to_score": np.float32([0, 0, 0, 0, 1 / 255]),
        "boxes": np.float32([[left, 0, left + 9, 9, 0] for left in (0, 20, 40)]),
    }
    steps = [
        ("Reshape", ["input", "flat"], "pixels"),
        ("Softmax", ["pixels"], "shares"),
        ("MatMul", ["shares", "places"], "spots"),
        ("Reshape", ["spots", "coco"], joints_name),
        ("GlobalMaxPool", ["pixels"], "peaks"),
        ("Mul", ["peaks", "to_score"], "scores"),
        ("Add", ["scores", "boxes"], "dets"),
    ]
    graph = message(
        *((1, message(*((1, name) for name in inputs), (2, out), (4, op))) for op, inputs, out in steps),
        (2, "tiny"),
        *((5, tensor(name, array)) for name, array in constants.items()),
        (11, port("input", "batch", 3, SIDE, SIDE)),
        (12, port("dets", "batch", "people", 5)),
        (12, port(joints_name, "batch", "people", 17, 3)),
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(message((1, 8), (7, graph), (8, message((2, 13)))))
    return path


@needs_rtmlib
@pytest.mark.parametrize("shape", [(96, 128), (128, 96), (48, 64)])
def test_several_people_are_placed_in_the_frame(shape, tmp_path, capsys):
    write_model(tmp_path / "unpacked/20231211/end2end.onnx")
    frames = np.zeros((3, *shape, 3), np.uint8)
    height, width = (side // 4 for side in shape)
    frames[:2, :height, :width, 0] = 255
    frames[1, -height:, -width:, 2] = 255
    runner = Skeleton(estimator="rtmo", path=tmp_path / "unpacked").load(CPU)
    row, nobody = runner.encode([frames, frames[2:]])

    red, blue, absent = (-0.375, -0.375, 0.8), (0.375, 0.375, 0.8), (0, 0, 0)
    people = np.array([[red, absent], [red, blue], [absent, absent]])
    np.testing.assert_allclose(row, people[:, :, None].repeat(18, axis=2).reshape(3, 108), atol=0.015)
    assert (row.dtype, nobody.shape, capsys.readouterr().out) == (np.float32, (0, 108), "")


@needs_rtmlib
def test_channels_reach_the_model_as_bgr(tmp_path):
    from zsar.encoders.pose.rtmo import Rtmo

    rtmo, seen = Rtmo(write_model(tmp_path / "a.onnx"), CPU), []
    run = rtmo._model.inference
    rtmo._model.inference = lambda image: seen.append(image) or run(image)
    rtmo.track(np.full((1, 32, SIDE, 3), (1, 2, 3), np.uint8))
    assert (seen[0][0, 0].tolist(), seen[0][-1, 0].tolist()) == ([3, 2, 1], [114] * 3)


@needs_rtmlib
def test_another_model_is_an_error(tmp_path):
    with pytest.raises(ZsarError, match=r"gives \['dets', 'labels'\]"):
        Skeleton(estimator="rtmo", path=write_model(tmp_path / "a.onnx", "labels")).load(CPU)
    (tmp_path / "rtmo.pth").write_bytes(b"PK")
    with pytest.raises(ZsarError, match="not an ONNX model"):
        Skeleton(estimator="rtmo", path=tmp_path / "rtmo.pth").load(CPU)


def test_a_missing_rtmlib_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "rtmlib", None)
    with pytest.raises(ZsarError, match=r"pip install '\.\[rtmo\]'"):
        Skeleton(estimator="rtmo", path=write_model(tmp_path / "a.onnx")).load(CPU)


def test_each_published_size_has_a_source():
    assert all(sources()[name].unpack for name in Skeleton.model_fields["checkpoint"].annotation.__args__)
