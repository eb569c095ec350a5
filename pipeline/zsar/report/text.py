"""Users' text, made to stay text in each format."""

import re
import zlib
from pathlib import Path

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_MONTH = (
    "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?"
    "|(nov|dec)(ember)?)"
)
# What a spreadsheet would take for a formula, an error, a truth value, a number, a date or a time.
_NOT_TEXT = re.compile(
    rf"\s*([-=+@'#].*|true|false|(?=.*\d)([-+\d\s.,:/%$€£()e]|[ap]m|{_MONTH}(?![a-z]))+)\s*", re.IGNORECASE
)
_LATEX = {
    **{sign: "\\" + sign for sign in "&%$#_{}"},
    # A bracket or a star would be read as an argument of the line break before it.
    **{sign: "{" + sign + "}" for sign in "[]*"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    '"': "''",
    "±": r"$\pm$",
    "†": r"\dag{}",
}


def plain(text: str) -> str:
    """One line, without control characters."""
    return _CONTROL.sub(" ", text)


def shortened(text: str, length: int = 32) -> str:
    return plain(text if len(text) <= length else f"{text[: length - 9]}…{text[-8:]}")


def for_spreadsheet(text: str) -> str:
    """`text`, after an apostrophe if a spreadsheet would otherwise compute or convert it."""
    text = plain(text)
    return f"'{text}" if _NOT_TEXT.fullmatch(text) else text


def for_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&$~#]", r"\\\g<0>", plain(text))


def for_latex(text: str) -> str:
    return re.sub("-(?=-)", "-{}", plain(text).translate(str.maketrans(_LATEX)))


def slug(text: str) -> str:
    """A part of a file name or of a LaTeX label. Texts that differ keep different slugs."""
    safe = re.sub(r"[^a-z0-9_-]+", "-", text.lower()).strip("-")[:60]
    return safe if safe == text else f"{safe}-{zlib.crc32(ascii(text).encode()):08x}".lstrip("-")


def number(value: float | None, digits: int = 1) -> str:
    """A score, or nothing where it does not apply."""
    return "" if value is None or value != value else f"{value:z.{digits}f}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("s") else "s")


def write_text(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", errors="backslashreplace", newline="\n")
