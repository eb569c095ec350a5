"""Check that the ST-GCN can learn: train it with labels on JHMDB's annotated joints; test on split 1.

    ZSAR_TEST_DATA=DIR python benchmarks/stgcn_supervised.py

DIR/skeletons/jhmdb_joints.npz holds `joints` (frames, 15, 2) cut by `lengths`, `labels` and `split1_is_test`.
"""

import argparse
import os
import time
from pathlib import Path

import numpy as np

from zsar.models.three_stream import skeleton_net
from zsar.models.three_stream.motion import StGcnParams
from zsar.schema import Floats

OPENPOSE_ORDER = [2, 0, 3, 7, 11, 4, 8, 12, 5, 9, 13, 6, 10, 14]


def openpose(joints: Floats) -> Floats:
    """JHMDB's 15 joints as one person without eyes or ears, (frames, 108)."""
    persons = np.zeros((len(joints), 2, 18, 3), np.float32)
    persons[:, 0, :14, :2] = joints[:, OPENPOSE_ORDER]
    persons[:, 0, :14, 2] = 1
    return persons.reshape(len(joints), -1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=StGcnParams().steps)
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    if "ZSAR_TEST_DATA" not in os.environ:
        parser.error("set ZSAR_TEST_DATA to the folder that holds skeletons/jhmdb_joints.npz")
    data = np.load(Path(os.environ["ZSAR_TEST_DATA"]) / "skeletons" / "jhmdb_joints.npz")
    clips = np.split(data["joints"], data["lengths"].cumsum()[:-1])
    skeletons = np.fromiter(map(openpose, clips), object)
    labels, test = np.unique(data["labels"], return_inverse=True)[1], data["split1_is_test"]
    params = StGcnParams(steps=arguments.steps)
    print(f"{(~test).sum()} training and {test.sum()} test clips of {labels.max() + 1} classes; {params}")
    for seed in range(arguments.seeds):
        start = time.process_time()
        weights = skeleton_net.train(params, skeletons[~test], labels[~test], seed)
        features = skeleton_net.features(params, weights, skeletons[test])[:, : params.widths[-1]]
        logits = features @ weights["last layer/weight"].T + weights["last layer/bias"]
        top1 = (logits.argmax(axis=1) == labels[test]).mean()
        print(f"seed {seed}: top-1 {top1:.1%}, {time.process_time() - start:.1f} CPU seconds")


if __name__ == "__main__":
    main()
