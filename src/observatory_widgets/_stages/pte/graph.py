"""Turns a method's instructions into a Graph."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ..._graph.limits import check_size, collector_paused
from ..._graph.model import Graph, Node
from ..._runtime.pte import Compiled
from ..fx.quantization import StoredWeight, decodes_weight
from ..fx.targets import library_fields
from .delegates import Delegate, inner_nodes, open_delegate
from .instructions import InstructionList, ValueAccess
from .operands import Operands, Region, mark_quantized
from .quantizers import kernel_kind, quantization_of, stored_weight_of
from .values import kind_of, literal, scalar_type_name, value_of

_DELEGATE = "executorch_call_delegate"


@dataclass(frozen=True)
class MethodGraph:
    """A method of a .pte as a Graph, with the node of each entry in the file's tables.

    Attributes:
        instructions: The node of each instruction, over all chains. A jump or a move has the node
            of its `cond` or loop, and freeing a value has None.
        values: The first node that holds each value, by index. Literals have none.
        delegates: The delegate calls by node id, in program order.
        listing: What each instruction reads and writes, and which values are views.
    """

    graph: Graph
    instructions: Sequence[str | None]
    values: Mapping[int, str]
    delegates: Mapping[str, Delegate]
    listing: InstructionList


def method_graph(compiled: Compiled) -> MethodGraph:
    """Read a method, once for each file.

    Raises:
        ValueError: If the file is damaged, or the method too large.
    """
    file, key = compiled.file, ("graph", compiled.method)
    if key not in file.derived:
        with collector_paused():
            check_size(sum(len(chain.instructions or ()) for chain in compiled.plan.chains or ()))
            try:
                built = _MethodGraphBuilder(compiled).run()
            except (LookupError, TypeError, AttributeError, ValueError, RuntimeError) as error:
                cause = f"the instructions of {compiled.method!r} do not fit its tables"
                raise file.damaged(cause) from error
        check_size(len(built.graph))
        file.derived[key] = built
    return file.derived[key]  # type: ignore[no-any-return]


class _MethodGraphBuilder:
    def __init__(self, compiled: Compiled) -> None:
        self.file, self.plan = compiled.file, compiled.plan
        self.listing = InstructionList(compiled)
        self.values = self.listing.values
        self.operands = Operands(self.file, self.listing)
        self.instructions: list[str | None] = [None] * len(self.listing.steps)
        self.delegates: dict[str, Delegate] = {}
        self.decoded_by: dict[str, StoredWeight] = {}  # By the id of the op that reads the weight.

    def run(self) -> MethodGraph:
        top = Region()
        for index in self.plan.inputs:
            name, outputs = top.name("input"), (value_of(self.values[index]),)
            self.operands.bind(top, index, top.add(name, "input", "input", name, outputs=outputs))
        self._walk(top, 0, len(self.instructions))
        nodes = top.close([self._node_or_literal(top, index) for index in self.plan.outputs])
        graph = Graph(tuple(mark_quantized(nodes, self.decoded_by)))
        makers = self.operands.makers
        return MethodGraph(graph, self.instructions, makers, self.delegates, self.listing)

    def _node_or_literal(self, region: Region, index: int) -> Node:
        if found := self.operands.node(region, index):
            return found
        arguments = (("value", self.operands.text(region, index, [])),)
        fields = {"outputs": (value_of(self.values[index]),), "arguments": arguments}
        return region.add(region.name("literal"), "op", "literal", "operator.literal", **fields)

    def _walk(self, region: Region, position: int, stop: int) -> None:
        while position < stop:
            if (end := self.listing.loop_end(position, stop)) is not None:
                self._add_control_flow(
                    region, "loop", end, {None: (position, end)}, range(position, end + 1)
                )
                position = end + 1
            elif branches := self.listing.branches(position, stop):
                middle, end = branches
                bodies = {"true": (position + 1, middle - 1), "false": (middle, end)}
                self._add_control_flow(region, "cond", position, bodies, range(position, end))  # type: ignore[arg-type]
                position = end
            else:
                self.instructions[position] = self._add_instruction(region, position)
                position += 1

    def _add_control_flow(
        self,
        region: Region,
        op: str,
        jump: int,
        bodies: Mapping[str | None, tuple[int, int]],
        extent: range,
    ) -> None:
        name = region.name(op)
        inputs: list[str] = []
        members: list[Node] = []
        test = self.listing.steps[jump].cond_value_index
        arguments = (("pred", self.operands.text(region, test, inputs)),) if op == "cond" else ()
        results = self.listing.results(extent.start, extent.stop)
        for branch, (start, stop) in bodies.items():
            body = Region(region, name, branch)
            self._walk(body, start, stop)
            members += body.close([self._node_or_literal(body, index) for index in results])
            inputs += [source for source in body.captured if source not in inputs]
        fields = {"inputs": tuple(inputs), "arguments": arguments}
        outputs = tuple(value_of(self.values[index]) for index in results)
        node = region.add(name, "op", op, f"higher_order.{op}", outputs=outputs, **fields)
        region.nodes += members
        self._add_getitems(region, node, results)
        for position in extent:
            if (
                self.instructions[position] is None
                and kind_of(self.listing.steps[position]) != "FreeCall"
            ):
                self.instructions[position] = name

    def _add_instruction(self, region: Region, position: int) -> str | None:
        step, call = self.listing.steps[position], self.listing.calls[position]
        kind = kind_of(step)
        if kind == "MoveCall":
            region.producers[step.move_to] = self._node_or_literal(region, step.move_from)
        if kind in ("MoveCall", "FreeCall"):
            return None
        inputs: list[str] = []
        arguments = {k: self.operands.text(region, i, inputs) for k, i in call.arguments.items()}
        if kind == "DelegateCall":
            return self._add_delegate(region, step.delegate_index, call, inputs)
        name, overload = "executorch_prim::jump_false", ""
        if kind == "KernelCall":
            operator = self.plan.operators[step.op_index]
            name, overload = operator.name, operator.overload
        else:
            arguments["to instruction"] = str(self.listing.jumps[position])
        entries = {key: self.values[index] for key, index in call.arguments.items()}
        for key in call.dtypes:
            if kind_of(entries[key]) == "Int":
                arguments[key] = scalar_type_name(literal(entries[key]))
        scheme = quantization_of(self.file, name, entries)
        op = "view" if name == "executorch_prim::et_view" else name.rpartition("::")[2]
        library = library_fields(name)
        node = region.add(
            region.name(op),
            kernel_kind(name) if inputs else "op",
            library.pop("op", op),
            f"{name.replace('::', '.')}.{overload or 'default'}",
            inputs=tuple(inputs),
            outputs=tuple(
                replace(value_of(self.values[i]), quantization=scheme) for i in call.results
            ),
            arguments=tuple(arguments.items()),
            **library,
        )
        if decodes_weight(node.target):
            result = self.values[call.results[0]]
            if weight := stored_weight_of(self.file, node.target, entries, result):
                self.decoded_by[node.id] = weight
        for index in call.mutated:
            self.operands.bind(region, index, node)
        if len(call.results) == 1:
            self.operands.bind(region, call.results[0], node)
        else:
            self._add_getitems(region, node, call.results)
        return node.id

    def _add_delegate(
        self, region: Region, index: int, call: ValueAccess, inputs: list[str]
    ) -> str:
        entry, name = self.plan.delegates[index], region.name(_DELEGATE)
        blob, decoded = open_delegate(self.file, entry, len(call.arguments) + len(call.results))
        if isinstance(decoded, str):
            delegate = Delegate(name, index, entry.id, blob, None, decoded)
        else:
            delegate = Delegate(name, index, entry.id, blob, decoded, None)
        self.delegates[name] = delegate
        arguments = {"not decoded": delegate.problem} if delegate.problem else {}
        arguments |= {
            spec.key: _compile_spec_text(spec.value) for spec in entry.compile_specs or ()
        }
        operands = [
            (node.id if (node := region.find(i)) else None, value_of(self.values[i]))
            for i in call.arguments.values()
        ]
        node = region.add(
            name,
            "op",
            _DELEGATE,
            f"higher_order.{_DELEGATE}",
            inputs=tuple(inputs),
            outputs=tuple(value_of(self.values[i]) for i in call.results),
            arguments=tuple(arguments.items()),
            inline=delegate.decoded is not None,
            backend=entry.id or "unnamed",
        )
        if delegate.decoded:
            region.nodes += inner_nodes(self.file, delegate, operands)
        self._add_getitems(region, node, call.results)
        return name

    def _add_getitems(self, region: Region, node: Node, results: Sequence[int]) -> None:
        for position, index in enumerate(results):
            getitem = region.add(
                region.name("getitem"),
                "auxiliary" if node.kind == "auxiliary" else "item",
                "getitem",
                "operator.getitem",
                inputs=(node.id,),
                outputs=(node.outputs[position],),
                index=position,
            )
            self.operands.bind(region, index, getitem)


def _compile_spec_text(value: bytes | None) -> str:
    value = bytes(value or b"")
    text = repr(value[:64]).removeprefix("b")
    return f"{text}…" if len(value) > 64 else text
