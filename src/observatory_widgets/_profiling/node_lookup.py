"""Finds the node and the layer behind each instruction and each kernel inside a delegate."""

from __future__ import annotations

import functools
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from .._core.plugins.interface import DecodedBlob
from .._core.plugins.registry import ask, backend_for, guarded, library_kernel
from .._graph.costs import multiplies
from .._graph.dataflow import Dataflow, fused_user
from .._graph.matching.match import Match, match
from .._graph.model import Graph, Node
from .._graph.ops import LAYOUT_CONVERSIONS, QUANTIZERS, family
from .._stages.fx.stage_nodes import nodes_by_handle
from .._stages.pte.delegates import Delegate
from .._stages.pte.graph import method_graph
from .._stages.stage import Stage
from .._storage.instructions import instruction_nodes
from .compare import time_counterpart

Called = Mapping[int, str | None]
"""What a run's instructions called: a kernel's name such as `add.out`, or None for a delegate."""

# What an edge node's name has besides its op, as in `aten_relu_default_2`.
_AROUND_OP = re.compile(r"^(aten|quantized_decomposed|dim_order_ops)_|(_default)?(_\d+)?$")
_REBUILT = {"conv2d": ("batch_norm",), "linear": ("addmm", "mm", "bmm")}
_ADDED_BY_BACKENDS = LAYOUT_CONVERSIONS | {"view", "constant_pad_nd"}
Handles = Mapping[int, Sequence[Node]]


class NodeLookup:
    """Finds the nodes for the events of one method.

    Args:
        program: The finished program, which has the instructions and the delegates' blobs.
        edge: An ETRecord's edge program, whose node names are used in place of the .pte's.

    Attributes:
        stage: The stage whose node ids are given.
    """

    def __init__(self, program: Stage | None, edge: Stage | None) -> None:
        stage = edge or program
        assert stage is not None
        self.stage = stage
        self.program = program
        self._flow = Dataflow(stage.graph)
        self._file_graph = method_graph(program.compiled) if program and program.compiled else None
        self._handles, self._macs = nodes_by_handle(stage), multiplies(stage.graph)
        self._handle_map = _per_method(edge, "debug_handle_map")
        self._delegates = _per_method(edge, "delegate_map")
        self._nodes = instruction_nodes(stage) if edge is None else {}
        self._plugin = functools.cache(backend_for)
        if program and edge and (mismatch := next(self._disagreements(), None)):
            raise ValueError(
                f"The ETRecord is of another program: {mismatch}. "
                "Pass the one saved with this .pte."
            )

    def fits(self, calls: Called) -> bool:
        """Whether a run that made these calls can be of this method."""
        if self.program and self.program.compiled:
            plan = self.program.compiled.plan
            steps = [step.instr_args for step in plan.chains[0].instructions]
            names: dict[int, str | None] = {
                at: plan.operators[call.op_index].name.rpartition("::")[2]
                if hasattr(call, "op_index")
                else None
                for at, call in enumerate(steps)
                if hasattr(call, "args")
            }
            has_no_jumps = len(names) == len(steps)
            same = all(at in names and _is_same_call(names[at], name) for at, name in calls.items())
            if not same or (has_no_jumps and len(names) != len(calls)):
                return False
        if self._handle_map:
            delegated = {at for at, name in calls.items() if name is None}
            # The maps lack what runs in a branch or a loop, and the copies that update buffers.
            if self.stage.graph.members:
                return all(calls[at] is None for at in calls.keys() & self._delegates.keys())
            return delegated == self._delegates.keys() and all(
                at <= max(self._handle_map) or calls[at] in ("copy_", "") for at in calls
            )
        return True

    def backends(self) -> set[str] | None:
        """Every backend in the method, or None if only an ETRecord is known.

        An ETRecord may be from before the passes that put in a backend's own kernels.
        """
        if self._file_graph is None:
            return None
        return {name for node in self._file_graph.graph if (name := node.backend or node.library)}

    def backend(self, instruction: int) -> str | None:
        """The backend of a delegate call, or the one whose own kernel an instruction calls."""
        if delegate := self._delegate(instruction):
            return delegate.backend
        if self._file_graph and (name := self._file_graph.instructions[instruction]):
            return self._file_graph.graph[name].library
        return self._delegates.get(instruction, {}).get("name")  # type: ignore[no-any-return]

    def instruction(self, instruction: int, name: str | None) -> dict[str, Any]:
        """Return the `SpanLabel` fields for an instruction. `name` is None for a delegate call."""
        if instruction in self._nodes:
            node = self.stage.graph[self._nodes[instruction]]
            inside = [n.id for n in self.stage.graph.members.get(node.id, ()) if n.kind == "op"]
            return self._fields(node) | {"covers": (node.id, *inside)}
        handles = self._handle_map.get(instruction, ())
        if isinstance(handles, int):
            handles = [handles]
        nodes = [node for handle in handles for node in self._handles.get(handle, ())]
        if name is None:
            return {"covers": tuple(node.id for node in nodes)}
        # Passes after the edge program add and change ops, so the handle alone is no proof.
        op = name.partition(".")[0]
        if kernel := library_kernel(f"{self.backend(instruction)}.{op}"):
            op = kernel[1].op
        matches = [node for node in nodes if family(node.op) == family(op)]
        if self._file_graph and (file_node := self._file_graph.instructions[instruction]):
            matches = [n for n in matches if same_size(n, self._file_graph.graph[file_node])]
        return self._fields(matches[0]) if _in_one_module(matches) else {}

    def kernels(self, instruction: int, names: Sequence[str]) -> list[dict[str, Any]]:
        """Return the fields of a `SpanLabel` for each kernel that a delegate reported."""
        delegate = self._delegate(instruction)
        plugin = self._plugin(delegate.backend) if delegate else None
        fields: list[dict[str, Any]] = [{} for _ in names]
        if delegate and delegate.decoded and plugin and hasattr(plugin, "align_kernels"):
            with guarded(plugin.name):
                ops = zip(names, plugin.align_kernels(delegate.decoded, names), strict=True)
                covers = dict.fromkeys(self.instruction(instruction, None)["covers"])
                call = self._nodes.get(instruction)
                sources = sources_of(delegate.decoded, self._flow, self._handles, call, covers)
                fields = [self._kernel_fields(delegate, op, sources) if op else {} for _, op in ops]
        return fields

    def by_id(self, instruction: int, identifier: int | str) -> dict[str, Any]:
        """Return the fields of a `SpanLabel` for an event with an id from a debug map."""
        if fields := self._fields_by_name(instruction, identifier):
            return fields
        table = self._delegates.get(instruction, {}).get("delegate_map") or {}
        if hasattr(manager := self.stage.artifact, "delegate_map"):
            table = manager.delegate_map[self.stage.method].get(instruction, {}).get("delegate_map")
        handles = (table or {}).get(identifier) or (table or {}).get(str(identifier)) or ()
        nodes = [node for handle in handles for node in self._handles.get(handle, ())]
        if not nodes:
            return {}
        return self._fields(self._heaviest(nodes)) | {"covers": tuple(n.id for n in nodes)}

    def _fields_by_name(self, instruction: int, identifier: int | str) -> dict[str, Any]:
        backend = self.backend(instruction)
        name = ask(self._plugin(backend), "op_of_event", identifier) if backend else None
        if name and (inner := f"{self._nodes.get(instruction)}/{name}") in self.stage.graph:
            return self._fields(self.stage.graph[inner]) | {"name": name}
        # The backend added the op, or the graph was read from a .pte and has other node names.
        return {"name": name, "op": _AROUND_OP.sub("", name)} if name else {}

    def _disagreements(self) -> Iterator[str]:
        """Yield signs that the ETRecord is of another program, and would name wrong layers."""
        count = len(self._file_graph.instructions) if self._file_graph else 0
        calls = {at: call for at in range(count) if (call := self._delegate(at))}
        hidden = calls.keys() - self._delegates.keys() and not self.stage.graph.members
        if self._handle_map and (hidden or self._delegates.keys() - calls.keys()):
            yield "its delegates are at other instructions"
        for at, delegate in calls.items():
            if not (decoded := delegate.decoded) or at not in self._delegates:
                continue
            matrix_ops = [name for name, macs in multiplies(decoded.graph).items() if macs != 0]
            for name in (name for name in matrix_ops if name in decoded.handles):
                handle, op = decoded.handles[name], decoded.graph[name]
                nodes = self._handles.get(handle, ())
                same = any(self._macs.get(n.id, 0) != 0 and same_size(n, op) for n in nodes)
                if not same and (nodes or handle not in self._handle_map.get(at, ())):
                    yield f"it has no node like {delegate.id}/{name}"

    def _delegate(self, instruction: int) -> Delegate | None:
        read = self._file_graph
        return read.delegates.get(read.instructions[instruction] or "") if read else None

    def _kernel_fields(
        self, delegate: Delegate, name: str, sources: Mapping[str, Sequence[Node]]
    ) -> dict[str, Any]:
        assert delegate.decoded is not None
        graph = delegate.decoded.graph
        if not self.stage.program:
            return self._fields(self.stage.graph[f"{delegate.id}/{name}"])
        # What a backend adds, such as a change of layout, is attributed to the op that it serves.
        for op in with_neighbours(graph, graph[name]):
            if _in_one_module(nodes := sources.get(op.id, ())):
                fields = self._fields(self._heaviest(nodes), fused=op.id == name)
                return fields if op.id == name else fields | {"op": graph[name].op}
        return {} if delegate.decoded.handles else self._fields_by_match(f"{delegate.id}/{name}")

    def _fields_by_match(self, name: str) -> dict[str, Any]:
        """Return `SpanLabel` fields for an op with no debug handle, or {} if no node matches it."""
        graph = self.stage.graph
        file_flow, _ = self._match.flows
        node_id = time_counterpart(file_flow, name, self._match.in_second, lambda n: graph[n].op)
        return self._fields(graph[node_id], fused=True) if node_id else {}

    @functools.cached_property
    def _match(self) -> Match:
        assert self._file_graph is not None
        return match(self._file_graph.graph, self.stage.graph)

    def _heaviest(self, nodes: Sequence[Node]) -> Node:
        return max(
            nodes,
            key=lambda n: (self._macs.get(n.id, 0) != 0, self._macs.get(n.id) or 0, n.kind == "op"),
        )

    def _fields(self, node: Node, *, fused: bool = False) -> dict[str, Any]:
        covers = [node]
        while fused and (user := self._next_fused(covers[-1])):
            covers.append(user)
        module = node.module if self.stage.program else None
        return {
            "node": node.id,
            "module": module,
            "op": node.op,
            "covers": tuple(n.id for n in covers),
        }

    def _next_fused(self, node: Node) -> Node | None:
        users = self._flow.users[node.id]
        user = users[0] if "batch_norm" in node.op and users and users[0].kind == "item" else None
        user = user or fused_user(self._flow, node)
        return user if user and user.owner == node.owner else None


def _per_method(edge: Stage | None, name: str) -> dict[int, Any]:
    maps = (edge.file.maps.get(name) or {}) if edge and edge.file else {}
    return {int(at): entry for at, entry in maps.get(edge and edge.method, {}).items()}


def _is_same_call(kernel: str | None, name: str | None) -> bool:
    """Whether an instruction fits an event. None is a delegate, and "" an unnamed kernel."""
    if kernel is None or name is None:
        return kernel is name
    return name == "" or name.partition(".")[0] == kernel


def _in_one_module(nodes: Sequence[Node]) -> bool:
    return len({node.module for node in nodes}) == 1


def sources_of(
    decoded: DecodedBlob,
    flow: Dataflow,
    by_handle: Handles,
    call: str | None,
    covers: Iterable[str],
) -> dict[str, list[Node]]:
    """The nodes of a stage that each op of a blob may have come from.

    Args:
        call: The stage's node for the delegate, if it has one.
        covers: The ids of the nodes that the delegate stands for.
    """
    graph = decoded.graph
    groups: dict[tuple[int, str], list[Node]] = defaultdict(list)
    for name, handle in decoded.handles.items():
        groups[handle, graph[name].op].append(graph[name])
    sources = _without_handles(decoded, flow, by_handle, [flow.graph[name] for name in covers])
    for (handle, _), ops in groups.items():
        nodes = [n for n in by_handle.get(handle, ()) if not call or n.owner == call]
        alike = [node for node in nodes if family(node.op) == family(ops[0].op)] or [
            node for node in nodes if (node.kind in QUANTIZERS) == (ops[0].kind in QUANTIZERS)
        ]
        # The parts of one decomposed op share its handle, and keep their order.
        in_order = len(alike) == len(ops) > 1 and all(map(same_size, alike, ops))
        for index, op in enumerate(ops):
            # Every program counts handles from 1, so an ETRecord's node must also be as large.
            sized = [node for node in alike if same_size(node, op)]
            sources[op.id] = [alike[index]] if in_order else sized or (alike if call else [])
    return sources


def _without_handles(
    decoded: DecodedBlob, flow: Dataflow, by_handle: Handles, inside: Sequence[Node]
) -> dict[str, list[Node]]:
    """Pair the ops that a backend rebuilt, and so gave no handle, with the nodes left over.

    A batch norm with nothing to fold into becomes a convolution, and a split linear is joined.
    """
    graph, handles = decoded.graph, decoded.handles
    claimed = {handles[name] for name in multiplies(graph) if name in handles}
    taken = {node.id for handle in claimed for node in by_handle.get(handle, ())}
    taken |= {user.id for node in inside if (user := fused_user(flow, node))}
    sources: dict[str, list[Node]] = {}
    for rebuilt, families in _REBUILT.items():
        ops = [op for op in graph if op.op == rebuilt and op.id not in handles]
        nodes = [n for n in inside if family(n.op) in families and n.id not in taken]
        if len(nodes) == len(ops) and all(map(same_size, nodes, ops)):
            sources |= {op.id: [node] for op, node in zip(ops, nodes, strict=True)}
    return sources


def same_size(first: Node, second: Node) -> bool:
    """Whether two nodes give as many values, as far as that is known."""
    shapes = [node.outputs[0].shape or () for node in (first, second) if node.outputs]
    sizes = [math.prod(map(int, s)) for s in shapes if all(isinstance(size, int) for size in s)]
    return len(set(sizes)) < 2


def with_neighbours(graph: Graph, node: Node) -> Iterator[Node]:
    """Yield an op and, while it only converts or moves values, the next op that it serves."""
    yield node
    backward = node.op in ("to_nchw", "dequantize")
    while node.kind in QUANTIZERS or node.op in _ADDED_BY_BACKENDS:
        nearest = node.inputs[:1] if backward else graph.users[node.id][:1]
        if not nearest:
            return
        node = graph[nearest[0]]
        yield node
