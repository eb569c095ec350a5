"""The errors that users are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class ZsarError(Exception):
    """A fault that the user can fix. Its message is one line that names the cause and the fix."""


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown `name`: its nearest match, or else what is known."""
    choices = list(known)
    if nearest := get_close_matches(name, choices, n=1):
        return f"did you mean '{nearest[0]}'?"
    return "choose from " + ", ".join(choices[:12]) + (", ..." if len(choices) > 12 else "")
