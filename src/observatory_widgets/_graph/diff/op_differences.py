"""Puts into words how two corresponding ops differ, with their weights and quantizers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from ..dataflow import Dataflow
from ..matching.signatures import nameless_arguments
from ..matching.units import Unit, same_shape, settings
from ..model import Node, Quantization, Value
from ..node import RESULT_NAMES
from ..ops import QUANTIZERS, family
from .op_pairs import Correspondence

OTHER_VALUES = "has other values"
# An export leaves out the arguments that have these values, and a lowered op spells them out.
_DEFAULTS = {"stride": "1", "padding": "0", "dilation": "1", "groups": "1", "eps": "1e-05"}


class NotCompared(Enum):
    """What could not be compared. Each value is a phrase for a row of a table."""

    WEIGHTS = "the values of its weights or scales are not compared"
    ARGUMENTS = "its arguments are not compared"
    ORDER = "it changed places with an in-place write to memory that it may read"


Phrases = Iterator[str | NotCompared]


class QuantizerInfo(NamedTuple):
    """How a value is quantized.

    Attributes:
        quantization: The scheme, with the extremes of the scales and zero points.
        tensors: The weights that hold all of those.
        settings: The arguments of the op that chooses a dynamic quantizer's scale.
        is_exact: Whether the numbers are the program's own. A .pte may hold them rounded.
    """

    quantization: Quantization
    tensors: Sequence[Node]
    settings: dict[str, str]
    is_exact: bool


def quantizer_of(flow: Dataflow, node: Node) -> QuantizerInfo | None:
    """Return a value's quantization, from its node or its first quantizer. None if it has none."""
    readers = [user for user in flow.users[node.id] if user.kind in QUANTIZERS]
    schemes = (value.quantization for n in (node, *readers) for value in n.outputs)
    if (quantization := next(filter(None, schemes), None)) is None:
        return None
    return _quantizer_info(flow, readers[0] if readers else None, quantization)


def quantizers_on_edge(flow: Dataflow, name: str) -> list[QuantizerInfo]:
    """The distinct quantizers that a value passes on its way to the operand `name`."""
    quantizers: list[QuantizerInfo] = []
    node = flow.graph[flow.source[name]]
    while node.kind in QUANTIZERS:
        if node.outputs and (quantization := node.outputs[0].quantization):
            quantizer = _quantizer_info(flow, node, quantization)
            if not quantizers or not are_alike(quantizer, quantizers[0]):
                quantizers.insert(0, quantizer)
        node = flow.graph[flow.source[node.inputs[0]]]
    return quantizers


def _quantizer_info(flow: Dataflow, node: Node | None, quantization: Quantization) -> QuantizerInfo:
    tensors, chosen_by = [], dict[str, str]()
    if node is not None:
        if node.kind == "observer" and node.checksum:  # A fake-quantizer holds its own scales.
            tensors.append(node)
        for name in node.inputs[1:]:
            source = flow.graph[flow.source[name]]
            while source.kind == "auxiliary" and source.inputs:  # It casts or chooses the scale.
                if "choose_qparams" in source.op:
                    chosen_by |= dict(settings(source))
                source = flow.graph[flow.source[source.inputs[0]]]
            # A tensor subclass holds its scales, which are then compared with the weight.
            if source.kind == "weight" and source.id != flow.signal[node.id]:
                tensors.append(source)
    return QuantizerInfo(quantization, tensors, chosen_by, not flow.graph.compiled)


def are_alike(before: QuantizerInfo | None, after: QuantizerInfo | None) -> bool:
    """Whether no difference is known between two quantizers."""
    return all(isinstance(p, NotCompared) for p in quantizer_differences("", before, after))


def quantizer_differences(
    what: str, before: QuantizerInfo | None, after: QuantizerInfo | None
) -> Phrases:
    """Yield a phrase for each difference. `what` names the value, such as `output`."""
    if _scheme(before) != _scheme(after):
        yield f"{what} {_scheme(before)} → {_scheme(after)}"
    elif before and after:
        if extremes := list(_range_differences(before, after)):
            yield from (f"{what} {phrase}" for phrase in extremes)
        else:
            yield from _scale_differences(what, before, after)
        for name, text in before.settings.items():
            if after.settings.get(name, text) != text:
                yield f"{what} {name} {text} → {after.settings[name]}"


def _range_differences(before: QuantizerInfo, after: QuantizerInfo) -> Iterator[str]:
    old, new = before.quantization, after.quantization
    fields = {
        "scale": (old.scale, new.scale),
        "zero point": (old.zero_point, new.zero_point),
        "limits": (old.limits, new.limits),
    }
    precisions = (6, 9, 17) if before.is_exact and after.is_exact else (6,)
    for name, (a, b) in fields.items():
        if a and b:
            texts = ((_range_text(a, digits), _range_text(b, digits)) for digits in precisions)
            if differing := next((pair for pair in texts if pair[0] != pair[1]), None):
                yield f"{name} {differing[0]} → {differing[1]}"


def _scale_differences(what: str, before: QuantizerInfo, after: QuantizerInfo) -> Phrases:
    old, new = before.quantization, after.quantization
    is_one_number = old.granularity == "per_tensor" and old.scale and new.scale
    if is_one_number and not (before.tensors and after.tensors):
        return
    if len(before.tensors) != len(after.tensors):
        yield NotCompared.WEIGHTS
        return
    tensor_pairs = zip(before.tensors, after.tensors, strict=True)
    for index, (old_tensor, new_tensor) in enumerate(tensor_pairs):
        is_same = have_same_values(old_tensor, new_tensor)
        if is_same is False:
            yield f"{what} {'zero point' if index else 'scale'} {OTHER_VALUES}"
        elif is_same is None and not is_one_number:
            yield NotCompared.WEIGHTS


def have_same_values(first: Node, second: Node) -> bool | None:
    """Whether two weights are equal in every value, or None if that is not known."""
    if dtypes_text(first) != dtypes_text(second):
        return None
    if first.checksum and second.checksum:
        forms = {node.checksum.rpartition(":")[0] for node in (first, second) if node.checksum}
        if len(forms) == 1:
            return first.checksum == second.checksum
    samples = {first.fingerprint, second.fingerprint}
    return False if None not in samples and len(samples) > 1 else None


def weight_name(weight: Node) -> str:
    """Return a weight's role, such as `weight`, `bias` or `running_mean`."""
    name = weight.target.rpartition(".")[2]
    if name in ("running_mean", "running_var"):
        return name
    # Folding a batch norm makes a `weight_bias`.
    return "bias" if name.endswith("bias") else "weight"


def weight_differences(old_flow: Dataflow, new_flow: Dataflow, old: Node, new: Node) -> Phrases:
    """Yield a phrase for each difference between two weights and their quantizers."""
    name = weight_name(old)
    if not same_shape(old, new):
        yield f"{name} {values_text(old.outputs)} → {values_text(new.outputs)}"
        return
    before, after = quantizer_of(old_flow, old), quantizer_of(new_flow, new)
    yield from quantizer_differences(name, before, after)
    if dtypes_text(old) != dtypes_text(new):
        if _scheme(before) == _scheme(after):
            yield f"{name} {dtypes_text(old)} → {dtypes_text(new)}"
    elif (is_same := have_same_values(old, new)) is None:
        yield NotCompared.WEIGHTS
    elif not is_same:
        yield f"{name} {OTHER_VALUES}"


def _scheme(quantizer: QuantizerInfo | None) -> str:
    return quantizer.quantization.scheme if quantizer else "unquantized"


def _range_text(ends: tuple[float, float], digits: int) -> str:
    return " to ".join(dict.fromkeys(f"{end:.{digits}g}" for end in ends))


def dtypes_text(node: Node) -> str:
    return ", ".join(value.dtype or "?" for value in node.outputs)


def values_text(values: Sequence[Value]) -> str:
    """The dtypes and shapes of some results."""
    return ", ".join(f"{v.dtype}[{', '.join(map(str, v.shape or ()))}]" for v in values) or "none"


class UnitComparison:
    """Compares a unit with the one that stands in its place in the second stage."""

    def __init__(self, pairs: Correspondence, unit: Unit) -> None:
        self.pairs = pairs
        self.unit = unit
        self.new_unit = pairs.units[unit]
        self.first, self.second = pairs.first, pairs.second
        self.old_flow, self.new_flow = self.first.units.flow, self.second.units.flow
        # A kernel, a delegate and an export each spell the same settings and layout their own way.
        old_library = _op_library(self.old_flow, unit)
        self.is_comparable = old_library == _op_library(self.new_flow, self.new_unit)
        self.op_pairs = [(n, pairs.new_ops[n.id]) for n in unit.ops if n.id in pairs.new_ops]

    def differences(self) -> Iterator[tuple[Node | None, str | NotCompared]]:
        """Yield each difference, with the op of the first stage that it is in, if it is in one."""
        changes: list[tuple[Node | None, str | NotCompared]] = []
        changes += [(None, p) for p in self._op_changes()]
        for node, new in self.op_pairs:
            if self.is_comparable and node.op == new.op:
                changes += [(node, p) for p in _argument_changes(node, new)]
            if self.is_comparable or not self.unit.is_op:
                changes += [(node, p) for p in self._operand_changes(node, new)]
            if node.id in self.pairs.reordered:
                changes.append((node, NotCompared.ORDER))
        if self.is_comparable and not self.op_pairs:
            changes += [(None, p) for p in self._producer_changes()]
        yield from changes

        is_changed = any(isinstance(phrase, str) for _, phrase in changes)
        for node, new in self._result_pairs():
            # A new shape or dtype is reported where it starts, and not at each op that inherits it.
            if _is_retyped(node, new) and (is_changed or not self._reads_other_types()):
                yield node, f"result {values_text(node.outputs)} → {values_text(new.outputs)}"
            yield from ((None, p) for p in self._output_quantizer(node, new))
        yield from self._weight_changes()

        backend = _backends(self.old_flow, self.unit)
        new_backend = _backends(self.new_flow, self.new_unit)
        if backend != new_backend:
            phrase = f"runs on {new_backend or 'no delegate'}"
            yield None, f"{phrase}, not {backend}" if backend else phrase

    def _op_changes(self) -> Phrases:
        unit, new_unit = self.unit, self.new_unit
        is_rewritten = not self.op_pairs or any(node.op != new.op for node, new in self.op_pairs)
        if is_rewritten:
            yield f"op {_op_names(unit)} → {_op_names(new_unit)}"
            if self.is_comparable:
                yield from _renamed_op_arguments(unit, new_unit)
        has_settings = any(map(settings, unit.ops + new_unit.ops))
        if unit.is_op and ((is_rewritten and has_settings) or not self.is_comparable):
            yield NotCompared.ARGUMENTS
        if unit.nodes[0].kind == "input" and unit.context is None:
            yield from self._input_changes(unit.nodes[0], new_unit.nodes[0])
        before, after = (dict(u.nodes[0].details).get(RESULT_NAMES) for u in (unit, new_unit))
        if before and after and before != after:
            yield f"{RESULT_NAMES} {before} → {after}"

    def _input_changes(self, node: Node, new: Node) -> Iterator[str]:
        before = _position(self.old_flow, node, self.pairs.is_removed)
        after = _position(self.new_flow, new, self.pairs.is_added)
        if before != after:
            yield f"input position {before} → {after}"
        if self.is_comparable and node.outputs and new.outputs and same_shape(node, new):
            axes, new_axes = _dynamic_axes(node), _dynamic_axes(new)
            if axes != new_axes:
                yield f"dynamic axes {axes} → {new_axes}"

    def _operand_changes(self, node: Node, new: Node) -> Phrases:
        """Describe the operands that changed or are quantized differently."""
        before, after = _edges(self.old_flow, node), _edges(self.new_flow, new)
        if len(before) != len(after):
            if node.kind == "output":
                yield f"{len(before)} → {len(after)} results"
            elif node.op == new.op and nameless_arguments(node) == nameless_arguments(new):
                yield f"{len(before)} → {len(after)} operands"
            return
        weights = [[source.kind == "weight" for _, source in side] for side in (before, after)]
        if weights[0] != weights[1] and sum(weights[0]) == sum(weights[1]):
            yield "its weight and its input changed places"
            return
        for (edge, source), (new_edge, new_source) in zip(before, after, strict=True):
            if source.id == new_source.id and {source.kind, new_source.kind} == {"weight", "input"}:
                # The graph_module of an export takes its weights as inputs.
                yield NotCompared.WEIGHTS
            elif self.pairs.is_rewired(source, new_source):
                yield f"reads {self.pairs.earlier_name(new_source)} in place of {source.id}"
            elif self.is_comparable:
                yield from self._edge_quantizers(edge, source, new_edge, new_source)

    def _edge_quantizers(self, edge: str, source: Node, new_edge: str, new_source: Node) -> Phrases:
        """Describe changes to an operand's quantizers that its producer's row does not list."""
        old = quantizers_on_edge(self.old_flow, edge)
        new = quantizers_on_edge(self.new_flow, new_edge)
        if not old and not new:
            return
        of_sources = quantizer_of(self.old_flow, source), quantizer_of(self.new_flow, new_source)
        if not are_alike(*of_sources):
            old, new = (
                [q for q in side if not any(are_alike(q, s) for s in of_sources)]
                for side in (old, new)
            )
        name = weight_name(source) if source.kind == "weight" else "input"
        sides = ((self.old_flow, edge), (self.new_flow, new_edge))
        ends = [flow.graph[flow.source[q]] for flow, q in sides]
        are_decoded = all(end.kind == "dequantize" for end in ends)
        if are_decoded and not _is_retyped(source, new_source):
            dtypes = [dtypes_text(end) for end in ends]
            if dtypes[0] != dtypes[1]:
                yield f"{name} is dequantized to {dtypes[0]} → {dtypes[1]}"
        if len(old) == len(new):
            for before, after in zip(old, new, strict=True):
                yield from quantizer_differences(name, before, after)
        elif not old or not new or not are_alike(old[-1], new[-1]):
            last = [side[-1] if side else None for side in (old, new)]
            yield from quantizer_differences(name, *last)
        else:
            yield f"{name} passes {len(old)} → {len(new)} quantizers"

    def _producer_changes(self) -> Iterator[str]:
        """Describe a change in the set of operands, for a unit whose ops could not be paired."""
        same, back = self.first.same, self.second.same
        old_ids = [node.id for node in self.unit.reads if node.id not in self.old_flow.constant]
        actual = [back.get(n.id) for n in self.new_unit.reads if n.id not in self.new_flow.constant]
        expected = {back.get(same.get(name, "")) for name in old_ids}
        are_all_paired = None not in (*actual, *expected) and len(expected) == len(actual)
        if are_all_paired and expected != set(actual):
            new = ", ".join(sorted(map(str, set(actual) - expected)))
            old = ", ".join(sorted(map(str, expected - set(actual))))
            yield f"reads {new} in place of {old}"

    def _result_pairs(self) -> list[tuple[Node, Node]]:
        """The nodes that hold the unit's results, each with its counterpart."""
        if self.op_pairs and all(node.op == new.op for node, new in self.op_pairs):
            new_ops = {node.id: new for node, new in self.op_pairs}
            items = {(n.inputs[0], n.index): n for n in self.new_unit.nodes if n.kind == "item"}
            picked = [
                (node, items.get((new_ops[node.inputs[0]].id, node.index)))
                for node in self.unit.nodes
                if node.kind == "item" and node.inputs[0] in new_ops
            ]
            with_items = {node.inputs[0] for node, _ in picked}
            whole = [(node, new) for node, new in self.op_pairs if node.id not in with_items]
            return whole + [(node, new) for node, new in picked if new]
        same = self.first.same
        exits = [(n, self.new_flow.graph[same[n.id]]) for n in self.unit.exits if n.id in same]
        return exits or [(self.unit.exits[0], self.new_unit.exits[0])]

    def _reads_other_types(self) -> bool:
        return any(
            _is_retyped(source, new_source)
            for node, new in self.op_pairs
            for (_, source), (_, new_source) in zip(
                _edges(self.old_flow, node), _edges(self.new_flow, new), strict=False
            )
            if source.kind != "weight" and new_source.kind != "weight"
        )

    def _output_quantizer(self, node: Node, new: Node) -> Phrases:
        # After a fold, the quantizer that follows is that of the absorbed op.
        last_op = self.old_flow.graph[self.first.folded.get(node.id, node.id)]
        before, after = quantizer_of(self.old_flow, last_op), quantizer_of(self.new_flow, new)
        # An op that was put in or taken out before a quantizer leaves that quantizer as it was.
        behind = (
            before or _quantizer_behind(self.old_flow, last_op, self.pairs.is_removed),
            after or _quantizer_behind(self.new_flow, new, self.pairs.is_added),
        )
        if bool(before) != bool(after) and are_alike(*behind):
            return
        yield from quantizer_differences("output", before, after)

    @cached_property
    def _weights_by_position(self) -> list[tuple[Node, Node, Node]]:
        """Each op, with a weight that it reads and the weight that its counterpart reads there."""
        triples = []
        for node, new in self.op_pairs:
            before, after = self.old_flow.operands(node), self.new_flow.operands(new)
            is_same_op = self.is_comparable and family(node.op) == family(new.op)
            if is_same_op and len(before) == len(after):
                pairs = zip(before, after, strict=True)
                triples += [(node, a, b) for a, b in pairs if a.kind == b.kind == "weight"]
        return triples

    def _weight_changes(self) -> Iterator[tuple[Node | None, str | NotCompared]]:
        placed = self._weights_by_position
        for node, weight, new in placed:
            if swapped := _swapped_with(weight, new, placed):
                names = _distinct_names(*sorted((weight, swapped), key=self.unit.weights.index))
                yield node, f"{names} changed places"
            else:
                phrases = weight_differences(self.old_flow, self.new_flow, weight, new)
                yield from ((node, p) for p in phrases)
        compared = {weight.id for _, weight, _ in placed}
        for position, weight in enumerate(self.unit.weights):
            if weight.id not in compared:
                yield from ((None, p) for p in self._moved_weight(position, weight))
        for node, new in self.op_pairs:
            if node.checksum and new.checksum and node.checksum != new.checksum:
                yield node, f"the module {OTHER_VALUES} or settings"
            elif (node.parameters or new.parameters) and not (node.checksum and new.checksum):
                yield node, NotCompared.WEIGHTS

    def _moved_weight(self, position: int, weight: Node) -> Phrases:
        """Compare a weight that the new unit does not read in the same place."""
        new_weights = {w.id: w for w in self.new_unit.weights}
        new = new_weights.get(self.first.same.get(weight.id, ""))
        if new is None and len(self.unit.weights) == len(new_weights):
            new = self.new_unit.weights[position]
        if new is not None:
            yield from weight_differences(self.old_flow, self.new_flow, weight, new)
        elif not any(node.id in self.pairs.dropped for node in self.first.units.consumers(weight)):
            yield NotCompared.WEIGHTS


def _edges(flow: Dataflow, node: Node) -> list[tuple[str, Node]]:
    """Each operand's id, with the node that computes it."""
    edges = ((name, flow.graph[flow.signal[name]]) for name in node.inputs)
    return [(name, source) for name, source in edges if source.kind != "auxiliary"]


def _position(flow: Dataflow, node: Node, is_unpaired: Callable[[Node], bool]) -> int:
    """An input's place among those that both stages have."""
    earlier = flow.graph.nodes[: flow.graph.position[node.id]]
    return sum(n.kind == "input" and n.owner is None and not is_unpaired(n) for n in earlier)


def _dynamic_axes(node: Node) -> list[int]:
    sizes = enumerate(node.outputs[0].shape or ())
    return [axis for axis, size in sizes if isinstance(size, str)]


def _quantizer_behind(
    flow: Dataflow, node: Node, is_unpaired: Callable[[Node], bool]
) -> QuantizerInfo | None:
    """Return the quantizer after the unpaired ops that a value goes through, or None."""
    while users := [user for user in flow.users[node.id] if is_unpaired(user)]:
        node = users[-1]
        if quantizer := quantizer_of(flow, node):
            return quantizer
    return None


def _swapped_with(
    weight: Node, new: Node, placed: Sequence[tuple[Node, Node, Node]]
) -> Node | None:
    """The weight that now stands in the place of `weight`, if the two have traded places."""
    if have_same_values(weight, new):
        return None
    for _, candidate, new_candidate in placed:
        if have_same_values(weight, new_candidate) and have_same_values(candidate, new):
            return candidate
    return None


def _distinct_names(first: Node, second: Node) -> str:
    if weight_name(first) != weight_name(second):
        return f"{weight_name(first)} and {weight_name(second)}"
    return f"{first.target} and {second.target}"


def _is_retyped(old: Node, new: Node) -> bool:
    if not old.outputs or not new.outputs:  # An op that a pass added may have no example value.
        return False
    return not same_shape(old, new) or dtypes_text(old) != dtypes_text(new)


def _op_library(flow: Dataflow, unit: Unit) -> str | None:
    """In a .pte, return the backend whose conventions a unit's arguments follow."""
    return _backends(flow, unit) if flow.graph.compiled else None


def _op_names(unit: Unit) -> str:
    return " + ".join(dict.fromkeys(node.op for node in unit.ops))


def _argument_changes(old: Node, new: Node) -> Iterator[str]:
    libraries = [n.target.rpartition(f".{n.op}.")[0] for n in (old, new)]
    if old.kind == "op" and all(libraries) and libraries[0] != libraries[1]:
        yield f"op {old.target} → {new.target}"
    old_args, new_args = nameless_arguments(old), nameless_arguments(new)
    for name in old_args | new_args:
        before, after = old_args.get(name, "default"), new_args.get(name, "default")
        if before != after and {before, after} != {"None", "default"}:
            yield f"{name} {before} → {after}"


def _renamed_op_arguments(unit: Unit, new_unit: Unit) -> Iterator[str]:
    """Compare the arguments of an op that was renamed, as `conv2d` is to `convolution`."""
    mains = [[node for node in u.ops if family(node.op) == unit.op] for u in (unit, new_unit)]
    if len(mains[0]) != 1 or len(mains[1]) != 1 or unit.op in ("view", "expand", "to"):
        return
    old, new = ({key: _collapse_list(text) for key, text in settings(node)} for (node,) in mains)
    defaults = _DEFAULTS if unit.op == "convolution" or unit.op.endswith("_norm") else {}
    for name in old | new:
        before, after = (side.get(name, defaults.get(name)) for side in (old, new))
        if before and after and before != after and "None" not in (before, after):
            yield f"{name} {before} → {after}"


def _collapse_list(text: str) -> str:
    """Shorten a list of equal values to one, so that `[2, 2]`, `[2]` and `2` compare equal."""
    parts = set(text.strip("[]").split(", "))
    return parts.pop() if len(parts) == 1 else text


def _backends(flow: Dataflow, unit: Unit) -> str:
    owners = (flow.graph[node.owner] for node in unit.ops if node.owner)
    names = {owner.backend for owner in owners} | {node.library for node in unit.ops}
    return ", ".join(sorted(filter(None, names)))
