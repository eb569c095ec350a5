"""An open project: its parameters, its settings, and where its files are."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

from zsar.errors import ZsarError
from zsar.extraction.plan import Kind
from zsar.project import yamlfile
from zsar.project.params import Params
from zsar.registry import load_plugins
from zsar.schema import Section
from zsar.settings import Settings

Block = TypeVar("Block", bound=Section)

PARAMS = "params.yaml"
DOWNLOAD = "download:"


@dataclass(frozen=True)
class Project:
    folder: Path
    """Where the stages read and write."""
    root: Path
    """The user's own folder. It differs where `dvc exp run` works in a temporary copy."""
    params: Params
    settings: Settings
    plugins: tuple[Path, ...]

    @classmethod
    def open(cls, folder: Path | None = None, root: Path | None = None, **settings: Any) -> Self:
        """The project in `folder`, or the one whose stage is running."""
        root = (root or folder or Path(os.environ.get("DVC_ROOT", ""))).absolute()
        folder = (folder or Path()).absolute()
        if not (folder / PARAMS).is_file():
            raise ZsarError(f"{folder} has no {PARAMS}, so it is no project; make one with `zsar init`")
        plugins, document = load_plugins(folder / "plugins"), yamlfile.parse(folder / PARAMS)
        try:
            params = Params.of(document)
        except ZsarError as error:
            raise ZsarError(f"{PARAMS}: {error}") from error
        return cls(folder, root, params, Settings.load(root, **settings), (*plugins,))

    def locate(self, written: Path | str, download: bool = True) -> Path:
        """A path from params.yaml, which is relative to the project, or `download:NAME`."""
        if (name := str(written).removeprefix(DOWNLOAD)) != str(written):
            from zsar.downloads import fetch, location

            return fetch(name) if download else location(name)
        path = Path(written).expanduser()
        return self.folder / path if (self.folder / path).exists() else self.root / path

    def resolved(self, block: Block) -> Block:
        """A block of parameters with each of its paths located."""
        changes: dict[str, Any] = {}
        for key, value in block:
            if isinstance(value, Path | Section):
                changes[key] = self.locate(value) if isinstance(value, Path) else self.resolved(value)
            elif isinstance(value, str) and value.startswith("local-dir:"):
                changes[key] = f"local-dir:{self.locate(value.removeprefix('local-dir:'))}"
        return block.model_copy(update=changes)

    def kind(self, name: str) -> Kind:
        encoder = self.resolved(self.params.features[name])
        return Kind.of(encoder, self.params.decoding.decoder, self.settings.caches)

    def text_encoder(self, space: str) -> Any:
        """As `Params.text_encoder`, with its files located."""
        encoder = self.params.text_encoder(space)
        if isinstance(encoder, Section):
            return self.resolved(encoder)
        return encoder if encoder == space else dict(self.resolved(self.params.features[space]))["model"]

    def read(self, path: str) -> Any:
        """One of the JSON files that stages pass on."""
        return json.loads((self.folder / path).read_bytes())

    def write(self, path: str, value: Any) -> None:
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f"{path}.partial"
        draft.write_text(json.dumps(value, indent=0, sort_keys=True))
        draft.replace(self.folder / path)
