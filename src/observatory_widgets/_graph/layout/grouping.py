"""Nests the boxes of a folded graph by module, delegate and branch."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from heapq import heappop, heappush
from itertools import groupby, pairwise
from typing import NamedTuple

from ..model import Graph, Node, Scope
from .boxes import Box, span_name
from .folding import Folding, Reads, always_has_box
from .ranges import summarize_ops

Scopes = tuple[Scope, ...]

_BUILT_IN = ("aten", "prims", "dim_order_ops", "executorch_prim")
_BEFORE, _AT, _AFTER = range(3)
_Position = tuple[int, int]  # The index of a main node, and the side of that node.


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
    _assign_names(root, root.path)
    return root


def _entries(graph: Graph, folding: Folding, nodes: Iterable[Node]) -> list[_ScopedBox]:
    drawn = [node for node in nodes if node.id in folding.reads or node.id in folding.frames]
    main_nodes = [node for node in drawn if always_has_box(node) or node.id in graph.members]
    entries = _assign_missing_scopes([_entry(graph, folding, node) for node in main_nodes])
    if len(main_nodes) == len(drawn):
        return entries
    placed = []
    for node, index in _place_unfolded(graph, drawn, main_nodes):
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
            entry.box.name = node.backend.removesuffix("Backend")
            entry.box.type = "not decoded"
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
    return _ScopedBox(node.scopes, Box("op", type=_op_label(node), node=node.id))


def _op_label(node: Node) -> str:
    """Return an op's label. A custom op keeps its namespace, to set it apart from PyTorch's."""
    namespace, *parts = node.target.split(".")
    custom = len(parts) == 2 and parts[0] == node.op and namespace not in _BUILT_IN
    return f"{namespace}.{node.op}" if custom else node.op


def _frame(graph: Graph, folding: Folding, owner: Node) -> _ScopedBox:
    inside = _entries(graph, folding, graph.members[owner.id])
    stacks = [entry.scopes for entry in inside if entry.scopes]
    if owner.backend is None:
        box = Box("subgraph", owner.op, "subgraph", node=owner.id)
        stacks.append(owner.scopes)
    else:
        # A delegate call is made by the partitioner, so only its ops know where it belongs.
        box = Box("delegate", type=owner.backend.removesuffix("Backend"), node=owner.id)
        if graph.compiled:
            box.name = summarize_ops([entry.box for entry in inside], graph)
    scopes = _common_scopes(stacks)
    box.children = _nest(inside, len(scopes), folding.reads)
    return _ScopedBox(scopes, box)


def _branches(graph: Graph, folding: Folding, owner: Node) -> _ScopedBox:
    box = Box("subgraph", owner.op, "subgraph", node=owner.id)
    members = graph.members[owner.id]
    for branch in dict.fromkeys(member.branch for member in members if member.branch):
        inside = _entries(graph, folding, (node for node in members if node.branch == branch))
        depth = len(_common_scopes([owner.scopes, *(e.scopes for e in inside if e.scopes)]))
        children = _nest(inside, depth, folding.reads)
        box.children.append(Box("subgraph", branch, "branch", children=children))
    box.children.append(_leaf(owner).box)
    return _ScopedBox(owner.scopes, box)


def _common_scopes(stacks: Sequence[Scopes]) -> Scopes:
    shared = []
    for level in zip(*stacks, strict=False):
        if len(set(level)) > 1:
            break
        shared.append(level[0])
    return tuple(shared)


def _assign_missing_scopes(entries: list[_ScopedBox]) -> list[_ScopedBox]:
    """Give each op that has no module the modules that its two neighbours share."""
    assigned = list(entries)
    scoped = [index for index, entry in enumerate(entries) if entry.scopes]
    for before, after in pairwise(scoped):
        for index in range(before + 1, after):
            shared = _common_scopes([entries[before].scopes, entries[after].scopes])
            assigned[index] = _ScopedBox(shared, entries[index].box)
    return assigned


def _nest(entries: list[_ScopedBox], depth: int, reads: Reads) -> list[Box]:
    keys = [entry.scopes[depth : depth + 1] for entry in entries]
    runs = [key for key, _ in groupby(keys) if key]
    if len(set(runs)) < len(runs):
        order = _gather_modules([entry.box for entry in entries], keys, reads)
        entries = [entries[index] for index in order]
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


def _assign_names(parent: Box, prefix: str) -> None:
    for box in parent.children:
        _assign_names(box, box.path or prefix)
        if box.name:
            continue
        if box.path:
            box.name = box.path.removeprefix(f"{prefix}.")
            if box.name[:1].isdigit():  # "layer.0" reads better than "0".
                box.name = ".".join(box.path.split(".")[-box.name.count(".") - 2 :])
        else:
            box.name = _delegate_name(box) if box.children else box.type


def _delegate_name(delegate: Box) -> str:
    """Name a delegate after the layers in it or, if it has none, after its ops."""
    layers = [box for box in delegate.children if box.path] or delegate.children
    names = list(dict.fromkeys(box.name for box in layers))
    if len(names) > 4:
        return span_name(delegate.children)
    return ", ".join(name if name[-1].isdigit() else name.split(".")[-1] for name in names)


def _place_unfolded(
    graph: Graph, nodes: Sequence[Node], main_nodes: Sequence[Node]
) -> list[tuple[Node, int]]:
    """Return sibling nodes in an order that can run, each with the index of its main node.

    A program lists all its weights first, far from their modules. Here a weight or a dequantize
    comes just before its first reader, and a quantize, item or assertion just after its source.

    Args:
        graph: The whole graph.
        nodes: The nodes of the program or of one subgraph, in program order.
        main_nodes: The nodes that keep their order: inputs, ops and outputs.
    """
    positions: dict[str, _Position] = {
        node.id: (index, _AT) for index, node in enumerate(main_nodes)
    }
    unfolded = [node for node in nodes if node.id not in positions]

    def prepares_input(node: Node) -> bool:
        return bool(main_nodes) and main_nodes[positions[node.id][0]].kind == "input"

    for node in unfolded:
        if node.kind == "output":
            positions[node.id] = (len(main_nodes) - 1, _AFTER)
        elif sources := [positions[name] for name in node.inputs if name in positions]:
            positions[node.id] = (max(sources)[0], _AFTER)
    for node in reversed(unfolded):
        if node.id in positions and node.kind != "dequantize" and not prepares_input(node):
            continue
        readers = (_sibling(graph, user, node) for user in graph.users[node.id])
        if places := [positions[name] for name in readers if name in positions]:
            index, side = min(places)
            if node.id not in positions or (main_nodes and main_nodes[index].kind != "output"):
                positions[node.id] = (index, _BEFORE if side == _AT else side)

    by_module = {main.module: index for index, main in enumerate(main_nodes) if main.module}
    for node in unfolded:
        if node.id not in positions:  # No op reads it.
            fallback = (by_module.get(node.module, len(main_nodes) - 1), _BEFORE)
            sources = [positions[name] for name in node.inputs if name in positions]
            positions[node.id] = max(sources, default=fallback)
    ordered = sorted(nodes, key=lambda node: positions[node.id])
    return [(node, positions[node.id][0]) for node in ordered]


def _sibling(graph: Graph, user: str, node: Node) -> str:
    """The user itself or, if it is inside a subgraph, its owner beside `node`."""
    while (owner := graph[user].owner) is not None and owner != node.owner:
        user = owner
    return user


def _gather_modules(boxes: Sequence[Box], keys: Sequence[Hashable], reads: Reads) -> list[int]:
    """Return an order in which the boxes can still run, with equal keys adjacent where possible.

    Partitioning hoists whatever needs no delegate's result, such as each layer's view of a mask,
    to the top of the program. Working from the end puts each such op back beside its users.
    """
    place = {node: index for index, box in enumerate(boxes) for node in box.leaves()}
    sources: list[set[int]] = [set() for _ in boxes]
    for node, index in place.items():
        sources[index].update({place.get(tensor.node, index) for tensor in reads[node]} - {index})
    waiting = [0] * len(boxes)
    for box_sources in sources:
        for source in box_sources:
            waiting[source] += 1

    # Heaps of negated indices, so that the latest box that is ready comes first.
    ready: list[int] = []
    ready_by_key: dict[Hashable, list[int]] = {}

    def release(index: int) -> None:
        heappush(ready, -index)
        heappush(ready_by_key.setdefault(keys[index], []), -index)

    for index, users in enumerate(waiting):
        if not users:
            release(index)
    backwards = []
    while ready:
        latest = -heappop(ready)
        if waiting[latest] < 0:
            continue
        run = ready_by_key[keys[latest]]
        while run:
            index = -heappop(run)
            backwards.append(index)
            waiting[index] = -1  # Placed.
            for source in sources[index]:
                waiting[source] -= 1
                if not waiting[source]:
                    release(source)
    return backwards[::-1]
