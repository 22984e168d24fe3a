"""Reports bad outputs that no cause accounts for, so that they never read as "No findings"."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from ..._core.measurement.model import POOR_DB
from ..._graph.precision import is_quantized
from ..._numerics.metrics.lost_outputs import OutputsBySample
from ..finding import Finding, Score, no_impact
from ..trial.trial import Trial
from .float16 import uses_16_bit_floats


def unexplained_findings(
    trial: Trial, findings: Sequence[Finding], measured: Score, outputs: OutputsBySample | None
) -> Iterator[Finding]:
    """Yield a finding if the outputs are bad, and removing the known causes leaves them so."""
    if outputs is None or any(math.isnan(finding.impact.db) for finding in findings):
        return  # A cause is known, and only its cost is not.
    if findings:
        left = findings[-1].impact.after
        if left.worst_db >= POOR_DB:
            return
        detail = "The outputs are still bad with the causes above removed."
    else:
        left = measured
        if not (damage := trial.damage_text(outputs)):
            return
        detail = f"{damage[0].upper()}{damage[1:]}, and nothing that was tried accounts for it."
    yield Finding("unexplained", trial.output_node, no_impact(left), detail, _next_step(trial))


def _next_step(trial: Trial) -> str:
    if not trial.can_simulate:
        return (
            "The layers of a .pte file cannot be tried. Diagnose the result of to_executorch(), "
            "or the program that was lowered."
        )
    if any(map(is_quantized, trial.candidate.graph)):
        return (
            "Try every quantizer with sensitivity_table, and see where the error starts with "
            "layer_table. Try whole modules in float with what_if(keep_float=...)."
        )
    if uses_16_bit_floats(trial):
        return (
            "See where the error grows with layer_table, and try those modules in float32 with "
            "what_if(keep_float=...)."
        )
    return "See where the error starts with layer_table, and what changed with diff_table."
