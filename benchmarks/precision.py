"""Compares `fast` with `exact` on a folder of class folders: the frames' cosines, and each method's top-1."""

import argparse
import tempfile
from pathlib import Path

import numpy as np

import zsar
from zsar.datasets.descriptions import builtin_descriptions
from zsar.datasets.listing import list_dataset
from zsar.datasets.sentences import class_sentences
from zsar.encoders.text import embed
from zsar.models.base import MAIN, Classes, TextSpace, Videos
from zsar.models.best import Zsar
from zsar.models.frozen import Clip, SpClipFrozen
from zsar.settings import Settings

METHODS = {"clip": Clip(), "sp-clip-frozen": SpClipFrozen(), "zsar": Zsar(video=["clip"], transductive=False)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("videos", type=Path)
    parser.add_argument("--model", default="siglip2-b16")
    options, features = parser.parse_args(), {}
    listing = list_dataset(options.videos, None)
    with tempfile.TemporaryDirectory() as folder:
        for tier in ("exact", "fast"):
            zsar.extract(options.videos, model=options.model, precision=tier, out=f"{folder}/out.h5")
            ids, features[tier] = zsar.load_features(f"{folder}/out.h5")
    cosines = np.vecdot(features["exact"], features["fast"])
    print(f"cosine: mean {cosines.mean():.4f}, least {cosines.min():.4f}")
    labels = [listing.classes.index(id_.partition("/")[0]) for id_ in ids]
    sentences = class_sentences(listing.classes, builtin_descriptions(listing.classes))
    text = TextSpace(embed(options.model, sentences.sentences.tolist(), Settings.load()), *sentences)
    classes, every = Classes(listing.classes, {"clip": text}), np.arange(len(listing.classes))
    for name, method in METHODS.items():
        scores = {
            tier: method.score({}, Videos({"clip": own}), classes, every)[MAIN]
            for tier, own in features.items()
        }
        print(name, *(f"{tier} {100 * np.mean(own.argmax(1) == labels):.2f}" for tier, own in scores.items()))


if __name__ == "__main__":
    main()
