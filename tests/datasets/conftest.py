"""Ways to write small files for the readers."""

import csv
import io

import openpyxl
import pytest


@pytest.fixture
def write(tmp_path):
    """Write text or bytes to a file. For a workbook, each text is one sheet as CSV."""

    def to(name, *contents):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".xlsx":
            book = openpyxl.Workbook()
            for text in contents:
                sheet = book.create_sheet()
                for row in csv.reader(io.StringIO(text)):
                    sheet.append(row)
                for cell in (cell for row in sheet for cell in row):
                    cell.data_type = "s"
            book.save(path)
        else:
            path.write_bytes(b"".join(c if isinstance(c, bytes) else c.encode() for c in contents))
        return path

    return to


@pytest.fixture
def videos(write, tmp_path):
    """Make a folder of empty files, since a listing goes by names alone."""

    def make(*names):
        for name in names:
            write(f"videos/{name}")
        return tmp_path / "videos"

    return make
