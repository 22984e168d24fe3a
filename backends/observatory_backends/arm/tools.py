"""Starts Arm's native tools in another process, so that they neither print nor crash here."""

from __future__ import annotations

import os
import subprocess
import sys

_LOG_LINES = 4


def run_module(what: str, module: str, *arguments: str) -> None:
    """Run a module as a script, with this process's import path.

    Raises:
        RuntimeError: If it fails, with the end of what it wrote.
    """
    done = subprocess.run(
        [sys.executable, "-m", module, *arguments],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    if done.returncode:
        lines = [line.strip() for line in done.stdout.decode(errors="replace").splitlines()]
        log = " / ".join([*filter(None, lines)][-_LOG_LINES:])
        raise RuntimeError(f"{what} failed with exit status {done.returncode}: {log}")
