"""What `diagnose` returns: the table of findings, the summary and `what_if`."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import pandas as pd

from .._core.measurement.model import POOR_DB
from .._core.saved_output import SavedWithPicture
from .._core.tables import NotedFrame
from .._graph.precision import is_quantized
from .._numerics.execution.interpreter import program_of
from .._numerics.metrics.lost_outputs import RUINED_DB, OutputsBySample
from .._numerics.metrics.tensor_metrics import Metric, sqnr
from .._numerics.samples.feed import dynamic_rounding_text
from .._profiling.trace import Trace
from .._stages.stage import Stage
from .checks.runtime import RuntimeCheck
from .costs.search import CostReport
from .finding import Finding, Resource, Score
from .quantization.histograms import Inspection, inspect
from .quantization.keep_float import QuantizedLayers
from .thresholds import GOOD_DB
from .trial.criteria import Divergence
from .trial.task_metric import read_metric
from .trial.trial import Trial, without_side_effects

if TYPE_CHECKING:
    from .._views.diagnosis.view import DiagnosisView
    from .._views.shared.chart_view import ChartView


class Diagnosis(SavedWithPicture):
    """The causes of a candidate's error. In a notebook it shows them on the graph.

    Attributes:
        findings: A row per cause, in the order in which to fix them, with `kind`, `node`, `module`,
            `impact_db`, `detail`, `advice`, `tensor`, `sqnr_after_db`, `nodes` and `keep_float`.
            A metric adds `impact_<name>` and `<name>_after`. Each impact is measured with the
            causes above it already removed, or with those that its `detail` names. A finished
            program adds `impact_ms`, `impact_bytes`, `impact_is` (`saving` or `current cost`),
            `resource` (`time`, `file` or `memory`), `source`, `verified` and `code`.
        sqnr_db: The candidate's output SQNR, which is missing if it raises. For a finished program
            it is the runtime's, on the inputs as they were given.
        summary: The verdict in a sentence or two.
        code: Lines that lower and finish the program with all verified fixes for its costs.
        trace: The `Trace` that a finished program's times are from, or None.
    """

    _view: DiagnosisView | None = None

    def __init__(
        self,
        trial: Trial,
        findings: Sequence[Finding],
        simulated: Score,
        runtime: RuntimeCheck | None,
        outputs: OutputsBySample | None,
        costs: CostReport | None,
        candidate: Stage,
    ) -> None:
        score, executed_on = simulated, "simulation"
        if costs:
            trial.notes += costs.notes
        if runtime and runtime.was_tried:
            score, executed_on = runtime.score, runtime.location.executed_on
            simulation = trial.feed.simulated()
            trial.notes = [note for note in trial.notes if note not in simulation]
            if outputs:
                trial.notes.append(_where_tried(trial, simulated.sqnr_db, runtime.location.note))
        self.sqnr_db = score.sqnr_db
        self.findings: pd.DataFrame = _table(trial, findings)
        self.code: str = costs.code if costs else ""
        self.trace: Trace | None = costs.trace if costs else None
        if costs:
            self.findings = self.findings.assign(**_cost_columns(findings))
        self.findings.attrs = {
            "executed_on": executed_on,
            "samples": trial.feed.count,
            "notes": trial.notes,
        }
        self.summary = _summary_of(trial, score, outputs, findings, runtime)
        if costs and not costs.is_checked:
            self.summary += " Costs were not checked."
        elif costs and not costs.trace and runtime and runtime.outputs:
            self.summary += " Time was not measured."
        self._details = DiagnosisDetails(trial, findings, simulated.sqnr_db, candidate)

    def __repr__(self) -> str:
        lines = [self.summary]
        rows = zip(self.findings.to_dict("records"), self._details.gains, strict=True)
        for number, (row, gain) in enumerate(rows, 1):
            place = f"{row['node']} ({row['module']})" if row["module"] else row["node"]
            impact = "" if math.isnan(row["impact_db"]) else f", {row['impact_db']:+.1f} dB"
            impact += f", {gain}" if gain else ""
            lines += [f"{number}. {row['kind']} at {place}{impact}", f"   {row['detail']}"]
            lines.append(f"   {row['advice']}")
        return "\n".join([*lines, *self._details.trial.notes])

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        return self.view.display_bundle(**kwargs)

    def chart(self, resource: str) -> ChartView:
        """Return a view of a finished program whose selection is linked to that of `view`.

        Args:
            resource: `time` for a TimelineView, `file` for a SizeView, `memory` for a MemoryView.

        Raises:
            ValueError: If the candidate is not finished, or its time was not measured.
        """
        if resource not in get_args(Resource):
            raise ValueError(f"resource must be one of {get_args(Resource)}, not {resource!r}.")
        if self._details.candidate.compiled is None:
            raise ValueError("Only the result of to_executorch() and a .pte file have charts.")
        if (chart := self.view.charts([resource]).get(resource)) is None:
            raise ValueError("There is no timeline, since time was not measured.")
        return chart

    @property
    def view(self) -> DiagnosisView:
        """The widget that a notebook shows, which works as a GraphView of the reference."""
        from .._views.diagnosis.view import DiagnosisView

        if self._view is None or self._view.comm is None:
            self._view = DiagnosisView(self)
        return self._view

    def to_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the display as one file that works offline, with the findings' histograms.

        Returns:
            The path that was written.
        """
        if self._view is not None and self._view.comm is not None:
            return self._view.to_html(path)
        # An open widget would keep both models in memory.
        with closing(self.view) as view:
            return view.to_html(path)

    def what_if(
        self, *, keep_float: str | Iterable[str], metric: str | Metric | None = None
    ) -> float:
        """Simulate the output SQNR, in dB, with some layers kept in float.

        A kept layer runs as in the reference, with its weights and in its dtype. Quantizers that
        share a scale or an outlier with its output go too. In real quantization, such a quantizer
        stays unless the ops on both sides of it are in float. A finding's advice lists those ops.

        Args:
            keep_float: Paths of the reference's modules, or ids of its nodes. If a name is both,
                it means the module, and `op:name` means the node.
            metric: A `Metric` or a built-in name, whose value is then returned instead.

        Raises:
            ValueError: If a name is neither, or the candidate is a .pte file.
        """
        trial = self._details.trial
        program_of(trial.candidate)  # This raises for a .pte file.
        with without_side_effects():
            names = [keep_float] if isinstance(keep_float, str) else list(keep_float)
            wanted = read_metric(metric)
            outputs = trial.outputs(self._details.quantized.patches(names))
            if wanted is None:
                return sqnr(trial.expected, outputs)
            wanted.check(trial.expected, trial.targets)
            return wanted.value(trial.expected, outputs, trial.targets)


class DiagnosisDetails:
    """What a diagnosis's view and lens need besides its public members.

    Attributes:
        simulated_db: The output SQNR in Python, which is NaN if the candidate raises.
        gains: What each finding regains, in words. For logits the metric says more than the SQNR.
        candidate: The stage as it was given. The trial's may have its quantizers made explicit.
        is_about_costs: Whether all findings are costs, and the accuracy leaves nothing to explain.
    """

    def __init__(
        self, trial: Trial, findings: Sequence[Finding], simulated_db: float, candidate: Stage
    ) -> None:
        self.trial, self.simulated_db, self.candidate = trial, simulated_db, candidate
        are_costs = bool(findings) and all(finding.cost for finding in findings)
        self.is_about_costs = are_costs and findings[0].impact.after.worst_db >= GOOD_DB
        self.gains = [_gain_text(trial, finding) for finding in findings]
        self._axes = {(f.node.id, f.tensor): f.axis for f in findings if f.axis is not None}

    @cached_property
    def quantized(self) -> QuantizedLayers:
        """The candidate's quantizers, by layer."""
        return QuantizedLayers(self.trial)

    @cached_property
    def layers(self) -> pd.DataFrame | None:
        """The layer table, unless the candidate raises, or its accuracy is not in question."""
        if math.isnan(self.simulated_db) or self.is_about_costs:
            return None
        with without_side_effects():
            return self.trial.layers({})

    def inspect(self, node: str) -> list[Inspection]:
        """Return histograms and errors per channel for the tensors of an op of the reference."""
        if math.isnan(self.simulated_db) or self.is_about_costs:
            return []
        with without_side_effects():
            return inspect(self.trial, self.quantized, node, self._axes)


def details_of(diagnosis: Diagnosis) -> DiagnosisDetails:
    """Return the internal details of a diagnosis."""
    return diagnosis._details  # noqa: SLF001  The public members of Diagnosis are API.


def _where_tried(trial: Trial, simulated_db: float, simulator: str) -> str:
    """Return a note on what was measured in the runtime, and what in the simulation."""
    if not trial.can_simulate:
        text = (
            "A .pte file runs only in the runtime, so its quantizers and passes were not tried. "
            "For those, pass the result of to_executorch(), or the program that was lowered."
        )
        return f"{text} {simulator}." if simulator else text
    where = f"on a simulator: {simulator}" if simulator else "in the runtime"
    score = "fails" if math.isnan(simulated_db) else f"gives {simulated_db:.1f} dB"
    text = (
        f"The output was measured {where}. Layers, quantizers and passes were tried in a "
        f"Python simulation, which {score}."
    )
    rounding = dynamic_rounding_text(trial.candidate)
    return f"{text} There, {rounding}." if rounding else text


def _table(trial: Trial, findings: Sequence[Finding]) -> pd.DataFrame:
    impacts = [finding.impact for finding in findings]
    columns: dict[str, list[Any]] = {
        "kind": [finding.kind for finding in findings],
        "node": [finding.node.id for finding in findings],
        "module": [finding.node.module for finding in findings],
        "impact_db": [impact.db for impact in impacts],
        "detail": [finding.detail for finding in findings],
        "advice": [finding.advice for finding in findings],
        "tensor": [finding.tensor for finding in findings],
        "sqnr_after_db": [impact.after.sqnr_db for impact in impacts],
        "nodes": [list(dict.fromkeys(n.id for n in (f.node, *f.others))) for f in findings],
        "keep_float": [_names_to_keep(trial, finding) for finding in findings],
    }
    numbers = ["impact_db", "sqnr_after_db"]
    if metric := trial.metric:
        columns[metric.column] = [metric.gain(i.before.metric, i.after.metric) for i in impacts]
        columns[f"{metric.name}_after"] = [impact.after.metric for impact in impacts]
        numbers += [metric.column, f"{metric.name}_after"]
    table = NotedFrame(columns, dtype=None if findings else object)
    return table.astype(dict.fromkeys(numbers, float))


def _cost_columns(findings: Sequence[Finding]) -> dict[str, Any]:
    costs = [finding.cost for finding in findings]
    sources = [finding.node.source for finding in findings]
    return {
        "impact_ms": pd.Series([cost.ms if cost else math.nan for cost in costs], dtype=float),
        "impact_bytes": pd.Series([cost.size if cost else math.nan for cost in costs], dtype=float),
        "impact_is": [cost and ("saving" if cost.is_saving else "current cost") for cost in costs],
        "resource": [cost and cost.resource for cost in costs],
        "source": [source and f"{source.file}:{source.line}" for source in sources],
        "verified": pd.Series([bool(cost and cost.code) for cost in costs], dtype=bool),
        "code": [cost.code if cost else "" for cost in costs],
    }


def _names_to_keep(trial: Trial, finding: Finding) -> list[str]:
    """Return the layers to keep in float, without batch norms, which are folded before that."""
    folded = set(trial.match.folded.values())
    ops = [op for op in finding.keep_float if not (op.id in folded and "batch_norm" in op.op)]
    return list(dict.fromkeys(map(trial.names.of, ops)))


def _gain_text(trial: Trial, finding: Finding) -> str:
    if finding.cost:
        return finding.cost.text
    before, after = finding.impact.before.metric, finding.impact.after.metric
    if trial.metric is None or math.isnan(before) or math.isnan(after):
        return ""
    name = "KL" if trial.metric.name == "kl_divergence" else trial.metric.name
    return f"{name} {before:.3g} → {after:.3g}"


def _summary_of(
    trial: Trial,
    score: Score,
    outputs: OutputsBySample | None,
    findings: Sequence[Finding],
    runtime: RuntimeCheck | None,
) -> str:
    """Return the verdict. "No findings" means that the outputs pass, in the runtime if any."""
    reference, candidate = (repr(record.name) for record in trial.stages)
    count = "1 finding" if len(findings) == 1 else f"{len(findings)} findings"
    if outputs is None:
        return f"{candidate} does not run: {count}."
    if findings and findings[0].kind == "not_quantized" and score.sqnr_db >= RUINED_DB:
        return f"{candidate} is hardly quantized, so its match with {reference} says little."
    figures = f"output of {candidate} has {_figures(trial, score, outputs)} against {reference}"
    if score.sqnr_db == -math.inf:
        figures = f"output of {candidate} is not finite, or does not fit that of {reference}"
    if runtime and not runtime.was_tried:
        return (
            f"Not measured in the runtime: {runtime.why_not_tried}. In a Python simulation, the "
            f"{figures}: {count}."
        )
    if findings and all(finding.cost for finding in findings):
        return f"The {figures}, which is within the limits. Its costs have {count}."
    if findings:
        return f"The {figures}: {count}."
    graph = trial.candidate.graph
    is_simulated = runtime is None and any(node.backend for node in graph)
    opening = "In a Python simulation, the" if is_simulated else "The"
    head = f"No findings. {opening} {figures}"
    if score.worst_db < GOOD_DB:
        return f"{head}. That is within the limits, and no single cause stands out."
    if any(map(is_quantized, graph)):
        return f"{head}, and is healthy."
    return f"{head}. Nothing in it is quantized."


def _figures(trial: Trial, score: Score, outputs: OutputsBySample) -> str:
    """Describe the SQNR of all outputs, the KL divergence of logits, and any output that is bad."""
    text = f"an SQNR of {score.sqnr_db:.1f} dB"
    scores = trial.criterion_scores(outputs)
    divergences = [each for each in scores if isinstance(each, Divergence)]
    if divergences:
        divergence = min(divergences, key=scores.__getitem__)
        text += f" and {divergence.text(scores[divergence])}"
    worst = min(scores, key=scores.__getitem__)
    is_hidden = scores[worst] < POOR_DB <= score.sqnr_db and not isinstance(worst, Divergence)
    if is_hidden:
        text += f" ({trial.name_of(worst.focus)} has {worst.text(scores[worst])})"
    return text
