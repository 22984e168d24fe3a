"""Runs every check, in the order in which one cause hides the next."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Iterator, Sequence
from typing import Any

from .._core.measurement.model import POOR_DB
from .._numerics.execution.interpreter import StageError
from .._numerics.metrics.logits import Choice
from .._numerics.metrics.tensor_metrics import Metric
from .._numerics.progress import progress
from .._records.arguments import as_pair
from .._stages.stage import Stage
from .checks.changed_result import changed_result_findings, differs_unquantized
from .checks.coverage import coverage_findings, delegation_findings
from .checks.raises import failure_finding
from .checks.runtime import check_runtime
from .checks.training_mode import mode_findings
from .checks.unexplained import unexplained_findings
from .costs.search import CostOptions, check_costs
from .costs.times import given_times
from .finding import Finding, Score
from .quantization.explicit_quantizers import with_explicit_quantizers
from .quantization.quantizers import find_quantizers, switched_off
from .quantization.search import CauseSearch
from .result import Diagnosis
from .thresholds import GOOD_DB
from .trial.cross_method_state import with_reference_state
from .trial.trial import CANDIDATE, Trial, without_side_effects

_MOST_FAILURES = 3
_HIDDEN_DB = 10  # The quantizers hide an op's error when that is under a tenth of the whole.
_UNQUANTIZED = "Measured with the quantizers off. Fix it, quantize, and diagnose again."


def diagnose(
    reference: Any,
    candidate: Any,
    inputs: Any = None,
    *,
    metric: str | Metric | None = None,
    labels: Any = None,
    logits: Choice = None,
    max_samples: int = 32,
    measure_time: bool = True,
    trace: Any = None,
    rebuild: bool = True,
    partitioner: Any = None,
    method: str | None = None,
    trusted: bool = False,
) -> Diagnosis:
    """Name what makes a stage wrong, slow or large, why, and what to change.

    Each suspect is removed and the candidate run again, in Python, so every impact is measured.
    A finished program also runs in the ExecuTorch runtime, and a .pte file only there. These two
    are also checked for needless time, bytes and planned memory.

    Args:
        reference: The stage that is taken to be right.
        candidate: The stage to explain: quantized, in lower precision, rewritten or lowered.
        inputs: One sample or an iterable of them. Defaults to the reference's example inputs.
        metric: A `Metric`, or the name of one of `accuracy_table`'s. Its impact is added as the
            column `impact_<name>`. For logits the default is `kl_divergence`.
        labels: The right classes, as for `accuracy_table`.
        logits: The output that holds the logits, as for `accuracy_table`.
        max_samples: How many samples to use. They are held in memory, and run many times.
        measure_time: Whether to profile a finished program on this machine.
        trace: A `Trace` of the candidate, or the path of its ETDump, whose times to use instead.
        rebuild: Whether to lower the program again with each fix for a cost, to measure it.
            That takes as long as lowering does, once for each fix and once without any.
        partitioner: The partitioner to rebuild with, if it is not the backend's default one.
        method: The method to run, in programs that have several.
        trusted: Whether to open .pt2 and ETRecord files, which can run code as they load.

    Raises:
        ValueError: If a sample does not fit, the stages are not of one model, or the model has no
            floating-point output. Also if the trace is not of the candidate.
    """
    stages = as_pair(reference, candidate, method=method, trusted=trusted)
    costs = None
    if stages[CANDIDATE].compiled:
        times = None if trace is None else given_times(trace, stages[CANDIDATE])
        costs = CostOptions(measure_time, times, rebuild, partitioner)
    elif trace is not None:
        raise ValueError("trace= needs a finished candidate: to_executorch()'s result, or a .pte.")
    options = {"method": method, "metric": metric, "labels": labels, "logits": logits}
    return diagnose_stages(stages, inputs, max_samples, costs, **options)


def diagnose_stages(
    stages: Sequence[Stage],
    inputs: Any,
    max_samples: int,
    costs: CostOptions | None = None,
    **options: Any,
) -> Diagnosis:
    """Diagnose the second stage. Without `costs`, only its outputs are. `options` are `Trial`'s."""
    reference, candidate = stages
    with without_side_effects(), progress("Diagnosing", "run") as bar:
        trial = Trial(reference, candidate, inputs, max_samples, allow_pte=True, **options)
        trial.saves_memory = True
        # Errors in the reference or the labels are raised here, and not suppressed below.
        _ = trial.metric
        outputs = None
        if trial.can_simulate:
            with contextlib.suppress(StageError):
                outputs = trial.outputs({})
        simulated = trial.score_of(outputs) if outputs else Score()
        runtime = check_runtime(trial, simulated) if candidate.compiled else None
        findings = list(runtime.findings) if runtime else []
        measured = simulated
        if runtime and runtime.was_tried:
            measured, outputs = runtime.score, runtime.outputs
        original = trial
        if trial.can_simulate:
            trial, before = with_reference_state(trial, simulated)
            if not math.isnan(before.sqnr_db):
                trial = with_explicit_quantizers(trial)
            working = trial.fork()
            working.bar = bar
            is_bad = not findings and measured.worst_db < POOR_DB
            findings += _simulated_findings(working, before, is_bad=is_bad)
        findings += unexplained_findings(original, findings, measured, outputs)
        last = findings[-1].impact.after if findings else measured
        if trial.can_simulate and not math.isnan(simulated.sqnr_db):
            findings += coverage_findings(trial, last)
        fallbacks = list(delegation_findings(original, last))
        trial.free_constants()
        original.free_constants()
        report = None
        if costs and runtime:
            bar.set_description("Measuring costs")
            report = check_costs(original, runtime, costs, fallbacks, last)
        findings += report.findings if report else fallbacks
        return Diagnosis(trial, findings, simulated, runtime, outputs, report, candidate)


def _simulated_findings(trial: Trial, before: Score, *, is_bad: bool) -> Iterator[Finding]:
    """Yield the causes that the simulation shows, and patch the trial to remove each."""
    if math.isnan(before.sqnr_db):
        for attempt in range(_MOST_FAILURES + 1):
            try:
                trial.outputs({})
                break
            except StageError as error:
                finding = failure_finding(trial, error)
            yield finding
            if math.isnan(finding.impact.db) or attempt == _MOST_FAILURES:
                return
    yield from mode_findings(trial)

    quantizers = find_quantizers(trial)
    search = CauseSearch(trial, quantizers, is_bad=is_bad)
    unquantized = trial.score_of(search.unquantized)
    has_difference = differs_unquantized(trial, unquantized)

    def changed_results(trial: Trial) -> list[Finding]:
        if not has_difference:
            return []
        # A layer that cannot be restored keeps its weight quantizer, and so differs a little.
        is_sure = not quantizers or unquantized.worst_db < GOOD_DB
        found = changed_result_findings(trial)
        return [finding for finding in found if is_sure or not math.isnan(finding.impact.db)]

    is_visible = unquantized.worst_db < search.before.worst_db + _HIDDEN_DB
    if quantizers and is_visible and has_difference:
        # The scales may have been calibrated on the wrong values, and would clip the right ones.
        without_quantizers = trial.fork()
        without_quantizers.apply_patches(CANDIDATE, switched_off(quantizers))
        if found := changed_results(without_quantizers):
            yield from (finding.with_remark(_UNQUANTIZED) for finding in found)
            return
    yield from search.findings()
    trial.apply_patches(CANDIDATE, switched_off(search.removed))
    yield from changed_results(trial)
