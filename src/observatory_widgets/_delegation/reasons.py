"""Gathers partitioners' reasons while the user lowers a model."""

from __future__ import annotations

import contextlib
import functools
import logging
import threading
from collections.abc import Iterator
from contextvars import ContextVar
from typing import Any

from torch import fx

from .._core.plugins.backend import Backend, guarded
from .._core.quiet_imports import quiet_imports
from .._stages.capture.imports import on_backend
from .._stages.fx.partition_notes import note_decomposed
from .attribution import Heard, attribute
from .gathered_reasons import Reasons
from .log_capture import STDOUT, is_under, overhearing, overhearing_prints, replaced

# Blocks nest and may overlap between threads, so they share one set of patches.
_lock = threading.Lock()
_open: list[Reasons] = []
_patches = contextlib.ExitStack()
# What has been heard in the call of a partitioner that this thread is in.
_heard: ContextVar[list[Heard] | None] = ContextVar("heard", default=None)


@contextlib.contextmanager
def partition_reasons() -> Iterator[Reasons]:
    """Gather the reasons that partitioners give for leaving ops out, while lowering as usual.

    A program that is lowered in the block keeps its reasons, for `delegation_table` and the views.
    Its .pte is the same as without the block, and so is all that is logged or printed.

    Yields:
        The reasons. Pass them to `delegation_table` along with a .pte file, which keeps none.

    Example:
        >>> with partition_reasons():
        ...     lowered = to_edge_transform_and_lower(ep, partitioner=[XnnpackPartitioner()])
        >>> delegation_table(lowered)
    """
    reasons = Reasons()
    try:
        with _lock:
            _open.append(reasons)
            if len(_open) == 1:
                _Listener().attach(_patches)
        yield reasons
    finally:
        with _lock:
            if reasons in _open:
                _open.remove(reasons)
            if not _open:
                _patches.close()


class _Listener:
    def __init__(self) -> None:
        self._plugins: list[Backend] = []
        self._readers: list[tuple[Backend, tuple[str, ...]]] = []
        self._loggers: list[str] = []

    def _plug_in(self, plugin: Backend) -> None:
        self._plugins.append(plugin)
        if hasattr(plugin, "read_rejections"):
            loggers = tuple(getattr(plugin, "partition_loggers", ()))
            self._readers.append((plugin, loggers))
            self._loggers += loggers

    def attach(self, patches: contextlib.ExitStack) -> None:
        with quiet_imports():
            from executorch.exir.backend.partitioner import Partitioner

        call = Partitioner.__call__

        # A log that names only a node or an op means nothing without the program that it is about.
        @functools.wraps(call)
        def partition(partitioner: Any, exported_program: Any) -> Any:
            heard: list[Heard] = []
            token = _heard.set(heard)
            try:
                prints = STDOUT in self._loggers
                with overhearing_prints(self._hear) if prints else contextlib.nullcontext():
                    result = call(partitioner, exported_program)
            finally:
                _heard.reset(token)
            if hasattr(result, "tagged_exported_program"):  # Upstream reports it otherwise.
                left = attribute(heard, self._plugins, partitioner, exported_program, result)
                for reasons in list(_open):
                    reasons._calls.append(left)
            return result

        patches.enter_context(on_backend(self._plug_in))
        patches.enter_context(replaced(Partitioner, "__call__", partition))
        patches.enter_context(overhearing(self._loggers, self._hear))

    def _hear(self, record: logging.LogRecord) -> None:
        heard = _heard.get()
        for plugin, loggers in self._readers:
            if not is_under(record.name, loggers):
                continue
            with guarded(plugin.name):
                for subject, reason in plugin.read_rejections(record):
                    said = (plugin.name, " ".join(str(reason).split()))
                    if not said[1]:
                        continue
                    if heard is not None:
                        heard.append(Heard(subject, said))
                    elif isinstance(subject, fx.Node):
                        note_decomposed(subject, said)
