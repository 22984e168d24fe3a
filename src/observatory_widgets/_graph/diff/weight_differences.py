"""Puts into words how two weights or two quantizers differ, and what of them cannot be compared."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from ..dataflow import Dataflow
from ..matching.units import same_shape, settings
from ..model import Node, Quantization, Value
from ..ops import QUANTIZERS

OTHER_VALUES = "has other values"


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
