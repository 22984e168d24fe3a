"""What `diagnose` returns."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from .._core.tables import NotedFrame
from .._numerics.execution.interpreter import program_of
from .._numerics.metrics.lost_outputs import OutputsBySample
from .._numerics.metrics.tensor_metrics import Metric, sqnr
from .._numerics.samples.feed import dynamic_rounding_text
from .checks.runtime import Checkup
from .finding import Finding, Score
from .quantization.histograms import Inspection, inspect
from .quantization.keep_float import Keeper
from .summary import summary_of
from .trial.task_metric import read_metric
from .trial.trial import Trial, untraced

if TYPE_CHECKING:
    from .._views.diagnosis.view import DiagnosisView


class Diagnosis:
    """The causes of a candidate's error. In a notebook it shows them on the graph.

    Attributes:
        findings: A row per cause, in the order in which to fix them, with `kind`, `node`, `module`,
            `impact_db`, `detail`, `advice`, `tensor`, `sqnr_after_db`, `nodes` and `keep_float`.
            A metric adds `impact_<name>` and `<name>_after`. Each impact is measured with the
            causes above it already removed, or with those that its `detail` names.
        sqnr_db: The candidate's output SQNR, which is missing if it raises. For a finished program
            it is the runtime's, on the inputs as they were given.
        summary: The verdict in a sentence or two.
    """

    _view: DiagnosisView | None = None

    def __init__(
        self,
        trial: Trial,
        findings: Sequence[Finding],
        simulated: Score,
        checkup: Checkup | None,
        outputs: OutputsBySample | None,
    ) -> None:
        self._trial = trial
        score, executed_on = simulated, "simulation"
        if checkup and checkup.was_tried:
            score, executed_on = checkup.score, checkup.location.executed_on
            simulation = trial.feed.simulated()
            trial.notes = [note for note in trial.notes if note not in simulation]
            if outputs:
                trial.notes.append(_where_tried(trial, simulated.sqnr_db, checkup.location.note))
        self.sqnr_db = score.sqnr_db
        self.findings: pd.DataFrame = _table(trial, findings)
        self.findings.attrs = {
            "executed_on": executed_on,
            "samples": trial.feed.count,
            "notes": trial.notes,
        }
        self.summary = summary_of(trial, score, outputs, findings, checkup)
        self._details = DiagnosisDetails(trial, findings, simulated.sqnr_db)

    def __repr__(self) -> str:
        lines = [self.summary]
        rows = zip(self.findings.to_dict("records"), self._details.gains, strict=True)
        for number, (row, gain) in enumerate(rows, 1):
            place = f"{row['node']} ({row['module']})" if row["module"] else row["node"]
            impact = "" if math.isnan(row["impact_db"]) else f", {row['impact_db']:+.1f} dB"
            impact += f", {gain}" if gain else ""
            lines += [f"{number}. {row['kind']} at {place}{impact}", f"   {row['detail']}"]
            lines.append(f"   {row['advice']}")
        return "\n".join([*lines, *self._trial.notes])

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        return self.view._repr_mimebundle_(**kwargs)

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
        # An open widget would keep both models alive for good.
        with closing(self.view) as view:
            return view.to_html(path)

    def what_if(
        self, *, keep_float: str | Iterable[str], metric: str | Metric | None = None
    ) -> float:
        """Simulate the output SQNR, in dB, with some layers kept in float.

        A kept layer runs as in the reference, with its weights and in its dtype. Quantizers that
        share a scale or an outlier with its output go too. For real, such a quantizer goes
        only if the quantized ops on both sides of it do; a finding's advice lists them.

        Args:
            keep_float: Paths of the reference's modules, or ids of its nodes. If a name is both,
                it means the module, and `op:name` means the node.
            metric: A `Metric` or a built-in name, whose value is then returned instead.

        Raises:
            ValueError: If a name is neither, or the candidate is a .pte file.
        """
        program_of(self._trial.stages[1])
        with untraced():
            names = [keep_float] if isinstance(keep_float, str) else list(keep_float)
            trial, wanted = self._trial, read_metric(metric)
            outputs = trial.outputs(self._details.keeper.patches(names))
            if wanted is None:
                return sqnr(trial.expected, outputs)
            wanted.check(trial.expected, trial.targets)
            return wanted.value(trial.expected, outputs, trial.targets)


class DiagnosisDetails:
    """What a diagnosis's view and lens need besides its public members.

    Attributes:
        simulated_db: The output SQNR in Python, which is NaN if the candidate raises.
        gains: What each finding regains, in words. For logits the metric says more than the SQNR.
    """

    def __init__(self, trial: Trial, findings: Sequence[Finding], simulated_db: float) -> None:
        self.trial, self.simulated_db = trial, simulated_db
        self.gains = [_gain_text(trial, finding) for finding in findings]

    @cached_property
    def keeper(self) -> Keeper:
        """Makes the patches that keep layers in float."""
        return Keeper(self.trial)

    @cached_property
    def layers(self) -> pd.DataFrame | None:
        """The layer table, unless the candidate raises."""
        with untraced():
            return None if math.isnan(self.simulated_db) else self.trial.layers({})

    def inspect(self, node: str) -> list[Inspection]:
        """Return histograms and errors per channel for the tensors of an op of the reference."""
        with untraced():
            return [] if math.isnan(self.simulated_db) else inspect(self.trial, self.keeper, node)


def details_of(diagnosis: Diagnosis) -> DiagnosisDetails:
    """Return the internal details of a diagnosis."""
    return diagnosis._details  # noqa: SLF001  The public members of Diagnosis are API.


def _where_tried(trial: Trial, simulated_db: float, simulator: str) -> str:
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
    rounding = dynamic_rounding_text(trial.stages[1])
    return f"{text} There, {rounding}." if rounding else text


def _table(trial: Trial, findings: Sequence[Finding]) -> pd.DataFrame:
    impacts = [finding.impact for finding in findings]
    numbers = {"impact_db": [impact.db for impact in impacts]}
    numbers["sqnr_after_db"] = [impact.after.sqnr_db for impact in impacts]
    columns: dict[str, list[Any]] = {
        "kind": [finding.kind for finding in findings],
        "node": [finding.node.id for finding in findings],
        "module": [finding.node.module for finding in findings],
        "impact_db": numbers["impact_db"],
        "detail": [finding.detail for finding in findings],
        "advice": [finding.advice for finding in findings],
        "tensor": [finding.tensor for finding in findings],
        "sqnr_after_db": numbers["sqnr_after_db"],
        "nodes": [list(dict.fromkeys(n.id for n in (f.node, *f.others))) for f in findings],
        "keep_float": [_names_to_keep(trial, finding) for finding in findings],
    }
    if metric := trial.metric:
        numbers[metric.column] = [metric.gain(i.before.metric, i.after.metric) for i in impacts]
        numbers[f"{metric.name}_after"] = [impact.after.metric for impact in impacts]
    table = NotedFrame(columns | numbers, dtype=None if findings else object)
    return table.astype(dict.fromkeys(numbers, float))


def _names_to_keep(trial: Trial, finding: Finding) -> list[str]:
    """A batch norm goes with its convolution, and is no longer there when a model is annotated."""
    folded = set(trial.match.folded.values())
    ops = [op for op in finding.keep_float if not (op.id in folded and "batch_norm" in op.op)]
    return list(dict.fromkeys(map(trial.names.of, ops)))


def _gain_text(trial: Trial, finding: Finding) -> str:
    before, after = finding.impact.before.metric, finding.impact.after.metric
    if trial.metric is None or math.isnan(before) or math.isnan(after):
        return ""
    name = "KL" if trial.metric.name == "kl_divergence" else trial.metric.name
    return f"{name} {before:.3g} → {after:.3g}"
