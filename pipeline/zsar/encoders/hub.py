"""Finding a model's files. Once they are downloaded, nothing here touches the network."""

import logging
import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from zsar.errors import ZsarError
from zsar.settings import home
from zsar.store.digests import file_digest
from zsar.store.table import digest_of

log = logging.getLogger(__name__)

CONFIGS = ("*.json", "*.txt", "*.model")
WEIGHTS = ("*.safetensors", "*.bin", "*.pth", "*.pt")


def weight_files(folder: Path) -> list[Path]:
    """The weights in a folder, in the safest format that it has."""
    return next((files for pattern in WEIGHTS if (files := sorted(folder.glob(pattern)))), [])


def hub_folder(repo: str) -> Path:
    """A Hugging Face model, at the revision that this user first downloaded."""
    link = home() / "hub" / quote(repo, safe="")
    if weight_files(link):
        return link.resolve()
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import snapshot_download

    log.info("fetching %s", repo)
    for weights in ("*model*.safetensors", "*pytorch_model*.bin"):
        try:
            folder = Path(
                snapshot_download(
                    repo,
                    allow_patterns=[*CONFIGS, weights],
                    ignore_patterns=["onnx/*", "openvino/*", "coreml/*"],
                )
            )
        except Exception as error:  # the hub's errors share no base class
            raise ZsarError(
                f"cannot fetch the model '{repo}' ({type(error).__name__}); check its name, and on an "
                "offline node first run `zsar download` with it where there is a network"
            ) from error
        if weight_files(folder):
            link.parent.mkdir(parents=True, exist_ok=True)
            if not weight_files(link):
                link.unlink(missing_ok=True)
            with suppress(FileExistsError):
                link.symlink_to(folder)
            return folder
    raise ZsarError(f"the model '{repo}' has no weights in safetensors or PyTorch format")


def model_digest(folder: Path, configs: tuple[str, ...]) -> str:
    """One digest for a model's weights and for those of its other files that match `configs`."""
    paths = [*weight_files(folder), *sorted({path for pattern in configs for path in folder.glob(pattern)})]
    return digest_of([file_digest(path) for path in paths])
