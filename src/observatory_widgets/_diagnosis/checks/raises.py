"""Explains a candidate that raises, by the first value whose dtype or shape went wrong."""

from __future__ import annotations

import contextlib
from typing import Any, NamedTuple

import torch

from ..._graph.ops import family
from ..._numerics.execution.interpreter import StageError
from ..._stages.fx.quantization import dtype_name
from ..finding import FAILED, Finding, impact_between, no_impact
from ..quantization.quantizers import reference_op
from ..trial.patches import dependencies
from ..trial.substitution import substitute, substituted
from ..trial.trial import CANDIDATE, REFERENCE, Trial


class _TensorType(NamedTuple):
    dtype: str
    shape: tuple[int, ...]


def failure_finding(trial: Trial, error: StageError) -> Finding:
    """Report the error. If restoring one op makes the candidate run, patch the trial with it."""
    assert error.node is not None
    failed = reference_op(trial, error.node)
    cause = error.__cause__
    detail = f"The candidate raises at {failed.id} ({type(cause).__name__}: {cause})."
    culprit = failed
    advice = "Check the pass or quantizer that last changed this op or its inputs."
    if change := _first_change(trial, error.node):
        name, old, new = change
        culprit = reference_op(trial, name)
        what = "dtype" if old.dtype != new.dtype else "shape"
        was, now = getattr(old, what), getattr(new, what)
        detail += f" The {what} of {culprit.id} changed from {was} to {now}."
        place = trial.names.listed([culprit])
        advice = f"Keep passes and the quantizer from changing the {what} of {place}."
        if "int" in old.dtype and "float" in new.dtype:
            advice = (
                "Keep the quantizer away from integer arithmetic: filter such nodes out, and stop "
                "its transform_for_annotation from turning their constants into floats."
            )

    impact = no_impact()
    if layer := substitute(trial, culprit.id):
        with contextlib.suppress(StageError):
            patches = substituted(layer)
            impact = impact_between(FAILED, trial.score(patches))
            trial.apply_patches(CANDIDATE, patches)
    return Finding("raises", culprit, impact, detail, advice)


def _first_change(trial: Trial, failed: str) -> tuple[str, _TensorType, _TensorType] | None:
    """Return the first op with a changed dtype or shape that the failing node depends on."""
    runs = zip(trial.executions(REFERENCE), trial.executions(CANDIDATE), strict=True)
    for reference, candidate in runs:
        actual: dict[str, _TensorType | None] = {}
        try:
            for name, value in candidate:
                actual[name] = _type_of(value)
        except StageError:
            expected = {name: _type_of(value) for name, value in reference}
            break
    else:
        return None

    needed = dependencies(trial.programs[CANDIDATE], failed, {})
    changes = []
    for op in trial.candidate.graph:
        if op.kind not in ("op", "item") or op.id not in needed:
            continue
        if op.id in trial.to_reference:
            old = expected.get(trial.to_reference[op.id])
        else:  # A cast that a pass added has no counterpart, so it is compared with its input.
            old = actual.get(op.inputs[0]) if family(op.op) == "to" else None
        new = actual.get(op.id)
        if not old or not new or old == new:
            continue
        if old.shape != new.shape or ("float" in old.dtype) != ("float" in new.dtype):
            return op.id, old, new
        # Another width comes second, since a half-precision candidate has that on purpose.
        changes.append((op.id, old, new))
    return changes[0] if changes else None


def _type_of(value: Any) -> _TensorType | None:
    if not isinstance(value, torch.Tensor):
        return None
    return _TensorType(dtype_name(value.dtype), tuple(value.shape))
