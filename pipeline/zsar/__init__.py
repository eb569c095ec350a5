"""Zero-shot action recognition. Each name loads its module when it is first used."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from zsar.api.extracting import extract, load_features
    from zsar.api.predicting import Prediction, predict
    from zsar.errors import ZsarError
    from zsar.extraction.run import Extraction
    from zsar.project.init import init
    from zsar.registry import register

__all__ = ["Extraction", "Prediction", "ZsarError", "extract", "init", "load_features", "predict", "register"]

_MODULES = {
    "Extraction": "extraction.run",
    "Prediction": "api.predicting",
    "ZsarError": "errors",
    "extract": "api.extracting",
    "init": "project.init",
    "load_features": "api.extracting",
    "predict": "api.predicting",
    "register": "registry",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'zsar' has no attribute '{name}'")
    return getattr(importlib.import_module(f"zsar.{_MODULES[name]}"), name)
