"""Nests the boxes of a folded graph by module, delegate and branch."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ..model import Graph, Node, Scope
from .boxes import Box, span_name
from .folding import Folding, Reads, always_has_box
from .inferred_blocks import summarize_ops
from .scattered_modules import gather_modules
from .unfolded_placement import place_unfolded

Scopes = tuple[Scope, ...]

_BUILT_IN = ("aten", "prims", "dim_order_ops", "executorch_prim")


class _ScopedBox(NamedTuple):
    scopes: Scopes
    box: Box


def group(graph: Graph, folding: Folding) -> Box:
    """Return the root box. A group is a run of ops in a valid order, so groups form no cycle."""
    entries = _entries(graph, folding, [node for node in graph if node.owner is None])
    inputs, body, outputs = (
        [entry for entry in entries if entry.box.kind in kinds]
        for kinds in (("input",), ("op", "delegate", "subgraph"), ("output",))
    )
    root = Box("module", children=_nest(body, 0, folding.reads))
    if len(root.children) == 1 and root.children[0].kind == "module":
        root = root.children[0]  # A box around the whole model would add nothing.
    root.children = [e.box for e in inputs] + root.children + [e.box for e in outputs]
    _name(root, root.path)
    return root


def _entries(graph: Graph, folding: Folding, nodes: Iterable[Node]) -> list[_ScopedBox]:
    drawn = [node for node in nodes if node.id in folding.reads or node.id in folding.frames]
    main_nodes = [node for node in drawn if always_has_box(node) or node.id in graph.members]
    entries = _assign_missing_scopes([_entry(graph, folding, node) for node in main_nodes])
    if len(main_nodes) == len(drawn):
        return entries
    placed = []
    for node, index in place_unfolded(graph, drawn, main_nodes):
        if main_nodes and node is main_nodes[index]:
            placed.append(entries[index])
        else:
            scopes = entries[index].scopes if main_nodes and node.kind != "output" else ()
            placed.append(_ScopedBox(scopes, _unfolded_box(node)))
    return placed


def _entry(graph: Graph, folding: Folding, node: Node) -> _ScopedBox:
    if node.id in folding.frames:
        return _frame(graph, folding, node)
    if any(member.branch for member in graph.members.get(node.id, ())):
        return _branches(graph, folding, node)
    entry = _leaf(node)
    if graph.compiled and node.kind == "op":  # A .pte has no module names, so the id is shown.
        entry.box.name = node.id.rpartition("/")[2]
        if node.backend:
            entry.box.name, entry.box.type = node.backend.removesuffix("Backend"), "not decoded"
    return entry


def _unfolded_box(node: Node) -> Box:
    """The box of a node that folding would hide."""
    if node.kind == "weight":
        return Box("op", node.target.rpartition(".")[2] or node.id, node.op, node=node.id)
    if node.kind == "output":
        return Box("output", "result", node=node.id)
    if node.kind == "input":
        return Box("op", node.id.rpartition("/")[2], "argument", node=node.id)
    return Box("op", type=node.op, node=node.id)


def _leaf(node: Node) -> _ScopedBox:
    if node.kind == "input":
        return _ScopedBox((), Box("input", node.id, node=node.id))
    if node.kind == "output":
        return _ScopedBox((), Box("output", "result" if node.owner else "output", node=node.id))
    return _ScopedBox(node.scopes, Box("op", type=_label(node), node=node.id))


def _label(node: Node) -> str:
    """Return an op's label. A custom op keeps its namespace, to set it apart from PyTorch's."""
    namespace, *rest = node.target.split(".")
    custom = len(rest) == 2 and rest[0] == node.op and namespace not in _BUILT_IN
    return f"{namespace}.{node.op}" if custom else node.op


def _frame(graph: Graph, folding: Folding, owner: Node) -> _ScopedBox:
    inside = _entries(graph, folding, graph.members[owner.id])
    known = [entry.scopes for entry in inside if entry.scopes]
    if owner.backend is None:
        box = Box("subgraph", owner.op, "subgraph", node=owner.id)
        known.append(owner.scopes)
    else:
        # A delegate call is made by the partitioner, so only its ops know where it belongs.
        box = Box("delegate", type=owner.backend.removesuffix("Backend"), node=owner.id)
        if graph.compiled:
            box.name = summarize_ops([entry.box for entry in inside], graph)
    scopes = _common(known)
    box.children = _nest(inside, len(scopes), folding.reads)
    return _ScopedBox(scopes, box)


def _branches(graph: Graph, folding: Folding, owner: Node) -> _ScopedBox:
    box = Box("subgraph", owner.op, "subgraph", node=owner.id)
    members = graph.members[owner.id]
    for branch in dict.fromkeys(member.branch for member in members if member.branch):
        inside = _entries(graph, folding, (node for node in members if node.branch == branch))
        depth = len(_common([owner.scopes, *(entry.scopes for entry in inside if entry.scopes)]))
        children = _nest(inside, depth, folding.reads)
        box.children.append(Box("subgraph", branch, "branch", children=children))
    box.children.append(_leaf(owner).box)
    return _ScopedBox(owner.scopes, box)


def _common(stacks: Sequence[Scopes]) -> Scopes:
    shared = []
    for level in zip(*stacks, strict=False):
        if len(set(level)) > 1:
            break
        shared.append(level[0])
    return tuple(shared)


def _assign_missing_scopes(entries: list[_ScopedBox]) -> list[_ScopedBox]:
    """Give each op that has no module the modules that its two neighbours share."""
    assigned = list(entries)
    known = [index for index, entry in enumerate(entries) if entry.scopes]
    for before, after in pairwise(known):
        for index in range(before + 1, after):
            shared = _common([entries[before].scopes, entries[after].scopes])
            assigned[index] = _ScopedBox(shared, entries[index].box)
    return assigned


def _nest(entries: list[_ScopedBox], depth: int, reads: Reads) -> list[Box]:
    keys = [entry.scopes[depth : depth + 1] for entry in entries]
    runs = [key for key, _ in groupby(keys) if key]
    if len(set(runs)) < len(runs):
        entries = [
            entries[i] for i in gather_modules([entry.box for entry in entries], keys, reads)
        ]
    boxes: list[Box] = []
    for key, run in groupby(entries, lambda entry: entry.scopes[depth : depth + 1]):
        if not key:
            boxes += [entry.box for entry in run]
            continue
        children = _nest(list(run), depth + 1, reads)
        if len(children) == 1:
            children[0].path = children[0].path or key[0].path
            boxes += children
        else:
            kind = key[0].type.rpartition(".")[2]
            boxes.append(Box("module", type=kind, path=key[0].path, children=children))
    return boxes


def _name(parent: Box, prefix: str) -> None:
    for box in parent.children:
        _name(box, box.path or prefix)
        if box.name:
            continue
        if box.path:
            box.name = box.path.removeprefix(f"{prefix}.")
            if box.name[:1].isdigit():  # "layer.0" reads better than "0".
                box.name = ".".join(box.path.split(".")[-box.name.count(".") - 2 :])
        else:
            box.name = _contents(box) if box.children else box.type


def _contents(delegate: Box) -> str:
    """Name a delegate after the layers in it or, if it has none, after its ops."""
    layers = [box for box in delegate.children if box.path] or delegate.children
    names = list(dict.fromkeys(box.name for box in layers))
    if len(names) > 4:
        return span_name(delegate.children)
    return ", ".join(name if name[-1].isdigit() else name.split(".")[-1] for name in names)
