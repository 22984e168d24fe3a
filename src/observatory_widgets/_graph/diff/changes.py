"""What happened to each op between two stages."""

from __future__ import annotations

from typing import Final, Literal, NamedTuple

from ..matching.equivalence import Side
from ..matching.match import Match
from ..matching.units import Unit
from ..model import Node
from ..ops import LINEAR_LAYERS
from .op_differences import NotCompared, UnitComparison
from .op_pairs import Correspondence

NOT_COMPARED: Final = "not compared"
ChangeKind = Literal["added", "removed", "changed", "fused", "not compared"]


class OpChange(NamedTuple):
    """One difference. A fused op's `after` is the op that now does its work.

    An op is `not compared` if no difference was found and something in it is `unknown`.
    """

    change: ChangeKind
    before: str | None
    after: str | None
    detail: str
    unknown: tuple[NotCompared, ...] = ()


def changes(match: Match) -> list[OpChange]:
    """List the ops, inputs and outputs that differ or may differ, in program order.

    Weights and quantizers are not listed: they are part of the op that they serve.
    """
    first, second = match.sides
    if not match.related:
        return [
            OpChange("removed", _main_op(unit).id, None, "") for unit in first.units.in_order
        ] + [OpChange("added", None, _main_op(unit).id, "") for unit in second.units.in_order]

    is_one_compiled = first.units.flow.graph.compiled != second.units.flow.graph.compiled
    unpaired_detail = "it has no sure counterpart" if is_one_compiled else ""
    pairs = Correspondence(first, second)
    originals = {new_unit: unit for unit, new_unit in pairs.units.items()}
    # An added op is listed after the last op before it that both stages have.
    added: dict[Unit | None, list[OpChange]] = {None: []}
    anchor = None
    for unit in second.units.in_order:
        if unit in originals:
            anchor = originals[unit]
            new = [node for node in unit.ops if node.id in pairs.inserted]
        else:
            new = [_main_op(unit)]
        added.setdefault(anchor, []).extend(
            OpChange("added", None, node.id, unpaired_detail) for node in new
        )

    rows = added[None]
    for unit in first.units.in_order:
        if unit in pairs.units:
            if change := _change_of(pairs, unit):
                rows.append(change)
            dropped = (node for node in unit.ops if node.id in pairs.dropped)
            rows += [OpChange("removed", node.id, None, unpaired_detail) for node in dropped]
        else:
            gone = _removed_or_fused(first, second, unit)
            rows.append(gone._replace(detail=gone.detail or unpaired_detail))
        rows += added.get(unit, ())
    return rows


def _change_of(pairs: Correspondence, unit: Unit) -> OpChange | None:
    """Return how a unit differs from its counterpart, or None if they are the same."""
    differences = list(UnitComparison(pairs, unit).differences())
    if not differences:
        return None
    phrases = [(node, phrase) for node, phrase in differences if isinstance(phrase, str)]
    unknown = tuple(dict.fromkeys(p for _, p in differences if isinstance(p, NotCompared)))
    before, after = _main_op(unit), _main_op(pairs.units[unit])
    if paired := [node for node in unit.ops if node.id in pairs.new_ops]:
        # Of a decomposed op, the row names the part that differs, unless the main part does too.
        parts = [node for node, _ in phrases if node in paired]
        if (parts and before not in parts) or before not in paired:
            before = parts[0] if parts else paired[-1]
        after = pairs.new_ops[before.id]
    if not phrases:
        detail = "; ".join(p.value for p in unknown)
        return OpChange(NOT_COMPARED, before.id, after.id, detail, unknown)
    detail = "; ".join(dict.fromkeys(phrase for _, phrase in phrases))
    return OpChange("changed", before.id, after.id, detail, unknown)


def _main_op(unit: Unit) -> Node:
    """Of a decomposed op, the part that takes the weights, or else the last."""
    weighted = (n for n in unit.ops if n.op in LINEAR_LAYERS | {"bmm", "convolution"})
    return next(weighted, unit.ops[-1])


def _removed_or_fused(first: Side, second: Side, unit: Unit) -> OpChange:
    name = _main_op(unit).id
    result = first.result_of(unit)
    counterpart = first.same.get(result, "")
    # An op that was dropped for doing nothing has the same counterpart as the op before it.
    if second.same.get(counterpart) == result:
        host = _main_op(second.units.by_node[counterpart]).id
        return OpChange("fused", name, host, f"into {host}")
    if unit.place in first.rewritten:
        host = _main_op(first.partner[first.rewritten[unit.place]]).id
        return OpChange("fused", name, host, f"into {host}")
    reasons = {
        "it changed no value": bool(counterpart),
        "no output depended on it": name not in first.units.flow.live,
        "it is constant, so it may have been computed ahead": name in first.units.flow.constant,
    }
    return OpChange("removed", name, None, next((why for why in reasons if reasons[why]), ""))
