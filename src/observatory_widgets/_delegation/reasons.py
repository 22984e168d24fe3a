"""Gathers partitioners' reasons while the user lowers a model."""

from __future__ import annotations

import contextlib
import functools
import logging
import operator
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextvars import ContextVar
from typing import Any, NamedTuple

from torch import fx

from .._core.plugins.interface import Backend
from .._core.plugins.registry import guarded
from .._core.quiet_imports import quiet_imports
from .._stages.capture.imports import on_backend
from .._stages.fx import partition_notes
from .._stages.fx.partition_notes import BackendReason, note_decomposed
from .._stages.fx.targets import target_of
from .._stages.fx.values import values_of
from .gathered_reasons import LeftOut, Reasons
from .log_capture import STDOUT, is_under, overhearing, overhearing_prints, replaced

# Blocks nest and may overlap between threads, so they share one set of patches.
_lock = threading.Lock()
_open: list[Reasons] = []
_patches = contextlib.ExitStack()
# What has been heard in the call of a partitioner that this thread is in.
_heard: ContextVar[list[Rejection] | None] = ContextVar("heard", default=None)
_Place = tuple[str, str]  # The path of a subgraph, and a node's name in it.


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
            heard: list[Rejection] = []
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
                        heard.append(Rejection(subject, said))
                    elif isinstance(subject, fx.Node):
                        note_decomposed(subject, said)


class Rejection(NamedTuple):
    """`subject` is an FX node, a node's name, or an operator's, such as `aten.add.Tensor`."""

    subject: Any
    said: BackendReason


def attribute(
    heard: Sequence[Rejection],
    plugins: Sequence[Backend],
    partitioner: Any,
    given: Any,
    result: Any,
) -> list[LeftOut]:
    """Note the reasons on the ops that a partitioner's result leaves out, and list those ops."""
    nodes = dict(_ops(result.tagged_exported_program))
    tags = result.partition_tags or {}
    left = {place: n for place, n in nodes.items() if n.meta.get("delegation_tag") not in tags}
    # A partitioner may tag a copy of the program that it was given.
    places = {node: place for place, node in [*_ops(given), *nodes.items()]}
    named: dict[str, list[_Place]] = defaultdict(list)
    for place, node in nodes.items():
        for name in {node.name, target_of(node, None).name}:
            named[name].append(place)

    said: dict[_Place, list[BackendReason]] = defaultdict(list)
    by_name: dict[str, Counter[BackendReason]] = defaultdict(Counter)
    for subject, words in heard:
        if isinstance(subject, str):
            by_name[subject][words] += 1
        elif subject in places:
            said[places[subject]].append(words)
    for name, counts in by_name.items():
        meant = [place for place in named[name] if place in left]
        # A name that fits several ops does not say which, so the words must hold for them all.
        whole_kind = "." in name and len(meant) == len(named[name])
        enough = counts.total() >= len(meant if "." in name else named[name])
        agreed = len(counts) == 1 and (whole_kind or enough)
        for place in meant if agreed or len(named[name]) == 1 else ():
            said[place] += counts

    found = []
    for place, node in nodes.items():
        if place not in left:
            partition_notes.forget(node)
            continue
        reasons = [*said[place], *_asked(plugins, partitioner, node)]
        partition_notes.note_left_out(node, reasons, _hints(plugins, partitioner, node))
        op = target_of(node, None).op
        reason, hint = partition_notes.verdict(node, op)
        shapes = tuple(value.shape for value in values_of(node.meta.get("val")))
        found.append(LeftOut(node.name, op, shapes, reason or partition_notes.UNKNOWN, hint))
    return found


def _ops(program: Any) -> Iterator[tuple[_Place, fx.Node]]:
    for path, module in program.graph_module.named_modules():
        for node in module.graph.nodes if isinstance(module, fx.GraphModule) else ():
            calls = node.op == "call_function" and node.target is not operator.getitem
            if calls and target_of(node, None).op != "executorch_call_delegate":
                yield (path, node.name), node


def _asked(plugins: Sequence[Backend], partitioner: Any, node: fx.Node) -> list[BackendReason]:
    answers = []
    for plugin in plugins:
        if hasattr(plugin, "ask_partitioner"):
            with guarded(plugin.name):
                if reason := plugin.ask_partitioner(partitioner, node):
                    answers.append((plugin.name, " ".join(str(reason).split())))
    return answers


def _hints(plugins: Sequence[Backend], partitioner: Any, node: fx.Node) -> list[str]:
    hints = []
    for plugin in plugins:
        if hasattr(plugin, "explain_fallback"):
            with guarded(plugin.name):
                hints.append(plugin.explain_fallback(partitioner, node))
    return [str(hint) for hint in hints if hint]
