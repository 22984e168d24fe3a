"""Parses the command line. Each subcommand is a module with `configure` and `run`."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence

from . import show, trace

_COMMANDS = {"show": show, "trace": trace}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a subcommand, and return its exit status: 2 for bad input."""
    parser = argparse.ArgumentParser(
        prog="observatory", description="See and compare the stages of an ExecuTorch model."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for name, module in _COMMANDS.items():
        module.configure(commands.add_parser(name, help=module.__doc__, description=module.__doc__))
    options = parser.parse_args(argv)
    try:
        return int(_COMMANDS[options.command].run(options))
    except (ImportError, OSError, ValueError) as error:
        print(f"observatory: {' '.join(str(error).split())}", file=sys.stderr)
        return 2
