"""Gathers partitioners' reasons while the user lowers a model."""

from __future__ import annotations

import contextlib
import functools
import logging
import operator
import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextvars import ContextVar
from typing import Any, NamedTuple
from unittest.mock import patch

from torch import fx

from .._core.plugins.interface import Backend
from .._core.plugins.registry import ask, guarded
from .._core.quiet_imports import quiet_imports
from .._stages.capture.imports import on_backend
from .._stages.fx import partition_notes
from .._stages.fx.partition_notes import BackendReason, note_decomposed
from .._stages.fx.targets import target_of
from .._stages.fx.values import values_of
from .gathered_reasons import LeftOut, Reasons

# `partition_reasons` blocks may nest or overlap between threads, so they share one set of patches.
_lock = threading.Lock()
_active: list[Reasons] = []
_patches = contextlib.ExitStack()
# The rejections that were logged during the partitioner call that this thread is in.
_rejections: ContextVar[list[Rejection] | None] = ContextVar("rejections", default=None)
_Place = tuple[str, str]  # The path of a subgraph, and a node's name in it.
STDOUT = "<stdout>"

Listener = Callable[[logging.LogRecord], None]


@contextlib.contextmanager
def partition_reasons() -> Iterator[Reasons]:
    """Gather the reasons that partitioners give for leaving ops out, while lowering as usual.

    A program lowered inside the `with` block keeps its reasons, for `delegation_table` and views.
    Gathering the reasons does not change the .pte, or anything that is logged or printed.

    Yields:
        The reasons. Pass them to `delegation_table` along with a .pte file, which keeps none.

    Examples:
        >>> with partition_reasons():
        ...     lowered = to_edge_transform_and_lower(ep, partitioner=[XnnpackPartitioner()])
        >>> delegation_table(lowered)
    """
    reasons = Reasons()
    try:
        with _lock:
            _active.append(reasons)
            if len(_active) == 1:
                _Listener().attach(_patches)
        yield reasons
    finally:
        with _lock:
            if reasons in _active:
                _active.remove(reasons)
            if not _active:
                _patches.close()


class _Listener:
    """Patches partitioners and loggers to collect rejections during `partition_reasons`."""

    def __init__(self) -> None:
        self._plugins: list[Backend] = []
        self._readers: list[tuple[Backend, tuple[str, ...]]] = []
        self._loggers: list[str] = []

    def _add_plugin(self, plugin: Backend) -> None:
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
            rejections: list[Rejection] = []
            token = _rejections.set(rejections)
            try:
                prints = STDOUT in self._loggers
                with capture_prints(self._read_record) if prints else contextlib.nullcontext():
                    result = call(partitioner, exported_program)
            finally:
                _rejections.reset(token)
            if hasattr(result, "tagged_exported_program"):  # ExecuTorch rejects any other result.
                left = _assign_reasons(
                    rejections, self._plugins, partitioner, exported_program, result
                )
                for reasons in list(_active):
                    reasons.by_call.append(left)
            return result

        patches.enter_context(on_backend(self._add_plugin))
        patches.enter_context(patch.object(Partitioner, "__call__", partition))
        patches.enter_context(capture_logs(self._loggers, self._read_record))

    def _read_record(self, record: logging.LogRecord) -> None:
        rejections = _rejections.get()
        for plugin, loggers in self._readers:
            if not is_under(record.name, loggers):
                continue
            with guarded(plugin.name):
                for subject, reason in plugin.read_rejections(record):
                    reason_pair = _backend_reason(plugin, reason)
                    if not reason_pair[1]:
                        continue
                    if rejections is not None:
                        rejections.append(Rejection(subject, reason_pair))
                    elif isinstance(subject, fx.Node):
                        note_decomposed(subject, reason_pair)


class Rejection(NamedTuple):
    """A logged reason. `subject` is an FX node, a node's name, or an operator's name."""

    subject: Any
    reason: BackendReason


def _assign_reasons(
    rejections: Sequence[Rejection],
    plugins: Sequence[Backend],
    partitioner: Any,
    program: Any,
    result: Any,
) -> list[LeftOut]:
    """Store the reasons on the ops that a partitioner left out, and return those ops."""
    nodes = dict(_op_nodes(result.tagged_exported_program))
    tags = result.partition_tags or {}
    untagged = {place: n for place, n in nodes.items() if n.meta.get("delegation_tag") not in tags}
    # A partitioner may tag a copy of the program that it was given.
    places = {node: place for place, node in [*_op_nodes(program), *nodes.items()]}
    named: dict[str, list[_Place]] = defaultdict(list)
    for place, node in nodes.items():
        for name in {node.name, target_of(node, None).name}:
            named[name].append(place)

    logged: dict[_Place, list[BackendReason]] = defaultdict(list)
    by_name: dict[str, Counter[BackendReason]] = defaultdict(Counter)
    for subject, logged_reason in rejections:
        if isinstance(subject, str):
            by_name[subject][logged_reason] += 1
        elif subject in places:
            logged[places[subject]].append(logged_reason)
    for name, counts in by_name.items():
        left_out = [place for place in named[name] if place in untagged]
        # A name that fits several ops does not say which, so its reason must hold for them all.
        all_left_out = "." in name and len(left_out) == len(named[name])
        enough = counts.total() >= len(left_out if "." in name else named[name])
        agreed = len(counts) == 1 and (all_left_out or enough)
        if agreed or len(named[name]) == 1:
            for place in left_out:
                logged[place] += counts

    ops_left_out = []
    for place, node in nodes.items():
        if place not in untagged:
            partition_notes.forget(node)
            continue
        reasons, hints = logged[place], []
        for plugin in plugins:
            if answer := ask(plugin, "ask_partitioner", partitioner, node):
                reasons.append(_backend_reason(plugin, answer))
            if explanation := ask(plugin, "explain_fallback", partitioner, node):
                hints.append(str(explanation))
        partition_notes.note_left_out(node, reasons, hints)
        op = target_of(node, None).op
        reason, hint = partition_notes.verdict(node, op)
        shapes = tuple(value.shape for value in values_of(node.meta.get("val")))
        ops_left_out.append(LeftOut(node.name, op, shapes, reason or partition_notes.UNKNOWN, hint))
    return ops_left_out


def _backend_reason(plugin: Backend, text: object) -> BackendReason:
    return plugin.name, " ".join(str(text).split())


def _op_nodes(program: Any) -> Iterator[tuple[_Place, fx.Node]]:
    for path, module in program.graph_module.named_modules():
        if not isinstance(module, fx.GraphModule):
            continue
        for node in module.graph.nodes:
            calls = node.op == "call_function" and node.target is not operator.getitem
            if calls and target_of(node, None).op != "executorch_call_delegate":
                yield (path, node.name), node


def is_under(name: str, loggers: Collection[str]) -> bool:
    """Whether `name` is in `loggers` or is a child of one. `root` matches only itself."""
    return any(name == parent or name.startswith(f"{parent}.") for parent in loggers)


@contextlib.contextmanager
def capture_logs(loggers: Collection[str], listener: Listener) -> Iterator[None]:
    """Pass every record of some loggers to a listener, whatever the loggers' levels.

    No level, handler or filter is touched: lowering the level would show the records to the user's
    handlers, and putting it back would undo a change that the user made meanwhile. The class is
    patched, and not each logger, since a backend may first be imported in the `with` block.
    """
    enabled, handle = logging.Logger.isEnabledFor, logging.Logger.handle

    def is_enabled_for(self: logging.Logger, level: int) -> bool:
        return enabled(self, level) or is_under(self.name, loggers)

    def handle_and_capture(self: logging.Logger, record: logging.LogRecord) -> None:
        if is_under(self.name, loggers):
            listener(record)
            if not enabled(self, record.levelno):
                return
        handle(self, record)

    with patch.multiple(logging.Logger, isEnabledFor=is_enabled_for, handle=handle_and_capture):
        yield


@contextlib.contextmanager
def capture_prints(listener: Listener) -> Iterator[None]:
    """On exit, pass each printed line to a listener as a log record named `<stdout>`."""
    tee = _Tee(sys.stdout)
    with contextlib.redirect_stdout(tee):
        yield
    for line in "".join(tee.written).splitlines():
        listener(logging.makeLogRecord({"name": STDOUT, "msg": line}))


class _Tee:
    def __init__(self, stream: Any) -> None:
        self._stream = stream
        self.written: list[str] = []

    def write(self, text: str) -> Any:
        self.written.append(text)
        return self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
