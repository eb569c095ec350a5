"""What produced a table: the parameters that were used, and the weights behind each kind of feature."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from zsar import hdf
from zsar.encoders.image import ImageEncoder
from zsar.project.params import Params
from zsar.project.workspace import Project


def feature_columns(params: Params, models: Sequence[str]) -> tuple[str, int, str]:
    """The backbone, frames and precision of a row. Those of several kinds are joined with +."""
    encoders = [params.features[kind] for model in models for kind in params.needs(model).kinds]
    blocks = [dict(encoder) for encoder in encoders]
    names = [
        block.get("model") or block.get("estimator") or e.kind
        for e, block in zip(encoders, blocks, strict=True)
    ]
    recipes = [block.get("precision", "fp32") for block in blocks]
    first = encoders[0]
    frames = getattr(first.sampling, "limit", first.samples * getattr(first.sampling, "length", 1))
    return (
        "+".join(dict.fromkeys(name.rpartition("/")[2] for name in names)),
        frames,
        "+".join(dict.fromkeys(recipes)),
    )


def provenance(project: Project, dataset: str) -> dict[str, Any]:
    params = project.params
    blocks = {**params.models, **params.fusion}
    used = {
        "dataset": params.datasets[dataset],
        "splits": params.splits,
        "decoding": params.decoding,
        "text": params.text,
        **({"graph": params.graph} if params.needs(*params.used_models).graph else {}),
        **{f"features.{kind}": params.features[kind] for kind in params.used_kinds if kind != "thumbnail"},
        **{name: blocks[name] for name in dict.fromkeys([*params.used_models, *params.methods])},
    }
    weights: dict[str, Any] = {}
    for name in params.used_kinds:
        kind = project.kind(name)
        if digest := kind.table.identity.get("weights"):
            weights[name] = {"sha256": digest}
        if isinstance(kind.encoder, ImageEncoder):
            weights[name]["revision"] = kind.encoder.network().weights.parent.name
    spaces = project.read("fingerprints/embed_text.json")[0]
    weights |= {
        f"text space {name}": {"sha256": own.get("weights") or own["path"]} for name, own in spaces.items()
    }
    described = project.read(f"index/{dataset}/descriptions.json")
    classes = project.read(f"index/{dataset}/labels.json")["classes"]
    graph = hdf.load(project.folder / f"graphs/{dataset}.h5")
    ruled = sorted({classes[number] for number in graph.get("rule_actions", ())})
    return {
        "zsar": version("zsar"),
        "classes without a description": [name for name in classes if name not in described],
        "weights": weights,
        **({"ruled_classes": ruled} if ruled else {}),
        "parameters": {name: block.model_dump(mode="json") for name, block in used.items()},
    }
