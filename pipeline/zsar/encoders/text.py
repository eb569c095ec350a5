"""Cached sentence embeddings, from an image-text model's text tower or from sentence-transformers."""

import hashlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from zsar.encoders.backbones import Backbone, find_backbone, is_backbone
from zsar.encoders.devices import pick_device
from zsar.encoders.engines.cpu import sentence_text, siglip_text
from zsar.encoders.hub import CONFIGS, hub_folder, model_digest
from zsar.progress import progress
from zsar.schema import Floats
from zsar.settings import Settings
from zsar.store.table import Table, Writer, row_keys

VERSION = 1
BATCH_CHARACTERS = 4096
CHUNK = 256
"""The fewest sentences that a tower gets at once. It divides them into batches itself."""

SENTENCE_MODELS = {
    "minilm": "sentence-transformers/all-MiniLM-L6-v2",
    "mpnet": "sentence-transformers/all-mpnet-base-v2",
    "bert": "google-bert/bert-base-uncased",
    "roberta": "FacebookAI/roberta-base",
}
ON_OPENVINO = ("minilm", "mpnet")

Tower = Callable[[Sequence[str]], Floats]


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


def _open_clip_tower(backbone: Backbone, device: str) -> Callable[[Sequence[str]], Any]:
    model, tokenize = backbone.load(), _tokenizer(backbone)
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


def _tokenizer(backbone: Backbone) -> Any:
    import open_clip

    return open_clip.get_tokenizer(f"local-dir:{backbone.folder}")


def _sentence_tower(folder: Path, device: str) -> Callable[[Sequence[str]], Any]:
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging

    logging.disable_progress_bar()
    logging.set_verbosity_error()
    model = SentenceTransformer(str(folder), device=device, local_files_only=True)
    return lambda sentences: model.encode(
        list(sentences), batch_size=len(sentences), convert_to_tensor=True, show_progress_bar=False
    )


def _with_torch(tower: Callable[[Sequence[str]], Any], threads: int) -> Tower:
    import torch

    @torch.inference_mode()
    def encode(sentences: Sequence[str]) -> Floats:
        torch.set_num_threads(threads)
        size = 1 + BATCH_CHARACTERS // (max(map(len, sentences)) + 16)
        batches = (sentences[start : start + size] for start in range(0, len(sentences), size))
        return torch.cat([*map(tower, batches)]).float().cpu().numpy()

    return encode


@lru_cache(maxsize=1)
def _tower(space: str, device: str, threads: int, weights: str) -> Tower:
    if not is_backbone(space):
        if device == "cpu" and space in ON_OPENVINO:
            return sentence_text(_sentence_folder(space), threads)
        return _with_torch(_sentence_tower(_sentence_folder(space), device), threads)
    backbone = find_backbone(space)
    if device == "cpu" and backbone.siglip_text:
        tower, tokenize = siglip_text(backbone.weights, *backbone.siglip_text, threads), _tokenizer(backbone)
        return lambda sentences: tower(tokenize(list(sentences)).numpy())
    return _with_torch(_open_clip_tower(backbone, device), threads)


def embed(space: str, sentences: Sequence[str], settings: Settings) -> Floats:
    """(sentences, width) vectors of length 1. Only sentences new to the cache load the model."""
    table = Table(settings.caches, identity(space), space)
    keys = row_keys([hashlib.sha256(sentence.encode()).hexdigest() for sentence in sentences]).ravel()
    rows = list(table.read(keys))
    new = {sentence: key for sentence, key, row in zip(sentences, keys, rows, strict=True) if row is None}
    if new:
        tower = _tower(space, pick_device(settings.device), settings.threads, table.identity["weights"])
        queue, size = sorted(new, key=len), max(CHUNK, len(new) // 20)
        with Writer(table) as writer, progress(space, "text", len(new)) as bar:
            while queue:
                chunk, queue = queue[-size:], queue[:-size]
                for sentence, vector in zip(chunk, tower(chunk), strict=True):
                    writer.add(new[sentence], vector[None] / np.linalg.norm(vector))
                bar.update(len(chunk))
        rows = list(table.read(keys))
    return np.concatenate([np.asarray(row, np.float32) for row in rows])
