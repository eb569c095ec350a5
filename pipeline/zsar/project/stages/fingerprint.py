"""A small file for each stage, which changes when the code, weights or users' files behind it do."""

import hashlib
from importlib.metadata import version
from pathlib import Path
from typing import Any

import zsar
from zsar.encoders import text
from zsar.models.base import Fusion, Method
from zsar.project.workspace import Project
from zsar.schema import Section
from zsar.store.digests import file_digest
from zsar.store.table import digest_of

LIBRARY = Path(zsar.__file__).parent


def run(project: Project) -> None:
    """Check params.yaml, fetch the models that it needs, and write fingerprints/."""
    params = project.params
    prints: dict[str, Any] = {f"extract/{name}": None for name in params.features}
    prints |= {f"train/{name}": None for name in params.models}  # None: no listed method needs it
    for name in params.used_kinds:
        kind = project.kind(name)
        prints[f"extract/{name}"] = {"identity": kind.table.identity, "samples": kind.encoder.samples}
    for name in params.used_models:
        code = _code(
            "project/stages/train.py", "project/inputs.py", "project/outcomes.py", "evaluation/trials.py"
        )
        prints[f"train/{name}"] = [code, _model(project, params.models[name])]
    spaces = {space: _space(project, space) for space in params.used_spaces}
    prints["embed_text"] = [spaces, _code("project/stages/embed_text.py", "knowledge/word_vectors.py")]
    prints["build_graph"] = None
    if params.needs(*params.used_models).graph:
        code = _code("project/stages/build_graph.py", "knowledge/*.py", "models/base.py", "models/*/texts.py")
        scorer = params.text_encoder(params.graph.scorer)
        towers = [
            spaces[params.graph.space],
            scorer != params.graph.scorer and _space(project, params.graph.scorer),
        ]
        prints["build_graph"] = [code, towers, _block(project, params.graph)]
    prints["split"] = _code("project/stages/split.py", "evaluation/protocols.py", "datasets/benchmarks.py")
    prints["plan"] = [
        _code("project/stages/plan.py"),
        {name: repr(params.needs(name)) for name in params.used_models},
    ]
    fusions = {name: _model(project, params.fusion[name]) for name in params.methods if name in params.fusion}
    weights = {name: prints[f"extract/{name}"]["identity"].get("weights") for name in params.used_kinds}
    code = _code("project/stages/evaluate.py", "project/provenance.py", "evaluation/results.py")
    prints["evaluate"] = [code, fusions, weights, version("zsar")]
    prints["report"] = _code("project/stages/report.py", "evaluation/*.py", "report/**/*.*")
    for name, value in prints.items():
        project.write(f"fingerprints/{name}.json", value)


def _code(*patterns: str) -> str:
    paths = {path for pattern in patterns for path in LIBRARY.glob(pattern) if path.suffix != ".pyc"}
    return _contents(sorted(paths))


def _contents(paths: list[Path]) -> str:
    return digest_of([hashlib.sha256(path.read_bytes()).hexdigest() for path in paths])


def _block(project: Project, block: Section) -> dict[str, Any]:
    """Its values, with the content of each file in place of its path."""
    values = project.resolved(block).model_dump(mode="json")
    for key, value in project.resolved(block):
        if isinstance(value, Path | Section):
            values[key] = file_digest(value) if isinstance(value, Path) else _block(project, value)
    return values


def _model(project: Project, model: Method | Fusion) -> list[Any]:
    module = type(model).__module__.split(".")
    own = _code(f"models/{module[2]}/*.py") if module[0] == "zsar" else _contents([*project.plugins])
    return [type(model).__name__, _block(project, model), _code("models/*.py"), own]


def _space(project: Project, space: str) -> dict[str, Any]:
    encoder = project.text_encoder(space)
    return text.identity(encoder) if isinstance(encoder, str) else _block(project, encoder)
