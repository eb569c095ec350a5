"""A file as people save it reads like a clean one, or the message names the cause."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zsar.datasets import tables
from zsar.datasets.tables import read_document, read_table
from zsar.errors import ZsarError

CLEAN = "video,class\na.mp4,café\nb.mp4,007\n"
COLUMNS = {"video": (), "class": ("label",)}
SAVED = {
    "clean": CLEAN,
    "Excel": "\ufeff" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
    "tabs": CLEAN.replace(",", "\t"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "stated separator": "sep=|\n" + CLEAN.replace(",", "|"),
    "title": 'My "best" videos, 2024\n\n' + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,\n \n"),
    "spaces": CLEAN.replace(",", " , "),
    "spaced quotes": 'video, class\n"a.mp4" , "café" \nb.mp4,007',
    "other header": CLEAN.replace("video,class", "VIDEO,Label:"),
    "trailing separator": CLEAN.replace("\n", ",\n"),
    "joined exports": CLEAN.replace("b.mp4", "video,class\nb.mp4"),
    "data frame": ",video,class\n0,a.mp4,café\n1,b.mp4,007\n",
}


def pairs(path):
    return [(row.cells["video"], row.cells["class"]) for row in read_table(path, COLUMNS).rows]


@pytest.mark.parametrize("form", SAVED)
def test_saved_forms_read_alike(write, form):
    assert pairs(write("t.csv", SAVED[form])) == [("a.mp4", "café"), ("b.mp4", "007")]


def test_a_workbook_is_read_from_the_sheet_that_has_the_table(write):
    assert pairs(write("t.xlsx", "Notes\nvideo", "Title\n\n" + CLEAN)) == pairs(write("t.csv", CLEAN))
    with pytest.raises(ZsarError, match="several sheets"):
        pairs(write("t.xlsx", CLEAN, CLEAN))


@pytest.mark.parametrize(
    "data", [CLEAN.encode("cp1252"), CLEAN.encode("utf-16"), "video,class".encode("utf-16-le")]
)
def test_other_encodings_are_named(write, data):
    with pytest.raises(ZsarError, match=r"not UTF-8 text; save it as UTF-8 \(in Excel: CSV UTF-8\)"):
        pairs(write("t.csv", data))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("t.csv", CLEAN + "c.mp4,sit,stand", "line 4: more cells"),
        ("t.csv", CLEAN + 'c.mp4,"sit\nd.mp4,run', "line 4: .*close each quote"),
        ("t.csv", "video,class,Class\n", "two columns"),
        ("t.csv", "", "no header row"),
        ("t.xls", "", r"save it as \.xlsx"),
    ],
)
def test_faults_are_named(write, name, text, cause):
    with pytest.raises(ZsarError, match=cause):
        pairs(write(name, text))


def test_a_huge_file_is_refused(write, monkeypatch):
    monkeypatch.setattr(tables, "MAX_BYTES", 10)
    for name in ("t.csv", "t.xlsx"):
        with pytest.raises(ZsarError, match="the limit"):
            pairs(write(name, CLEAN))


CELLS = st.text("ab é,;\t\n\"'=", min_size=1).map(str.strip).filter(bool)


@given(rows=st.lists(st.tuples(CELLS, CELLS), max_size=4), delimiter=st.sampled_from(",;\t"))
def test_any_cell_survives(tmp_path_factory, rows, delimiter):
    rows = [*rows, (f'say "a" {delimiter} b', 'c "d" \ne')]
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows([("video", "class"), *rows])
    path = tmp_path_factory.mktemp("table") / "t.csv"
    path.write_bytes(text.getvalue().encode())
    assert pairs(path) == rows


def test_documents_hold_only_text(write):
    assert read_document(write("d.yaml", "\ufeffyes:\xa0[007, no, 1e3]\r\n")) == {"yes": ["007", "no", "1e3"]}
    assert read_document(write("d.json", '{"a": [1.50]}')) == {"a": ["1.50"]}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("d.yaml", "a: 1\na: 2", "'a' is given twice"),
        ("d.yaml", "a: 1\nb: c: d", "not valid YAML.*line 2"),
        ("d.json", '{"a": 1,}', "not valid JSON.*line 1"),
    ],
)
def test_faults_in_documents_are_named(write, name, text, cause):
    with pytest.raises(ZsarError, match=cause):
        read_document(write(name, text))
