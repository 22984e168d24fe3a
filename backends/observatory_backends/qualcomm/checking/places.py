"""Leads from a node deep in lowering back to the op of the user's program that it came from."""

from __future__ import annotations

import contextlib
import copy
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from torch import fx

from observatory_widgets import Record

_KEY = "observatory_place"


class Place(NamedTuple):
    """An op of the program that was given, with its module and its line of code."""

    node: str | None = None
    module: str | None = None
    source: str | None = None


def marked_copy(program: Any) -> tuple[Any, Record]:
    """A copy whose ops carry their place, and the original's Record.

    Weights are copied too, since Qualcomm's passes write to them.
    """
    record, twin = Record(None, program), copy.deepcopy(program)
    # Copying may rename a node, but keeps the order.
    for ours, theirs in zip(twin.graph.nodes, program.graph.nodes, strict=True):
        _mark(twin.graph_module, ours, theirs.name, record)
    return twin, record


def _mark(module: fx.GraphModule, node: fx.Node, name: str, record: Record) -> None:
    if node.op != "call_function" or name not in record.graph:
        return
    known = record.graph[name]
    line = known.source
    source = f"{Path(line.file).name}:{line.line}: {line.code}" if line else None
    # Decompositions and passes hand `custom` on to the nodes that they make.
    node.meta["custom"] = {**node.meta.get("custom", {}), _KEY: (name, known.module, source)}
    for operand in node.all_input_nodes:
        body = getattr(module, str(operand.target), None) if operand.op == "get_attr" else None
        if isinstance(body, fx.GraphModule):
            for inner in body.graph.nodes:
                nested = f"{name}/{inner.name}"
                _mark(body, inner, nested if nested in record.graph else name, record)


@contextlib.contextmanager
def keeping_places(program: Any) -> Iterator[None]:
    """Give the nodes that passes put in an op's stead its place, where that is sure."""
    before = [(node.name, place_of(node)) for node in program.graph.nodes]
    yield
    position = {name: index for index, (name, _) in enumerate(before)}
    made, last = list[fx.Node](), -1
    for node in program.graph.nodes:
        if (index := position.get(node.name)) is None:
            made.append(node)
            continue
        gone = {place for _, place in before[last + 1 : index] if place.node}
        for each in made if len(gone) == 1 else ():
            each.meta["custom"] = {_KEY: tuple(*gone), **each.meta.get("custom", {})}
        made, last = [], index


def place_of(node: fx.Node | None) -> Place:
    """Where a node is from. It is empty if a pass made the node and said nothing."""
    return Place(*node.meta.get("custom", {}).get(_KEY, ())) if node else Place()


def node_at(error: BaseException) -> fx.Node | None:
    """The node that upstream was working on when it raised, if its innermost loop tells."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    for frame in reversed(frames):
        node = frame.f_locals.get("node")
        # A variable of that name elsewhere may be left over from a loop that has ended.
        given = "node" in frame.f_code.co_varnames[: frame.f_code.co_argcount]
        if isinstance(node, fx.Node) and given and node.op == "call_function":
            return node
    return None


def op_of(node: fx.Node) -> str:
    """The name that builders are registered under, such as `aten.add.Tensor`."""
    return str(getattr(node.target, "__name__", node.target))
