import gzip
import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from zsar.errors import ZsarError
from zsar.knowledge import word_vectors
from zsar.knowledge.word_vectors import WordVectors, substitute
from zsar.models.base import unit

WORDS = {"Jump": [9, 9, 9], "jump": [1, 0, 0], "rope": [0, 2, 0], "Frisbee": [0, 0, 3], "café": [1, 1, 1]}


def text(prefix=""):
    return "".join(f"{prefix}{word} {' '.join(map(str, row))}\n" for word, row in WORDS.items()).encode()


def binary(end=b"\n"):
    rows = (word.encode() + b" " + np.array(row, "<f4").tobytes() + end for word, row in WORDS.items())
    return b"5 3\n" + b"".join(rows)


def write(path, content):
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("vectors.txt", content)
    else:
        path.write_bytes(gzip.compress(content) if path.suffix == ".gz" else content)
    return path


FORMATS = {
    "numberbatch-en.txt.gz": b"5 3\n" + text(),
    "numberbatch.txt": b"6 3\n/c/de/rope 7 7 7\n" + text("/c/en/"),
    "glove.zip": text() + b"rope name@domain.com 5 5 5\n",
    "windows.txt": b"\xef\xbb\xbf" + text().replace(b"\n", b"\r\n") + b"\r\n",
    "GoogleNews.bin": binary(b""),
    "GoogleNews.bin.gz": binary(),
}


@pytest.mark.parametrize("name", FORMATS)
def test_a_phrase_is_the_sum_of_its_known_words(tmp_path, name):
    space = WordVectors(path=write(tmp_path / name, FORMATS[name]))
    vectors = space.embed(["Jump rope!", "frisbee's zzz", "zzz", "café"])
    np.testing.assert_allclose(
        vectors, unit(np.array([[1, 2, 0], [0, 0, 1], [0, 0, 0], [1, 1, 1]])), atol=1e-6
    )


def test_binary_rows_may_straddle_the_buffer(tmp_path, monkeypatch):
    monkeypatch.setattr(word_vectors, "LONGEST_ROW", 32)
    rows = np.random.default_rng(0).normal(size=(200, 3)).astype("<f4")
    content = b"200 3\n" + b"".join(b"w%d %b\n" % (n, row.tobytes()) for n, row in enumerate(rows))
    vectors = WordVectors(path=write(tmp_path / "v.bin", content)).embed([f"w{n}" for n in range(200)])
    np.testing.assert_allclose(vectors, unit(rows), atol=1e-6)


def test_only_the_needed_words_are_kept(tmp_path):
    assert word_vectors.read_vectors(write(tmp_path / "v.txt", text()), {"rope"})[1].keys() == {"rope"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("empty.txt", b""),
        ("page.txt", b"<html> <body> Not found </body> </html>\n"),
        ("fewer-rows.txt", b"9 3\n" + text()),
        ("half-a-row.txt", text()[:-4]),
        ("nan.txt", text() + b"rope nan 0 0\n"),
        ("short.bin", binary()[:-5]),
        ("binary.txt", binary()),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, name, content):
    with pytest.raises(ZsarError, match="not a whole file of word vectors"):
        WordVectors(path=write(tmp_path / name, content)).embed(["rope"])


def test_an_interrupted_download_and_a_missing_file_are_named(tmp_path):
    (tmp_path / "cut.gz").write_bytes(gzip.compress(text())[:-12])
    for name in ("cut.gz", "absent.txt"):
        with pytest.raises(ZsarError, match=f"cannot read .*{name}"):
            WordVectors(path=tmp_path / name).embed(["rope"])


def test_synonyms_replace_words_and_phrases(tmp_path):
    table = tmp_path / "synonyms.csv"
    table.write_bytes(
        "\ufeffMy words\r\nWord;Synonym\r\nSkipping;jump rope\r\n\r\nFlyingDisc;frisbee\r\n".encode()
    )
    space = WordVectors(path=write(tmp_path / "v.txt", text()), synonyms=table)
    np.testing.assert_array_equal(
        space.embed(["skipping", "a flying disc"]), space.embed(["jump rope", "frisbee"])
    )


@pytest.mark.parametrize("rows", ["a,b\nA,c", "a,"])
def test_an_unclear_synonym_is_refused(tmp_path, rows):
    (tmp_path / "s.csv").write_text(f"word,synonym\n{rows}\n")
    with pytest.raises(ZsarError, match="line"):
        word_vectors.read_synonyms(tmp_path / "s.csv")


@given(st.lists(st.sampled_from("abc")).map(tuple))
def test_the_longest_phrase_is_replaced_and_nothing_else(words):
    replaced = substitute(words, {("a",): ("x",), ("a", "b"): ("y",)})
    assert "".join(replaced) == "".join(words).replace("ab", "y").replace("a", "x")


def test_real_numberbatch_rows(real_data):
    path = real_data / "knowledge" / "numberbatch_en_sample.txt"
    word, *numbers = path.read_text().splitlines()[1].split()
    width, vectors = word_vectors.read_vectors(path, {word})
    assert width == 300
    np.testing.assert_array_equal(vectors[word], np.array(numbers, np.float32))
    assert word_vectors.read_vectors(real_data / "knowledge" / "numberbatch_sample.txt.gz", {"a.s"}) == (
        300,
        {},
    )
