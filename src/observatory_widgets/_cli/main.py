"""Parses the command line. Each subcommand is a module with `configure` and `run`."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence

from . import compare, run, show, trace

_COMMANDS = {"run": run, "show": show, "compare": compare, "trace": trace}


def parser() -> argparse.ArgumentParser:
    """The parser of the whole command line."""
    top = argparse.ArgumentParser(
        prog="observatory", description="See and compare the stages of an ExecuTorch model."
    )
    commands = top.add_subparsers(dest="command", required=True)
    for name, module in _COMMANDS.items():
        module.configure(commands.add_parser(name, help=module.__doc__, description=module.__doc__))
    return top


def main(argv: Sequence[str] | None = None) -> int:
    """Run a subcommand, and return its exit status: 2 for bad input."""
    words = list(sys.argv[1:] if argv is None else argv)
    passed_on: list[str] = []
    if words[:1] == ["run"]:
        words[1:], passed_on = run.split(words[1:])
    options = parser().parse_args(words)
    options.arguments = passed_on
    try:
        return int(_COMMANDS[options.command].run(options))
    except (ImportError, OSError, ValueError) as error:
        print(f"observatory: {' '.join(str(error).split())}", file=sys.stderr)
        return 2
