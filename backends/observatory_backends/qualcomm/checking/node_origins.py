"""Traces a node of a lowered program back to the op of the user's program that it came from."""

from __future__ import annotations

import contextlib
import copy
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from torch import fx

from observatory_widgets import Record

_KEY = "observatory_origin"


class NodeOrigin(NamedTuple):
    """An op of the program that was given, with its module and its line of code."""

    node: str | None = None
    module: str | None = None
    source: str | None = None


def marked_copy(program: Any) -> tuple[Any, Record]:
    """A copy whose ops carry their origin, and the original's Record.

    Weights are copied too, since Qualcomm's passes write to them.
    """
    record = Record(None, program)
    copied = copy.deepcopy(program)
    # Copying may rename a node, but keeps the order.
    for node, original in zip(copied.graph.nodes, program.graph.nodes, strict=True):
        _mark(copied.graph_module, node, original.name, record)
    return copied, record


def _mark(module: fx.GraphModule, node: fx.Node, name: str, record: Record) -> None:
    if node.op != "call_function" or name not in record.graph:
        return
    original = record.graph[name]
    line = original.source
    source = f"{Path(line.file).name}:{line.line}: {line.code}" if line else None
    # Decompositions and passes copy `custom` to the nodes that they make.
    node.meta["custom"] = {**node.meta.get("custom", {}), _KEY: (name, original.module, source)}
    for operand in node.all_input_nodes:
        body = getattr(module, str(operand.target), None) if operand.op == "get_attr" else None
        if isinstance(body, fx.GraphModule):
            for inner in body.graph.nodes:
                nested = f"{name}/{inner.name}"
                _mark(body, inner, nested if nested in record.graph else name, record)


@contextlib.contextmanager
def keeping_origins(program: Any) -> Iterator[None]:
    """After a pass, give each run of new nodes the origin of the one op that it replaced."""
    before = [(node.name, origin_of(node)) for node in program.graph.nodes]
    yield
    position = {name: index for index, (name, _) in enumerate(before)}
    new_nodes: list[fx.Node] = []
    last = -1
    for node in program.graph.nodes:
        if (index := position.get(node.name)) is None:
            new_nodes.append(node)
            continue
        replaced = {origin for _, origin in before[last + 1 : index] if origin.node}
        if len(replaced) == 1:
            origin = tuple(replaced.pop())
            for new_node in new_nodes:
                new_node.meta["custom"] = {_KEY: origin, **new_node.meta.get("custom", {})}
        new_nodes, last = [], index


def origin_of(node: fx.Node | None) -> NodeOrigin:
    """Where a node came from. The fields are None if a pass made the node without metadata."""
    return NodeOrigin(*node.meta.get("custom", {}).get(_KEY, ())) if node else NodeOrigin()


def node_that_raised(error: BaseException) -> fx.Node | None:
    """The innermost node that was an argument of a function in an error's traceback, if any."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    for frame in reversed(frames):
        node = frame.f_locals.get("node")
        # A local variable named `node` may be left over from a loop that has ended.
        is_argument = "node" in frame.f_code.co_varnames[: frame.f_code.co_argcount]
        if isinstance(node, fx.Node) and is_argument and node.op == "call_function":
            return node
    return None


def op_of(node: fx.Node) -> str:
    """The name that builders are registered under, such as `aten.add.Tensor`."""
    return str(getattr(node.target, "__name__", node.target))
