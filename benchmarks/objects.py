"""Times the object classifier, and embedding the object names, against their libraries' plain use."""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import torch

import zsar
from zsar.encoders import text
from zsar.encoders.backbones import find_backbone, is_backbone
from zsar.encoders.hub import hub_folder
from zsar.encoders.objects import DEFAULT, object_names
from zsar.models.base import unit
from zsar.settings import Settings
from zsar.video.files import find_videos


def seconds(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def plain_classifier(videos):
    """Returns a function of the batch size and the videos. Loading the model is left out, to timm's gain."""
    import timm
    from plain_loop import Clips

    model = timm.create_model(f"local-dir:{hub_folder(DEFAULT)}", pretrained=True).eval()
    transform = timm.data.create_transform(**timm.data.resolve_model_data_config(model))

    def run(batch, paths):
        for clips in torch.utils.data.DataLoader(Clips(paths, 16, transform), batch):
            model(clips.flatten(0, 1)).softmax(1).topk(50)

    return run, min((1, 2, 4), key=lambda batch: seconds(run, batch, videos[:4]))


def plain_text(space):
    """As `plain_classifier`, for sentences."""
    if not is_backbone(space):
        from sentence_transformers import SentenceTransformer

        model = SentenceTransformer(str(hub_folder(text.SENTENCE_MODELS[space])))
        return lambda batch, names: model.encode(names, batch_size=batch)
    import open_clip

    backbone = find_backbone(space)
    model, tokenize = backbone.load(), open_clip.get_tokenizer(f"local-dir:{backbone.folder}")
    return lambda batch, names: [model.encode_text(part) for part in tokenize(names).split(batch)]


@torch.inference_mode()
def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("videos", type=Path)
    parser.add_argument("--every", type=int, default=8, help="use only every nth video")
    parser.add_argument("--spaces", nargs="*", default=["minilm", "clip-b16", "siglip2-b16"])
    parser.add_argument("--sample", type=int, default=128, help="names on which an image-text tower is timed")
    options = parser.parse_args()
    videos, names = find_videos(options.videos)[:: options.every], object_names()
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as cache:
        run, batch = plain_classifier(videos)
        zsar.extract(videos[0], features=["objects"], cache=first)
        plain, ours = (
            seconds(run, batch, videos),
            seconds(zsar.extract, videos, features=["objects"], cache=cache),
        )
        print(
            f"objects, {len(videos)} videos: timm {plain:.1f} s, zsar {ours:.1f} s, {plain / ours:.2f}x",
            flush=True,
        )
        for space in options.spaces:
            sample = np.random.default_rng(0).choice(names, options.sample, replace=False).tolist()
            sample, run = sample if is_backbone(space) else names, plain_text(space)
            trial = sample[:32] if is_backbone(space) else sample[:1024]
            batch = min(
                (16, 32) if is_backbone(space) else (32, 128, 512), key=lambda size: seconds(run, size, trial)
            )
            text.embed(space, ["load the model"], Settings(cache=Path(first)))
            where = Settings(cache=Path(cache))
            plain, ours = seconds(run, batch, sample), seconds(text.embed, space, sample, where)
            cosines = np.vecdot(unit(np.vstack([*run(batch, trial)])), text.embed(space, trial, where))
            print(
                f"{space}, {len(sample)} names: plain {plain:.1f} s, zsar {ours:.1f} s, {plain / ours:.2f}x, "
                f"least cosine {cosines.min():.6f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
