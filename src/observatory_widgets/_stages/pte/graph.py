"""Turns a method's instructions into a Graph."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch

from ..._core.plugins.registry import library_kernel
from ..._graph.limits import check_size, collector_paused
from ..._graph.model import COMPILED_OUTPUT, Graph, Kind, Node, Quantization, Scope
from ..._runtime.pte import Compiled, PteFile
from ..fx.quantization import (
    WEIGHT_ARGUMENTS,
    StoredWeight,
    decodes_weight,
    is_scale_argument,
    narrowest,
    of_stored_weight,
    read_quantizer_arguments,
)
from ..fx.targets import library_fields
from .delegates import Delegate, inner_nodes, open_delegate
from .instructions import InstructionList, ValueAccess
from .values import (
    REFERENCES,
    address,
    fingerprint_of,
    is_constant,
    is_external,
    kind_of,
    literal,
    scalar_type_name,
    sketch_of,
    stored_data,
    value_of,
    value_range,
)

_DELEGATE = "executorch_call_delegate"
_QUANTIZER = re.compile(r"(de)?quantize_(per_\w+)")
_READABLE = ("per_tensor", "per_channel", "per_channel_group", "per_token")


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
                method = _MethodGraphBuilder(compiled).run()
            except (LookupError, TypeError, AttributeError, ValueError, RuntimeError) as error:
                cause = f"the instructions of {compiled.method!r} do not fit its tables"
                raise file.damaged(cause) from error
        check_size(len(method.graph))
        file.derived[key] = method
    return file.derived[key]  # type: ignore[no-any-return]


class _MethodGraphBuilder:
    def __init__(self, compiled: Compiled) -> None:
        self.file, self.plan = compiled.file, compiled.plan
        self.listing = InstructionList(compiled)
        self.values = self.listing.values
        self.operands = _Operands(self.file, self.listing)
        self.instructions: list[str | None] = [None] * len(self.listing.steps)
        self.delegates: dict[str, Delegate] = {}
        self.decoded_by: dict[str, StoredWeight] = {}  # By the id of the op that reads the weight.

    def run(self) -> MethodGraph:
        top = _Region()
        for index in self.plan.inputs:
            name, outputs = top.name("input"), (value_of(self.values[index]),)
            self.operands.bind(top, index, top.add(name, "input", "input", name, outputs=outputs))
        self._walk(top, 0, len(self.instructions))
        nodes = top.close([self._node_or_literal(top, index) for index in self.plan.outputs])
        graph = Graph(tuple(_mark_quantized(nodes, self.decoded_by)))
        first_producers = self.operands.first_producers
        return MethodGraph(graph, self.instructions, first_producers, self.delegates, self.listing)

    def _node_or_literal(self, region: _Region, index: int) -> Node:
        if node := self.operands.node(region, index):
            return node
        arguments = (("value", self.operands.text(region, index, [])),)
        fields = {"outputs": (value_of(self.values[index]),), "arguments": arguments}
        return region.add(region.name("literal"), "op", "literal", "operator.literal", **fields)

    def _walk(self, region: _Region, position: int, stop: int) -> None:
        while position < stop:
            if (end := self.listing.loop_end(position, stop)) is not None:
                extent = range(position, end + 1)
                self._add_control_flow(region, "loop", end, {None: (position, end)}, extent)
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
        region: _Region,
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
            body = _Region(region, name, branch)
            self._walk(body, start, stop)
            members += body.close([self._node_or_literal(body, index) for index in results])
            inputs += [source for source in body.captured if source not in inputs]
        fields = {"inputs": tuple(inputs), "arguments": arguments}
        outputs = tuple(value_of(self.values[index]) for index in results)
        node = region.add(name, "op", op, f"higher_order.{op}", outputs=outputs, **fields)
        region.nodes += members
        self._add_getitems(region, node, results)
        for position in extent:
            only_frees = kind_of(self.listing.steps[position]) == "FreeCall"
            if self.instructions[position] is None and not only_frees:
                self.instructions[position] = name

    def _add_instruction(self, region: _Region, position: int) -> str | None:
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
        self, region: _Region, index: int, call: ValueAccess, inputs: list[str]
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

    def _add_getitems(self, region: _Region, node: Node, results: Sequence[int]) -> None:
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


class _Region:
    """A method's top level, or one body of a `cond` or a loop.

    Attributes:
        producers: The node that holds each value that was made here, by the value's index.
        captured: The argument that stands for each node outside, by that node's id.
    """

    def __init__(
        self, parent: _Region | None = None, owner: str | None = None, branch: str | None = None
    ) -> None:
        self.parent, self.owner, self.branch = parent, owner, branch
        self.top: _Region = parent.top if parent else self
        self.nodes: list[Node] = []
        self.producers: dict[int, Node] = {}
        self.captured: dict[str, Node] = {}
        self._prefix = ""
        if owner:
            self._prefix = f"{owner}.{branch}/" if branch else f"{owner}/"
        self._counts: Counter[str] = Counter()
        self._taken: set[str] = set()

    def name(self, stem: str) -> str:
        """Reserve a new id, numbered as FX would number it."""
        name = stem = stem.replace("/", "_") or "op"
        while name in self._taken:
            self._counts[stem] += 1
            name = f"{stem}_{self._counts[stem]}"
        self._taken.add(name)
        return self._prefix + name

    def add(self, name: str, kind: Kind, op: str, target: str, **fields: Any) -> Node:
        """Append a node, under an id from `name`."""
        node = Node(name, kind, op, target, owner=self.owner, branch=self.branch, **fields)
        self.nodes.append(node)
        return node

    def find(self, index: int) -> Node | None:
        """The node in this region that holds a value. An outer value becomes an argument."""
        if index in self.producers:
            return self.producers[index]
        outer = self.parent.find(index) if self.parent else None
        if outer is None:
            return None
        if outer.id not in self.captured:
            argument = Node(self.name("input"), "input", "input", "input", (outer.id,))
            self.captured[outer.id] = replace(
                argument, outputs=outer.outputs, owner=self.owner, branch=self.branch
            )
        return self.captured[outer.id]

    def close(self, results: list[Node]) -> list[Node]:
        """Add the output node, and return all of the region's nodes in order."""
        inputs = tuple(node.id for node in results)
        target = "output" if self.parent else COMPILED_OUTPUT
        self.add(self.name("output"), "output", "output", target, inputs=inputs)
        return [*self.captured.values(), *self.nodes]


class _Operands:
    """The values of one method, as nodes.

    Attributes:
        first_producers: The id of the first node that holds each value.
    """

    def __init__(self, file: PteFile, listing: InstructionList) -> None:
        self.file, self.listing = file, listing
        self.first_producers: dict[int, str] = {}
        self._first_by_storage: dict[object, str] = {}

    def bind(self, region: _Region, index: int, node: Node) -> Node:
        """Note that a node holds a value from here on."""
        region.producers[index] = node
        self.first_producers.setdefault(index, node.id)
        return node

    def node(self, region: _Region, index: int) -> Node | None:
        """The node that holds a value, or None for a literal."""
        if producer := region.find(index):
            return producer
        entry, top = self.listing.values[index], region.top
        outputs = (value_of(entry),)
        if index in self.listing.bases and (base := self.node(region, self.listing.bases[index])):
            arguments = (("self", base.id), ("size", str(list(entry.sizes))))
            fields = {"inputs": (base.id,), "outputs": outputs, "arguments": arguments}
            view = region.add(region.name("view"), "op", "view", "memory.view", **fields)
            return self.bind(region, index, view)
        if kind_of(entry) == "Tensor" and (is_constant(entry) or math.prod(entry.sizes)):
            self.bind(top, index, self._add_weight(top, entry))
        elif index in self.listing.written:  # Such as a loop's counter, before its first step.
            name = top.name("variable")
            start = (("value", repr(literal(entry))),)
            counter = top.add(name, "auxiliary", "variable", name, outputs=outputs, arguments=start)
            self.bind(top, index, counter)
        return region.find(index)

    def text(self, region: _Region, index: int, inputs: list[str]) -> str:
        """Write a value as it would be typed, and add the nodes in it to `inputs`."""
        entry = self.listing.values[index]
        if kind_of(entry) in REFERENCES:
            parts = (self._item_text(region, i, inputs) if i >= 0 else "None" for i in entry.items)
            return f"[{', '.join(parts)}]"
        return self._item_text(region, index, inputs)

    def _item_text(self, region: _Region, index: int, inputs: list[str]) -> str:
        if node := self.node(region, index):
            inputs.append(node.id)
            return node.id
        entry = self.listing.values[index]
        return "None" if kind_of(entry) == "Tensor" else repr(literal(entry))

    def _add_weight(self, top: _Region, entry: Any) -> Node:
        value, data = value_of(entry), stored_data(self.file, entry)
        path = getattr(entry.extra_tensor_info, "fully_qualified_name", None) or ""
        op = "constant" if is_constant(entry) else "buffer"
        name = top.name(path.replace(".", "_") or op)
        notes = {"data": "in a .ptd file"} if is_external(entry) else {}
        if op == "buffer":
            notes["initial value"] = "stored" if data or notes else "not stored"
        # The emitter stores equal tensors once, so these may be a view, a tie or a coincidence.
        storage = address(entry) or (path if is_external(entry) else entry.data_buffer_idx)
        first = self._first_by_storage.setdefault(storage, name) if storage else name
        is_contiguous = list(entry.dim_order) == sorted(entry.dim_order)
        module = path.rpartition(".")[0]
        return top.add(
            name,
            "weight",
            op,
            path or op,
            outputs=(value,),
            arguments=tuple(notes.items()),
            scopes=(Scope(module, ""),) if module else (),
            parameters=math.prod(entry.sizes) if op == "constant" and first == name else 0,
            tied_to=None if first == name else first,
            fingerprint=fingerprint_of(data, value.dtype) if is_contiguous else None,
            sketch=sketch_of(data, value.dtype, entry.sizes),
        )


def _mark_quantized(nodes: list[Node], decoded_by: Mapping[str, StoredWeight]) -> list[Node]:
    """Give integer weights their quantization, and stop counting scales as model parameters.

    Args:
        decoded_by: The weights that ops decode by themselves, by the id of the op.
    """
    decoders = [node for node in nodes if node.kind == "dequantize" and node.inputs]
    schemes = {node.inputs[0]: node.outputs[0].quantization for node in decoders if node.outputs}
    scales = {name for node in decoders for name in node.inputs[1:]}
    unpacked_counts = {}
    for node in (node for node in nodes if node.id in decoded_by):
        for name, source in node.arguments:
            if name in WEIGHT_ARGUMENTS:
                schemes[source], unpacked_counts[source] = decoded_by[node.id]
            elif is_scale_argument(name):
                scales.add(source)
    marked = []
    for node in nodes:
        if node.parameters and node.id in unpacked_counts:
            node = replace(node, parameters=unpacked_counts[node.id])
        if node.kind == "weight" and node.outputs and schemes.get(node.id):
            node = replace(node, outputs=(replace(node.outputs[0], quantization=schemes[node.id]),))
        elif node.kind == "weight" and node.id in scales:
            node = replace(node, parameters=0)
        marked.append(node)
    return marked


def kernel_kind(name: str) -> Kind:
    """Whether a kernel is an op of the model or a part of a quantizer."""
    if match := _match_quantizer(name):
        return "dequantize" if match[1] else "quantize"
    return "auxiliary" if "::choose_qparams" in name else "op"


def quantization_of(file: PteFile, name: str, arguments: Mapping[str, Any]) -> Quantization | None:
    """The parameters of a quantize or dequantize kernel, or None for any other kernel."""
    match = _match_quantizer(name)
    if not match or match[2] not in _READABLE:
        return None
    args = read_quantizer_arguments(name, arguments)
    if kind_of(args.dtype) != "Int":
        return None
    lows, highs = _value_range(file, args.quant_min), _value_range(file, args.quant_max)
    limits = (int(lows[0]), int(highs[1])) if lows and highs else None
    zero_points = _value_range(file, args.zero_point)
    return Quantization(
        narrowest(scalar_type_name(literal(args.dtype)), limits),
        args.granularity,
        dynamic=kind_of(args.scale) == "Tensor" and not is_constant(args.scale),
        scale=_value_range(file, args.scale),
        zero_point=zero_points and (int(zero_points[0]), int(zero_points[1])),
        limits=limits,
        axis=literal(args.axis) if kind_of(args.axis) == "Int" else None,
        group_size=literal(args.group_size) if kind_of(args.group_size) == "Int" else None,
    )


def stored_weight_of(
    file: PteFile, target: str, arguments: Mapping[str, Any], result: Any
) -> StoredWeight | None:
    """Describe the weight that a kernel such as `embedding_4bit` decodes by itself."""
    constants: dict[str, Any] = {}
    for name, entry in arguments.items():
        if kind_of(entry) in ("Int", "String"):
            constants[name] = literal(entry)
        elif is_constant(entry):
            dtype = getattr(torch, scalar_type_name(entry.scalar_type))
            data = stored_data(file, entry) if is_scale_argument(name) else None
            if data:
                constants[name] = torch.frombuffer(bytearray(data), dtype=dtype).view(entry.sizes)
            else:
                constants[name] = torch.empty(entry.sizes, dtype=dtype, device="meta")
    return of_stored_weight(target, constants, getattr(result, "sizes", ()))


def _match_quantizer(name: str) -> re.Match[str] | None:
    namespace, _, op = name.partition("::")
    if namespace == "quantized_decomposed" or library_kernel(name):
        return _QUANTIZER.fullmatch(op)
    return None


def _value_range(file: PteFile, entry: Any) -> Any:
    if kind_of(entry) in ("Int", "Double"):
        return (literal(entry),) * 2
    if is_constant(entry):
        return value_range(stored_data(file, entry), scalar_type_name(entry.scalar_type))
    return None
