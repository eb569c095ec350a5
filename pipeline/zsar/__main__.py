"""`python -m zsar` is the `zsar` command."""

from zsar.cli import main

main()
