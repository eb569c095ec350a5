"""The columns of a user's table that hold data."""

from zsar.datasets.names import key
from zsar.datasets.tables import Table

ASIDES = frozenset(
    {
        "id",
        "classid",
        "index",
        "#",
        "note",
        "notes",
        "comment",
        "comments",
        "remark",
        "remarks",
        "description",
    }
)


def data_columns(table: Table) -> list[str]:
    """All but the class, row numbers and remarks."""
    return [column for column in table.columns if column != "class" and key(column) not in ASIDES]
