"""Extraction in one process."""

import os
import shutil
import sys

import numpy as np
import pytest
from tiny import change_weights

import zsar
from zsar.extraction import plan
from zsar.extraction.run import FailedVideosError
from zsar.store.shard import open_shard
from zsar.video import pool

# The real decoder, but it hangs on one name, and is killed the first time that it meets another.
FAULTY = """
import os, runpy, signal, time
from zsar.video import decode

def faulty(job, sound=decode.decode):
    if job.path.stem == "hang":
        time.sleep(100)
    if job.path.stem == "unlucky" and not job.path.with_suffix(".killed").exists():
        job.path.with_suffix(".killed").touch()
        os.kill(os.getpid(), signal.SIGKILL)
    if job.path.stem == "growing":
        frames = sound(job)
        job.path.write_bytes(b"more")
        return frames
    return sound(job)

decode.decode = faulty
runpy.run_module("zsar.video.child", run_name="__main__")
"""


def snapshot(folder):
    return {path: path.stat().st_ctime_ns for path in [folder, *folder.rglob("*")]}


def clip_shard(cache):
    [table] = [path.parent for path in cache.glob("v1/*/identity.json") if '"clip"' in path.read_text()]
    return min(table.glob("*.h5"))


def test_a_cached_run_reads_no_video_and_writes_the_same_bytes(extract, clean, tmp_path, monkeypatch):
    shutil.copytree(clean.parent, tmp_path / "cache")
    monkeypatch.delattr("zsar.store.digests._digest")
    monkeypatch.delattr("zsar.extraction.run.Worker")
    done = extract()
    assert (done.cached, done.computed, done.frames_encoded) == (24, 0, 0)
    assert (tmp_path / "out.h5").read_bytes() == clean.read_bytes()


def test_features_depend_on_no_other_video_and_copies_cost_nothing(extract, videos, clean, tmp_path):
    (folder := tmp_path / "few").mkdir()
    for name, source in {"a.mp4": "07.mp4", "b.MP4": "02.mp4", "c.mov": "07.mp4"}.items():
        shutil.copy(videos / source, folder / name)
    done = extract(folder, threads=1)
    assert (done.computed, done.cached, done.frames_encoded) == (2, 1, 16)
    ids, features = zsar.load_features(tmp_path / "out.h5")
    assert ids == ["a.mp4", "b.MP4", "c.mov"]
    assert np.array_equal(features, zsar.load_features(clean)[1][[7, 2, 7]])


def test_more_frames_encode_only_the_new_ones_and_other_weights_all(extract, videos, tiny_model, tmp_path):
    folder = shutil.copytree(tiny_model.removeprefix("local-dir:"), tmp_path / "model")
    model, video = f"local-dir:{folder}", videos / "00.mp4"
    assert [extract(video, frames=frames).frames_encoded for frames in (4, 8, 2)] == [4, 4, 0]
    assert extract(video, model=model).frames_encoded == 0
    change_weights(folder)
    assert extract(video, model=model).frames_encoded == 8


@pytest.mark.parametrize("part", ["index", "values", "values, noticed only on export"])
def test_a_damaged_shard_is_computed_again(extract, clean, tmp_path, monkeypatch, part):
    shard = clip_shard(shutil.copytree(clean.parent, tmp_path / "cache"))
    (found, entries), content = open_shard(shard), bytearray(shard.read_bytes())
    content[content.index(entries.tobytes()) if part == "index" else found.offset] ^= 1
    shard.write_bytes(content)
    if "export" in part:
        monkeypatch.setattr(plan, "CHECKED_ROWS", 0)
    assert extract().frames_encoded == {"index": len(entries), "values": 1}.get(part, 0)
    assert (tmp_path / "out.h5").read_bytes() == clean.read_bytes()
    monkeypatch.undo()
    assert extract().cached == 24


def test_a_read_only_cache_behind_a_writable_one(extract, clean, tmp_path, cached_videos):
    before = snapshot(clean.parent)
    assert extract(read_only_caches=[clean.parent]).cached == 24
    assert (tmp_path / "out.h5").read_bytes() == clean.read_bytes()
    assert extract(read_only_caches=[clean.parent], frames=9).frames_encoded == 24
    assert cached_videos() == 24 / 8
    assert snapshot(clean.parent) == before


def test_failed_videos_are_named_and_the_rest_are_unharmed(
    extract, videos, clean, tmp_path, monkeypatch, caplog
):
    (folder := tmp_path / "mixed").mkdir()
    for number, name in enumerate(["sound", "unlucky", "growing", "cut"]):
        shutil.copy(videos / f"{number:02}.mp4", folder / f"{name}.mp4")
    os.truncate(folder / "cut.mp4", 2000)
    for name, text in {"empty": "", "page": "<html>", "page copy": "<html>"}.items():
        (folder / f"{name}.mp4").write_text(text)
    (folder / "link.mp4").symlink_to("nowhere")
    monkeypatch.setattr(pool, "_COMMAND", (sys.executable, "-c", FAULTY))
    with pytest.raises(FailedVideosError, match="6 of 8 videos") as refusal:
        extract(folder)
    reasons = {"cut": "cut off", "empty": "empty", "growing": "changed", "link": "No such file"}
    for name, words in (reasons | {"page": "web page", "page copy": "web page"}).items():
        assert words in refusal.value.extraction.failures[f"{name}.mp4"]
        assert f"{name}.mp4" in caplog.text
    assert not (tmp_path / "out.h5").exists()
    shutil.copy(videos / "04.mp4", folder / "hang.mp4")
    done = extract(
        [folder / f"{name}.mp4" for name in ("hang", "sound", "unlucky")],
        allow_failures=True,
        decode_timeout=0.5,
    )
    assert (done.cached, done.failed) == (2, 1)
    assert "hung" in done.failures["hang.mp4"]
    ids, features = zsar.load_features(tmp_path / "out.h5")
    assert ids == ["sound.mp4", "unlucky.mp4"]
    assert np.array_equal(features, zsar.load_features(clean)[1][:2])
