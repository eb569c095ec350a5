"""Fetching models ahead of a run, for compute nodes that have no network."""

from pathlib import Path

from zsar.encoders import objects
from zsar.encoders.backbones import BACKBONES, find_backbone, is_backbone
from zsar.encoders.hub import hub_folder
from zsar.encoders.text import SENTENCE_MODELS

MODELS = {**BACKBONES, "objects": objects.DEFAULT, **SENTENCE_MODELS}


def fetch_model(name: str) -> Path:
    """The folder of a model, by its short name or its name on the hub."""
    return find_backbone(name).folder if is_backbone(name) else hub_folder(MODELS.get(name, name))
