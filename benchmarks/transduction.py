"""Compares `zsar`'s transductive and inductive top-1 on batches of a project's videos. All labels compete."""

import argparse
from pathlib import Path

import numpy as np

from zsar.models.base import MAIN, Videos
from zsar.models.best.method import TRANSDUCTIVE
from zsar.project.inputs import Splits, read_classes, read_features
from zsar.project.workspace import Project


def batch(labels, chance, size, classes, falling):
    """With `falling`, the k-th class is drawn 1/k as often as the first, as far as it has videos."""
    shares = np.zeros(labels.max() + 1)
    shares[chance.permutation(len(shares))[:classes]] = 1 / np.arange(1, classes + 1) ** falling
    odds = (shares / np.bincount(labels))[labels]
    return chance.choice(len(labels), min(size, np.count_nonzero(odds)), replace=False, p=odds / odds.sum())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    project = Project.open(parser.parse_args().project)
    method, dataset = project.params.models["zsar"], next(iter(project.params.datasets))
    splits, classes = Splits.load(project, dataset), read_classes(project, dataset, method.needs())
    videos = Videos({kind: read_features(project, dataset, kind, splits.ids) for kind in method.video})
    count, chance = len(splits.classes), np.random.default_rng(1)
    cases = {
        "64 videos of 5 classes": (50, 64, 5, 0),
        "1,000 videos, sizes falling as 1/k, half of the classes absent": (5, 1000, count // 2, 1),
        "32 videos of 1 class": (50, 32, 1, 0),
        "64 videos of any class": (50, 64, count, 0),
        "256 videos of any class": (10, 256, count, 0),
        "512 videos of any class": (10, 512, count, 0),
    }
    for name, (repeats, *shape) in cases.items():
        top1 = []
        for rows in (batch(splits.labels, chance, *shape) for _ in range(repeats)):
            scores = method.score({}, videos.take(rows), classes, np.arange(count))
            top1.append(
                [np.mean(scores[row].argmax(1) == splits.labels[rows]) for row in (MAIN, TRANSDUCTIVE)]
            )
        inductive, transductive = 100 * np.mean(top1, axis=0)
        print(f"{name} ({repeats} batches): inductive {inductive:.1f}, transductive {transductive:.1f}")


if __name__ == "__main__":
    main()
