"""What `troubleshoot` returns."""

from __future__ import annotations

import copy
import io
import math
import os
import warnings
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd
import torch
from torch.export import ExportedProgram

from .._core.saved_output import SavedWithPicture
from .._core.tables import NotedFrame
from .._graph.model import Graph
from .._graph.node import Source
from .._numerics.samples.loaders import generators_restored
from .._numerics.samples.sample import Sample, map_tensors, with_its_strides
from .._pipeline.recipe import Recipe, Setup, run_code
from .attempt import Extent, Outcome, Subject, check_finished, digest_of
from .failure import STEPS
from .report import Problem, Report

if TYPE_CHECKING:
    from .._views.troubleshoot.view import TroubleshootView

_COLUMNS = ("step", "kind", "node", "module", "source", "detail", "advice", "verified", "nodes")


class Troubleshooting(SavedWithPicture):
    """Where a model fails on its way to the runtime. In a notebook it shows that on the graph.

    Attributes:
        ok: Whether every step worked as given, and the runtime's outputs were right.
        stopped_at: The first step that failed or could not be checked, or None.
        findings: A row for each failure and module, with `step`, `kind`, `node`, `module`,
            `source`, `detail`, `advice`, `verified` and `nodes`. `verified` is true only if the
            whole pipeline ran with that fix, and gave the right outputs.
        steps: A row per step, with its `status` as given and `with_fixes`, and its `seconds`. A
            status is `passed`, `failed`, `not reached`, `not checked` or `not asked for`.
        code: Lines that make `program` from the names of `troubleshoot`'s arguments. If the program
            finishes but is not verified, a comment at the top says so. None if it does not finish.
        summary: The verdict in a sentence or two.
    """

    _view: TroubleshootView | None = None

    def __init__(self, setup: Setup, report: Report, keep: object) -> None:
        self._setup, self._report, self._keep = setup, report, keep
        self.ok = report.as_given.is_right and not report.problems
        self.steps: pd.DataFrame = _steps_table(setup, report)
        unpassed = self.steps.step[~self.steps.status.isin(["passed", "not asked for"])]
        self.stopped_at: str | None = next(iter(unpassed), None)
        rows = [_row(problem, report) for problem in report.problems]
        self.findings: pd.DataFrame = NotedFrame(rows, columns=list(_COLUMNS), dtype=object)
        self.findings = self.findings.astype({"verified": bool})
        notes = list(dict.fromkeys([*report.final.notes, *report.notes]))
        executed_on, count = report.final.executed_on, len(setup.samples)
        self.findings.attrs = {"executed_on": executed_on, "samples": count, "notes": notes}
        self.code = report.code
        if self.code and not report.final.is_right:
            self.code = f"# Not verified: {_why_unverified(report.final)}.\n{self.code}"
        self.summary = self._summary()

    def __repr__(self) -> str:
        lines = [self.summary]
        for number, row in enumerate(self.findings.to_dict("records"), 1):
            lines.append(f"{number}. {row['step']}: {row['kind']}{_place_text(row)}")
            if row["source"]:
                lines.append(f"   {os.path.basename(row['source'])}")  # noqa: PTH119
            lines.append(f"   {row['detail']}")
            lines.append(f"   {'Verified' if row['verified'] else 'Not verified'}: {row['advice']}")
        return "\n".join([*lines, *self.findings.attrs["notes"]])

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        return self.view._repr_mimebundle_(**kwargs)

    @property
    def view(self) -> TroubleshootView:
        """The widget that a notebook shows, which works as a GraphView of the export."""
        from .._views.troubleshoot.view import TroubleshootView

        if self._view is None or self._view.comm is None:
            self._view = TroubleshootView(self)
        return self._view

    def to_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the display as one file that works offline, and return its path."""
        if self._view is not None and self._view.comm is not None:
            return self._view.to_html(path)
        with closing(self.view) as view:
            return view.to_html(path)

    @cached_property
    def program(self) -> Any:
        """The working `ExecutorchProgramManager`, or None if none was verified.

        It is built in this process on first use, which also imports any kernels that it needs.

        Raises:
            RuntimeError: If the model has changed since, and its program is no longer right.
        """
        if not self._report.final.is_right:
            return None
        names = self._run_steps(self._report.steps_code)
        if digest_of(names["program"]) != self._report.final.digest:
            # Some compilers give other bytes each time.
            subject = Subject(names["exported"], names["samples"], self._report.expected)
            if not check_finished(subject, names["program"], Extent(), math.inf).is_right:
                raise RuntimeError(
                    "The model has changed since troubleshoot ran, so its program is not the one "
                    "that was verified. Call troubleshoot again."
                )
        return names["program"]

    @cached_property
    def minimal(self) -> ExportedProgram | None:
        """The smallest float program found that fails as the first finding does, in this pipeline.

        It is the whole export if no smaller part fails. It is None if nothing failed, or if the
        fault is in export, since a program is past that step.
        """
        report = self._report
        if not report.problems or report.problems[0].failure.step == "export":
            return None
        if report.problems[0].kind == "export_differs":
            return None
        if report.minimal:
            return torch.export.load(io.BytesIO(report.minimal[0]))
        return self._run_steps([Recipe(self._setup).export_code()])["exported"]  # type: ignore[no-any-return]

    def save_repro(self, path: str | os.PathLike[str], *, include_data: bool = False) -> Path:
        """Write a script that fails as the first finding does, for a bug report.

        The script does not import this package, and states the versions. It is run before it is
        written, to check that it fails in the same way. Its weights and inputs are random. It holds
        the source of your own partitioner, quantizer or function, and of a module that fails to
        export.

        Args:
            include_data: Whether to put in the failing part's real weights and inputs, if random
                ones do not fail.

        Raises:
            ValueError: If nothing failed, or no script fails in the same way. Nothing is written.
        """
        from .repro.script import save_repro

        if not self._report.problems:
            raise ValueError("Nothing failed, so there is nothing to reproduce.")
        setup = self._setup
        if (minimal := self.minimal) is not None:
            part = self._report.minimal
            samples = list(map(Sample, part[1])) if part else setup.samples
            setup = replace(setup, model=minimal, samples=samples, dynamic_shapes=None)
        return save_repro(Path(path), setup, self._report.problems[0], include_data=include_data)

    def _run_steps(self, steps: list[str]) -> dict[str, Any]:
        """Run steps here. All after export work on a copy, since passes may write to weights."""
        samples = [map_tensors(with_its_strides, sample) for sample in self._setup.samples]
        names = replace(self._setup, samples=samples).namespace()
        with generators_restored(), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            run_code(steps[0], names)
            names["exported"] = names["ep"]
            if steps[1:]:
                names["ep"] = copy.deepcopy(names["ep"])
            for step in steps[1:]:
                run_code(step, names)
        return names

    def _summary(self) -> str:
        report, count = self._report, len(self._setup.samples)
        samples = {1: "the sample", 2: "both samples"}.get(count, f"all {count} samples")
        where = "on a simulator" if report.final.executed_on == "simulator" else "in the runtime"
        if self.ok:
            return f"Every step works, and the outputs are right {where} on {samples}."
        if not report.problems:
            return (
                f"Not checked from the {self.stopped_at} step on. The steps before it work, but "
                "the outputs are not known to be right."
                if self.stopped_at != STEPS[0]
                else "Not checked: the search ended before the first result. See the note."
            )
        first, *others = self.findings.to_dict("records")
        text = f"The {first['step']} step fails{_place_text(first)}"
        if first["step"] == "compare":
            text = f"The outputs are wrong{_place_text(first)}"
        if others:
            text += f", with {len(others)} more finding{'s' if others[1:] else ''}"
        if report.final.is_right:
            return f"{text}. With the fixes, the outputs are right {where} on {samples}."
        if report.with_fixes and report.final.digest and not report.final.failures:
            return f"{text}. With the fixes it finishes, but {_why_unverified(report.final)}."
        return f"{text}. No working program was found."


def report_of(result: Troubleshooting) -> Report:
    """Return the internal report of a result."""
    return result._report  # noqa: SLF001  The public members of Troubleshooting are API.


def source_text(source: Source | None) -> str | None:
    """Return a line of source as `file:line`."""
    return f"{source.file}:{source.line}" if source else None


def _place_text(row: Any) -> str:
    names = [name for name in (row["module"], row["node"]) if name]
    return f" at {names[0]}" + "".join(f" ({name})" for name in names[1:]) if names else ""


def _why_unverified(outcome: Outcome) -> str:
    if outcome.failures:
        return f"the {outcome.failures[0].step} step still fails"
    return f"the {next(iter(outcome.unchecked), 'compare')} step could not be checked here"


def _row(problem: Problem, report: Report) -> dict[str, Any]:
    nodes = list(problem.nodes) or _nodes_at(problem, report.graph)
    advice = " ".join(dict.fromkeys(fix.advice for fix in problem.fixes)) or problem.advice
    return {
        "step": problem.failure.step,
        "kind": problem.kind,
        "node": next(iter(nodes), None),
        "module": problem.place.module,
        "source": source_text(problem.place.source),
        "detail": problem.detail,
        "advice": advice,
        "verified": bool(problem.fixes) and report.final.is_right,
        "nodes": nodes,
    }


def _nodes_at(problem: Problem, graph: Graph | None) -> list[str]:
    """Return the ops of a place that has no op of its own, as that of a failed export."""
    place = problem.place
    if graph is None or place.module is None:
        return []
    if place.origin in graph:
        return [place.origin]  # type: ignore[list-item]
    ops = [node for node in graph if node.kind == "op" and node.module == place.module]
    on_line = [op for op in ops if op.source and place.source and op.source[:2] == place.source[:2]]
    found = on_line or (ops if place.module else [])
    return [op.id for op in sorted(found, key=lambda op: -len(op.inputs))]


def _steps_table(setup: Setup, report: Report) -> pd.DataFrame:
    def status(outcome: Outcome, step: str) -> str:
        if step == "quantize" and setup.quantizer is None:
            return "not asked for"
        if any(failure.step == step for failure in outcome.failures):
            return "failed"
        if step in outcome.seconds:
            return "passed"
        return "not checked" if step in outcome.unchecked else "not reached"

    fixed = report.with_fixes
    return pd.DataFrame(
        {
            "step": STEPS,
            "status": [status(report.as_given, step) for step in STEPS],
            "with_fixes": [status(fixed, step) if fixed else None for step in STEPS],
            "seconds": [report.final.seconds.get(step, math.nan) for step in STEPS],
        }
    )
