"""Helpers that several plug-ins use."""

from __future__ import annotations

import inspect
import logging
import sys
import traceback
from collections.abc import Mapping
from typing import Any

from observatory_widgets import Running


def logging_function_locals(record: logging.LogRecord) -> Mapping[str, Any]:
    """The local variables of the function that is now logging a record.

    A partitioner's message often leaves out the node, but its local variables still have it.
    """
    for frame, _ in traceback.walk_stack(inspect.currentframe()):
        if (frame.f_code.co_filename, frame.f_code.co_name) == (record.pathname, record.funcName):
            return frame.f_locals
    return {}


def module_if_instance(value: Any, module_name: str, class_name: str) -> Any:
    """Return a backend's module if a value is an instance of one of its classes, or else None.

    The module is not imported. If it has not been loaded, no instance can exist.
    """
    module = sys.modules.get(module_name)
    return module if module and isinstance(value, getattr(module, class_name)) else None


def counted(count: int, noun: str) -> str:
    """Write a count with its noun, as in `1 input` and `2 inputs`."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def running_on_macos(name: str, advice: str) -> Running:
    """Say how a backend runs that exists only on macOS."""
    if sys.platform == "darwin":
        return Running("runtime", advice=advice)
    return Running("simulation", f"{name} needs macOS", advice=advice)
