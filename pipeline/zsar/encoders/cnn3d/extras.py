"""Importing the OpenMMLab packages of an optional extra, also where OpenCV cannot load."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import NoReturn

from zsar.errors import ZsarError


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Around the imports of the extra `name`.

    Those packages import OpenCV, whose usual wheel needs the system's libGL, and read its constants.
    Nothing that we call uses it, so where it does not load they get a placeholder.
    """
    placeholder = _NoOpenCV("cv2")
    try:
        importlib.import_module("cv2")
    except ImportError:
        sys.modules["cv2"] = placeholder
    try:
        yield
    except ModuleNotFoundError as error:
        raise ZsarError(
            f"{error.name} is not installed; in zsar's source folder, run: pip install '.[{name}]'"
        ) from error
    finally:
        if sys.modules.get("cv2") is placeholder:
            del sys.modules["cv2"]


class _NoOpenCV(ModuleType):
    """Has every constant and every function, and fails when a function is called."""

    def __getattr__(self, name: str) -> "_NoOpenCV | int":
        if name.startswith("__"):
            raise AttributeError(name)
        return 0 if name.isupper() else _NoOpenCV(f"{self.__name__}.{name}")

    def __call__(self, *args: object, **kwargs: object) -> NoReturn:
        raise ZsarError(f"{self.__name__} needs OpenCV, which does not load; install the system's libGL")
