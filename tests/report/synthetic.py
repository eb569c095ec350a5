"""Made-up results: methods of known skill, on classes that come in confusable pairs."""

import numpy as np

from zsar.evaluation.results import Embedding, Ranking, Results, Row, Sweep, Trial

SPACES = ("clip", "minilm", "mpnet")
SP_CLIP = [("clip", "", 2.0), ("sp-clip-frozen", "", 2.3), ("sp-clip", "", 2.4)]
EVERY_METHOD = [
    *SP_CLIP,
    *[("two-stream-gcn", v, 1.5 + n / 20) for n, v in enumerate(["objects only", "no edges", ""])],
    ("two-stream-gcn", "rules (assisted)", 1.7),
    *[("motion", v, 0.6 if v else 0.7) for v in ("", *SPACES)],
    *[("three-stream-gcn", v, 1.7 if v else 1.8) for v in ("", *SPACES, "oracle w")],
    *[(method, "", 1.0) for method in ("eszsl", "dap", "iap")],
    *[
        ("zsar", v, 2.6 if v else 2.8)
        for v in ("", "no frame weights", "no objects", "no motion", "no centring")
    ],
    ("zsar", "transductive", 3.0),
]
UNTRAINED = ("clip", "sp-clip-frozen", "zsar")


def make_trial(protocol, labels, count, random):
    everything = np.arange(count)
    seen = np.sort(random.permutation(count)[: 0 if protocol == "all-classes" else count // 2])
    tested = ~np.isin(labels, seen)
    if protocol == "generalized":
        tested |= np.arange(len(labels)) % 5 == 0
    candidates = everything if protocol == "generalized" else np.setdiff1d(everything, seen)
    return Trial(seen, candidates, np.flatnonzero(~tested), np.flatnonzero(tested))


def make_results(
    classes=6, videos=60, splits=3, methods=SP_CLIP, protocols=("all-classes", "half"), **fields
) -> Results:
    names = [f"action {n}" for n in range(classes)] if isinstance(classes, int) else classes
    count, random = len(names), np.random.default_rng(0)
    labels = np.arange(videos) * count // videos
    trials = {
        protocol: [
            make_trial(protocol, labels, count, random)
            for _ in range(1 if protocol == "all-classes" else splits)
        ]
        for protocol in protocols
    }
    signal = np.eye(count)[labels] + 0.6 * np.eye(count)[np.minimum(labels ^ 1, count - 1)]
    shared, rows = random.normal(size=signal.shape), []
    for method, variant, skill in methods:
        scores = skill * signal + 0.7 * shared + 0.4 * random.normal(size=signal.shape)
        if method == "motion":
            scores[::9] = 0
        variant, setting = ("", variant) if variant == "transductive" else (variant, "inductive")
        for protocol in protocols:
            if protocol != "all-classes" or method in UNTRAINED:
                rankings = [
                    Ranking.of(scores[t.test][:, t.candidates], t.candidates) for t in trials[protocol]
                ]
                rows.append(Row(method, variant, "siglip2-b16", 8, "fp32", protocol, setting, rankings))
    if any(method == "three-stream-gcn" for method, _, _ in methods):
        weights, test = np.arange(21, dtype=np.float32) / 10, trials["half"][0].test
        top1 = 50 - 4 * (weights - random.uniform(0, 1, (splits, 1))) ** 2 + random.normal(0, 3, (splits, 1))
        fields["sweeps"] = {
            "half": Sweep(weights, top1.astype(np.float32), random.choice(weights[:8], splits))
        }
        points = {s: (random.normal(size=(count, 384))[labels[test]], labels[test]) for s in SPACES}
        fields["embeddings"] = {
            space: Embedding((centres + random.normal(0, 4, centres.shape)).astype(np.float32), truth)
            for space, (centres, truth) in points.items()
        }
    ids = [f"{names[label]}/v_{video:05}.avi" for video, label in enumerate(labels)]
    given = {"name": "toy", "title": "Toy (synthetic)", "ids": ids, "groups": np.arange(videos) // 2} | fields
    return Results(classes=names, labels=labels, trials=trials, rows=rows, **given)
