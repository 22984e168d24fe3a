"""What happened to each op between two stages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from .dataflow import QUANTIZERS, Dataflow
from .equivalence import Side
from .matching import Match
from .model import Node, Quantization, Value
from .units import Unit, same_shape, settings


class Change(NamedTuple):
    """One difference. A fused op's `after` is the op that now does its work."""

    change: Literal["added", "removed", "changed", "fused"]
    before: str | None
    after: str | None
    detail: str


def changes(match: Match) -> list[Change]:
    """List the ops, inputs and outputs that differ, in program order.

    Weights and quantizers are not listed: they are part of the op that they serve.
    """
    first, second = match.sides
    if not match.related:
        return [Change("removed", _main(unit).id, None, "") for unit in first.units.all] + [
            Change("added", None, _main(unit).id, "") for unit in second.units.all
        ]

    # An added op is listed after the last op before it that both stages have.
    added: dict[Unit | None, list[Change]] = {None: []}
    anchor = None
    for unit in second.units.all:
        if unit in second.partner:
            anchor = second.partner[unit]
        else:
            added.setdefault(anchor, []).append(Change("added", None, _main(unit).id, ""))

    found = added[None]
    for unit in first.units.all:
        if (other := first.partner.get(unit)) is None:
            found.append(_gone(first, second, unit))
        elif detail := "; ".join(_differences(first, second, unit, other)):
            found.append(Change("changed", _main(unit).id, _main(other).id, detail))
        found += added.get(unit, ())
    return found


def _main(unit: Unit) -> Node:
    """Of a decomposed op, the part that takes the weights, or else the last."""
    weighted = (n for n in unit.ops if n.op in ("addmm", "mm", "bmm", "convolution", "linear"))
    return next(weighted, unit.ops[-1])


def _gone(first: Side, second: Side, unit: Unit) -> Change:
    name, result = _main(unit).id, unit.exits[0].id
    result = first.folded.get(result, result)
    holder = first.same.get(result, "")
    # An op that was dropped for doing nothing shares its holder with the op before it.
    if second.same.get(holder) == result:
        host = _main(second.units.of[holder]).id
        return Change("fused", name, host, f"into {host}")
    if unit.place in first.rewritten:
        host = _main(first.partner[first.rewritten[unit.place]]).id
        return Change("fused", name, host, f"into {host}")
    reasons = {
        "it changed no value": bool(holder),
        "no output depended on it": name not in first.units.flow.live,
        "it is constant, so it may have been computed ahead": name in first.units.flow.constant,
    }
    return Change("removed", name, None, next((why for why in reasons if reasons[why]), ""))


def _differences(first: Side, second: Side, unit: Unit, other: Unit) -> Iterator[str]:
    ours, theirs = first.units.flow, second.units.flow
    ops, other_ops = (sorted(n.op for n in u.ops) for u in (unit, other))
    if ops != other_ops:
        yield f"op {_ops(unit)} → {_ops(other)}"
    else:
        parts, other_parts = (sorted(u.ops, key=lambda n: n.op) for u in (unit, other))
        for node, twin in zip(parts, other_parts, strict=True):
            yield from _arguments(node, twin)
        if len(ops) == 1:
            yield from _rewired(first, second, unit.ops[0], other.ops[0])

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


def _rewired(first: Side, second: Side, node: Node, twin: Node) -> Iterator[str]:
    """Edges that moved between ops that both stages have."""
    ours, theirs = first.units.flow.operands(node), second.units.flow.operands(twin)
    if node.kind == "output" and len(ours) != len(theirs):
        yield f"{len(ours)} → {len(theirs)} results"
    if len(ours) != len(theirs):
        return
    for source, other in zip(ours, theirs, strict=True):
        home, other_home = first.units.of.get(source.id), second.units.of.get(other.id)
        if home in first.partner and other_home in second.partner:
            moved = first.partner[home] is not other_home or source.index != other.index
            if moved and first.same.get(source.id) != other.id:
                yield f"reads {other.id} in place of {source.id}"


def _weights(first: Side, second: Side, unit: Unit, other: Unit) -> Iterator[str]:
    ours, theirs = first.units.flow, second.units.flow
    for weight in unit.weights:
        name = weight.target.rpartition(".")[2]
        name = name if name in ("weight", "bias") else "weight"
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
            yield f"{name} has other values"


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
