"""Puts into words how two corresponding ops differ."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .dataflow import QUANTIZERS, Dataflow
from .equivalence import Side
from .model import Node, Quantization, Value
from .units import Unit, family, same_shape, settings

OTHER_VALUES = "has other values"
# An export leaves out the arguments that have these values, and a lowered op spells them out.
_DEFAULTS = {"stride": "1", "padding": "0", "dilation": "1", "groups": "1", "eps": "1e-05"}


def differences(first: Side, second: Side, unit: Unit, other: Unit) -> Iterator[str]:
    """Yield a phrase for each difference."""
    ours, theirs = first.units.flow, second.units.flow
    ops, other_ops = (sorted(n.op for n in u.ops) for u in (unit, other))
    # A kernel, a delegate and an export each spell the same settings and layout their own way.
    comparable = _dialect(ours, unit) == _dialect(theirs, other)
    if not comparable:
        yield from [f"op {_ops(unit)} → {_ops(other)}"] * (ops != other_ops)
    elif ops != other_ops:
        yield f"op {_ops(unit)} → {_ops(other)}"
        yield from _respelled(unit, other)
    else:
        parts, other_parts = (sorted(u.ops, key=lambda n: n.op) for u in (unit, other))
        for node, twin in zip(parts, other_parts, strict=True):
            yield from _arguments(node, twin)
    if len(ops) == len(other_ops) == 1 and (comparable or not unit.is_op):
        yield from _rewired(first, second, unit.ops[0], other.ops[0])
    elif comparable:
        yield from _other_producers(first, second, unit, other)

    twins = (
        (n, second.units.flow.graph[first.same[n.id]]) for n in unit.exits if n.id in first.same
    )
    pairs = list(twins) or [(unit.exits[0], other.exits[0])]
    for node, twin in pairs:
        if not same_shape(node, twin) or _dtypes(node) != _dtypes(twin):
            yield f"result {_values(node.outputs)} → {_values(twin.outputs)}"
        # After a fold, the quantizer that follows is that of the absorbed op.
        follows = ours.graph[first.folded.get(node.id, node.id)]
        yield from _quantizers("output", _quantized(ours, follows), _quantized(theirs, twin))
    yield from _weights(first, second, unit, other)

    backend, other_backend = _backends(ours, unit), _backends(theirs, other)
    if backend != other_backend:
        yield f"runs on {other_backend or 'no delegate'}" + (f", not {backend}" if backend else "")


def _dialect(flow: Dataflow, unit: Unit) -> str | None:
    return _backends(flow, unit) if flow.graph.compiled else None


def _ops(unit: Unit) -> str:
    return " + ".join(dict.fromkeys(node.op for node in unit.ops))


def _arguments(node: Node, twin: Node) -> Iterator[str]:
    ours, theirs = (
        dict.fromkeys(dict(n.arguments), "a tensor") | dict(settings(n)) for n in (node, twin)
    )
    for name in ours | theirs:
        before, after = ours.get(name, "default"), theirs.get(name, "default")
        if before != after and {before, after} != {"None", "default"}:
            yield f"{name} {before} → {after}"


def _respelled(unit: Unit, other: Unit) -> Iterator[str]:
    """The arguments of one computation that has another name now, as `conv2d` does."""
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
    """`[2, 2]`, `[2]` and `2` say the same."""
    parts = set(text.strip("[]").split(", "))
    return parts.pop() if len(parts) == 1 else text


def _rewired(first: Side, second: Side, node: Node, twin: Node) -> Iterator[str]:
    """Edges that moved. Both ends are named as the earlier stage names them."""
    flows = first.units.flow, second.units.flow
    ours, theirs = flows[0].operands(node), flows[1].operands(twin)
    if node.kind == "output" and len(ours) != len(theirs):
        yield f"{len(ours)} → {len(theirs)} results"
    if len(ours) != len(theirs):
        return
    fixed = [
        [n.id in flow.constant for n in side]
        for flow, side in zip(flows, (ours, theirs), strict=True)
    ]
    if fixed[0] != fixed[1] and sorted(fixed[0]) == sorted(fixed[1]):
        yield "its weight and its input changed places"
    for source, other in zip(ours, theirs, strict=True):
        home, other_home = first.units.of.get(source.id), second.units.of.get(other.id)
        if home in first.partner and other_home in second.partner:
            moved = first.partner[home] is not other_home or source.index != other.index
            if moved and first.same.get(source.id) != other.id:
                name = second.same.get(other.id, second.partner[other_home].exits[0].id)
                yield f"reads {name} in place of {source.id}"


def _other_producers(first: Side, second: Side, unit: Unit, other: Unit) -> Iterator[str]:
    """A decomposition reads its operands in any order, so only the set of them can be compared."""
    ours = [node.id for node in unit.reads if node.id not in first.units.flow.constant]
    theirs = [second.same.get(n.id) for n in other.reads if n.id not in second.units.flow.constant]
    held = {second.same.get(first.same.get(name, "")) for name in ours}
    if None not in (*theirs, *held) and len(held) == len(theirs) and held != set(theirs):
        new, old = (
            ", ".join(sorted(map(str, a - b)))
            for a, b in ((set(theirs), held), (held, set(theirs)))
        )
        yield f"reads {new} in place of {old}"


def _weights(first: Side, second: Side, unit: Unit, other: Unit) -> Iterator[str]:
    ours, theirs = first.units.flow, second.units.flow
    for weight in unit.weights:
        name = weight.target.rpartition(".")[2]
        if name not in ("weight", "bias"):  # Folding a batch norm makes a `weight_bias`.
            name = "bias" if name.endswith("bias") else "weight"
        if weight.id not in first.same:
            if len(unit.weights) == len(other.weights):
                twin = other.weights[unit.weights.index(weight)]
                yield f"{name} {_values(weight.outputs)} → {_values(twin.outputs)}"
            continue
        twin = theirs.graph[first.same[weight.id]]
        before, after = _quantized(ours, weight), _quantized(theirs, twin)
        yield from _quantizers(name, before, after)
        if before == after and _dtypes(weight) != _dtypes(twin):
            yield f"{name} {_dtypes(weight)} → {_dtypes(twin)}"
        elif None not in (digests := {weight.fingerprint, twin.fingerprint}) and len(digests) > 1:
            yield f"{name} {OTHER_VALUES}"


def _quantized(flow: Dataflow, node: Node) -> Quantization | None:
    """How a value is quantized, by the node itself or by a quantizer that reads it."""
    quantizers = (user for user in flow.users[node.id] if user.kind in QUANTIZERS)
    found = (value.quantization for n in (node, *quantizers) for value in n.outputs)
    return next(filter(None, found), None)


def _quantizers(what: str, before: Quantization | None, after: Quantization | None) -> list[str]:
    if _scheme(before) != _scheme(after):
        return [f"{what} {_scheme(before)} → {_scheme(after)}"]
    if before is None or after is None:
        return []
    fields = {
        "scale": (before.scale, after.scale),
        "zero point": (before.zero_point, after.zero_point),
        "limits": (before.limits, after.limits),
    }
    return [
        f"{what} {name} {_span(one)} → {_span(two)}"
        for name, (one, two) in fields.items()
        if one and two and _span(one) != _span(two)
    ]


def _scheme(found: Quantization | None) -> str:
    return found.scheme if found else "unquantized"


def _span(ends: tuple[float, float]) -> str:
    return " to ".join(dict.fromkeys(f"{end:.6g}" for end in ends))


def _dtypes(node: Node) -> str:
    return ", ".join(value.dtype or "?" for value in node.outputs)


def _values(values: Sequence[Value]) -> str:
    return ", ".join(f"{v.dtype}[{', '.join(map(str, v.shape or ()))}]" for v in values) or "none"


def _backends(flow: Dataflow, unit: Unit) -> str:
    owners = (flow.graph[node.owner] for node in unit.ops if node.owner)
    return ", ".join(sorted({owner.backend for owner in owners if owner.backend}))
