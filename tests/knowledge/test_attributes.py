import pytest

from zsar.errors import ZsarError
from zsar.knowledge.attributes import read_attributes

CLASSES = ["JumpRope", "Surfing"]


def read(tmp_path, text):
    (tmp_path / "attributes.csv").write_bytes(text.encode())
    return read_attributes(tmp_path / "attributes.csv", CLASSES).tolist()


@pytest.mark.parametrize(
    "text",
    [
        "class,water,speed,Remarks\nJumpRope,0,0.5,checked\nSurfing,1,2,\n",
        "\ufeffAttributes\r\n\r\nAction;Water;Speed\r\nsurfing;Yes;2,0\r\n;;\r\njump_rope;NO;0,5\r\n",
        "id\twater\tname\tspeed\n1\t\tjump rope\t.5\n2\tx\tSURFING\t2\n3\t\tGolf\t1\n",
    ],
)
def test_rows_are_joined_by_name_however_the_table_is_saved(tmp_path, text):
    assert read(tmp_path, text) == [[0, 0.5], [1, 2]]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("JumpRope;1", "no row for the class 'Surfing'"),
        ("JumpRope;1\nSurfin;0", "line 3.*did you mean 'Surfing'"),
        ("JumpRope;1\nSurfing;0\njump rope;0", "lines 2 and 4"),
        ("JumpRope;2\nSurfing;", "line 3: 'speed' cannot be ''"),
        ("JumpRope;nan\nSurfing;1", "cannot be 'nan'"),
        ("JumpRope;1,234\nSurfing;1", "cannot be '1,234'"),
    ],
)
def test_an_unclear_table_is_refused(tmp_path, rows, message):
    with pytest.raises(ZsarError, match=message):
        read(tmp_path, f"class;speed\n{rows}\n")
