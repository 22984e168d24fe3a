"""Explains a candidate that raises, by the first value whose dtype or shape went wrong."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping
from typing import Any

import torch

from ..._graph.model import Node
from ..._graph.ops import family
from ..._numerics.execution.interpreter import StageError
from ..._stages.fx.quantization import dtype_name
from ..finding import FAILED, Finding, between, no_impact
from ..quantization.quantizers import charged
from ..trial.substitution import substitute
from ..trial.trial import CANDIDATE, REFERENCE, Trial

Form = tuple[str, tuple[int, ...]]


def failure_finding(trial: Trial, error: StageError) -> Finding:
    """Report the error. If restoring one op makes the candidate run, amend the trial with it."""
    assert error.node is not None
    failed = charged(trial, error.node)
    cause = error.__cause__
    detail = f"The candidate raises at {failed.id} ({type(cause).__name__}: {cause})."
    culprit, advice = failed, "Check the pass or quantizer that last changed this op or its inputs."
    if change := _first_change(trial, error.node):
        name, ours, theirs = change
        culprit = charged(trial, name)
        what = "dtype" if ours[0] != theirs[0] else "shape"
        was, now = (form[what == "shape"] for form in (ours, theirs))
        detail += f" The {what} of {culprit.id} changed from {was} to {now}."
        place = trial.names.listed([culprit])
        advice = f"Keep passes and the quantizer from changing the {what} of {place}."
        if "int" in ours[0] and "float" in theirs[0]:
            advice = (
                "Keep the quantizer away from integer arithmetic: filter such nodes out, and stop "
                "its transform_for_annotation from turning their constants into floats."
            )

    impact = no_impact()
    if layer := substitute(trial, culprit.id):
        with contextlib.suppress(StageError):
            patches = {layer.step.id: layer.step}
            impact = between(FAILED, trial.score(patches))
            trial.amend(CANDIDATE, patches)
    return Finding("raises", culprit, impact, detail, advice)


def _first_change(trial: Trial, failed: str) -> tuple[str, Form, Form] | None:
    """Of the values that the failing node depends on, the first that has another form."""
    program, same = trial.programs[CANDIDATE], trial.match.sides[1].same
    graph = trial.stages[CANDIDATE].graph
    needed, pending = set(), [failed]
    while pending:
        if (name := pending.pop()) not in needed:
            needed.add(name)
            pending += program.steps[name].reads if name in program.steps else ()

    runs = zip(trial.executions(REFERENCE), trial.executions(CANDIDATE), strict=True)
    for reference, candidate in runs:
        forms: dict[str, Form | None] = {}
        try:
            for name, value in candidate:
                forms[name] = _form(value)
        except StageError:
            expected = {name: _form(value) for name, value in reference}
            # A cast that a pass added has no counterpart, so it is held against its input.
            ops = [node for node in graph if node.kind in ("op", "item") and node.id in needed]
            before = {
                op.id: expected.get(same[op.id]) if op.id in same else _cast_from(op, forms)
                for op in ops
            }
            changes = [
                (name, ours, theirs)
                for name, ours in before.items()
                if ours and (theirs := forms.get(name)) and ours != theirs
            ]
            # A candidate in half precision has another dtype everywhere, and on purpose.
            grave = [
                c
                for c in changes
                if c[1][1] != c[2][1] or ("float" in c[1][0]) != ("float" in c[2][0])
            ]
            return next(iter(grave or changes), None)
    return None


def _cast_from(op: Node, forms: Mapping[str, Form | None]) -> Form | None:
    return forms.get(op.inputs[0]) if family(op.op) == "to" else None


def _form(value: Any) -> Form | None:
    return (
        (dtype_name(value.dtype), tuple(value.shape)) if isinstance(value, torch.Tensor) else None
    )
