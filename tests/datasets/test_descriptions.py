"""Users' descriptions, the built-in ones and Stories."""

import json
import shutil

import pytest

from zsar.datasets.descriptions import builtin_descriptions, read_descriptions
from zsar.errors import ZsarError

CLASSES = ["jump", "ride_bike"]
JUMP = {"intent": ["To go up."], "motion": ["Bend, push.", "Land."]}


@pytest.fixture(scope="module")
def class_sets(real_data):
    published = json.loads((real_data / "splits/xu_50_splits.json").read_text())
    folders = [[path.name for path in (real_data / name).iterdir()] for name in ("ucf101_frames", "jhmdb")]
    return folders + [dataset["classes"] for dataset in published.values()]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "d.yaml",
            "Jump:\n  Intent: To go up.\n  notes: x\n  motion:\n  - Bend, push.\n  - Land.\nsit: Down.",
        ),
        ("d.json", json.dumps({"jump": JUMP, "ride_bike": None})),
        ("d.csv", 'id,Class,Intent,Motion,Remarks\n1,jump,To go up.,"Bend, push.\nLand.",checked'),
        ("d.csv", "class;level;text\njump;intent;To go up.\nJUMP;motion;Bend, push.\njump;motion;Land."),
        ("d.xlsx", 'class,intent,motion\njump,To go  up.,"Bend, push."\njump,,Land.'),
    ],
)
def test_formats(write, caplog, name, text):
    assert read_descriptions(write(name, text), CLASSES) == {"jump": JUMP}
    assert not caplog.text


def test_a_sentence_needs_no_level(write):
    for path in (write("d.yaml", "Ride Bike: Pedal."), write("d.csv", "action,prompt\nRide Bike,Pedal.")):
        assert read_descriptions(path, CLASSES) == {"ride_bike": {"description": ["Pedal."]}}


def test_a_level_of_the_users_own_is_announced(write, caplog):
    assert read_descriptions(write("d.csv", "class,sound\njump,A thud."), CLASSES)["jump"] == {
        "sound": ["A thud."]
    }
    assert "read as levels: sound" in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("d.yaml", "jump: Up.\nride bkie: Pedal.", "did you mean 'ride_bike'"),
        ("d.yaml", "sit: Down.", "describes none of the classes"),
        ("d.yaml", "jump:\n- Step one: bend.", "put quotes around"),
        ("d.yaml", "- jump", "not a descriptions file"),
        ("d.csv", "class,description\njump,Bend, push.", "line 2: more cells"),
        ("d.csv", "class,description\njump,Up.\n,Down.", "line 3: the class is empty"),
        ("d.csv", "class,description\n", "describes no class"),
        ("d.zip", "", "download it again"),
    ],
)
def test_faults(write, name, text, cause):
    with pytest.raises(ZsarError, match=cause):
        read_descriptions(write(name, text), CLASSES)


def test_a_class_that_stories_lacks_is_no_slip(write):
    write("Stories/set/bowling.txt", "Roll.")
    folder = write("Stories/set/jump.txt", "Up.\r\nDown.").parents[1]
    assert read_descriptions(folder, ["boxing", "jump"]) == {"jump": {"story": ["Up.", "Down."]}}


def test_builtin_descriptions_leave_out_unknown_classes():
    assert list(builtin_descriptions(["Brush Hair", "no such action"])) == ["Brush Hair"]


def test_builtin_descriptions_cover_the_benchmarks(class_sets):
    for classes in class_sets:
        described = builtin_descriptions(classes)
        assert list(described) == classes
        assert all(levels.keys() >= {"intent", "motion", "objects", "scene"} for levels in described.values())


def test_stories_covers_the_benchmarks_packed_or_not(real_data, class_sets, tmp_path):
    shutil.unpack_archive(real_data / "text/Stories.zip", tmp_path)
    for classes in class_sets:
        described = read_descriptions(real_data / "text/Stories.zip", classes)
        assert list(described) == classes
        assert described == read_descriptions(tmp_path, classes)
