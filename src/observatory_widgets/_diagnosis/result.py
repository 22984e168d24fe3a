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

from .._core.noted import NotedFrame
from .._graph.precision import is_quantized
from .._numerics.execution import program_of
from .._numerics.slices import RUINED_DB
from .finding import Finding
from .inspection import Inspection, inspect
from .keeping import Keeper
from .runtime import Checkup
from .thresholds import FINDING_DB, GOOD_DB
from .trial import Trial, untraced

if TYPE_CHECKING:
    from .._views.diagnosis.view import DiagnosisView

_COLUMNS = ["kind", "node", "module", "impact_db", "detail", "advice", "tensor", "sqnr_after_db"]


class Diagnosis:
    """The causes of a candidate's error. In a notebook it shows them on the graph.

    Attributes:
        findings: A row per cause, the most damaging first, with `kind`, `node`, `module`,
            `impact_db`, `detail`, `advice`, `tensor` and `sqnr_after_db`. Each impact is measured
            with the causes above it already removed, or with those that its `detail` names.
        sqnr_db: The candidate's output SQNR, which is missing if it raises. For a finished program
            it is the runtime's, on the inputs as they were given.
        summary: The verdict in a sentence or two.
    """

    _view: DiagnosisView | None = None

    def __init__(
        self,
        trial: Trial,
        findings: Sequence[Finding],
        simulated_db: float,
        checkup: Checkup | None,
    ) -> None:
        self._trial, self._simulated_db = trial, simulated_db
        self.sqnr_db = checkup.sqnr_db if checkup else simulated_db
        if checkup:
            simulation = trial.feed.simulated()
            trial.notes = [note for note in trial.notes if note not in simulation]
            trial.notes.append(_where_tried(trial, simulated_db, checkup.venue.note))
        rows = [
            (f.kind, f.node.id, f.node.module, f.impact_db, f.detail, f.advice, f.tensor, f.sqnr_db)
            for f in findings
        ]
        numbers = dict.fromkeys(["impact_db", "sqnr_after_db"], float)
        self.findings: pd.DataFrame = NotedFrame(rows, columns=_COLUMNS).astype(numbers)
        samples = trial.feed.count
        self.findings.attrs = {
            "executed_on": checkup.venue.executed_on if checkup else "simulation",
            "samples": samples,
            "notes": trial.notes,
        }
        self.summary = _summary(trial, self.sqnr_db, findings)

    def __repr__(self) -> str:
        lines = [self.summary]
        for number, row in enumerate(self.findings.to_dict("records"), 1):
            place = f"{row['node']} ({row['module']})" if row["module"] else row["node"]
            impact = "" if math.isnan(row["impact_db"]) else f", {row['impact_db']:+.1f} dB"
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

    def what_if(self, *, keep_float: str | Iterable[str]) -> float:
        """Simulate the output SQNR, in dB, with some layers kept in float.

        A kept layer has its float weights, and reads and writes float values. Quantizers that
        share a scale or an outlier with its output go too. For real, such a quantizer goes
        only if the quantized ops on both sides of it do; a finding's advice lists them.

        Args:
            keep_float: Ids of the reference's nodes, or paths of its modules.

        Raises:
            ValueError: If a name is neither, or the candidate is a .pte file.
        """
        program_of(self._trial.records[1])
        with untraced():
            names = [keep_float] if isinstance(keep_float, str) else list(keep_float)
            return self._trial.sqnr(self._keeper.patches(names))

    @cached_property
    def _keeper(self) -> Keeper:
        return Keeper(self._trial)

    @cached_property
    def _layers(self) -> pd.DataFrame | None:
        """The layer table, unless the candidate raises."""
        with untraced():
            return None if math.isnan(self._simulated_db) else self._trial.layers({})

    def _inspect(self, node: str) -> list[Inspection]:
        """Histograms and errors per channel for the tensors of one of the reference's ops."""
        with untraced():
            return (
                [] if math.isnan(self._simulated_db) else inspect(self._trial, self._keeper, node)
            )


def _where_tried(trial: Trial, simulated_db: float, simulator: str) -> str:
    if not trial.can_simulate:
        return (
            "A .pte file runs only in the runtime, so its quantizers and passes were not tried. "
            "For those, pass the result of to_executorch(), or the program that was lowered."
        ) + f" {simulator}." * bool(simulator)
    where = f"on a simulator: {simulator}" if simulator else "in the runtime"
    score = "fails" if math.isnan(simulated_db) else f"gives {simulated_db:.1f} dB"
    return (
        f"The output was measured {where}. Layers, quantizers and passes were tried in a "
        f"Python simulation, which {score}."
    )


def _summary(trial: Trial, sqnr_db: float, findings: Sequence[Finding]) -> str:
    reference, candidate = (repr(record.name) for record in trial.records)
    count = f"{len(findings)} finding{'s' * (len(findings) != 1)}"
    if math.isnan(sqnr_db):
        return f"{candidate} does not run: {count}."
    if findings and findings[0].kind == "not_quantized" and sqnr_db >= RUINED_DB:
        return f"{candidate} is hardly quantized, so its match with {reference} says little."
    head = f"The output of {candidate} has an SQNR of {sqnr_db:.1f} dB against {reference}"
    if sqnr_db == -math.inf:
        head = f"The output of {candidate} is not finite, or does not fit that of {reference}"
    if findings:
        return f"{head}: {count}."
    quantized = any(map(is_quantized, trial.records[1].graph))
    if sqnr_db >= GOOD_DB:
        return f"No findings. {head}" + (
            ", and is healthy." if quantized else ". Nothing in it is quantized."
        )
    return f"No findings. {head}, and no single cause that was tried regains {FINDING_DB:g} dB."
