"""Class names, and the titles of data sets."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zsar.datasets.benchmarks import title
from zsar.datasets.descriptions import read_descriptions
from zsar.datasets.listing import list_dataset
from zsar.datasets.names import Matcher, key, plain
from zsar.datasets.splits import read_splits
from zsar.errors import ZsarError


@given(st.lists(st.text("abcdé", min_size=1), min_size=1), st.sampled_from(["", " ", "_", "-", "\xa0", "  "]))
def test_case_and_spacing_do_not_matter(words, gap):
    name = "".join(map(str.title, words))
    assert Matcher([name, "x"]).find(f" {gap.join(words).upper()}. ") == name


@pytest.mark.parametrize(("a", "b"), [("007", "7"), ("A-", "A"), ("C+", "C"), ("1 2", "12"), ("é", "e")])
def test_different_names_stay_apart(a, b):
    assert key(a) != key(b)


def test_names_become_words():
    names = ["ApplyEyeMakeup", "brush_hair", "BMXRiding", "007"]
    assert [plain(name) for name in names] == ["apply eye makeup", "brush hair", "bmx riding", "007"]


def test_a_miss_suggests_the_nearest():
    with pytest.raises(ZsarError, match="here: unknown class 'brsh hair'; did you mean 'brush_hair'"):
        Matcher(["brush_hair", "run"]).resolve("brsh hair", "here")


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_awkward_names_stay_text_in_every_file(write, videos, suffix):
    names = ["007", "=SUM(A1)", "yes"]
    folder = videos(*(f"{name}/{number}.mp4" for number, name in enumerate(names)))
    labels = write(f"l{suffix}", "video,class\n0.mp4,007\n1.mp4,=SUM(A1)\n2.mp4,yes")
    assert list_dataset(folder, None).classes == list_dataset(folder, labels).classes == names
    for path in (write("d.yaml", "007: a\n=SUM(A1): b\nyes: c"), labels):
        assert list(read_descriptions(path, names)) == names
    table = write(f"s{suffix}", "class,side\n007,seen\n=SUM(A1),seen\nyes,unseen")
    for path in (write("s.yaml", "seen: [007, =SUM(A1)]\nunseen: [yes]"), table):
        assert read_splits(path, names) == [(names[:2], ["yes"])]


def test_only_a_whole_benchmark_has_its_title():
    assert title("ucf-101", 101, 13320) == "UCF101"
    assert title("jhmdb", 21, 336) == "JHMDB (336 of 928 videos)"
    assert title("hmdb51", 8, 7000) == "HMDB51 (8 of 51 classes, 7,000 videos, not 6,766)"
    assert title("mine", 2, 3) == "mine"
