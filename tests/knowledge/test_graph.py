import gzip

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from zsar.errors import ZsarError
from zsar.knowledge.conceptnet import read_edges
from zsar.knowledge.graph import GraphParams, build_graph, nearest
from zsar.knowledge.rules import Rule, read_rules
from zsar.models.base import Classes, TextSpace, unit

NAMES = ["BandMarching", "MilitaryParade"]
OBJECTS = {
    "cloud": [0, 0, 0, 1],
    "drum, membranophone": [1, 0, 0.2, 0],
    "rifle": [0, 1, 0, 0],
    "tuba": [1, 0, 0.5, 0],
    "uniform": [1, 2, 0, 0],
}
WORDS = OBJECTS | {"instrument": [1, 0, 1, 0], "ghost": [-1, -1, -1, -1]}


def build(actions=((1, 0, 0, 0), (0, 1, 0, 0)), **params):
    text = TextSpace(unit(np.array(actions)), np.arange(2), np.array(["name"] * 2), np.array(NAMES))
    return build_graph(
        GraphParams(**{"space": "s", "levels": ["name"], "objects_per_action": 2, "neighbours": 0} | params),
        Classes(NAMES, {"s": text}),
        list(OBJECTS),
        lambda words: np.array([WORDS[word] for word in words], np.float32),
    )


def joined(graph):
    nodes = [*NAMES, *graph["names"]]
    return {(nodes[a], nodes[b]) for a, b in graph["edges"]}


def assertion(relation, start, end):
    return f'/a/[]\t/r/{relation}\t/c/{start}\t/c/{end}\t{{"weight": 1.0}}\n'


def write(path, text):
    path.write_bytes(text.encode())
    return path


@given(st.integers(0, 99), st.integers(1, 300), st.integers(1, 12))
def test_nearest_agrees_with_a_full_sort(seed, queries, count):
    rng = np.random.default_rng(seed)
    a, b = unit(rng.normal(size=(queries, 4))), unit(rng.normal(size=(9, 4)))
    rows, cosines = nearest(a, b, count)
    np.testing.assert_allclose(cosines, -np.sort(-a @ b.T)[:, :count].clip(max=0), atol=1e-6)
    np.testing.assert_allclose(np.take_along_axis(a @ b.T, rows, 1).clip(min=0), cosines, atol=1e-6)


def test_each_action_keeps_its_top_objects_and_the_rest_are_dropped():
    graph = build()
    assert graph["numbers"].tolist() == [1, 2, 3, 4]
    assert graph["names"][graph["related"]].tolist() == [
        ["drum, membranophone", "tuba"],
        ["rifle", "uniform"],
    ]
    assert len(joined(graph)) == 4
    assert joined(build(neighbours=1)) - joined(graph) == {
        ("drum, membranophone", "tuba"),
        ("rifle", "uniform"),
    }


def test_conceptnet_adds_english_edges_that_are_not_negative(tmp_path):
    rows = (
        assertion("RelatedTo", "en/military_parade/n", "en/membranophone")
        + assertion("Antonym", "en/rifle", "en/tuba")
        + assertion("Synonym", "de/uniform", "en/tuba")
    )
    (tmp_path / "edges.csv.gz").write_bytes(gzip.compress(rows.encode()))
    added = joined(build(conceptnet=tmp_path / "edges.csv.gz")) - joined(build())
    assert added == {("MilitaryParade", "drum, membranophone")}


def test_real_conceptnet_rows(real_data):
    path = real_data / "knowledge" / "conceptnet_assertions_sample.csv"
    assert read_edges(path, ["balalaika", "making music", "exam, test", "experiment"]) == {(0, 1), (2, 3)}


@pytest.mark.parametrize(("text", "message"), [("", "is empty"), ("a,b,c\n", "line 1")])
def test_another_file_is_not_taken_for_conceptnet(tmp_path, text, message):
    with pytest.raises(ZsarError, match=message):
        read_edges(write(tmp_path / "edges.csv", text), ["a"])


def test_a_class_without_a_known_word_asks_for_a_synonym():
    with pytest.raises(ZsarError, match=r"'MilitaryParade'.*text.word_vectors.s.synonyms"):
        build(actions=((1, 0, 0, 0), (0, 0, 0, 0)))


def test_a_misspelt_level_is_refused_and_the_default_needs_no_descriptions():
    np.testing.assert_equal(build(levels=None), build())
    with pytest.raises(ZsarError, match="level 'nmae'"):
        build(levels=["nmae"])


def test_a_rule_covers_the_objects_like_its_words(tmp_path):
    rules = write(tmp_path / "rules.csv", "class,has,has not\nBandMarching,instrument,\n")
    graph = build(rules=rules, rule_similarity=0.5)
    assert graph["rule_numbers"][graph["rule_relatedness"] > 0].tolist() == [3, 1]
    with pytest.raises(ZsarError, match="no object is like 'ghost'"):
        build(rules=write(rules, "class,has\nBandMarching,ghost\n"))


@pytest.mark.parametrize(
    "text",
    [
        'class,has,has not\nBandMarching,"drum, tuba",\nMilitaryParade,,tuba\n',
        "\ufeffMy rules\r\n\r\nAction;Without;With;Note\r\nmilitary parade; Tuba ;-;why\r\n;;;\r\n"
        "band_marching;none;Tuba\r\nBAND MARCHING;;drum\r\n",
    ],
)
def test_rules_are_the_same_however_the_table_is_saved(tmp_path, text):
    expected = [Rule(0, "drum", True), Rule(0, "tuba", True), Rule(1, "tuba", False)]
    assert read_rules(write(tmp_path / "rules.csv", text), NAMES) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("class,has\nBandMarchin,drum", "line 2.*did you mean 'BandMarching'"),
        ("class,has,has not\nBandMarching,drum,drum", "both has and has not"),
        ("class,has,hsa not\nBandMarching,drum,rifle", "column 'hsa not'"),
        ("class,has\nBandMarching,", "holds no rule"),
        ("class,has\nBandMarching,no rifle", "'has not'"),
        ("band marching has instruments", "no header row"),
    ],
)
def test_an_unclear_rule_is_refused(tmp_path, text, message):
    with pytest.raises(ZsarError, match=message):
        read_rules(write(tmp_path / "rules.csv", text), NAMES)
