"""Joins quantizers that fail for one reason, since each hides what the others cost."""

from __future__ import annotations

import statistics
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..._graph.costs import multiplies
from ..._graph.dataflow import Dataflow
from ..._graph.model import Node
from ..._graph.ops import JOINS, family
from ..._numerics.metrics.lost_outputs import RUINED_DB
from ..thresholds import BIT_DB, COARSE_DB, GOOD_DB, UNUSED_RANGE
from ..trial.trial import Trial
from .estimate_loss import Loss
from .quantizers import Quantizer
from .tensors import range_uses

_MOST_HOPS = 4  # Ops without weights that a value may pass between two quantizers of one cause.


@dataclass(frozen=True, eq=False)
class Cause:
    """Quantizers that are switched off together.

    Attributes:
        lead: The member that is blamed: the one at a join, or else the first that loses much.
        range_use: The share of the range that the values fill, if known. Above 1, they clip.
    """

    members: tuple[Quantizer, ...]
    lead: Quantizer
    sqnr_db: float
    estimate: float
    range_use: float | None

    @property
    def node(self) -> Node:
        """The reference's op that is blamed."""
        return self.lead.node

    @property
    def joins(self) -> bool:
        """Whether the blamed op joins several tensors into one."""
        return family(self.node.op) in JOINS

    @property
    def is_underused(self) -> bool:
        """Whether the scale is far too large for the values."""
        return self.range_use is not None and 0 < self.range_use < UNUSED_RANGE

    @property
    def is_misset(self) -> bool:
        """Whether the scale is far too large or far too small for the values."""
        return self.is_underused or (self.range_use or 0) > 1 / UNUSED_RANGE

    @property
    def is_abnormal(self) -> bool:
        """Whether it loses more than a well-set quantizer of its width would."""
        has_few_bits = self.lead.layer is not None and self.lead.bits < 8
        return self.is_misset or self.sqnr_db < (RUINED_DB if has_few_bits else COARSE_DB)


def group_causes(trial: Trial, losses: Mapping[Quantizer, Loss]) -> list[Cause]:
    """Group the quantizers into causes, in program order."""
    flow = trial.candidate_flow
    uses = range_uses(trial, losses)
    by_result = {flow.source[step.id]: q for q in losses if q.source for step in q.off}
    groups = {quantizer: [quantizer] for quantizer in losses}
    mixing = multiplies(flow.graph)  # No value passes through a matrix product unchanged.
    for later in (quantizer for quantizer in losses if quantizer.source):
        for earlier in _upstream(flow, later.source, by_result, mixing, _MOST_HOPS):
            shared = later.span is not None and later.parameters == earlier.parameters
            carried = _carry_one_extreme([(losses[q], uses.get(q)) for q in (earlier, later)])
            if (shared or carried) and groups[earlier] is not groups[later]:
                merged = groups[earlier] + groups[later]
                groups |= dict.fromkeys(merged, merged)
    # A module that is called several times has one weight.
    by_weight: dict[tuple[str, str], list[Quantizer]] = {}
    for quantizer in losses:
        if quantizer.layer and quantizer.node.module:
            key = (quantizer.node.module, flow.signal[quantizer.candidate_node.id])
            groups[quantizer] = by_weight.setdefault(key, [])
            groups[quantizer].append(quantizer)
    place = {quantizer: index for index, quantizer in enumerate(losses)}
    distinct = {id(members): sorted(members, key=place.__getitem__) for members in groups.values()}
    return [_cause(members, losses, uses) for members in distinct.values()]


def members_of(causes: Iterable[Cause]) -> list[Quantizer]:
    """Return the quantizers of some causes."""
    return [member for cause in causes for member in cause.members]


def is_ruined(cause: Cause, losses: Mapping[Quantizer, Loss]) -> bool:
    """Whether a cause destroys its values, even if the output does not show it."""
    lead = losses[cause.lead]
    hidden = lead.sqnr_db > GOOD_DB and lead.erases  # A mask constant hides the loss.
    return cause.is_underused or cause.sqnr_db < RUINED_DB or hidden


def is_coarser_than_most(cause: Cause, causes: Sequence[Cause]) -> bool:
    """Whether a cause has fewer bits than most like it, or is a weight that loses two bits more.

    The losses of well-set activations differ too much to be compared in that way.
    """
    if cause.sqnr_db >= GOOD_DB:
        return False
    alike = [other for other in causes if other.lead.tensor == cause.lead.tensor]
    if cause.lead.bits < statistics.median_low(other.lead.bits for other in alike):
        return True
    usual_db = statistics.median(other.sqnr_db for other in alike)
    return cause.lead.tensor == "weight" and cause.sqnr_db < usual_db - 2 * BIT_DB


def _cause(
    members: Sequence[Quantizer], losses: Mapping[Quantizer, Loss], uses: Mapping[Quantizer, float]
) -> Cause:
    ops = [member for member in members if member.node.kind == "op"] or members
    joins = [member for member in ops if family(member.node.op) in JOINS]
    most_noise = max(losses[member].noise for member in ops)
    lossy = [m for m in ops if losses[m].erases or losses[m].noise >= most_noise / 100]
    peaks = [losses[member].peak for member in members]
    uneven = min(peaks) < max(peaks) * UNUSED_RANGE
    return Cause(
        tuple(members),
        joins[-1] if joins and uneven else lossy[0],
        min(losses[member].sqnr_db for member in members),
        max(losses[member].estimate for member in members),
        max((uses[member] for member in members if member in uses), default=None),
    )


def _upstream(
    flow: Dataflow, name: str, by_result: Mapping[str, Quantizer], mixing: Container[str], hops: int
) -> Iterator[Quantizer]:
    """Yield the nearest quantizers before a node, unless one of the `mixing` ops lies between."""
    node = flow.graph[flow.source[name]]
    if node.id in by_result:
        yield by_result[node.id]
    elif node.op == "scaled_dot_product_attention":
        # Attention averages its values over tokens, so an outlier channel comes through.
        yield from _upstream(flow, node.inputs[2], by_result, mixing, _MOST_HOPS)
    elif hops and node.id not in mixing:
        for source in dict.fromkeys(node.inputs):
            if source not in flow.constant:
                yield from _upstream(flow, source, by_result, mixing, hops - 1)


def _carry_one_extreme(pair: Sequence[tuple[Loss, float | None]]) -> bool:
    """Whether one extreme value set the ranges of both quantizers, and harms both."""
    if all(loss.infinite for loss, _ in pair):
        return True
    peaks = [loss.peak for loss, _ in pair]
    fitted = all(use is not None and 1 / 2 <= use <= 2 for _, use in pair)
    suffer = all(loss.sqnr_db < GOOD_DB or loss.erases for loss, _ in pair)
    # An op between them may have scaled the value, which still erases most others in both.
    erased = all(loss.erased_share > 0.5 for loss, _ in pair)
    return fitted and suffer and (erased or min(peaks) > 0.75 * max(peaks))
