"""What `fetch` returns goes straight to its reader, in each publisher's layout."""

import io
import struct
from pathlib import Path

import av
import pytest
from PIL import Image

from zsar.datasets.benchmarks import benchmarks
from zsar.datasets.descriptions import builtin_descriptions, read_descriptions
from zsar.datasets.listing import list_dataset
from zsar.datasets.splits import read_splits
from zsar.downloads import fetch, sources
from zsar.downloads.norpix import seq_to_avi
from zsar.errors import ZsarError

OLYMPIC = [part.removesuffix(".zip") for part in sources()["olympic-sports"].parts]
GREYS = [20, 120, 220]


def seq(padding=0, image_format=102):
    header = b"\xed\xfe\0\0" + "Norpix seq".encode("utf-16-le")
    fields = struct.pack("<9Id", 48, 32, 24, 8, 48 * 32 * 3, image_format, len(GREYS), 0, 0, 29.97)
    data = (header.ljust(548, b"\0") + fields).ljust(1024, b"\0")
    for grey in GREYS:
        Image.new("RGB", (48, 32), (grey,) * 3).save(jpeg := io.BytesIO(), "JPEG")
        data += struct.pack("<I", jpeg.tell() + 4) + jpeg.getvalue() + b"timetime" + bytes(padding)
    return data


def summary(videos, lists):
    listing = list_dataset(fetch(videos), fetch(lists))
    assert not listing.missing + listing.unlabelled
    assert list_dataset(fetch(videos), None).classes == listing.classes
    return [(entry.path.read_bytes(), entry.label, entry.test_lists) for entry in listing.entries]


def test_the_catalogue_is_whole_and_documented():
    known = sources()
    page = (Path(__file__).parents[2] / "docs/downloads.md").read_text()
    assert [name for name in known if f"`{name}`" not in page] == []
    assert all(source.file_name for source in known.values())
    for benchmark in benchmarks().values():
        assert {benchmark.videos, benchmark.lists, *benchmark.splits} - {None} <= known.keys()


def test_ucf101(publish, pack):
    first, second = "Archery/v_Archery_g08_c01.avi", "YoYo/v_YoYo_g01_c01.avi"
    lists = {
        "ucfTrainTestlist/classInd.txt": b"1 Archery\r\n2 YoYo\r\n",
        "ucfTrainTestlist/trainlist01.txt": f"{first} 1\r\n".encode(),
        "ucfTrainTestlist/testlist01.txt": f"{second}\r\n".encode(),
    }
    publish("ucf101", {"UCF101.rar": pack("rar", {f"UCF-101/{first}": b"a", f"UCF-101/{second}": b"y"})})
    publish("ucf101-lists", {"lists.zip": pack("zip", lists)})
    assert summary("ucf101", "ucf101-lists") == [(b"a", "Archery", ()), (b"y", "YoYo", (1,))]


def test_hmdb51_is_a_rar_of_rars(publish, pack):
    sides = {"run": 1, "wave": 2}
    inner = {f"{name}.rar": pack("rar", {f"{name}/#1_(a)&b.avi": name.encode()}) for name in sides}
    lists = {
        f"testTrainMulti_7030_splits/{name}_test_split3.txt": f"#1_(a)&b.avi {side} \n".encode()
        for name, side in sides.items()
    }
    publish("hmdb51", {"hmdb51_org.rar": pack("rar", inner)})
    publish("hmdb51-lists", {"test_train_splits.rar": pack("rar", lists)})
    assert summary("hmdb51", "hmdb51-lists") == [(b"run", "run", ()), (b"wave", "wave", (3,))]
    assert not list(fetch("hmdb51").rglob("*.rar"))


def test_jhmdb_with_the_litter_of_a_mac(publish, pack):
    videos = {f"ReCompress_Videos/{name}": b"x" for name in ("run/a.avi", "sit/b.avi", "run/._a.avi")}
    lists = {
        "splits/run_test_split1.txt": b"a.avi 2\n",
        "splits/sit_test_split1.txt": b"b.avi 1\n",
        "__MACOSX/splits/._run_test_split1.txt": b"\0\5\xff",
    }
    publish("jhmdb", {"JHMDB_video.zip": pack("zip", videos)})
    publish("jhmdb-lists", {"splits.zip": pack("zip", lists)})
    assert summary("jhmdb", "jhmdb-lists") == [(b"x", "run", (1,)), (b"x", "sit", ())]


@pytest.mark.parametrize("own", [False, True])
def test_olympic_sports_comes_in_sixteen_parts(publish, pack, server, tmp_path, own):
    parts = {f"{n}.zip": pack("zip", {f"{n.replace('platform', 'platfrom')}/a.seq": seq()}) for n in OLYMPIC}
    publish("olympic-sports", parts)
    for name, data in parts.items():
        (tmp_path / name).write_bytes(data)
    listing = list_dataset(fetch("olympic-sports", archive=tmp_path if own else None), None)
    assert [entry.id for entry in listing.entries] == [f"{name}/a.avi" for name in OLYMPIC]
    assert list(builtin_descriptions(listing.classes)) == OLYMPIC
    assert len(server.asked) == (0 if own else 16)


@pytest.mark.parametrize("padding", [0, 8])
def test_norpix_frames_keep_their_order_and_rate(tmp_path, padding):
    (tmp_path / "a.seq").write_bytes(seq(padding))
    seq_to_avi(tmp_path / "a.seq")
    with av.open(tmp_path / "a.avi") as video:
        assert float(video.streams.video[0].average_rate) == pytest.approx(29.97, abs=0.01)
        greys = [frame.to_ndarray(format="rgb24").mean() for frame in video.decode(video=0)]
    assert greys == pytest.approx(GREYS, abs=2)


@pytest.mark.parametrize("data", [b"", seq(image_format=100), seq()[:1030]], ids=["empty", "raw", "cut"])
def test_other_norpix_files_are_refused(tmp_path, data):
    (tmp_path / "a.seq").write_bytes(data)
    with pytest.raises(ZsarError, match="not a Norpix file of JPEG frames"):
        seq_to_avi(tmp_path / "a.seq")


def test_truze(publish):
    text = (
        "##UCF101\n\nTraining (2 classes): Basketball Shooting, \nSalsa Spins.\n\n"
        "Testing (1 classes):  YoYo.\n\n"
        "##HMDB51\n\nTraining (2 classes): Hug, Swing Basketball.\n\nTesting (2 classes): Flic Flac, Run.\n"
    )
    publish("truze", {"ZSL.txt": text.encode()})
    path = fetch("truze")
    assert path.stem == "truze"
    assert read_splits(path, ["Basketball", "SalsaSpin", "YoYo"]) == [(["Basketball", "SalsaSpin"], ["YoYo"])]
    assert read_splits(path, ["run", "swing_baseball"]) == [(["swing_baseball"], ["run"])]


def test_stories(publish, pack):
    publish("stories", {"Stories.zip": pack("zip", {"Stories/Olympics/platform diving.txt": b"One.\nTwo."})})
    found = read_descriptions(fetch("stories"), OLYMPIC)
    assert found == {"diving_platform_10m": {"story": ["One.", "Two."]}}


def test_xu_splits_are_given_by_hand(publish, tmp_path):
    publish("xu-splits", {"unused": None}, url=None)
    with pytest.raises(ZsarError, match=r"as JSON.*zsar download xu-splits --archive FILE"):
        fetch("xu-splits")
    (own := tmp_path / "own.json").write_text('{"UCF101": [{"seen": ["Archery"], "unseen": ["YoYo"]}]}')
    assert read_splits(fetch("xu-splits", archive=own), ["Archery", "YoYo"]) == [(["Archery"], ["YoYo"])]
