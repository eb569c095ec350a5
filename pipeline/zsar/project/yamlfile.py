"""Reading and changing params.yaml by the same rules as DVC, which are YAML 1.2's."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError

from zsar.errors import ZsarError


def parse(source: Path | str, keep_comments: bool = False) -> Any:
    try:
        return YAML(typ="rt" if keep_comments else "safe").load(source)
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{source}, line {mark.line + 1}" if mark and isinstance(source, Path) else source
        reason = getattr(error, "problem", None) or "it is not UTF-8 text"
        raise ZsarError(f"{where} is not valid YAML: {reason}") from error


def overlay(document: dict[str, Any], changes: Mapping[str, Any]) -> None:
    """Merge nested `changes` into `document`. Lists are replaced whole."""
    for key, value in changes.items():
        if isinstance(value, Mapping) and isinstance(document.get(key), dict):
            overlay(document[key], value)
        else:
            document[key] = value


def assignments(texts: Iterable[str]) -> dict[str, Any]:
    """Options such as `models.sp-clip.epochs=5`, as nested changes."""
    changes: dict[str, Any] = {}
    for text in texts:
        key, equals, written = text.partition("=")
        if not equals or not all(parts := key.strip().split(".")):
            raise ZsarError(f"cannot read --set {text}; write it as key=value, as in splits.count=5")
        value = parse(written)
        for part in reversed(parts):
            value = {part: value}
        overlay(changes, value)
    return changes


def write(path: Path, document: Any) -> None:
    writer = YAML()
    writer.width = 4096
    writer.indent(sequence=4, offset=2)
    writer.representer.add_representer(
        type(None), lambda self, _: self.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    writer.representer.add_representer(
        list, lambda self, items: self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=True)
    )
    writer.dump(document, path)
