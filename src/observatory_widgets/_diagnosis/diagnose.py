"""Runs every check, in the order in which one cause hides the next."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Iterator
from typing import Any

from .._core.arguments import as_pair
from .._numerics.execution import StageError
from .._numerics.feed import progress
from .._numerics.metrics import sqnr
from .coverage import coverage_findings
from .delegation import delegation_findings
from .drift import drift_findings, tolerance
from .failure import failure_finding
from .finding import Finding
from .handover import handed_over
from .modes import mode_findings
from .precision import is_narrow
from .quantizers import Quantizer, find_quantizers, switched_off
from .result import Diagnosis
from .runtime import check_runtime
from .search import Search
from .thresholds import GOOD_DB
from .trial import CANDIDATE, Trial, untraced

_MOST_FAILURES = 3
_HIDDEN_DB = 10  # An op's error is hidden by the quantizers' when it is a tenth of the whole.
_UNQUANTIZED = " Measured with the quantizers off: mend it, quantize, and diagnose again."


def diagnose(
    reference: Any,
    candidate: Any,
    inputs: Any = None,
    *,
    max_samples: int = 32,
    method: str | None = None,
    trusted: bool = False,
) -> Diagnosis:
    """Name what makes a stage differ from its reference, why, and what to change.

    Each suspect is removed and the candidate run again, in Python, so every impact is measured.
    A finished program also runs in the ExecuTorch runtime, and a .pte file only there.

    Args:
        reference: The stage that is taken to be right.
        candidate: The stage to explain: quantized, in lower precision, rewritten or lowered.
        inputs: One sample or an iterable of them. Defaults to the reference's example inputs.
        max_samples: How many samples to use. They are held in memory, and run many times.
        method: The method to run, in programs that have several.
        trusted: Whether to open .pt2 and ETRecord files, which can run code as they load.

    Raises:
        ValueError: If a sample does not fit, the stages are not of one model, or the model has no
            floating-point output.
    """
    stages = as_pair(reference, candidate, method=method, trusted=trusted)
    with untraced(), progress("Diagnosing", "run") as bar:
        trial = Trial(*stages, inputs, max_samples, files=True, method=method)
        trial.frugal = True
        _ = trial.expected  # An error in the reference is the caller's to see.
        simulated, findings = math.nan, []
        if trial.can_simulate:
            with contextlib.suppress(StageError):
                simulated = trial.sqnr({})
        checkup = check_runtime(trial, simulated) if stages[CANDIDATE]._compiled else None
        if trial.can_simulate:
            trial, before = handed_over(trial, simulated)
            amended = trial.fork()
            amended.bar = bar
            findings = list(_findings(amended, before))
        findings = [*(checkup.findings if checkup else ()), *findings]
        measured = checkup.sqnr_db if checkup else simulated
        findings += delegation_findings(trial, findings[-1].sqnr_db if findings else measured)
        trial.release()
    return Diagnosis(trial, findings, simulated, checkup)


def _findings(trial: Trial, before: float) -> Iterator[Finding]:
    for attempt in range(_MOST_FAILURES + 1 if math.isnan(before) else 0):
        try:
            trial.sqnr({})
            break
        except StageError as error:
            yield (finding := failure_finding(trial, error))
        if math.isnan(finding.impact_db) or attempt == _MOST_FAILURES:
            return
    modes = list(mode_findings(trial))
    yield from modes

    quantizers = find_quantizers(trial)
    search = Search(trial, quantizers)
    unquantized = sqnr(trial.expected, search.unquantized)

    def drift_in(trial: Trial) -> list[Finding]:
        # A layer that cannot be restored keeps its weight quantizer, and so differs a little.
        sure = not quantizers or unquantized < GOOD_DB
        found = drift_findings(trial) if unquantized < tolerance(trial) else ()
        return [finding for finding in found if sure or not math.isnan(finding.impact_db)]

    drift = []
    if quantizers and unquantized < min(tolerance(trial), search.sqnr_db + _HIDDEN_DB):
        # The scales may have been calibrated on the wrong values, and would clip the right ones.
        exact = trial.fork()
        exact.amend(CANDIDATE, switched_off(quantizers))
        drift = [
            finding._replace(detail=finding.detail + _UNQUANTIZED) for finding in drift_in(exact)
        ]
    if not drift:
        causes = list(search.findings())
        yield from causes
        drift = drift_in(trial)
        if not (causes or drift) and search.sqnr_db < GOOD_DB:
            trial.notes += _shares(trial, quantizers)
    yield from drift
    # A float candidate that is lowered, or differs for a known reason, is meant to be float.
    record = trial.records[CANDIDATE]
    lowered = record._compiled or any(n.backend or n.library or n.reason for n in record.graph)
    if quantizers or not (drift or modes or lowered or is_narrow(trial) or math.isnan(before)):
        yield from coverage_findings(trial, before)


def _shares(trial: Trial, quantizers: list[Quantizer]) -> list[str]:
    """Where no layer stands out, it still helps to know which kind of tensor needs more bits."""
    kinds = [[q for q in quantizers if q.tensor == kind] for kind in ("weight", "activation")]
    if not all(kinds):
        return []
    weights, activations = (trial.sqnr(switched_off(kind)) for kind in kinds)
    return [
        f"The error is spread: with all weights in float it gives {weights:.1f} dB, and with all "
        f"activations in float {activations:.1f} dB. sensitivity_table ranks the layers, and "
        "repair searches for a better PT2E configuration."
    ]
