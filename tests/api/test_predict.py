import json

import numpy as np
import pytest
from tiny import write_clip

import zsar
from zsar.api.labels import from_file
from zsar.cli import main
from zsar.datasets.demo import draw_demo
from zsar.video.decode import decode
from zsar.video.requests import Fit, Job, Request, Whole
from zsar.video.write import write_video


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_timeline_follows_the_action_and_explains_it(tmp_path):
    draw_demo(tmp_path / "demo")
    request = Request(Whole(10, 10), Fit(224, 300, "squash"), (0,))
    parts = [
        decode(Job(min((tmp_path / "demo" / name).iterdir()), (request,)))[0][0]
        for name in ("archery", "boxing")
    ]
    write_video(tmp_path / "long.mp4", np.concatenate(parts), 5)
    timeline = zsar.predict(
        "long.mp4", "archery, boxing, knitting", model="clip-b16", frames=2, window=2, explain=True
    )
    assert [(p.start, p.end, p.labels[0].label) for p in timeline] == [(0, 2, "archery"), (2, 4, "boxing")]
    why = timeline[1].explanation
    assert why.runner_up == timeline[1].labels[1].label
    assert sorted(frame.seconds for frame in why.frames) == [2.5, 3]
    assert why.descriptions[0].margin > 0
    assert json.dumps(timeline[1].as_dict())


def test_command_prints_a_line_for_each_video_and_names_a_broken_one(tiny_model, tmp_path, capsys):
    write_clip(tmp_path / "a.mp4", 0)
    (tmp_path / "b.mp4").touch()
    with pytest.raises(SystemExit, match="1"):
        main(["predict", "a.mp4", "b.mp4", "--labels", "yes,007,=SUM(A1)", "--model", tiny_model, "--json"])
    out, log = capsys.readouterr()
    (line,) = map(json.loads, out.splitlines())
    assert line["video"] == "a.mp4"
    assert {label["label"] for label in line["labels"]} == {"yes", "007", "=SUM(A1)"}
    assert [label["score"] for label in line["labels"]] == sorted(
        (x["score"] for x in line["labels"]), reverse=True
    )
    assert "cannot read b.mp4: the file is empty" in log


def test_answer_does_not_depend_on_the_other_videos(tiny_model, tmp_path):
    videos = [write_clip(tmp_path / f"{seed}.mp4", seed) for seed in (0, 10, 20)]
    together, (alone,) = (
        zsar.predict(some, ["a", "b", "c"], model=tiny_model) for some in (videos, videos[1])
    )
    assert dict(together[1].labels) == pytest.approx(dict(alone.labels), abs=1e-4)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "knit\r\n\r\n sew \r\n"),
        ("a.txt", "1 knit\n2 sew\n"),
        ("a.txt", "knit, sew"),
        ("a.csv", "\ufeffID;Class\n1;knit\n2;sew\n"),
        ("a.csv", "class,description\nknit,Two needles.\nsew,\n"),
        ("a.csv", "class,notes\nknit\xa0,checked\nsew,\n"),
        ("a.yaml", "[knit, sew]"),
        ("a.yaml", "knit: Two needles.\nsew:\n"),
    ],
)
def test_labels_file_in_each_form(name, content, tmp_path):
    (tmp_path / name).write_text(content)
    classes, described = from_file(tmp_path / name)
    assert classes == ["knit", "sew"]
    assert described == ({"knit": {"description": ["Two needles."]}} if "needles" in content else {})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"labels": "a"}, "at least two"),
        ({"labels": "a,b", "method": "motion"}, "needs a project"),
        ({"labels": "a,b", "window": 0}, "window cannot be 0"),
        ({"labels": "a,b", "project": "."}, "exactly one"),
        ({"project": "."}, "no project"),
    ],
)
def test_mistake_is_named(options, message, tmp_path):
    with pytest.raises(zsar.ZsarError, match=message):
        zsar.predict(write_clip(tmp_path / "a.mp4", 0), **options)
