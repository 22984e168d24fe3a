"""Kills workers and deletes folders when standard input closes, however the parent ended.

It is started as a script, and imports only the standard library.
"""

import contextlib
import json
import os
import shutil
import signal
import sys


def _serve() -> None:
    workers, folders = set[int](), list[str]()
    for line in sys.stdin:
        action, subject = json.loads(line)
        if action == "watch":
            workers.add(subject)
        elif action == "release":
            workers.discard(subject)
        else:
            folders.append(subject)
    for pid in workers:
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                os.kill(pid, signal.SIGTERM)
            else:  # The group also holds whatever a backend started, such as a simulator.
                os.killpg(pid, signal.SIGKILL)
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    _serve()
