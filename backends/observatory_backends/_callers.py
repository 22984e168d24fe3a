"""Finds what a partitioner was looking at when it logged, which its message leaves out."""

from __future__ import annotations

import logging
import sys
import traceback
from collections.abc import Mapping
from typing import Any


def variables_of(record: logging.LogRecord) -> Mapping[str, Any]:
    """The local variables of the function that is logging a record now, or none."""
    for frame, _ in traceback.walk_stack(sys._getframe()):
        if (frame.f_code.co_filename, frame.f_code.co_name) == (record.pathname, record.funcName):
            return frame.f_locals
    return {}
