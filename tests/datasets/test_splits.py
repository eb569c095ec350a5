"""Files of seen and unseen classes."""

import json

import pytest

from zsar.datasets.splits import read_splits
from zsar.errors import ZsarError

CLASSES = ["jump", "ride_bike", "wave"]
FIRST, SECOND = (["jump", "ride_bike"], ["wave"]), (["wave"], ["jump", "ride_bike"])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("s.yaml", "Seen: [Ride Bike, jump]\nUnseen: [wave]"),
        ("s.yaml", "unseen: wave"),
        ("s.json", '{"splits": [{"train": ["jump", "RideBike"], "test": ["wave"]}]}'),
        ("s.csv", "class;split\njump;train\nride bike;Train\nwave;test"),
        ("s.xlsx", "Class,Side\njump,seen\nride bike,seen\nwave,unseen"),
        ("s.csv", "Seen classes,Unseen classes\njump,wave\nride bike,"),
    ],
)
def test_one_split(write, name, text):
    assert read_splits(write(name, text), CLASSES) == [FIRST]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("s.yaml", "- unseen: [wave]\n- seen: [wave]"),
        ("s.yaml", "easy: {unseen: [wave]}\nhard: {seen: [wave]}"),
        ("s.csv", "split,class,side\n1,wave,unseen\n2,wave,seen"),
        ("s.csv", "fold,seen,unseen\n1,,wave\n2,wave,"),
    ],
)
def test_several_splits(write, name, text):
    assert read_splits(write(name, text), CLASSES) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("s.yaml", "seen: [jump, wave]\nunseen: [Wave, ride bike]", "'wave' is both seen and unseen"),
        ("s.yaml", "seen: [jump]\nunseen: [wave]", "'ride_bike' is neither"),
        ("s.yaml", "unseen: [wvae]", "did you mean 'wave'"),
        ("s.yaml", "UCF101: {seen: [Archery], unseen: [YoYo]}", "'jump' is neither"),
        ("s.yaml", "seen: [jump, wave, ride bike]", "no class with videos is unseen"),
        ("s.yaml", "[jump, wave]", "not a splits file"),
        ("s.csv", "class,side\njump,maybe", "line 2: the side is 'maybe'"),
        ("s.csv", "class,side\n", "holds no split"),
        ("s.txt", "jump\nwave", "no header row"),
    ],
)
def test_faults(write, name, text, cause):
    with pytest.raises(ZsarError, match=cause):
        read_splits(write(name, text), CLASSES)


@pytest.mark.parametrize("name", ["UCF101", "HMDB51", "OlympicSports"])
def test_xu_splits(real_data, name):
    path = real_data / "splits/xu_50_splits.json"
    published = json.loads(path.read_text())[name]
    expected = [(sorted(split["seen"]), sorted(split["unseen"])) for split in published["splits"]]
    assert len(expected) == 50
    assert read_splits(path, published["classes"]) == expected


def test_published_splits_on_the_real_folders(real_data):
    ucf, jhmdb = ([path.name for path in (real_data / name).iterdir()] for name in ("ucf101_frames", "jhmdb"))
    assert [tuple(map(len, split)) for split in read_splits(real_data / "splits/truze.json", ucf)] == [
        (70, 31)
    ]
    for name in ("truze.json", "xu_50_splits.json"):
        for seen, unseen in read_splits(real_data / "splits" / name, jhmdb):
            assert sorted(seen + unseen) == sorted(jhmdb)
