"""Finds costly ops that no delegate took."""

from __future__ import annotations

from collections.abc import Iterator

from ..._core.plugins.registry import guarded
from ..._delegation.placement import UNKNOWN, percent, place
from ..._graph.layer_names import LayerNames
from ..finding import Finding, Score, no_impact
from ..quantization.advice import target_backends
from ..quantization.quantizers import charged
from ..thresholds import FALLBACK_SHARE
from ..trial.trial import CANDIDATE, Trial
from .quantized_share import coverage, rewrite_advice


def delegation_findings(trial: Trial, score: Score) -> Iterator[Finding]:
    """Report the multiplies that fell back. They cost time, so they have no impact in dB."""
    placement = place(trial.stages[CANDIDATE].graph)
    rows = [row for row in placement.costliest if row.macs != 0]
    if not rows:
        return
    # With no delegate, only a partitioner's reasons show that one was wanted.
    refusal = _refused_dtype(trial, rows[0].node) if trial.stages[CANDIDATE].compiled else ""
    if not placement.delegates and placement.unexplained and not refusal:
        if trial.stages[CANDIDATE].compiled:
            trial.notes.append("Nothing was delegated: every multiply runs on portable kernels.")
        return
    ops, share = [charged(trial, row.node) for row in rows], placement.share
    if share is None:  # Sizes are symbolic, and the reference's run on a sample has real ones.
        counts = coverage(trial).counts
        order = sorted(range(len(rows)), key=lambda i: -counts.get(ops[i].id, 0))
        rows, ops = [rows[i] for i in order], [ops[i] for i in order]
        share = sum(counts.get(name, 0) for name in {op.id for op in ops})
        share /= sum(counts.values()) or 1
    if share < FALLBACK_SHARE:
        return
    worst = rows[0]
    # A file's op may have no sure counterpart, and its neighbour must not take the blame.
    paired = all(trial.match.in_first(row.node) for row in rows)
    graph = trial.stages[CANDIDATE].graph
    names = (
        trial.names.listed(ops) if paired else LayerNames(graph).listed(graph[r.node] for r in rows)
    )
    detail = f"{percent(share)} of the multiplies run on portable kernels: {names}."
    if worst.reason != UNKNOWN:
        detail += f" The partitioner says: {str(worst.reason).rstrip('.')}."
    detail = " ".join(filter(None, [detail, worst.hint]))
    is_known = bool(trial.match.in_first(worst.node))
    fix = refusal or (rewrite_advice(trial, ops[0]) if is_known else "")
    if not fix and worst.reason == UNKNOWN:
        fix = "Lower inside `with partition_reasons():` to get the partitioner's reason."
    advice = f"{fix} delegation_table lists all that fell back.".lstrip()
    node = ops[0] if is_known else trial.stages[0].graph.nodes[-1]
    yield Finding("not_delegated", node, no_impact(score), detail, advice)


def _refused_dtype(trial: Trial, name: str) -> str:
    """What the backends in use say about the dtype of one of the candidate's ops."""
    outputs = trial.stages[CANDIDATE].graph[name].outputs
    for backend in target_backends(trial) if outputs else ():
        if hasattr(backend, "explain_dtype"):
            with guarded(backend.name):
                if sentence := backend.explain_dtype(str(outputs[0].dtype)):
                    return sentence
    return ""
