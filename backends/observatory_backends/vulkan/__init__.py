"""The Vulkan plug-in. It never imports Vulkan's package, which sets the root logger's level."""

from __future__ import annotations

import logging
from typing import Any

import observatory_widgets as ow

from .._helpers import logging_function_locals
from . import blob, events

_BUILD = "To run it, build ExecuTorch with EXECUTORCH_BUILD_VULKAN=ON on a machine with a GPU."


class Vulkan:
    """Implements `observatory_widgets.Backend`."""

    name = "vulkan"
    backend_id = "VulkanBackend"
    partition_loggers = ("root",)
    clock_units = ("ns",)
    decode = staticmethod(blob.decode)
    read_event = staticmethod(events.read_event)
    align_kernels = staticmethod(events.align_kernels)

    def backend_of_event(self, event: str) -> str | None:
        """Recognize the names of Vulkan's phases and shaders, which no other backend logs."""
        return self.backend_id if events.is_vulkan_event(event) else None

    def running(self, backend_id: str) -> ow.Running:
        """Vulkan runs only in a runtime that was built with it."""
        return ow.Running("runtime", advice=_BUILD)

    def read_rejections(self, record: logging.LogRecord) -> list[tuple[Any, str]]:
        """Take the node from the logging function, since the message has only an op and shapes."""
        if record.funcName != "log_skip" or not str(record.msg).startswith("[Vulkan Partitioner]"):
            return []
        names = logging_function_locals(record)
        return [(names["node"], names["reason"])] if {"node", "reason"} <= names.keys() else []
