"""Videos and their labels, from folders, tables and lists."""

from collections import Counter

import pytest

from zsar.datasets.benchmarks import benchmarks
from zsar.datasets.labels import read_labels
from zsar.datasets.listing import list_dataset, list_paths
from zsar.errors import ZsarError


def labels_of(listing):
    return {entry.id: entry.label for entry in listing.entries}


@pytest.mark.parametrize("above", [("", ""), ("all/", "all/"), ("train/", "test/"), ("x/Train/", "x/val/")])
def test_class_folders(videos, above):
    expected = {f"{above[0]}jump/a.mp4": "jump", f"{above[1]}run/day1/b.AVI": "run"}
    assert labels_of(list_dataset(videos(*expected, "notes.txt", ".DS_Store"), None)) == expected


def test_one_class_an_empty_class_and_a_stray_video(videos, caplog):
    listing = list_dataset(videos("jump/a.mp4", "run/notes.txt", "stray.mp4"), None)
    assert (listing.classes, listing.unlabelled) == (["jump"], ["stray.mp4"])
    assert "folders with no videos (1): run" in caplog.text
    assert "with no label (1): stray.mp4" in caplog.text


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["a.mp4"], "have no labels"),
        (["train/a.mp4", "test/b.mp4"], "have no labels"),
        (["jump/mon/a.mp4", "run/mon/b.mp4"], "cannot tell whether 'jump' or 'mon'"),
        (["ride bike/a.mp4", "Ride_Bike/b.mp4"], "differ only in case or spacing"),
        (["notes.txt"], "holds no videos"),
    ],
)
def test_unclear_folders(videos, names, cause):
    with pytest.raises(ZsarError, match=cause):
        list_dataset(videos(*names), None)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("l.csv", "video,class\nx/a.mp4,jump\nx/b 2.mp4,ride bike"),
        ("l.xlsx", "Action,File name,Who\njump,a.mp4,me\nride bike,b 2.mp4,you"),
        ("l.tsv", "path\tlabel\nC:\\data\\x\\A.MP4\tjump\n./x/b\xa02.avi\tride bike"),
        ("l.csv", "id;label;class name\na;0;jump\nb 2;1;ride bike"),
        ("l.csv", "My clips\na.mp4,jump\nb 2.mp4,ride bike\na.mp4,jump"),
        ("l.txt", "# a comment\nx/a.mp4 jump\r\nx/b 2.mp4 ride bike\r\n"),
    ],
)
def test_label_files(videos, write, name, text):
    listing = list_dataset(videos("x/a.mp4", "x/b 2.mp4"), write(name, text))
    assert labels_of(listing) == {"x/a.mp4": "jump", "x/b 2.mp4": "ride bike"}
    assert not listing.missing


def test_mmaction2_lists(videos, write):
    folder, numbers = videos("jump/a.mp4", "run/b.mp4"), write("l.txt", "jump/a.mp4 1\nrun/b.mp4 0")
    assert list_dataset(folder, numbers).classes == ["jump", "run"]
    write("label_map.txt", "jog\nleap\n")
    assert labels_of(list_dataset(folder, numbers)) == {"jump/a.mp4": "leap", "run/b.mp4": "jog"}


def test_mmaction2_frame_lists(videos, write):
    folder = videos(*(f"{clip}/img_0000{n}.jpg" for clip in ("jump/a", "run/b") for n in (1, 2)))
    listing = list_dataset(folder, write("l.txt", "jump/a 2 0\nrun/b 2 1"))
    assert labels_of(listing) == {"jump/a": "jump", "run/b": "run"}


def test_a_list_can_stand_for_the_folder(videos, write):
    folder, path = videos("a.mp4"), write("l.csv", "video,class\nvideos/a.mp4,jump\nvideos/gone.mp4,run")
    assert [file for _, file in list_paths(path)] == [folder / "a.mp4", folder / "gone.mp4"]
    listing = list_dataset(path, None)
    assert (labels_of(listing), listing.missing) == ({"videos/a.mp4": "jump"}, ["videos/gone.mp4"])


def test_spellings_are_merged_and_slips_are_pointed_out(videos, write, caplog):
    labels = ["ride bike", "ride bike", "Ride_Bike.", "ride bkie"]
    path = write("l.csv", "".join(f"{number}.mp4,{label}\n" for number, label in enumerate(labels)))
    assert list_dataset(videos("0.mp4", "1.mp4", "2.mp4", "3.mp4"), path).classes == labels[::3]
    assert "'ride bkie'; did you mean 'ride bike'" in caplog.text


def test_groups(videos, write):
    folder = videos("Archery/v_Archery_g01_c02.avi", "run/Film_run_f_cm_np1_le_med_3.avi", "sit/a.mp4")
    assert [entry.group for entry in list_dataset(folder, None).entries] == [
        "v_Archery_g01",
        "Film",
        "sit/a.mp4",
    ]
    assert list_dataset(folder, write("l.csv", "video,class,group\na,sit,Ann")).entries[0].group == "Ann"


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("a.mp4,jump\nA.mp4,run", "line 3: a.mp4 is labelled both 'jump' and 'run'"),
        ("a.mp4,jump\nx/b.mp4,", "line 3: .* has no label"),
        ("b.mp4,jump", "could be x/b.mp4 or y/b.mp4"),
        ("a.mp4,0", "label_map.txt"),
        ("a.mp4,0 1", "several labels"),
        ("a.mp4,???", "CSV UTF-8"),
        ("c.mp4,jump", "none of the videos"),
        ("", "lists no videos"),
    ],
)
def test_faults_in_labels(videos, write, rows, cause):
    with pytest.raises(ZsarError, match=cause):
        list_dataset(videos("a.mp4", "x/b.mp4", "y/b.mp4"), write("l.csv", f"video,class\n{rows}"))


def test_a_video_on_both_sides_of_an_official_list(videos, write):
    write("lists/trainlist01.txt", "jump/a.avi 1")
    with pytest.raises(ZsarError, match="both training and testing"):
        list_dataset(videos("jump/a.avi"), write("lists/testlist01.txt", "jump/a.avi").parent)


@pytest.mark.parametrize("name", ["ucf101", "hmdb51"])
def test_the_official_lists_give_the_published_counts(real_data, tmp_path, name):
    lists, whole = real_data / "splits" / name, benchmarks()[name]
    for video in {video.name for video in read_labels(lists)}:
        (tmp_path / video).parent.mkdir(exist_ok=True)
        (tmp_path / video).touch()
    listing = list_dataset(tmp_path, lists)
    assert (len(listing.classes), len(listing.entries)) == (whole.class_count, whole.video_count)
    counts = Counter(number for entry in listing.entries for number in entry.test_lists)
    assert (counts[1], counts[2], counts[3]) == whole.test_counts
    assert labels_of(list_dataset(tmp_path, None)) == labels_of(listing)


def test_real_parts_of_benchmarks(real_data):
    frames = list_dataset(real_data / "ucf101_frames", real_data / "splits/ucf101")
    assert (len(frames.entries), len(frames.missing)) == (3783, 13320 - 3783)
    assert all(1 in entry.test_lists for entry in frames.entries)
    clips = list_dataset(real_data / "jhmdb", None)
    assert (len(clips.classes), len(clips.entries)) == (21, 336)
    assert len({entry.group for entry in clips.entries if entry.label == "throw"}) == 2
