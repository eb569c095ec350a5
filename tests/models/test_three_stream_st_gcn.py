"""ST-GCN against mmaction2's, the Kinetics checkpoint's format, and what is done to skeletons."""

import os
import re
from importlib.util import find_spec

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from zsar.encoders.cnn3d.network import import_mmaction
from zsar.errors import ZsarError
from zsar.models.three_stream import kinetics
from zsar.models.three_stream.skeleton_net import MIRRORED, tracks
from zsar.models.three_stream.st_gcn import BONES, PUBLISHED_WIDTHS, adjacency

needs_mmaction = pytest.mark.skipif(not find_spec("mmaction"), reason="needs the mmaction extra")
MMACTION_NAMES = {
    r"st_gcn_networks\.(\d)\.tcn\.0": r"gcn.\1.gcn.bn",
    r"st_gcn_networks\.(\d)\.(tcn)\.2": r"gcn.\1.\2.conv",
    r"st_gcn_networks\.(\d)\.(tcn)\.3": r"gcn.\1.\2.bn",
    r"st_gcn_networks\.(\d)\.(residual)\.0": r"gcn.\1.\2.conv",
    r"st_gcn_networks\.(\d)\.(residual)\.1": r"gcn.\1.\2.bn",
    r"st_gcn_networks": "gcn",
    r"edge_importance\.(\d)": r"gcn.\1.gcn.PA",
}


@pytest.fixture(scope="module")
def published():
    """Seeded weights under the keys and shapes of the published checkpoint, with an `A` of its own."""
    generator, state = torch.Generator().manual_seed(0), {}

    def norm(name, width):
        for part in ("weight", "bias", "running_mean", "running_var"):
            state[f"{name}.{part}"] = torch.rand(width, generator=generator) + 0.5

    def conv(name, outputs, inputs, kernel=1):
        weight = torch.randn(outputs, inputs, kernel, 1, generator=generator)
        state[f"{name}.weight"] = weight / (inputs * kernel) ** 0.5
        state[f"{name}.bias"] = torch.randn(outputs, generator=generator)

    state["A"] = torch.rand(3, 18, 18, generator=generator) / 10
    norm("data_bn", 54)
    for place, (inputs, width) in enumerate(zip((3, *PUBLISHED_WIDTHS), PUBLISHED_WIDTHS, strict=False)):
        block = f"st_gcn_networks.{place}"
        conv(f"{block}.gcn.conv", 3 * width, inputs)
        norm(f"{block}.tcn.0", width)
        conv(f"{block}.tcn.2", width, width, 9)
        norm(f"{block}.tcn.3", width)
        if place in (4, 7):
            conv(f"{block}.residual.0", width, inputs)
            norm(f"{block}.residual.1", width)
        state[f"edge_importance.{place}"] = torch.rand(3, 18, 18, generator=generator) + 0.5
    conv("fcn", 400, 256)
    return state


@pytest.fixture(scope="module")
def checkpoint(published, tmp_path_factory):
    path = tmp_path_factory.mktemp("kinetics") / "st_gcn.pth"
    torch.save(published, path, _use_new_zipfile_serialization=False)
    return path


def skeleton(seed, frames=20):
    return np.random.default_rng(seed).uniform(0.01, 0.5, (frames, 108)).astype(np.float32)


@needs_mmaction
def test_features_match_mmaction2(published, checkpoint, monkeypatch):
    reference = import_mmaction().models.STGCN({"layout": "openpose", "mode": "stgcn_spatial"})
    state = {f"gcn.{place}.gcn.A": published["A"] for place in range(10)}
    for key, value in published.items():
        for pattern, name in MMACTION_NAMES.items():
            key = re.sub(pattern, name, key)
        if not key.startswith(("A", "fcn")):
            state[key] = value
    reference.load_state_dict(state)
    reference.eval()
    monkeypatch.setattr(kinetics, "FRAMES", 30)
    padded = torch.tensor(np.pad(skeleton(0), ((0, 10), (0, 0)))).view(1, 30, 2, 18, 3).transpose(1, 2)
    with torch.inference_mode():
        expected = reference(padded).mean(dim=(1, 3, 4))
    np.testing.assert_allclose(kinetics.features(checkpoint, [skeleton(0)]), expected, rtol=1e-4, atol=1e-5)


@needs_mmaction
def test_the_skeleton_graph_has_mmaction2s_edges_and_weights():
    graph = import_mmaction().models.utils.Graph("openpose", "stgcn_spatial")
    assert set(graph.inward) == set(BONES)
    np.testing.assert_allclose(adjacency().sum(dim=0), graph.A.sum(axis=0), rtol=1e-6)


def test_the_checkpoints_own_adjacency_is_used(published, checkpoint, tmp_path):
    torch.save(
        {"state_dict": {f"module.{key}": value for key, value in published.items()}}, tmp_path / "w.pth"
    )
    for path in (checkpoint, tmp_path / "w.pth"):
        assert torch.equal(kinetics.load(path).A, published["A"])


def test_a_long_clip_is_cut_at_the_published_length(checkpoint):
    long = skeleton(1, 310)
    whole, cut = kinetics.features(checkpoint, [long, long[:300]])
    assert whole.shape == (256,)
    np.testing.assert_array_equal(whole, cut)


def test_a_wrong_checkpoint_is_refused_and_never_run(published, checkpoint, tmp_path):
    class Code:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    torch.save(published | {"A": torch.zeros(3, 25, 25)}, tmp_path / "ntu.pth")
    torch.save({"A": published["A"]}, tmp_path / "part.pth")
    torch.save({"A": Code()}, tmp_path / "code.pth")
    (tmp_path / "cut.pth").write_bytes(checkpoint.read_bytes()[:100_000])
    (tmp_path / "page.pth").write_text("<html>Not found</html>")
    for name in ("ntu", "part", "code", "cut", "page", "absent"):
        with pytest.raises(ZsarError, match=f"{name}.pth.*models.motion.checkpoint"):
            kinetics.features(tmp_path / f"{name}.pth", [])
    assert not (tmp_path / "ran").exists()


def test_mirroring_maps_bones_to_bones():
    assert {(MIRRORED[a], MIRRORED[b]) for a, b in BONES} == set(BONES)


@given(st.integers(0, 99), st.integers(1, 40), st.floats(0.2, 2), st.floats(-0.3, 0.3))
def test_a_track_does_not_depend_on_place_size_or_empty_frames(seed, frames, scale, shift):
    clip = skeleton(seed, frames)
    moved = clip.reshape(frames, -1, 3) * np.float32([scale, scale, 1]) + np.float32([shift, -shift, 0])
    moved = np.pad(moved.reshape(frames, -1), ((3, 2), (0, 0)))
    np.testing.assert_allclose(tracks(moved, 8), tracks(clip, 8), atol=1e-3)
