"""Puts into words how two corresponding ops differ, with their weights and quantizers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from ..dataflow import Dataflow
from ..matching.node_signatures import nameless_arguments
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
    """How a value is quantized, by the node itself or by the first quantizer that reads it."""
    readers = [user for user in flow.users[node.id] if user.kind in QUANTIZERS]
    found = (value.quantization for each in (node, *readers) for value in each.outputs)
    if (quantization := next(filter(None, found), None)) is None:
        return None
    return _quantizer(flow, readers[0] if readers else None, quantization)


def quantizers_on_edge(flow: Dataflow, name: str) -> list[QuantizerInfo]:
    """The distinct quantizers that a value passes on its way to the operand `name`."""
    found: list[QuantizerInfo] = []
    node = flow.graph[flow.source[name]]
    while node.kind in QUANTIZERS:
        if node.outputs and (quantization := node.outputs[0].quantization):
            quantizer = _quantizer(flow, node, quantization)
            if not found or not are_alike(quantizer, found[0]):
                found.insert(0, quantizer)
        node = flow.graph[flow.source[node.inputs[0]]]
    return found


def _quantizer(flow: Dataflow, node: Node | None, quantization: Quantization) -> QuantizerInfo:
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
    return all(isinstance(each, NotCompared) for each in quantizer_differences("", before, after))


def quantizer_differences(
    what: str, before: QuantizerInfo | None, after: QuantizerInfo | None
) -> Phrases:
    """Yield a phrase for each difference. `what` names the value, such as `output`."""
    if _scheme(before) != _scheme(after):
        yield f"{what} {_scheme(before)} → {_scheme(after)}"
    elif before and after:
        if extremes := list(_extremes(before, after)):
            yield from (f"{what} {phrase}" for phrase in extremes)
        else:
            yield from _scale_tensors(what, before, after)
        for name, text in before.settings.items():
            if after.settings.get(name, text) != text:
                yield f"{what} {name} {text} → {after.settings[name]}"


def _extremes(before: QuantizerInfo, after: QuantizerInfo) -> Iterator[str]:
    ours, theirs = before.quantization, after.quantization
    fields = {
        "scale": (ours.scale, theirs.scale),
        "zero point": (ours.zero_point, theirs.zero_point),
        "limits": (ours.limits, theirs.limits),
    }
    precisions = (6, 9, 17) if before.is_exact and after.is_exact else (6,)
    for name, (one, two) in fields.items():
        if one and two:
            texts = ((_span(one, digits), _span(two, digits)) for digits in precisions)
            if differing := next((pair for pair in texts if pair[0] != pair[1]), None):
                yield f"{name} {differing[0]} → {differing[1]}"


def _scale_tensors(what: str, before: QuantizerInfo, after: QuantizerInfo) -> Phrases:
    ours, theirs = before.quantization, after.quantization
    is_one_number = ours.granularity == "per_tensor" and ours.scale and theirs.scale
    if is_one_number and not (before.tensors and after.tensors):
        return
    if len(before.tensors) != len(after.tensors):
        yield NotCompared.WEIGHTS
        return
    for position, (tensor, twin) in enumerate(zip(before.tensors, after.tensors, strict=True)):
        is_same = have_same_values(tensor, twin)
        if is_same is False:
            yield f"{what} {'zero point' if position else 'scale'} {OTHER_VALUES}"
        elif is_same is None and not is_one_number:
            yield NotCompared.WEIGHTS


def have_same_values(weight: Node, twin: Node) -> bool | None:
    """Whether two weights are equal in every value, or None if that is not known."""
    if dtypes_text(weight) != dtypes_text(twin):
        return None
    if weight.checksum and twin.checksum:
        forms = {node.checksum.rpartition(":")[0] for node in (weight, twin) if node.checksum}
        if len(forms) == 1:
            return weight.checksum == twin.checksum
    samples = {weight.fingerprint, twin.fingerprint}
    return False if None not in samples and len(samples) > 1 else None


def weight_name(weight: Node) -> str:
    """Return a weight's role, such as `weight`, `bias` or `running_mean`."""
    name = weight.target.rpartition(".")[2]
    if name in ("running_mean", "running_var"):
        return name
    # Folding a batch norm makes a `weight_bias`.
    return "bias" if name.endswith("bias") else "weight"


def weight_differences(ours: Dataflow, theirs: Dataflow, weight: Node, twin: Node) -> Phrases:
    """Yield a phrase for each difference between two weights and their quantizers."""
    name = weight_name(weight)
    if not same_shape(weight, twin):
        yield f"{name} {values_text(weight.outputs)} → {values_text(twin.outputs)}"
        return
    before, after = quantizer_of(ours, weight), quantizer_of(theirs, twin)
    yield from quantizer_differences(name, before, after)
    if dtypes_text(weight) != dtypes_text(twin):
        if _scheme(before) == _scheme(after):
            yield f"{name} {dtypes_text(weight)} → {dtypes_text(twin)}"
    elif (is_same := have_same_values(weight, twin)) is None:
        yield NotCompared.WEIGHTS
    elif not is_same:
        yield f"{name} {OTHER_VALUES}"


def _scheme(found: QuantizerInfo | None) -> str:
    return found.quantization.scheme if found else "unquantized"


def _span(ends: tuple[float, float], digits: int) -> str:
    return " to ".join(dict.fromkeys(f"{end:.{digits}g}" for end in ends))


def dtypes_text(node: Node) -> str:
    """The dtypes of a node's results."""
    return ", ".join(value.dtype or "?" for value in node.outputs)


def values_text(values: Sequence[Value]) -> str:
    """The dtypes and shapes of some results."""
    return ", ".join(f"{v.dtype}[{', '.join(map(str, v.shape or ()))}]" for v in values) or "none"


class UnitComparison:
    """Compares a unit with the one that stands in its place in the second stage."""

    def __init__(self, pairs: Correspondence, unit: Unit) -> None:
        self.pairs = pairs
        self.unit = unit
        self.other = pairs.units[unit]
        self.first, self.second = pairs.first, pairs.second
        self.ours, self.theirs = self.first.units.flow, self.second.units.flow
        # A kernel, a delegate and an export each spell the same settings and layout their own way.
        self.is_comparable = _op_library(self.ours, unit) == _op_library(self.theirs, self.other)
        self.twins = [(n, pairs.twins[n.id]) for n in unit.ops if n.id in pairs.twins]

    def differences(self) -> Iterator[tuple[Node | None, str | NotCompared]]:
        """Yield each difference, with the op of the first stage that it is in, if it is in one."""
        found: list[tuple[Node | None, str | NotCompared]] = [(None, each) for each in self._ops()]
        for node, twin in self.twins:
            if self.is_comparable and node.op == twin.op:
                found += [(node, each) for each in _arguments(node, twin)]
            if self.is_comparable or not self.unit.is_op:
                found += [(node, each) for each in self._operands(node, twin)]
            if node.id in self.pairs.reordered:
                found.append((node, NotCompared.ORDER))
        if self.is_comparable and not self.twins:
            found += [(None, each) for each in self._other_producers()]
        yield from found

        is_changed = any(isinstance(phrase, str) for _, phrase in found)
        for node, twin in self._results():
            # A new shape or dtype is reported where it starts, and not at each op that inherits it.
            if _is_retyped(node, twin) and (is_changed or not self._reads_other_types()):
                yield node, f"result {values_text(node.outputs)} → {values_text(twin.outputs)}"
            yield from ((None, each) for each in self._output_quantizer(node, twin))
        yield from self._weights()

        backend, other_backend = _backends(self.ours, self.unit), _backends(self.theirs, self.other)
        if backend != other_backend:
            phrase = f"runs on {other_backend or 'no delegate'}"
            yield None, f"{phrase}, not {backend}" if backend else phrase

    def _ops(self) -> Phrases:
        unit, other = self.unit, self.other
        is_rewritten = not self.twins or any(node.op != twin.op for node, twin in self.twins)
        if is_rewritten:
            yield f"op {_op_names(unit)} → {_op_names(other)}"
            if self.is_comparable:
                yield from _renamed_op_arguments(unit, other)
        has_settings = any(map(settings, unit.ops + other.ops))
        if unit.is_op and ((is_rewritten and has_settings) or not self.is_comparable):
            yield NotCompared.ARGUMENTS
        if unit.nodes[0].kind == "input" and unit.context is None:
            yield from self._input(unit.nodes[0], other.nodes[0])
        before, after = (dict(each.nodes[0].details).get(RESULT_NAMES) for each in (unit, other))
        if before and after and before != after:
            yield f"{RESULT_NAMES} {before} → {after}"

    def _input(self, node: Node, twin: Node) -> Iterator[str]:
        before = _position(self.ours, node, self.pairs.is_removed)
        after = _position(self.theirs, twin, self.pairs.is_added)
        if before != after:
            yield f"input position {before} → {after}"
        if self.is_comparable and node.outputs and twin.outputs and same_shape(node, twin):
            axes, other_axes = _dynamic_axes(node), _dynamic_axes(twin)
            if axes != other_axes:
                yield f"dynamic axes {axes} → {other_axes}"

    def _operands(self, node: Node, twin: Node) -> Phrases:
        """Describe the operands that changed or are quantized differently."""
        ours, theirs = _edges(self.ours, node), _edges(self.theirs, twin)
        if len(ours) != len(theirs):
            if node.kind == "output":
                yield f"{len(ours)} → {len(theirs)} results"
            elif node.op == twin.op and nameless_arguments(node) == nameless_arguments(twin):
                yield f"{len(ours)} → {len(theirs)} operands"
            return
        weights = [[source.kind == "weight" for _, source in side] for side in (ours, theirs)]
        if weights[0] != weights[1] and sum(weights[0]) == sum(weights[1]):
            yield "its weight and its input changed places"
            return
        for (edge, source), (other_edge, other) in zip(ours, theirs, strict=True):
            if source.id == other.id and {source.kind, other.kind} == {"weight", "input"}:
                # The graph_module of an export takes its weights as inputs.
                yield NotCompared.WEIGHTS
            elif self.pairs.is_rewired(source, other):
                yield f"reads {self.pairs.earlier_name(other)} in place of {source.id}"
            elif self.is_comparable:
                yield from self._edge_quantizers(edge, source, other_edge, other)

    def _edge_quantizers(self, edge: str, source: Node, other_edge: str, other: Node) -> Phrases:
        """Describe changes to an operand's quantizers that its producer's row does not list."""
        ours = quantizers_on_edge(self.ours, edge)
        theirs = quantizers_on_edge(self.theirs, other_edge)
        if not ours and not theirs:
            return
        own = quantizer_of(self.ours, source), quantizer_of(self.theirs, other)
        if not are_alike(*own):
            ours, theirs = (
                [each for each in side if not any(are_alike(each, known) for known in own)]
                for side in (ours, theirs)
            )
        name = weight_name(source) if source.kind == "weight" else "input"
        sides = ((self.ours, edge), (self.theirs, other_edge))
        ends = [flow.graph[flow.source[each]] for flow, each in sides]
        are_decoded = all(end.kind == "dequantize" for end in ends)
        if are_decoded and not _is_retyped(source, other):
            dtypes = [dtypes_text(end) for end in ends]
            if dtypes[0] != dtypes[1]:
                yield f"{name} is dequantized to {dtypes[0]} → {dtypes[1]}"
        if len(ours) == len(theirs):
            for before, after in zip(ours, theirs, strict=True):
                yield from quantizer_differences(name, before, after)
        elif not ours or not theirs or not are_alike(ours[-1], theirs[-1]):
            last = [side[-1] if side else None for side in (ours, theirs)]
            yield from quantizer_differences(name, *last)
        else:
            yield f"{name} passes {len(ours)} → {len(theirs)} quantizers"

    def _other_producers(self) -> Iterator[str]:
        """Describe a change in the set of operands, for a unit whose ops could not be paired."""
        same, back = self.first.same, self.second.same
        ours = [node.id for node in self.unit.reads if node.id not in self.ours.constant]
        theirs = [back.get(n.id) for n in self.other.reads if n.id not in self.theirs.constant]
        expected = {back.get(same.get(name, "")) for name in ours}
        if (
            None not in (*theirs, *expected)
            and len(expected) == len(theirs)
            and expected != set(theirs)
        ):
            new, old = (
                ", ".join(sorted(map(str, a - b)))
                for a, b in ((set(theirs), expected), (expected, set(theirs)))
            )
            yield f"reads {new} in place of {old}"

    def _results(self) -> list[tuple[Node, Node]]:
        """The nodes that hold the unit's results, each with its counterpart."""
        if self.twins and all(node.op == twin.op for node, twin in self.twins):
            twins = {node.id: twin for node, twin in self.twins}
            items = {(n.inputs[0], n.index): n for n in self.other.nodes if n.kind == "item"}
            picked = [
                (node, items.get((twins[node.inputs[0]].id, node.index)))
                for node in self.unit.nodes
                if node.kind == "item" and node.inputs[0] in twins
            ]
            with_items = {node.inputs[0] for node, _ in picked}
            whole = [(node, twin) for node, twin in self.twins if node.id not in with_items]
            return whole + [(node, twin) for node, twin in picked if twin]
        same = self.first.same
        found = [(n, self.theirs.graph[same[n.id]]) for n in self.unit.exits if n.id in same]
        return found or [(self.unit.exits[0], self.other.exits[0])]

    def _reads_other_types(self) -> bool:
        return any(
            _is_retyped(source, other)
            for node, twin in self.twins
            for (_, source), (_, other) in zip(
                _edges(self.ours, node), _edges(self.theirs, twin), strict=False
            )
            if source.kind != "weight" and other.kind != "weight"
        )

    def _output_quantizer(self, node: Node, twin: Node) -> Phrases:
        # After a fold, the quantizer that follows is that of the absorbed op.
        follows = self.ours.graph[self.first.folded.get(node.id, node.id)]
        before, after = quantizer_of(self.ours, follows), quantizer_of(self.theirs, twin)
        # An op that was put in or taken out before a quantizer leaves that quantizer as it was.
        behind = (
            before or _quantizer_behind(self.ours, follows, self.pairs.is_removed),
            after or _quantizer_behind(self.theirs, twin, self.pairs.is_added),
        )
        if bool(before) != bool(after) and are_alike(*behind):
            return
        yield from quantizer_differences("output", before, after)

    @cached_property
    def _weights_by_position(self) -> list[tuple[Node, Node, Node]]:
        """Each op, with a weight that it reads and the weight that its twin reads in that place."""
        found = []
        for node, twin in self.twins:
            ours, theirs = self.ours.operands(node), self.theirs.operands(twin)
            is_same_op = self.is_comparable and family(node.op) == family(twin.op)
            if is_same_op and len(ours) == len(theirs):
                pairs = zip(ours, theirs, strict=True)
                found += [(node, a, b) for a, b in pairs if a.kind == b.kind == "weight"]
        return found

    def _weights(self) -> Iterator[tuple[Node | None, str | NotCompared]]:
        placed = self._weights_by_position
        for node, weight, twin in placed:
            if swapped := _swapped_with(weight, twin, placed):
                names = _distinct_names(*sorted((weight, swapped), key=self.unit.weights.index))
                yield node, f"{names} changed places"
            else:
                found = weight_differences(self.ours, self.theirs, weight, twin)
                yield from ((node, each) for each in found)
        compared = {weight.id for _, weight, _ in placed}
        for position, weight in enumerate(self.unit.weights):
            if weight.id not in compared:
                yield from ((None, each) for each in self._moved_weight(position, weight))
        for node, twin in self.twins:
            if node.checksum and twin.checksum and node.checksum != twin.checksum:
                yield node, f"the module {OTHER_VALUES} or settings"
            elif (node.parameters or twin.parameters) and not (node.checksum and twin.checksum):
                yield node, NotCompared.WEIGHTS

    def _moved_weight(self, position: int, weight: Node) -> Phrases:
        """Compare a weight that the other unit does not read in the same place."""
        others = {each.id: each for each in self.other.weights}
        twin = others.get(self.first.same.get(weight.id, ""))
        if twin is None and len(self.unit.weights) == len(others):
            twin = self.other.weights[position]
        if twin is not None:
            yield from weight_differences(self.ours, self.theirs, weight, twin)
        elif not any(node.id in self.pairs.dropped for node in self.first.units.consumers(weight)):
            yield NotCompared.WEIGHTS


def _edges(flow: Dataflow, node: Node) -> list[tuple[str, Node]]:
    """Each operand's id, with the node that computes it."""
    found = ((name, flow.graph[flow.signal[name]]) for name in node.inputs)
    return [(name, source) for name, source in found if source.kind != "auxiliary"]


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
    """The quantizer after the unpaired ops that a value goes through."""
    while users := [user for user in flow.users[node.id] if is_unpaired(user)]:
        node = users[-1]
        if found := quantizer_of(flow, node):
            return found
    return None


def _swapped_with(
    weight: Node, twin: Node, placed: Sequence[tuple[Node, Node, Node]]
) -> Node | None:
    """The weight that now stands in the place of `weight`, if the two have traded places."""
    if have_same_values(weight, twin):
        return None
    for _, candidate, candidate_twin in placed:
        if have_same_values(weight, candidate_twin) and have_same_values(candidate, twin):
            return candidate
    return None


def _distinct_names(weight: Node, other: Node) -> str:
    if weight_name(weight) != weight_name(other):
        return f"{weight_name(weight)} and {weight_name(other)}"
    return f"{weight.target} and {other.target}"


def _is_retyped(node: Node, twin: Node) -> bool:
    if not node.outputs or not twin.outputs:  # An op that a pass added may have no example value.
        return False
    return not same_shape(node, twin) or dtypes_text(node) != dtypes_text(twin)


def _op_library(flow: Dataflow, unit: Unit) -> str | None:
    """In a .pte, return the backend whose conventions a unit's arguments follow."""
    return _backends(flow, unit) if flow.graph.compiled else None


def _op_names(unit: Unit) -> str:
    return " + ".join(dict.fromkeys(node.op for node in unit.ops))


def _arguments(node: Node, twin: Node) -> Iterator[str]:
    libraries = [each.target.rpartition(f".{each.op}.")[0] for each in (node, twin)]
    if node.kind == "op" and all(libraries) and libraries[0] != libraries[1]:
        yield f"op {node.target} → {twin.target}"
    ours, theirs = nameless_arguments(node), nameless_arguments(twin)
    for name in ours | theirs:
        before, after = ours.get(name, "default"), theirs.get(name, "default")
        if before != after and {before, after} != {"None", "default"}:
            yield f"{name} {before} → {after}"


def _renamed_op_arguments(unit: Unit, other: Unit) -> Iterator[str]:
    """Compare the arguments of an op that was renamed, as `conv2d` is to `convolution`."""
    mains = [[node for node in u.ops if family(node.op) == unit.op] for u in (unit, other)]
    if len(mains[0]) != 1 or len(mains[1]) != 1 or unit.op in ("view", "expand", "to"):
        return
    ours, theirs = ({key: _plain(text) for key, text in settings(node)} for (node,) in mains)
    defaults = _DEFAULTS if unit.op == "convolution" or unit.op.endswith("_norm") else {}
    for name in ours | theirs:
        before, after = (side.get(name, defaults.get(name)) for side in (ours, theirs))
        if before and after and before != after and "None" not in (before, after):
            yield f"{name} {before} → {after}"


def _plain(text: str) -> str:
    """Shorten a list of equal values to one, so that `[2, 2]`, `[2]` and `2` compare equal."""
    parts = set(text.strip("[]").split(", "))
    return parts.pop() if len(parts) == 1 else text


def _backends(flow: Dataflow, unit: Unit) -> str:
    owners = (flow.graph[node.owner] for node in unit.ops if node.owner)
    names = {owner.backend for owner in owners} | {node.library for node in unit.ops}
    return ", ".join(sorted(filter(None, names)))
