"""The `zsar` command. It imports the library only once it knows what to do, so that help is instant."""

from collections.abc import Sequence

from zsar.cli.parser import build_parser
from zsar.errors import as_program


def main(arguments: Sequence[str] | None = None) -> None:
    options = vars(build_parser().parse_args(arguments))
    with as_program():
        from zsar.cli import commands

        getattr(commands, options.pop("command"))(**options)
