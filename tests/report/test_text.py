import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from zsar.report.text import for_latex, for_markdown, for_spreadsheet, plain, slug

TEXTS = st.text("ab1é \n\\`*_[]()<>|&;$~#%{}^=+-@!/.", max_size=16)


@pytest.mark.parametrize(
    "text",
    ["=SUM(A1)", " =1", "\t+1", "-x", "@a", "007", "1e5", "50%", "3/4", "1 March", "TRUE", "#N/A", "'a"],
)
def test_a_spreadsheet_converts_nothing(text):
    assert for_spreadsheet(text) == f"'{plain(text)}"


@pytest.mark.parametrize("text", ["yes", "", "march", "marching 2", "100m sprint", "007/1.avi", "fp32", "é"])
def test_ordinary_names_are_left_alone(text):
    assert for_spreadsheet(text) == text


@given(TEXTS)
@example("[a](b) <b> *a* &amp; a|b \\|")
def test_a_markdown_cell_reads_back_as_its_text(text):
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(f"| {for_markdown(text)} |\n| - |")
    [cell] = [token for token in tokens if token.type == "inline"]
    assert {child.type for child in cell.children} <= {"text"}
    assert "".join(child.content for child in cell.children) == plain(text).strip()


@given(TEXTS)
def test_latex_keeps_no_special_character(text):
    rest = re.sub(r"\\[&%$#_{}]|\\text[a-z]+\{\}|\{[\[\]*]?\}", " ", for_latex(text))
    assert not re.search(r"[\\&%$#_{}~^<>|\[\]*\n]|--", rest)


@given(st.text(), st.text())
@example("A", "a")
@example("../a", "a")
def test_slugs_are_safe_and_distinct(one, other):
    assert re.fullmatch("[a-z0-9_-]*", slug(one))
    assert (slug(one) == slug(other)) == (one == other)
