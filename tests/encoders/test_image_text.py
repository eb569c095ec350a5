"""Our engines against open_clip and timm themselves."""

import json
import shutil
import sys

import numpy as np
import pytest
import torch
from PIL import Image
from projects import command
from tiny import change_weights, write_clip, write_open_clip

import zsar
from zsar.datasets.demo import draw_demo
from zsar.encoders import text
from zsar.encoders.backbones import find_backbone
from zsar.encoders.hub import hub_folder
from zsar.encoders.objects import DEFAULT, KEPT, object_names
from zsar.models.base import unit
from zsar.settings import Settings
from zsar.video.decode import decode
from zsar.video.requests import Fit, Frames, Job, Request

SENTENCES = ["golf", "A person, in a red coat, is climbing the stairs of a tower.", "pouring café au lait"]


@pytest.fixture(scope="module")
def stills(tmp_path_factory):
    """Frames of three of the demo's clips."""
    folder = tmp_path_factory.mktemp("stills")
    draw_demo(clips := tmp_path_factory.mktemp("clips"))
    for path in sorted(clips.glob("*/*"))[::16]:
        frame = decode(Job(path, (Request(Frames(), Fit(999, 999, "shrink"), (0,)),)))[0][0][0]
        Image.fromarray(frame).save(folder / f"{path.parent.name}.png")
    return folder


def features(stills, tmp_path, kind="clip", **options):
    zsar.extract(
        stills, features=[kind], frames=1, cache=tmp_path / "cache", out=tmp_path / "out.h5", **options
    )
    return zsar.load_features(tmp_path / "out.h5", kind)[1][:, 0]


@torch.inference_mode()
def reference(model, stills):
    import open_clip

    name = f"local-dir:{find_backbone(model).folder}"
    network, transform = open_clip.create_model_from_pretrained(name)
    images = torch.stack([transform(Image.open(path)) for path in sorted(stills.iterdir())])
    tokens = open_clip.get_tokenizer(name)(SENTENCES)
    return unit(network.eval().encode_image(images).numpy()), unit(network.encode_text(tokens).numpy())


@pytest.mark.parametrize("model", ["clip-b16", "siglip2-b16"])
def test_published_model_matches_open_clip(model, stills, tmp_path):
    images, sentences = reference(model, stills)
    for precision, least in {"exact": 0.9999, "int8-v1": 0.99}.items():
        assert np.vecdot(features(stills, tmp_path, model=model, precision=precision), images).min() > least
    assert np.vecdot(text.embed(model, SENTENCES, Settings(cache=tmp_path)), sentences).min() > 0.9999


@pytest.mark.parametrize(
    "config",
    [
        {"quick_gelu": True},
        {"vision": {"image_size": 64, "layers": [1, 1, 1, 1], "width": 8, "head_width": 16}},
        {"vision": {"image_size": 64, "layers": 1, "width": 64, "patch_size": 8, "pool_type": "avg"}},
    ],
    ids=["plain ViT", "ResNet", "unusual ViT"],
)
def test_any_open_clip_model_matches(config, stills, tmp_path):
    model = f"local-dir:{write_open_clip(tmp_path / 'model', **config)}"
    assert np.vecdot(features(stills, tmp_path, model=model), reference(model, stills)[0]).min() > 0.9999


def test_built_in_architecture_gets_the_activation_of_its_weights():
    backbone = find_backbone("ViT-B-16:openai")
    assert backbone.layout == find_backbone("clip-b16").layout
    assert backbone.layout.quick_gelu


@torch.inference_mode()
def test_object_scores_match_timm(stills, tmp_path):
    import timm

    model = timm.create_model(f"local-dir:{hub_folder(DEFAULT)}", pretrained=True).eval()
    transform = timm.data.create_transform(**timm.data.resolve_model_data_config(model))
    best = (
        model(torch.stack([transform(Image.open(path)) for path in sorted(stills.iterdir())]))
        .softmax(1)
        .topk(KEPT)
    )
    rows = features(stills, tmp_path, "objects", precision="exact")
    assert rows[:, :5].tolist() == best.indices[:, :5].tolist()
    np.testing.assert_allclose(rows[:, KEPT:], best.values, rtol=0.01)
    lemmas = timm.data.ImageNetInfo("imagenet-21k-goog").index_to_description(12345)
    assert object_names()[12345] == lemmas.split(",")[0]


def test_int8_gives_the_same_rows_on_a_cpu_without_vnni(tiny_model, stills, tmp_path):
    options = "--model", tiny_model, "--precision", "int8-v1", "--frames", 1, "--out", "old.h5"
    command(
        sys.executable,
        "-m",
        "zsar",
        "extract",
        stills,
        *options,
        cwd=tmp_path,
        ONEDNN_MAX_CPU_ISA="AVX2",
        ZSAR_CACHE="old",
    )
    here = features(stills, tmp_path, model=tiny_model, precision="int8-v1")
    assert np.vecdot(here, zsar.load_features(tmp_path / "old.h5")[1][:, 0]).min() > 0.999


def test_changed_weights_preprocessing_recipe_or_decoder_reuse_no_row(tiny_model, tmp_path):
    folder = shutil.copytree(tiny_model.removeprefix("local-dir:"), tmp_path / "model")
    video = write_clip(tmp_path / "clip.mp4", 0)

    def computed(model=f"local-dir:{folder}", **options):
        return zsar.extract(video, model=model, cache=tmp_path / "cache", **options).computed

    assert (computed(tiny_model), computed()) == (1, 0)
    assert (computed(precision="int8-v1"), computed(decoder="decord")) == (1, 1)
    change_weights(folder)
    assert (computed(), computed()) == (1, 0)
    config = json.loads((folder / "open_clip_config.json").read_text())
    for pixels in ({"resize_mode": "squash"}, {"mean": [0.1, 0.2, 0.3]}):
        (folder / "open_clip_config.json").write_text(json.dumps(config | {"preprocess_cfg": pixels}))
        assert computed() == 1


@pytest.mark.parametrize("space", text.ON_OPENVINO)
def test_sentence_model_matches_its_library(space, tmp_path):
    from sentence_transformers import SentenceTransformer

    story = " ".join(object_names()[::60])
    sentences = ["", " Crêpe \t FLIPPING ", "太极 🥋", "a cat", "a dog", story[:300], story, *SENTENCES]
    model = SentenceTransformer(str(hub_folder(text.SENTENCE_MODELS[space])), device="cpu")
    assert len(model.tokenizer.tokenize(story)) > model.max_seq_length
    found = text.embed(space, sentences, Settings(cache=tmp_path, device="cpu"))
    np.testing.assert_allclose(found, model.encode(sentences, batch_size=1), atol=2e-6)


def test_cached_sentences_load_no_model(tmp_path, monkeypatch):
    first = text.embed("minilm", ["a dog", "a puppy", "a tax form"], Settings(cache=tmp_path))
    assert first[0] @ first[1] > first[0] @ first[2]
    monkeypatch.delattr(text, "_tower")
    assert (text.embed("minilm", ["a tax form", "a dog"], Settings(cache=tmp_path)) == first[[2, 0]]).all()
