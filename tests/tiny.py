"""Small seeded models in their real formats, so that tests run the real code in moments."""

import json

import numpy as np
from safetensors.numpy import load_file, save_file

WEIGHTS = "open_clip_model.safetensors"


def write_open_clip(folder, vision=None, **model):
    """An open_clip folder, to be named `local-dir:FOLDER`."""
    import open_clip
    import torch

    config = {
        "embed_dim": 32,
        "vision_cfg": vision
        or {"image_size": 64, "layers": 3, "width": 64, "patch_size": 8, "head_width": 32},
        "text_cfg": {"context_length": 48, "vocab_size": 49408, "width": 16, "heads": 2, "layers": 1},
    } | model
    torch.manual_seed(0)
    folder.mkdir(parents=True, exist_ok=True)
    state = open_clip.CLIP(**config).state_dict()
    noisy = {
        name: value + (0.02 * torch.randn(value.shape)).to(value.dtype) for name, value in state.items()
    }  # no zero biases
    save_file({name: value.numpy() for name, value in noisy.items()}, folder / WEIGHTS)
    (folder / "open_clip_config.json").write_text(json.dumps({"model_cfg": config}))
    return folder


def change_weights(folder):
    weights = load_file(folder / WEIGHTS)
    weights["visual.proj"] = weights["visual.proj"][::-1].copy()
    save_file(weights, folder / WEIGHTS)


def write_clip(path, seed, frames=20):
    """A short video of its own, with no two frames alike. Seeds with the same tens digit look alike."""
    from zsar.video.write import write_video

    base = np.random.default_rng(seed // 10).integers(0, 200, (4, 4, 3))
    blocks = base + np.random.default_rng(seed).integers(0, 56, (frames, 4, 4, 3))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_video(path, blocks.astype(np.uint8).repeat(16, 1).repeat(16, 2), 10)
    return path
