"""Cached sentence embeddings, from an image-text model's text tower or from sentence-transformers."""

import hashlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from zsar.encoders.backbones import find_backbone, is_backbone
from zsar.encoders.devices import pick_device
from zsar.encoders.engines.cpu import siglip_text
from zsar.encoders.hub import CONFIGS, hub_folder, model_digest
from zsar.progress import progress
from zsar.schema import Floats
from zsar.settings import Settings
from zsar.store.table import Table, Writer, row_keys

VERSION = 1
BATCH_CHARACTERS = 4096

SENTENCE_MODELS = {
    "minilm": "sentence-transformers/all-MiniLM-L6-v2",
    "mpnet": "sentence-transformers/all-mpnet-base-v2",
    "bert": "google-bert/bert-base-uncased",
    "roberta": "FacebookAI/roberta-base",
}

Tower = Callable[[Sequence[str]], Any]


def is_space(name: str) -> bool:
    """A short name, an open_clip model, or a sentence-transformers model by hub name or absolute path."""
    return name in SENTENCE_MODELS or is_backbone(name) or "/" in name


def _sentence_folder(space: str) -> Path:
    return Path(space) if Path(space).is_absolute() else hub_folder(SENTENCE_MODELS.get(space, space))


def identity(space: str) -> dict[str, Any]:
    """What decides a sentence's vector. Fetches the model if need be."""
    if is_backbone(space):
        weights = find_backbone(space).digest(text=True)
    else:
        weights = model_digest(_sentence_folder(space), (*CONFIGS, "*/*.json", "*/*.safetensors", "*/*.bin"))
    return {"kind": "text", "weights": weights, "version": VERSION}


def _open_clip_tower(space: str, device: str, threads: int) -> Tower:
    import open_clip
    import torch

    backbone = find_backbone(space)
    tokenize = open_clip.get_tokenizer(f"local-dir:{backbone.folder}")
    if device == "cpu" and backbone.siglip_text:
        tower = siglip_text(backbone.weights, *backbone.siglip_text, threads)
        return lambda sentences: torch.from_numpy(tower(tokenize(list(sentences)).numpy()))
    model = backbone.load()
    del model.visual
    model.to(device)
    if getattr(model, "attn_mask", None) is None or model.text_pool_type != "argmax":
        return lambda sentences: model.encode_text(tokenize(list(sentences)).to(device))
    positions, mask = model.positional_embedding.data, model.attn_mask

    def encode(sentences: Sequence[str]) -> Any:
        """In a causal tower, the padding after the end token changes nothing, so it is cut off."""
        tokens = tokenize(list(sentences))
        length = int(tokens.argmax(dim=1).max()) + 1
        model.positional_embedding.data, model.attn_mask = positions[:length], mask[:length, :length]
        return model.encode_text(tokens[:, :length].to(device))

    return encode


def _sentence_tower(space: str, device: str) -> Tower:
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging

    logging.disable_progress_bar()
    logging.set_verbosity_error()
    model = SentenceTransformer(str(_sentence_folder(space)), device=device, local_files_only=True)
    return lambda sentences: model.encode(
        list(sentences), batch_size=len(sentences), convert_to_tensor=True, show_progress_bar=False
    )


@lru_cache(maxsize=1)
def _tower(space: str, device: str, threads: int, weights: str) -> Tower:
    return _open_clip_tower(space, device, threads) if is_backbone(space) else _sentence_tower(space, device)


def embed(space: str, sentences: Sequence[str], settings: Settings) -> Floats:
    """(sentences, width) vectors of length 1. Only sentences new to the cache load the model."""
    table = Table(settings.caches, identity(space), space)
    keys = row_keys([hashlib.sha256(sentence.encode()).hexdigest() for sentence in sentences]).ravel()
    rows = list(table.read(keys))
    new = {sentence: key for sentence, key, row in zip(sentences, keys, rows, strict=True) if row is None}
    if new:
        import torch

        torch.set_num_threads(settings.threads)
        tower = _tower(space, pick_device(settings.device), settings.threads, table.identity["weights"])
        queue = sorted(new, key=len)
        with Writer(table) as writer, torch.inference_mode(), progress(space, "text", len(new)) as bar:
            while queue:
                count = min(256, 1 + BATCH_CHARACTERS // (len(queue[-1]) + 16))
                batch, queue = queue[-count:], queue[:-count]
                vectors = torch.nn.functional.normalize(tower(batch).float()).cpu().numpy()
                for sentence, vector in zip(batch, vectors, strict=True):
                    writer.add(new[sentence], vector[None])
                bar.update(len(batch))
        rows = list(table.read(keys))
    return np.concatenate([np.asarray(row, np.float32) for row in rows])
