"""I3D and C3D against mmaction2's own test pipeline, and their checkpoints."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import torch
from clips import encode, number_of, write_numbered

from zsar.downloads import sources
from zsar.encoders.base import Compute
from zsar.encoders.cnn3d import C3D, I3D
from zsar.encoders.cnn3d.checkpoints import load_checkpoint
from zsar.encoders.cnn3d.network import import_mmaction
from zsar.errors import ZsarError
from zsar.video.decode import decode
from zsar.video.requests import Job, Request

CPU = Compute("cpu", 1)
CONFIGS = {
    I3D: "i3d/i3d_imagenet-pretrained-r50_8xb8-32x2x1-100e_kinetics400-rgb.py",
    C3D: "c3d/c3d_sports1m-pretrained_8xb30-16x1x1-45e_ucf101-rgb.py",
}
needs_mmaction = pytest.mark.skipif(not find_spec("mmaction"), reason="needs the mmaction extra")


def windows(encoder, video):
    request = Request(encoder.sampling, encoder.fit(), tuple(range(encoder.samples)))
    return decode(Job(video, (request,)))[0]


def seeded_recognizer(kind):
    """mmaction2's own model and config for `kind`, with random weights."""
    mmaction = import_mmaction()
    from mmengine import Config, init_default_scope

    init_default_scope("mmaction")
    config = Config.fromfile(Path(mmaction.__file__).parent / ".mim/configs/recognition" / CONFIGS[kind])
    config.model.backbone.pretrained = None
    torch.manual_seed(0)
    model = mmaction.registry.MODELS.build(config.model)
    model.eval()
    return model, config


@pytest.fixture(scope="module")
def i3d_path(tmp_path_factory):
    path = tmp_path_factory.mktemp("i3d") / "seeded.pth"
    torch.save(seeded_recognizer(I3D)[0].state_dict(), path)
    return path


@needs_mmaction
@pytest.mark.parametrize(("kind", "width", "tolerance"), [(I3D, 2048, 0.002), (C3D, 4096, 0.005)])
def test_features_match_mmactions_test_pipeline(kind, width, tolerance, tmp_path):
    pytest.importorskip("cv2", reason="mmaction2's pipeline needs OpenCV", exc_type=ImportError)
    model, config = seeded_recognizer(kind)
    from mmengine.dataset import Compose, pseudo_collate

    torch.save({"state_dict": model.state_dict()}, tmp_path / "model.pth")
    # Noise that fades in from the left and with time, in a video that one window spans.
    count = (kind.length - 1) * kind.stride + 1
    light = np.linspace(0, 1, 320)[:, None] * np.linspace(0.2, 1, count)[:, None, None, None] * (1, 0.7, 0.3)
    noise = np.random.default_rng(0).integers(0, 256, (240, 320, 3))
    video = encode(tmp_path / "clip.mp4", (noise * light).astype(np.uint8))

    config.test_pipeline[1].num_clips = 1
    sample = Compose(config.test_pipeline)({"filename": str(video), "start_index": 0, "modality": "RGB"})
    clips = model.data_preprocessor(pseudo_collate([sample]))["inputs"][0]
    with torch.inference_mode():
        expected = model.backbone(clips).reshape(len(clips), width, -1).mean(dim=(0, 2)).numpy()

    encoder = kind(path=tmp_path / "model.pth", windows=1)
    (row,) = encoder.load(CPU).encode(windows(encoder, video))
    assert (row.shape, row.dtype) == ((1, width), np.float32)
    assert np.linalg.norm(row[0] - expected) < tolerance * np.linalg.norm(expected)


@needs_mmaction
def test_a_one_frame_video_gives_a_row_where_opencv_does_not_load(i3d_path, tmp_path):
    (tmp_path / "cv2.py").write_text("raise ImportError('libGL.so.1: cannot open shared object file')")
    np.save(tmp_path / "window.npy", windows(I3D(), write_numbered(tmp_path / "short.mp4", frames=1))[0])
    script = (
        "import sys, numpy; from zsar.encoders.base import Compute; from zsar.encoders.cnn3d import I3D\n"
        "runner = I3D(path=sys.argv[1], crops=1).load(Compute('cpu', 1))\n"
        "(row,) = runner.encode([numpy.load('window.npy')])\n"
        "print(row.shape, numpy.isfinite(row).all() and row.any(), 'cv2' in sys.modules)"
    )
    run = subprocess.run(
        [sys.executable, "-c", script, i3d_path], cwd=tmp_path, capture_output=True, text=True
    )
    assert (run.stdout, run.stderr) == ("(1, 2048) True False\n", "")


@pytest.mark.parametrize(("pad", "numbers"), [("loop", [0, 1, 2] * 5 + [0]), ("edge", [0, 1] + [2] * 14)])
def test_a_short_clip_is_padded_by_its_policy(pad, numbers, tmp_path):
    for window in windows(C3D(pad=pad), write_numbered(tmp_path / "short.mp4", frames=3)):
        assert [number_of(frame) for frame in window] == numbers


@pytest.mark.parametrize("prefix", ["", "backbone.", "module.backbone."])
@pytest.mark.parametrize("zipped", [True, False])
def test_checkpoints_load_in_each_published_layout(prefix, zipped, tmp_path):
    saved, loaded = torch.nn.Linear(3, 2), torch.nn.Linear(3, 2)
    state = saved.state_dict(prefix=prefix) | {"cls_head.fc_cls.bias": torch.ones(4)}
    torch.save(state, tmp_path / "a.pth", _use_new_zipfile_serialization=zipped)
    load_checkpoint(loaded, tmp_path / "a.pth", "I3D")
    assert torch.equal(loaded.weight, saved.weight)


@pytest.mark.parametrize(
    ("state", "fault"),
    [
        ({"weight": torch.ones(2, 3)}, "lacks bias"),
        ({"weight": torch.ones(2, 4), "bias": torch.ones(2)}, r"weight is \(2, 4\), not \(2, 3\)"),
        ({"weight": torch.ones(2, 3), "bias": torch.ones(2), "non_local.g": torch.ones(1)}, "extra"),
        ([1, 2], "not a checkpoint"),
    ],
)
def test_a_checkpoint_of_another_model_is_an_error(state, fault, tmp_path):
    torch.save(state, tmp_path / "a.pth")
    with pytest.raises(ZsarError, match=fault):
        load_checkpoint(torch.nn.Linear(3, 2), tmp_path / "a.pth", "I3D")


@needs_mmaction
@pytest.mark.parametrize("zipped", [True, False])
def test_a_checkpoint_with_its_training_log_loads_and_runs_no_code(zipped, tmp_path):
    import_mmaction()
    from mmengine.logging import HistoryBuffer

    class Copies:
        def __reduce__(self):
            return shutil.copy, (__file__, str(tmp_path / "ran"))

    saved, loaded = torch.nn.Linear(3, 2), torch.nn.Linear(3, 2)
    log = {"log_scalars": {"loss": HistoryBuffer([1.0], [1])}, "best": np.float64(0.7)}
    content = {"state_dict": saved.state_dict(), "message_hub": log, "meta": Copies()}
    torch.save(content, tmp_path / "a.pth", _use_new_zipfile_serialization=zipped)
    load_checkpoint(loaded, tmp_path / "a.pth", "I3D")
    assert torch.equal(loaded.weight, saved.weight)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("content", [b"", b"<html>Not found</html>", b"PK\3\4 cut short"])
def test_a_damaged_checkpoint_is_an_error(content, tmp_path):
    (tmp_path / "a.pth").write_bytes(content)
    with pytest.raises(ZsarError, match="is damaged"):
        load_checkpoint(torch.nn.Linear(3, 2), tmp_path / "a.pth", "I3D")


@needs_mmaction
def test_i3ds_checkpoint_is_refused_by_c3d(i3d_path):
    with pytest.raises(ZsarError, match="does not match C3D"):
        C3D(path=i3d_path).load(CPU)


def test_identity_follows_the_weights_and_the_recipe_but_not_the_path(tmp_path, monkeypatch):
    monkeypatch.setenv("ZSAR_HOME", str(tmp_path))
    for name, content in {"a": b"1", "copy": b"1", "b": b"2"}.items():
        (tmp_path / name).write_bytes(content)
    first = I3D(path=tmp_path / "a").identity()
    assert I3D(path=tmp_path / "copy", windows=7).identity() == first
    for change in ({"path": tmp_path / "b"}, {"crops": 1}, {"precision": "fp16"}):
        assert I3D(**{"path": tmp_path / "a"} | change).identity() != first


@pytest.mark.parametrize("kind", [I3D, C3D])
def test_every_official_name_can_be_downloaded(kind):
    assert set(kind.model_fields["checkpoint"].annotation.__args__) <= sources().keys()


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "mmaction.utils.dependency", None)
    with pytest.raises(ZsarError, match=r"pip install '\.\[mmaction\]'"):
        I3D().load(CPU)


def test_half_precision_needs_a_gpu():
    with pytest.raises(ZsarError, match=r"features\.c3d\.precision"):
        C3D(precision="fp16").load(CPU)
