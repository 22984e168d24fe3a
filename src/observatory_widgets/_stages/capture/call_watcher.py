"""Watches capture points in one thread and its children, and picks out the user's own calls."""

from __future__ import annotations

import contextlib
import functools
import inspect
import os
import re
import sys
import threading
import traceback
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from contextvars import ContextVar
from types import FrameType, ModuleType
from typing import Any

from ..._core import upstream
from ..._core.plugins.interface import CapturePoint
from .hooks import HIDDEN_FILENAME, Invocation, watching
from .imports import on_import

_SCRIPT = "__main__"

Handler = Callable[[CapturePoint, Invocation], AbstractContextManager[object]]
Guard = Callable[[str], AbstractContextManager[object]]
_PACKAGE = __name__.partition(".")[0]
_OUR_PACKAGES = (_PACKAGE, "observatory_backends")


class CallWatcher:
    """Passes the user's calls of the capture points to a handler.

    Args:
        guard: Takes a title. Returns a context manager that reports errors and does not raise them.
        paused: While this is set, calls are ignored.
    """

    def __init__(
        self,
        points: Sequence[CapturePoint],
        handler: Handler,
        guard: Guard,
        paused: ContextVar[bool],
    ) -> None:
        self._points, self._handler, self._guard, self._paused = points, handler, guard, paused
        self._threads = weakref.WeakSet([threading.current_thread()])
        self._process = os.getpid()
        self._patches = contextlib.ExitStack()
        self._script_points: list[CapturePoint] = []  # The script has not defined these yet.
        # The innermost call of the user's that is in progress.
        self._outer: ContextVar[CapturePoint | None] = ContextVar("within", default=None)

    @contextlib.contextmanager
    def attached(self) -> Iterator[None]:
        """Watch each point from when its module is imported until the `with` block ends."""
        with self._patches:
            self.add(self._points)
            self._patches.enter_context(watching(threading.Thread.start, self._on_thread_start))
            yield

    def add(self, points: Sequence[CapturePoint]) -> None:
        """While attached, watch these points too."""
        self._script_points += [point for point in points if _module_of(point) == _SCRIPT]
        points = [point for point in points if _module_of(point) != _SCRIPT]
        attach = functools.partial(self._attach, points)
        self._patches.enter_context(on_import({_module_of(point) for point in points}, attach))

    def is_here(self) -> bool:
        """Whether this thread is watched now. A forked process has only a copy of the run."""
        watched = threading.current_thread() in self._threads and os.getpid() == self._process
        return watched and not self._paused.get()

    def _attach(self, points: Sequence[CapturePoint], name: str, module: ModuleType) -> None:
        for point in points:
            if _module_of(point) == name:
                with self._guard(f"{point.target} cannot be captured"):
                    path = point.target.partition(":")[2].split(".")
                    attribute = functools.reduce(getattr, path, module)
                    function = getattr(attribute, "__func__", attribute)  # A class method is bound.
                    watcher = functools.partial(self._on_call, point)
                    self._patches.enter_context(watching(function, watcher))

    def _attach_in_script(self) -> None:
        script = sys.modules[_SCRIPT]
        for point in list(self._script_points):
            definition = vars(script).get(point.target.partition(":")[2].partition(".")[0])
            if getattr(definition, "__module__", None) == _SCRIPT:  # The script did not import it.
                self._script_points.remove(point)
                self._attach([point], _SCRIPT, script)

    @contextlib.contextmanager
    def _on_thread_start(self, call: Invocation) -> Iterator[None]:
        if self.is_here() and self._outer.get() is None and not is_from_this_package(callers()):
            self._threads.add(call.args[0])
        yield

    @contextlib.contextmanager
    def _on_call(self, point: CapturePoint, call: Invocation) -> Iterator[None]:
        if not (self.is_here() and self._should_handle(point, call)):
            yield
            return
        self._attach_in_script()
        is_outer_call = point.helper or not point.anywhere
        token = self._outer.set(point if is_outer_call else self._outer.get())
        try:
            with self._handler(point, call):
                yield
        finally:
            self._outer.reset(token)

    def _should_handle(self, point: CapturePoint, call: Invocation) -> bool:
        outer, modules = self._outer.get(), callers()
        if outer is None and point.anywhere:
            return not is_from_this_package(modules)
        if outer is None:
            # A helper may quantize each branch or partition separately. Those are not stages.
            is_on_subgraph = any(map(is_subgraph, call.args[:1])) and is_backend_helper(modules[0])
            return is_user_call(modules) and not is_on_subgraph
        # Two plug-ins may watch one function.
        same_target = point is not outer and point.target == outer.target
        return point.anywhere or same_target or (outer.helper and modules[0] == _module_of(outer))


def _module_of(point: CapturePoint) -> str:
    return point.target.partition(":")[0]


def _module_pattern(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"({'|'.join(patterns)})(\.|$)")


# These only pass the user's call on, or export and lower the user's model.
_USER_PROXIES = _module_pattern(
    r"contextlib|functools|torch\.utils\._contextlib",
    rf"{_PACKAGE}\.(_cli|__main__)",
    r"executorch\.(examples|export|extension|devtools\.etrecord)",
)
# Each backend names its helpers differently, so all of a backend's code counts as the user's,
# except the parts that export patterns and pieces of the graph internally.
_BACKEND = _module_pattern(r"executorch\.backends")
_BACKEND_INTERNALS = re.compile(
    r"[._](pass(es)?|transforms|patterns?|partition(er)?|preprocess|annotator|operators|<module>)"
    r"([._]|$)"
)
_LIBRARIES = _module_pattern("torch", "torchao", "executorch", *_OUR_PACKAGES)
# User code that these modules call, such as a pass, counts as internal too. The rest of torch is
# not listed, since it also launches and decorates whole scripts.
_CALLING_BACK = _module_pattern(
    r"torch\.(fx|export|_export|onnx|_inductor)", "torchao", "executorch", *_OUR_PACKAGES
)


def callers() -> list[str]:
    """The modules of the frames that led to the innermost watched call, the nearest first.

    The name ends in `.<module>` for a frame that runs a module's top level, as an import does.
    """
    frames = [frame for frame, _ in traceback.walk_stack(inspect.currentframe())]
    is_hidden = [frame.f_code.co_filename == HIDDEN_FILENAME for frame in frames]
    return [
        _frame_module(frames[index])
        for index in range(is_hidden.index(True), len(frames))
        if not is_hidden[index]
    ]


def _frame_module(frame: FrameType) -> str:
    name = str(frame.f_globals.get("__name__"))
    return f"{name}.<module>" if frame.f_code.co_name == "<module>" else name


def is_user_call(modules: list[str]) -> bool:
    """Whether a call with these callers is the user's."""
    initiators = [m for m in modules if not (_USER_PROXIES.match(m) or is_backend_helper(m))]
    if initiators and _LIBRARIES.match(initiators[0]):
        return False
    return not any(map(_CALLING_BACK.match, initiators))


def is_backend_helper(module: str) -> bool:
    """Whether a module of a backend may export, quantize or lower the user's model."""
    return bool(_BACKEND.match(module)) and not _BACKEND_INTERNALS.search(module)


def is_from_this_package(modules: list[str]) -> bool:
    """Whether a call with these callers is made by one of this package's analyses."""
    return any(m.partition(".")[0] in _OUR_PACKAGES and not _USER_PROXIES.match(m) for m in modules)


def modules_of(artifact: Any) -> dict[str | None, Any]:
    """The graph module of each method, by name. A program that names no method has the key None.

    A graph module identifies a stage, since it outlives the managers that are built around it.
    """
    if isinstance(artifact, Mapping):
        return {name: m for name, each in artifact.items() for m in modules_of(each).values()}
    if _is_instance(artifact, "torch.fx", "GraphModule"):
        return {None: artifact}
    if _is_instance(artifact, "torch.export", "ExportedProgram"):
        return {None: artifact.graph_module}
    managers = ("EdgeProgramManager", "ExecutorchProgramManager")
    if any(_is_instance(artifact, "executorch.exir", manager) for manager in managers):
        methods = sorted(artifact.methods, key=lambda name: (name == "forward", name))
        return {name: artifact.exported_program(name).graph_module for name in methods}
    return {}


def is_module(value: Any) -> bool:
    """Whether a value is a `torch.nn.Module`."""
    return _is_instance(value, "torch.nn", "Module")


def is_subgraph(value: Any) -> bool:
    """Whether a value is a graph module that lacks the calling convention of an exported model."""
    is_graph = _is_instance(value, "torch.fx", "GraphModule")
    return is_graph and not hasattr(upstream.member(value.graph, "_codegen"), "pytree_info")


def etrecord_programs(etrecord: Any) -> Iterator[tuple[str, Any]]:
    """Each program that an ETRecord is about to save, with a name."""
    programs_by_name = {
        "exported": etrecord.exported_program,
        "edge": etrecord.edge_dialect_program,
    }
    for name, programs in (programs_by_name | (etrecord.graph_map or {})).items():
        if isinstance(programs, Mapping):
            yield from ((f"{name}/{method}", program) for method, program in programs.items())
        elif programs is not None:
            yield name, programs


def _is_instance(artifact: Any, module: str, name: str) -> bool:
    return isinstance(artifact, getattr(sys.modules.get(module), name, ()))
