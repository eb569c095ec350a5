"""Class names as people write them: one name, whatever its case, spacing or underscores."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from zsar.errors import ZsarError, suggest

# A hyphen only separates when it joins two words, so "A-" and "A" stay apart.
SEPARATORS = re.compile(r"[\s_\u200b\ufeff]+|(?<=\w)[-\u2010-\u2013](?=\w)")

NEAR_MISS = 0.75  # the likeness at which an unknown name is taken for a slip of the pen

# Classes that the benchmarks, their splits and Stories publish under different names.
SYNONYMS = (
    ("PushUps", "push up"),
    ("diving_platform_10m", "platform diving"),
    ("diving_springboard_3m", "springboard diving"),
    ("gymnastic_vault", "vault"),
)


@lru_cache(maxsize=1 << 16)
def key(name: str) -> str:
    """What two spellings of one name share. Symbols, accents and breaks between numbers count."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("\u2019", "'")
    words = " ".join(SEPARATORS.sub(" ", folded).split()).rstrip(". ")
    return re.sub(r"(?<!\d) | (?!\d)", "", words) or folded


def plain(name: str) -> str:
    """The name as words for a prompt: "ApplyEyeMakeup" gives "apply eye makeup"."""
    text = unicodedata.normalize("NFC", name).strip()
    if " " not in text:
        text = "".join(
            f" {letter}"
            if letter.isupper() and (before.islower() or (before.isupper() and after.islower()))
            else letter
            for before, letter, after in zip(f" {text}", text, f"{text[1:]} ", strict=False)
        )
    return " ".join(text.replace("_", " ").lower().split()) or name


class Matcher:
    """Finds the known class that a name from a user's file stands for."""

    def __init__(self, classes: Iterable[str]) -> None:
        self._classes: dict[str, str] = {}
        for name in classes:
            if (other := self._classes.setdefault(key(name), name)) != name:
                raise ZsarError(
                    f"the classes {other!r} and {name!r} differ only in case or spacing; "
                    "merge them or rename one"
                )
        self._synonyms = {
            key(other): self._classes[key(name)]
            for pair in SYNONYMS
            for name, other in (pair, pair[::-1])
            if key(name) in self._classes
        }

    def find(self, name: str) -> str | None:
        """The class that `name` spells, if any."""
        return self._classes.get(key(name)) or self._synonyms.get(key(name))

    def nearest(self, name: str, cutoff: float = 0.6) -> str | None:
        """The class most like `name`, if their likeness (0 to 1) reaches `cutoff`."""
        close = get_close_matches(key(name), self._classes, n=1, cutoff=cutoff)
        return self._classes[close[0]] if close else None

    def resolve(self, name: str, where: str = "") -> str:
        """The class that `name` spells, or an error that starts with `where` and names the nearest."""
        if found := self.find(name):
            return found
        nearest = self.nearest(name)
        hint = f"did you mean {nearest!r}?" if nearest else suggest(name, self._classes.values())
        raise ZsarError(f"{where}{': ' if where else ''}unknown class {name!r}; {hint}")
