"""Finds ops that give another result with no quantizer to blame."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from ..._core.measurement.scores import SAME_DB
from ..._graph.matching.units import settings
from ..._graph.model import Node
from ..._graph.ops import family
from ..._numerics.metrics.lost_outputs import OutputSlice
from ..._numerics.metrics.tensor_metrics import is_float, sqnr
from ..finding import Finding, Score
from ..quantization.quantizers import find_quantizers, switched_off
from ..thresholds import GOOD_DB
from ..trial.substitution import substitute, substituted
from ..trial.trial import CANDIDATE, REFERENCE, Trial
from .float16 import overflow_finding, precision_finding, uses_16_bit_floats

_MOST_FINDINGS = 3
_ALIKE_DB = 20
_CAST_DB = 45  # A weight that went through bfloat16 on its way keeps over 50 dB.
_NO_EFFECT = ("momentum", "cudnn_enable", "cudnn_enabled", "dtype", "device")
_ADVICE = "Check the pass that rewrote this op or its weights; diff_table shows what changed."


def differs_unquantized(trial: Trial, unquantized: Score) -> bool:
    """Whether the outputs of a candidate without its quantizers need an explanation."""
    tolerance = GOOD_DB if uses_16_bit_floats(trial) else SAME_DB
    return unquantized.sqnr_db < tolerance or unquantized.worst_db < GOOD_DB


def changed_result_findings(trial: Trial) -> Iterator[Finding]:
    """Report the first op that differs, patch the trial to restore it, and look again."""
    seen: list[Node] = []
    for _ in range(_MOST_FINDINGS):
        unquantized = switched_off(find_quantizers(trial))
        if not differs_unquantized(trial, trial.score(unquantized)):
            return
        rows: list[Any] = list(trial.layers(unquantized).itertuples())
        if uses_16_bit_floats(trial):
            edited = [row for row in rows if _has_other_weights(trial, row)]
            # An edit that changes its own layer little can still harm the output, but an overflow
            # is the likelier cause.
            finding = (
                _difference(trial, [row for row in edited if row.local_sqnr_db < GOOD_DB])
                or overflow_finding(trial, rows)
                or _difference(trial, edited)
                or precision_finding(trial, rows)
            )
        else:
            finding = _difference(trial, rows) or _at_output(trial)
        if finding is None or finding.node in seen:  # A node comes again if restoring it failed.
            return
        seen.append(finding.node)
        yield finding
        if math.isnan(finding.impact.db):
            return


def _difference(trial: Trial, rows: list[Any]) -> Finding | None:
    """Report and restore the first differing op among a layer table's rows, and others like it."""
    graph = trial.reference.graph
    differing = [row for row in rows if _differs(row)]
    if not differing:
        return None
    first = differing[0]
    # A wrong rewrite harms every op of a type about equally.
    alike = [
        row
        for row in differing
        if row.op == first.op and not abs(row.local_sqnr_db - first.local_sqnr_db) > _ALIKE_DB
    ]
    layers = [layer for row in alike if (layer := substitute(trial, row.node))]
    impact = trial.try_patches(substituted(*layers))
    score = first.note if math.isnan(first.sqnr_db) else f"{first.sqnr_db:.1f} dB"

    # An op that a pass dropped has no row, and shows only in the layer that follows it.
    earlier = layers[0].ops[:-1] if layers else ()
    lost = [n for n in earlier if n.id not in trial.match.same and n.id not in trial.match.folded]
    node = next(iter(lost), graph[first.node])
    detail = f"It is the first op whose result differs ({score}), with no quantizer to blame."
    if lost:
        detail = f"The candidate has no such op, and {first.node} after it differs ({score})."
    elif changed := _changed_settings(trial, node):
        detail += f" {changed}"
    others = tuple(graph[row.node] for row in alike[1:])
    if others:
        detail += f" The results of {trial.names.listed(others)} differ in the same way."
    return Finding("changed_result", node, impact, detail, _ADVICE, others=others)


def _changed_settings(trial: Trial, op: Node) -> str:
    """Return a sentence for each argument, such as eps, that the candidate's op has changed."""
    old = dict(settings(op))
    counterparts = (trial.candidate.graph[name] for name in trial.match.in_second(op.id))
    new = next((dict(settings(n)) for n in counterparts if family(n.op) == family(op.op)), {})
    return " ".join(
        f"Its {name} is {new[name]} in the candidate, and {old[name]} in the reference."
        for name in old
        if name in new and name not in _NO_EFFECT and new[name] != old[name]
    )


def _has_other_weights(trial: Trial, row: Any) -> bool:
    """Whether an op in 16 bits has a weight that is further off than rounding explains."""
    if not row.local_sqnr_db < SAME_DB:
        return False
    reference, candidate = trial.match.flows
    op, counterpart = reference.graph[row.node], candidate.graph[row.candidate_node]
    if family(op.op) != family(counterpart.op):
        return False
    for one, other in zip(reference.operands(op), candidate.operands(counterpart), strict=False):
        if one.kind == other.kind == "weight":
            exact, narrow = trial.constant(REFERENCE, one.id), trial.constant(CANDIDATE, other.id)
            if is_float(narrow) and sqnr([[exact.to(narrow.dtype)]], [[narrow]]) < _CAST_DB:
                return True
    return False


def _at_output(trial: Trial) -> Finding:
    """Report a difference that lies after the last op which both stages have."""
    end = trial.output_node
    outputs = trial.outputs(switched_off(find_quantizers(trial)))
    results = trial.reference_flow.operands(end)
    scores = []
    if len(results) == len(outputs[0]) == len(trial.expected[0]):
        scores = [OutputSlice(i).sqnr(trial.expected, outputs) for i in range(len(results))]
    index = next((i for i, score in enumerate(scores) if score < SAME_DB), None)
    layer = substitute(trial, end.id)
    if layer and (lost := [op for op in layer.ops if op.kind == "op"]):
        node, detail = lost[0], "The candidate has no such op, so its output differs."
    elif index is None:
        node, detail = end, "The outputs differ, and no op that can be compared does."
    else:
        node = results[index]
        detail = (
            f"Output {index} should be its result, and is not ({scores[index]:.1f} dB): "
            "an op was added after it, or the outputs are in another order."
        )
    impact = trial.try_patches(substituted(layer))
    return Finding("changed_result", node, impact, detail, _ADVICE)


def _differs(row: Any) -> bool:
    """Whether an op is at fault itself, and does not merely pass an error on."""
    if math.isnan(row.sqnr_db):
        return bool(row.mismatch)
    return bool(row.sqnr_db < SAME_DB and not row.local_sqnr_db >= SAME_DB)
