"""Child processes live as long as their parent, and no longer."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

# A call through PyDLL keeps the GIL, as a hung kernel does.
HANG = "import ctypes, os; open('busy', 'w').write(str(os.getpid())); ctypes.PyDLL(None).sleep(90)"
RUNTIME = f"""
import os, threading, time
from observatory_widgets._runtime.worker_pool import Worker
from observatory_widgets._runtime.watchdog import temporary_folder

class Hang:
    def __reduce__(self):
        return exec, ({HANG!r},)

workers, folder = [], temporary_folder()
open(os.path.join(folder.name, "program.pte"), "w").close()
thread = threading.Thread(target=lambda: workers.append(Worker()))
thread.start()
thread.join()
if os.fork() == 0:  # As a DataLoader's worker does, this outlives the parent.
    time.sleep(90)
    os._exit(0)
workers[0].call("available", Hang())
"""
ARM = """
from observatory_backends.arm.tool_process import run_module
run_module("The tool", "hang")
"""


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def wait_until(condition, seconds):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("script", [RUNTIME, ARM], ids=["runtime", "arm"])
def test_a_hung_child_ends_when_its_parent_is_killed(tmp_path, script):
    (tmp_path / "hang.py").write_text(HANG)
    busy, environment = tmp_path / "busy", os.environ | {"TMPDIR": str(tmp_path)}
    words = [sys.executable, "-c", script]
    with subprocess.Popen(words, cwd=tmp_path, env=environment, start_new_session=True) as parent:
        try:
            wait_until(lambda: parent.poll() or (busy.exists() and busy.read_text()), 120)
            child = int(busy.read_text())
            time.sleep(0.3)
            assert is_running(child)
            parent.kill()
            wait_until(lambda: not is_running(child), 10)
            wait_until(lambda: not list(tmp_path.glob("observatory-*")), 10)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(parent.pid, signal.SIGKILL)
