"""Runs a script or module in this process, as the `python` command would."""

from __future__ import annotations

import builtins
import os
import pkgutil
import runpy
import sys
import threading
from collections.abc import Sequence
from importlib.machinery import SourceFileLoader, SourcelessFileLoader
from pathlib import Path
from types import ModuleType, TracebackType

_PACKAGE_FOLDER = str(Path(__file__).parents[1]) + os.sep
# What `python -m` itself calls. The public functions put `__main__` back when the module ends,
# which breaks pickling in its threads and exit handlers.
_run_as_main = runpy._run_module_as_main  # type: ignore[attr-defined]


def execute(target: str, arguments: Sequence[str], *, is_module: bool) -> BaseException | None:
    """Run a script or module as `__main__`, and return the exception that it raised, if any."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__builtins__=builtins, __annotations__={})
    sys.argv = ["-m" if is_module else target, *arguments]
    path = str(Path.cwd() / target)
    try:
        if is_module:
            _put_first_on_path(str(Path.cwd()))
            _run_as_main(target)
        elif pkgutil.get_importer(path):  # A folder or a zip file.
            _put_first_on_path(path, always=True)
            _run_as_main("__main__", alter_argv=False)
        else:
            _put_first_on_path(str(Path(path).resolve().parent))
            compiled = path.endswith(".pyc")
            loader = (SourcelessFileLoader if compiled else SourceFileLoader)("__main__", path)
            vars(main).update(__file__=path, __cached__=None, __loader__=loader)
            code = loader.get_code("__main__") if compiled else None
            code = code or compile(loader.get_data(path), path, "exec", dont_inherit=True)
            exec(code, vars(main))
    except BaseException as error:  # noqa: BLE001  The caller ends as Python would have.
        return error.with_traceback(_without_own_frames(error.__traceback__))
    return None


def wait_for_threads() -> None:
    """Wait for the threads that the script left running, as Python does before it exits."""
    if any(not t.daemon and t is not threading.current_thread() for t in threading.enumerate()):
        # Joining the threads would hang on an idle thread pool. This call also stops such pools.
        threading._shutdown()  # type: ignore[attr-defined]


def _put_first_on_path(folder: str, *, always: bool = False) -> None:
    if not getattr(sys.flags, "safe_path", sys.flags.isolated):
        sys.path[0] = folder
    elif always:
        sys.path.insert(0, folder)


def _without_own_frames(trace: TracebackType | None) -> TracebackType | None:
    """Drop this package's frames that launch the script or wrap a partitioner."""
    entries = []
    while trace:
        entries.append(trace)
        trace = trace.tb_next
    for entry in reversed(entries):
        file = entry.tb_frame.f_code.co_filename
        if file not in (__file__, f"{_PACKAGE_FOLDER}_delegation{os.sep}reasons.py"):
            trace = TracebackType(trace, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
    return trace
