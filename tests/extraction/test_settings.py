"""Where settings come from."""

import pytest

from zsar.errors import ZsarError
from zsar.settings import Settings


def test_each_source_overrides_the_one_before(tmp_path, monkeypatch):
    monkeypatch.setattr("zsar.settings.user_config_path", lambda _: tmp_path / "user")
    (tmp_path / "user").mkdir()
    (tmp_path / "user/zsar.toml").write_text("workers = 1\nthreads = 1\nbatch_size = 1\ndecode_timeout = 1")
    (tmp_path / "zsar.toml").write_text("workers = 2\nthreads = 2\nbatch_size = 2\ncache = 'é'", "utf-8-sig")
    monkeypatch.setenv("ZSAR_WORKERS", "3")
    monkeypatch.setenv("ZSAR_THREADS", "3")
    found = Settings.load(tmp_path, workers=4, threads=None)
    assert (found.decode_timeout, found.batch_size, found.threads, found.workers) == (1, 2, 3, 4)
    assert found.cache == tmp_path / "é"


def test_an_empty_variable_turns_the_queue_off(tmp_path, monkeypatch):
    (tmp_path / "zsar.toml").write_text("queue = 'slurm'")
    assert Settings.load(tmp_path).is_distributed
    monkeypatch.setenv("ZSAR_QUEUE", "")
    assert not Settings.load(tmp_path).is_distributed


def test_a_read_only_cache_that_is_not_there(tmp_path, monkeypatch, caplog):
    (tmp_path / "there").mkdir()
    monkeypatch.setenv("ZSAR_READ_ONLY_CACHES", "there:typo:")
    assert Settings.load(tmp_path).read_only_caches == (tmp_path / "there", tmp_path / "typo")
    assert [str(tmp_path / "typo") in message for message in caplog.messages] == [True]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("worker = 2", "did you mean 'workers'"),
        ("queue = slurm", "not valid TOML"),
        ("device = 'gpu'", "'device'"),
    ],
)
def test_mistakes(tmp_path, text, words):
    (tmp_path / "zsar.toml").write_text(text)
    with pytest.raises(ZsarError, match=words):
        Settings.load(tmp_path)
