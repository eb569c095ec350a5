import json
import shutil
import sys

import pytest
from projects import command
from tiny import write_clip

import zsar
from zsar.cli import main


def test_summary_and_file(tiny_model, tmp_path, capsys):
    first = write_clip(tmp_path / "videos/a/1.mp4", 0)
    write_clip(tmp_path / "videos/b/2.mp4", 10)
    shutil.copy(first, tmp_path / "videos/copy.mp4")
    words = [
        "extract",
        f"{tmp_path}/videos",
        f"--model={tiny_model}",
        "--frames=3",
        f"--cache={tmp_path}/c",
        "--json",
    ]
    main([*words, f"--out={tmp_path}/out.h5"])
    main(words)
    runs = [json.loads(line) | {"seconds": 0} for line in capsys.readouterr().out.splitlines()]
    assert runs == [
        {"videos": 3, "computed": 2, "cached": 1, "failed": 0, "frames_encoded": 6, "seconds": 0},
        {"videos": 3, "computed": 0, "cached": 3, "failed": 0, "frames_encoded": 0, "seconds": 0},
    ]
    ids, features = zsar.load_features(tmp_path / "out.h5")
    assert ids == ["a/1.mp4", "b/2.mp4", "copy.mp4"]
    assert features.shape == (3, 3, 32)
    assert (features[0] == features[2]).all()


def test_two_folders_with_the_same_names_lose_no_video(tiny_model, tmp_path):
    videos = [write_clip(tmp_path / folder / "1.mp4", seed).parent for seed, folder in enumerate("ab")]
    assert zsar.extract(videos, model=tiny_model, cache=tmp_path / "cache").computed == 2


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["absent"], "absent"),
        (["a.mp4", "--features=clpi"], "did you mean 'clip'?"),
        (["a.mp4", "--frames=0"], "'clip.frames' cannot be 0"),
        (["a.mp4", "--precision=half"], "'clip.precision' cannot be 'half'"),
        (["a.mp4", "--out=a.mp4"], "ends in .h5"),
        (["a.mp4", "--set=skeleton.fps=10"], "'skeleton', which is not extracted"),
        (["a.mp4", "--workers=-1"], "'workers' cannot be -1"),
    ],
)
def test_mistake_is_one_line(words, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(write_clip(tmp_path / "a.mp4", 0).parent)
    with pytest.raises(SystemExit, match="1"):
        main(["extract", *words])
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_help_and_extraction_load_no_heavy_library(tiny_model, tmp_path):
    def imported(*words):
        log = command(sys.executable, "-X", "importtime", "-m", "zsar", *words, cwd=tmp_path).stderr
        return {line.rpartition("|")[2].strip() for line in log.splitlines()}

    assert not imported("--help") & {"numpy", "pydantic"}
    loaded = imported("extract", write_clip(tmp_path / "a.mp4", 0), "--model", tiny_model)
    assert "openvino" in loaded
    assert not loaded & {"torch", "dask", "dvc", "openvino_telemetry.main"}
