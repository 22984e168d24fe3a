"""Runs every check, in the order in which one cause hides the next."""

from __future__ import annotations

import copy
import math
from collections.abc import Iterator
from typing import Any

from .._numerics.execution import StageError
from .._numerics.feed import progress
from .coverage import coverage_findings
from .drift import drift_findings, is_narrow, tolerance
from .failure import failure_finding
from .finding import Finding
from .modes import mode_findings
from .quantizers import find_quantizers
from .result import Diagnosis
from .search import Search
from .thresholds import FINDING_DB
from .trial import Trial, sqnr, untraced

_MOST_FAILURES = 3


def diagnose(
    reference: Any, candidate: Any, inputs: Any = None, *, max_samples: int = 32
) -> Diagnosis:
    """Name what makes a stage differ from its reference, why, and what to change.

    Each suspect is removed and the candidate run again, in Python, so every impact is measured.

    Args:
        reference: The stage that is taken to be right.
        candidate: The stage to explain: quantized, in lower precision, or rewritten by a pass.
        inputs: One sample or an iterable of them. Defaults to the reference's example inputs.
        max_samples: How many samples to use. They are held in memory, and run many times.

    Raises:
        ValueError: If a sample does not fit, the stages are not of one model, or the model has no
            floating-point output.
    """
    with untraced():
        trial = Trial(reference, candidate, inputs, max_samples)
        _ = trial.expected  # An error in the reference is the caller's to see.
        try:
            before = trial.sqnr({})
        except StageError:
            before = math.nan
        with progress("Diagnosing", "run") as bar:
            amended = copy.copy(trial)
            amended.programs, amended.bar = list(trial.programs), bar
            findings = list(_findings(amended, before))
        trial.release()
    return Diagnosis(trial, before, findings)


def _findings(trial: Trial, before: float) -> Iterator[Finding]:
    for attempt in range(_MOST_FAILURES + 1 if math.isnan(before) else 0):
        try:
            trial.sqnr({})
            break
        except StageError as error:
            yield (finding := failure_finding(trial, error))
        if math.isnan(finding.impact_db) or attempt == _MOST_FAILURES:
            return
    yield from mode_findings(trial)

    search = Search(trial, find_quantizers(trial))
    drift = []
    if sqnr(trial.expected, search.unquantized) < tolerance(trial):
        drift = list(drift_findings(trial))
        search = Search(trial, find_quantizers(trial)) if drift else search
    # A rewrite comes first, unless the quantizers' error hides it.
    grave = [
        finding for finding in drift if not finding.impact_db < FINDING_DB or not search.causes
    ]
    yield from grave
    yield from search.findings()
    yield from (finding for finding in drift if finding not in grave)
    # A float candidate that differs for a known reason was not meant to be quantized.
    if search.causes or not (drift or is_narrow(trial) or math.isnan(before)):
        yield from coverage_findings(trial, before)
