"""Human experience, as a table of what an action has and has not."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from zsar.datasets.names import Matcher, plain
from zsar.datasets.tables import CLASS_HEADERS, read_table
from zsar.errors import ZsarError
from zsar.knowledge.columns import data_columns

COLUMNS = {"has": ("with",), "has not": ("has no", "has none", "without", "lacks")}
NEGATION = re.compile(r"(no|not|never|without) ")
"""A text space would place "no rifle" next to "rifle"."""


class Rule(NamedTuple):
    action: int
    """A position in the list of classes."""
    thing: str
    has: bool


def read_rules(path: Path, classes: Sequence[str]) -> list[Rule]:
    """The rules, sorted and without repeats. A cell may list several things."""
    table = read_table(path, {"class": CLASS_HEADERS}, COLUMNS)
    if unknown := [column for column in data_columns(table) if column not in COLUMNS]:
        raise ZsarError(f"{path} has a column {unknown[0]!r}; name the columns class, has, has not and note")
    matcher, rules = Matcher(classes), set()
    for row in table.rows:
        where = f"{path}, line {row.line}"
        name = matcher.resolve(row.cells["class"], where)
        for column in COLUMNS:
            for thing in re.split(r"[,;\n]", row.cells.get(column, "")):
                if thing.strip(" -").lower() in ("", "none", "nothing", "n/a"):
                    continue
                if NEGATION.match(plain(thing)):
                    raise ZsarError(
                        f"{where}: cannot read {thing.strip()!r}; put the object alone under 'has not'"
                    )
                rule = Rule(classes.index(name), plain(thing), column == "has")
                if rule._replace(has=not rule.has) in rules:
                    raise ZsarError(f"{where}: {name!r} both has and has not {rule.thing!r}; remove one")
                rules.add(rule)
    if not rules:
        raise ZsarError(
            f"{path} holds no rule; name an object under 'has' or 'has not', or unset graph.rules"
        )
    return sorted(rules)
