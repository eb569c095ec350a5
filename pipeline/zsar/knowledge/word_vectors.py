"""Numberbatch, GloVe and GoogleNews vectors, streamed from their published files."""

import logging
import re
from collections.abc import Iterator, Sequence, Set
from itertools import chain
from pathlib import Path
from typing import IO

import numpy as np

from zsar.errors import ZsarError
from zsar.knowledge.streams import open_stream
from zsar.models.base import unit
from zsar.schema import Floats, Section

log = logging.getLogger(__name__)

Words = tuple[str, ...]
Entries = Iterator[tuple[str, Floats]]
LONGEST_ROW = 1 << 20


class WordVectors(Section):
    """A block under `text.word_vectors`."""

    path: Path | None = None
    synonyms: Path | None = None
    """A table of words and phrases, each with the words to use in its place."""

    def embed(self, sentences: Sequence[str]) -> Floats:
        """The sum of each sentence's known words, at length 1, or zero without any. Reads the file once."""
        if self.path is None:
            raise ZsarError("a space under text.word_vectors has no path; set it to the file of vectors")
        synonyms = read_synonyms(self.synonyms) if self.synonyms else {}
        phrases = [substitute(split(sentence), synonyms) for sentence in sentences]
        width, vectors = read_vectors(self.path, set(chain.from_iterable(phrases)))
        if missing := list(dict.fromkeys(w for phrase in phrases for w in phrase if w not in vectors)):
            examples = ", ".join(missing[:10])
            log.warning(
                "%s lacks %d words (%s); synonyms can replace them", self.path, len(missing), examples
            )
        sums = np.zeros((len(phrases), width), np.float32)
        for row, phrase in zip(sums, phrases, strict=True):
            row += sum(vectors[word] for word in phrase if word in vectors)
        return unit(sums)


def split(sentence: str) -> Words:
    return tuple(re.findall(r"[^\W_]+", re.sub(r"['\u2019]s\b", "", sentence.lower())))


def substitute(words: Words, synonyms: dict[Words, Words]) -> Words:
    """Replace the longest phrase that starts at each word."""
    longest = max(map(len, synonyms), default=1)
    result, start = list[str](), 0
    while start < len(words):
        starts = (words[start : start + length] for length in range(longest, 0, -1))
        phrase = next((phrase for phrase in starts if phrase in synonyms), words[start : start + 1])
        result += synonyms.get(phrase, phrase)
        start += len(phrase)
    return tuple(result)


def read_synonyms(path: Path) -> dict[Words, Words]:
    from zsar.datasets.names import plain
    from zsar.datasets.tables import read_table

    columns = {"word": ("words", "phrase", "name", "class"), "synonym": ("synonyms", "replacement")}
    synonyms: dict[Words, Words] = {}
    for line, cells in read_table(path, columns).rows:
        word, synonym = (split(plain(cells[column])) for column in columns)
        if not (word and synonym):
            raise ZsarError(f"{path}, line {line}: a cell is empty; give both the word and its synonym")
        if synonyms.setdefault(word, synonym) != synonym:
            raise ZsarError(f"{path}, line {line}: {cells['word']!r} has another synonym above; keep one")
    return synonyms


def read_vectors(path: Path, words: Set[str]) -> tuple[int, dict[str, Floats]]:
    """The width, and the vectors of those lower-case `words` that the file has.

    A word's lower-case entry wins, and failing that its first, which is its commonest spelling.
    """
    vectors: dict[str, Floats] = {}
    with open_stream(path) as stream:
        try:
            first = stream.readline(LONGEST_ROW).decode("utf-8-sig")
            header = re.fullmatch(r"(\d+) (\d+)\s*", first)
            width = int(header[2]) if header else len(first.split()) - 1
            if not 0 < 4 * width < LONGEST_ROW:
                raise ValueError("its first line is neither a header nor a vector")
            if header and ".bin" in path.name.lower():
                entries = _binary_entries(stream, int(header[1]), width, words)
            elif header:
                entries = _text_entries(stream, int(header[1]), width, words)
            else:
                np.array(first.split()[1:], np.float32)
                entries = _text_entries(chain([first.encode()], stream), 0, width, words)
            for word, vector in entries:
                if not np.isfinite(vector).all():
                    raise ValueError(f"the vector of {word!r} is not finite")
                if word.islower() or word.lower() not in vectors:
                    vectors[word.lower()] = vector
        except ValueError as error:
            raise ZsarError(
                f"{path} is not a whole file of word vectors ({str(error)[:100]}); use Numberbatch, GloVe or "
                "word2vec as published, with .bin in the name of a binary file"
            ) from error
    return width, vectors


def _text_entries(lines: Iterator[bytes], promised: int, width: int, words: Set[str]) -> Entries:
    rows, last = 0, b""
    for line in lines:
        if line.isspace():
            continue
        rows, last = rows + 1, line
        word = line[: line.find(b" ")].removeprefix(b"/c/en/").decode(errors="replace")
        if word.lower() in words:
            numbers = line.split()[1:]
            if len(numbers) < width:
                raise ValueError(f"the vector of {word!r} is too short")
            if len(numbers) == width:  # A longer row is one of GloVe's keys with spaces, as "at name@domain".
                yield word, np.array(numbers, np.float32)
    if rows < promised or len(last.split()) <= width:
        raise ValueError("it is cut off")


def _binary_entries(stream: IO[bytes], rows: int, width: int, words: Set[str]) -> Entries:
    """Each row is a word, a space and the numbers, with or without a line feed after them."""
    buffer, start = b"", 0
    for _ in range(rows):
        if len(buffer) - start < 2 * LONGEST_ROW and (more := stream.read(16 * LONGEST_ROW)):
            buffer, start = buffer[start:] + more, 0
        space = buffer.find(b" ", start)
        if space < 0 or space + 4 * width >= len(buffer):
            raise ValueError("it is cut off")
        word = buffer[start:space].lstrip(b"\n").decode(errors="replace")
        if word.lower() in words:
            yield word, np.frombuffer(buffer, "<f4", width, space + 1).copy()
        start = space + 1 + 4 * width
