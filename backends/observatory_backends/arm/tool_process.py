"""Runs Arm's native tools in another process, which contains their output and their crashes."""

from __future__ import annotations

import os
import subprocess
import sys

_LOG_LINES = 4
# Linux kills the tool when the thread that started it ends. That thread waits for the tool, so it
# ends first only if its process is killed.
_START = """
import ctypes, os, runpy, signal, sys
parent, module = int(sys.argv.pop(1)), sys.argv.pop(1)
if sys.platform == "linux":
    PR_SET_PDEATHSIG = 1
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        sys.exit("The parent process has ended.")
runpy.run_module(module, run_name="__main__", alter_sys=True)
"""


def run_module(what: str, module: str, *arguments: str) -> None:
    """Run a module as a script, with this process's import path.

    Raises:
        RuntimeError: If it fails, with the end of what it wrote.
    """
    done = subprocess.run(
        [sys.executable, "-c", _START, str(os.getpid()), module, *arguments],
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
