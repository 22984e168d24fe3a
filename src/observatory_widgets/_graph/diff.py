"""What happened to each op between two stages."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .differences import differences
from .equivalence import Side
from .matching import Match
from .model import Node
from .units import Unit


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

    unsure = first.units.flow.graph.compiled != second.units.flow.graph.compiled
    lone = "it has no sure counterpart" if unsure else ""
    pairs = first.partner | _replaced(first, second)
    back = {other: unit for unit, other in pairs.items()}
    # An added op is listed after the last op before it that both stages have.
    added: dict[Unit | None, list[Change]] = {None: []}
    anchor = None
    for unit in second.units.all:
        if unit in back:
            anchor = back[unit]
        else:
            added.setdefault(anchor, []).append(Change("added", None, _main(unit).id, lone))

    found = added[None]
    for unit in first.units.all:
        if (other := pairs.get(unit)) is None:
            gone = _gone(first, second, unit)
            found.append(gone._replace(detail=gone.detail or lone))
        elif detail := "; ".join(dict.fromkeys(differences(first, second, unit, other))):
            found.append(Change("changed", _main(unit).id, _main(other).id, detail))
        found += added.get(unit, ())
    return found


def _replaced(first: Side, second: Side) -> dict[Unit, Unit]:
    """Ops that have no partner, and whose place another such op has taken."""
    found = {}
    for unit in first.units.all:
        other = second.units.of.get(first.same.get(unit.exits[0].id, ""))
        if other and unit not in first.partner and other not in second.partner:
            found[unit] = other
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
