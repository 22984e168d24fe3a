"""Turns a located failure into rows of the findings."""

from __future__ import annotations

from collections.abc import Iterator

from .._stages.fx.places import Place, is_in_training_mode, place_of
from .advice import CALL_EVAL, advice_for, advice_for_setup
from .failure import PipelineFailure
from .probes import Location, Prober
from .report import Problem


def unlocated(failure: PipelineFailure, remark: str = "") -> Problem:
    """Return the row of a failure that has only the place which its own error proves."""
    is_placed = failure.step == "export" or failure.kind == "export_differs" or failure.op
    if is_placed and failure.suspects:
        place, remark = failure.suspects[0], ""
    else:
        place = Place()
    detail = f"{failure.error}. {remark}".strip()
    return Problem(failure, failure.kind, place, (), detail, advice_for(failure))


def problems_of(
    failure: PipelineFailure, location: Location, prober: Prober | None
) -> Iterator[Problem]:
    """Yield a row for each cause of a failure, or for each module in which it occurs."""
    detail = f"{failure.error}."
    if location.is_everywhere:
        yield Problem(failure, failure.kind, Place(), (), detail, advice_for_setup(failure))
        return
    if prober is None or not (location.culprits or failure.causes):
        yield unlocated(failure, "No part of the model was found that fails by itself.")
        return
    for cause in failure.causes:
        node = prober.subject.stage.graph[cause.node]
        place, text = Place(node.id, node.module, node.source), f"{detail} {cause.detail}"
        yield Problem(failure, cause.kind, place, cause.nodes, text, cause.advice)
    if failure.causes:
        return
    if location.minimal and len(location.minimal) > 1 and not failure.op:
        detail += f" It takes these ops together: {', '.join(location.minimal)}."
    by_module: dict[str | None, list[str]] = {}
    for op in location.culprits:
        by_module.setdefault(place_of(prober.cutter.nodes[op]).module, []).append(op)
    for ops in by_module.values():
        place = place_of(prober.cutter.nodes[ops[0]])
        kind, advice = failure.kind, advice_for(failure)
        if is_in_training_mode(prober.cutter.nodes[ops[0]]):
            kind, advice = "training_mode", CALL_EVAL
        yield Problem(failure, kind, place, tuple(ops), detail, advice)
