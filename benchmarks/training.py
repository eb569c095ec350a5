"""Times `sp-clip` against a plain PyTorch loop with the same schedule, and compares their accuracy.

    python benchmarks/training.py                     # synthetic features of UCF101's full size
    python benchmarks/training.py --project DIR       # the features of a project that has run

The loop gets every core for one split at a time. zsar runs one split on each core, as its stage does.
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import cross_entropy, normalize

from zsar.evaluation.protocols import Labelled, SplitParams
from zsar.evaluation.trials import one_thread_each, run_trial
from zsar.models.base import MAIN, Classes, Seen, TextSpace, Videos, unit
from zsar.models.sp_clip import SPREAD, SpClip, schedule
from zsar.project.inputs import Splits, read_classes, read_features
from zsar.project.workspace import Project
from zsar.settings import cores


def synthetic(rows=13_320, count=101, width=768):
    chance = np.random.default_rng(0)
    meanings, labels = unit(chance.normal(size=(count, width))), np.arange(rows) % count
    gap = unit(chance.normal(size=(2, width)))
    frames = unit(gap[0] + 0.12 * meanings[labels] + chance.normal(0, 0.04, (rows, width)))[:, None]
    text = TextSpace(unit(gap[1] + meanings), np.arange(count), np.full(count, "template"), None)
    return frames, Labelled(count, labels, np.arange(rows)), Classes([], {"clip": text})


def from_project(folder, method):
    project = Project.open(folder)
    splits = Splits.load(project, dataset := next(iter(project.params.datasets)))
    data = Labelled(len(splits.classes), splits.labels, splits.groups)
    return (
        read_features(project, dataset, "clip", splits.ids),
        data,
        read_classes(project, dataset, method.needs()),
    )


def plain_split(method, frames, data, classes, trial, seed):
    text = classes.text["clip"]
    pooled, texts = unit(frames.mean(axis=1)), torch.tensor(text.blend(text.chosen(None)))

    def tensors(seen):
        known, labels = np.unique(seen.labels, return_inverse=True)
        return torch.tensor(seen.videos["v"]), torch.tensor(labels), texts[known]

    def training(seen, epochs):
        videos, labels, own = tensors(seen)
        layers = [torch.nn.Linear(len(own.T), len(own.T), bias=False) for _ in range(2)]
        optimiser = torch.optim.SGD(
            [torch.nn.init.eye_(layer.weight) for layer in layers], method.learning_rate
        )
        chance = np.random.default_rng(seed)

        def cosines(videos, texts, kept=None):
            v, s = layers[0](videos), layers[1](texts)
            v, s = (v, s) if kept is None else (videos.lerp(v, kept), texts.lerp(s, kept))
            return normalize(v) @ normalize(s).T

        yield cosines
        for _ in range(epochs):
            for rows in torch.tensor(chance.permutation(len(labels))).split(method.batch_size):
                optimiser.zero_grad()
                cross_entropy(cosines(videos[rows], own) / method.temperature, labels[rows]).backward()
                optimiser.step()
            yield cosines

    def held_out_losses(inner, held):
        videos, labels, own = tensors(held)
        for cosines in training(inner, method.epochs):
            with torch.no_grad():
                logits = cosines(videos, own)
            yield float(cross_entropy(SPREAD * logits / logits.std(1, correction=0, keepdim=True), labels))

    seen = Seen(Videos({"v": pooled[trial.train]}), data.labels[trial.train], data.groups[trial.train], seed)
    halves = seen.hold_out_classes(0.5)
    folds = zip(held_out_losses(*halves), held_out_losses(*halves[::-1]), strict=True)
    epochs, kept = schedule(map(np.mean, folds), method.patience)
    *_, cosines = training(seen, epochs)
    return trial.candidates[
        cosines(torch.tensor(pooled[trial.test]), texts[trial.candidates], kept).argmax(1)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--project", type=Path)
    parser.add_argument("--splits", type=int, default=50)
    options, method = parser.parse_args(), SpClip(consistency=0)
    frames, data, classes = from_project(options.project, method) if options.project else synthetic()
    trials = [data.half(seen) for seen in SplitParams(count=options.splits).seen_classes(data.classes)]

    def plain():
        return [plain_split(method, frames, data, classes, trial, seed) for seed, trial in enumerate(trials)]

    def one(seed):
        return (
            run_trial(method, Videos({"clip": frames}), data, classes, trials[seed], seed)
            .rankings[MAIN]
            .classes[:, 0]
        )

    def ours():
        with one_thread_each(), ThreadPoolExecutor(cores()) as threads:
            return [*threads.map(one, range(len(trials)))]

    seconds = {}
    for name, work in {"plain loop": plain, "zsar": ours}.items():
        start = time.perf_counter()
        answers = work()
        seconds[name] = time.perf_counter() - start
        top1 = np.mean(
            [np.mean(best == data.labels[trial.test]) for best, trial in zip(answers, trials, strict=True)]
        )
        print(f"{name:12} {len(trials)} splits {seconds[name]:7.1f} s   top-1 {100 * top1:.2f}", flush=True)
    print(f"{seconds['plain loop'] / seconds['zsar']:.2f}x")


if __name__ == "__main__":
    main()
