"""Settings and fixtures that every test shares."""

import os
from pathlib import Path

import pytest
from hypothesis import settings
from tiny import write_open_clip

settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    """Keep the developer's own cache and cluster out of the tests."""
    for name in os.environ.keys() - {"ZSAR_TEST_DATA", "ZSAR_HOME"}:
        if name.startswith("ZSAR_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))


@pytest.fixture(scope="session")
def real_data():
    """The folder of public research data that ZSAR_TEST_DATA names."""
    if not os.environ.get("ZSAR_TEST_DATA"):
        pytest.skip("ZSAR_TEST_DATA is not set")
    return Path(os.environ["ZSAR_TEST_DATA"]).absolute()


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """The name of a small open_clip model with seeded weights."""
    return f"local-dir:{write_open_clip(tmp_path_factory.mktemp('tiny-model'))}"
