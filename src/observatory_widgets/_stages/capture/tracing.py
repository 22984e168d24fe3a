"""Watches an export from inside: where it limits a dynamic size, and where it reads a value."""

from __future__ import annotations

import contextlib
import inspect
import traceback
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import sympy
import torch
from torch import nn
from torch.export import ExportedProgram
from torch.overrides import TorchFunctionMode
from torch.utils import _pytree as pytree

from ..._core import upstream
from ..._graph.node import Source
from ..fx.describe import source_in
from ..fx.places import Place, source_among, traced_place
from .hooks import Invocation, watching

# These turn a tensor into Python data, which export does not have.
_READS = frozenset(
    [
        "__array__",
        "__bool__",
        "__float__",
        "__index__",
        "__int__",
        "allclose",
        "equal",
        "item",
        "numpy",
        "tolist",
    ]
)


class SizeGuard(NamedTuple):
    """A condition on dynamic sizes that export has assumed.

    Attributes:
        example: The value of each of the condition's symbols in the example.
    """

    condition: Any
    example: Mapping[Any, int]
    place: Place

    def holds(self, sizes: Callable[[int], int]) -> bool:
        """Whether it holds if each of the example's sizes is replaced by another."""
        others = {symbol: sympy.Integer(sizes(size)) for symbol, size in self.example.items()}
        return bool(self.condition.xreplace(others) != sympy.false)


@contextlib.contextmanager
def size_guards(model: nn.Module) -> Iterator[list[SizeGuard]]:
    """Collect the guards that exporting a model adds, each with the place that caused it."""
    guards = []

    @contextlib.contextmanager
    def note(call: Invocation) -> Iterator[None]:
        environment, prefix, condition = call.args[:3]
        symbols = condition.free_symbols
        example = {s: environment.backed_var_to_val.get(s) for s in symbols}
        if symbols and None not in example.values() and "suppressed" not in prefix:
            place = traced_place(list(traceback.walk_stack(inspect.currentframe())), model)
            guards.append(SizeGuard(condition, {s: int(v) for s, v in example.items()}, place))
        yield

    with watching(upstream.log_guard, note):
        yield guards


@contextlib.contextmanager
def exact_lines() -> Iterator[None]:
    """Make export record each op's own line. It otherwise skips functions not named `forward`."""

    @contextlib.contextmanager
    def add_innermost(call: Invocation) -> Iterator[None]:
        yield
        frames = {Source(each.filename, each.lineno or 0, ""): each for each in call.args[1]}
        if call.result and (source := source_in(list(frames))):
            stack = list(call.args[1])
            if stack.index(frames[source]) > stack.index(call.result[0]):
                call.result.append(frames[source])

    with watching(upstream.filter_traceback_frames, add_innermost):
        yield


@contextlib.contextmanager
def module_calls(model: nn.Module, listener: Callable[[str | None], None]) -> Iterator[None]:
    """Tell a listener which of a model's modules is running, whenever that changes."""
    paths = {id(vars(module)): path for path, module in model.named_modules()}
    running: list[str | None] = [None]

    @contextlib.contextmanager
    def note(call: Invocation) -> Iterator[None]:
        running.append(paths.get(id(vars(call.args[0])), running[-1]))
        listener(running[-1])
        try:
            yield
        finally:
            running.pop()
            listener(running[-1])

    with watching(upstream.call_module, note):
        yield


class ValueReplay(TorchFunctionMode):
    """Lets export go past lines that need real values, by giving them those of an eager run.

    The program is then right for one sample only. It serves to look for further failures.

    Attributes:
        lines: The files and lines that have failed to export. In those files, each read of a
            tensor's value is replayed. On those lines, so is any call that raises.
    """

    def __init__(self) -> None:
        super().__init__()
        self.lines: set[tuple[str, int]] = set()
        self._results: dict[object, deque[Any]] = defaultdict(deque)
        self._is_recording = False

    def record(self, run: Callable[[], object]) -> None:
        """Keep the results that the next export under this mode needs, from an eager run."""
        self._results.clear()
        self._is_recording = True
        try:
            with self, torch.no_grad():
                run()
        finally:
            self._is_recording = False

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        frames = traceback.walk_stack(inspect.currentframe())
        source = source_among((frame.f_code.co_filename, line) for frame, line in frames)
        name, line = getattr(func, "__name__", "").partition(".")[0], source and source[:2]
        is_read = name in _READS and line in self.lines
        is_scalar = name in ("item", "tolist") and any(line and line[0] == f for f, _ in self.lines)
        if not (is_scalar or line in self.lines):
            return func(*args, **(kwargs or {}))
        results = self._results[line, name]
        if self._is_recording:
            result = func(*args, **(kwargs or {}))
            results.append(pytree.tree_map_only(torch.Tensor, torch.Tensor.clone, result))
            return result
        if not results:
            return func(*args, **(kwargs or {}))
        recorded = results.popleft()
        if not (is_read or is_scalar):
            with contextlib.suppress(Exception):
                return func(*args, **(kwargs or {}))
        return recorded


def drop_unfinished_nodes(program: ExportedProgram) -> None:
    """Remove the node that a call leaves in the graph if it raises and is replayed."""
    for node in reversed(program.graph.nodes):
        if node.op == "call_function" and not node.users and "val" not in node.meta:
            program.graph.erase_node(node)
    program.graph_module.recompile()
