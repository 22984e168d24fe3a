"""What `repair` returns."""

from __future__ import annotations

import math
import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from .._core.numerals import size_text
from .._core.saved_output import SavedWithPicture
from .._core.tables import NotedFrame
from .._diagnosis.trial.trial import without_side_effects
from .candidate import Candidate
from .goal import Miss
from .pool import CandidatePool

if TYPE_CHECKING:
    from .._views.repair.view import RepairView


class Repair(SavedWithPicture):
    """The best build that `repair` found. In a notebook it plots the candidates.

    Attributes:
        model: The converted module, or for a config a copy of the module after `quantize_`.
        program: Its `ExecutorchProgramManager`, or None if there is no way to lower it.
        quantizer: The quantizer that gives `model` with `calibration`. None for a config.
        config: An `FqnToConfig` for `quantize_(model, config, filter_fn=None)`, or None.
        candidates: A row for each build that was tried, with `change`, `sqnr_db`, `worst_db`, the
            metric, `size_bytes`, `latency_ms`, `float_share`, `float_islands`, `partitions`,
            `executed_on`, `misses`, `excluded` and `chosen`. A row that was not built has an
            estimated size. `excluded` says why a row is only listed.
        calibration: The samples that `model` was calibrated on, which leave out the held-out ones.
        steps: The changes that led to `model`, with `change`, `sqnr_db`, `float_share` and
            `size_bytes`, which counts the weights. Its SQNR is simulated. The last row is `model`.
        sqnr_db: The SQNR of the model's outputs, in the runtime if it ran there.
        float_share: The share of its multiplies that are in float.
        reached: Whether every output meets the target, and the build is within every limit.
        code: Lines that make the same model from your `ep_float`, `quantizer` and `calibration`,
            or from your `model` and `config`.
        summary: The verdict in a sentence or two.
    """

    _view: RepairView | None = None

    def __init__(
        self, pool: CandidatePool, chosen: Candidate, notes: Sequence[str], keep: object
    ) -> None:
        self._pool, self._notes, self._keep = pool, notes, keep
        self.target_sqnr_db = pool.goal.target_sqnr_db
        self.max_float_share = pool.goal.allowed_float_share(pool.given)
        self._select(chosen)

    def __repr__(self) -> str:
        lines = [self.summary]
        for index, candidate in enumerate(self._pool.candidates):
            mark = ">" if candidate is self._chosen else " "
            lines.append(f"{mark}{index:2} {self._figures(candidate)}: {full_name(candidate)}")
        return "\n".join([*lines, *self.candidates.attrs["notes"]])

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        return self.view._repr_mimebundle_(**kwargs)

    @property
    def view(self) -> RepairView:
        """The widget that a notebook shows. Picking a candidate there changes this result."""
        from .._views.repair.view import RepairView

        if self._view is None or self._view.comm is None:
            self._view = RepairView(self)
        return self._view

    def to_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the display as one file that works offline, and return its path."""
        if self._view is not None and self._view.comm is not None:
            return self._view.to_html(path)
        with closing(self.view) as view:
            return view.to_html(path)

    def pick(self, index: int) -> Repair:
        """Make another row of `candidates` the result, and return the result.

        The candidate is built and measured in the runtime. Every attribute then describes it.
        """
        candidates = self._pool.candidates
        if index not in range(len(candidates)):
            raise ValueError(
                f"There is no candidate {index!r}. Pick from 0 to {len(candidates) - 1}."
            )
        if candidates[index].error:
            raise ValueError(f"Candidate {index} does not build: {candidates[index].error}")
        self._select(candidates[index])
        if self._view is not None and self._view.comm is not None:
            self._view.refresh()
        return self

    def _select(self, chosen: Candidate) -> None:
        pool = self._pool
        with without_side_effects():
            self.model, self.program = pool.artifacts(chosen)
        self._chosen, setting = chosen, pool.flow.setting(chosen.plan)
        is_quantizer = hasattr(setting, "annotate")
        self.quantizer: Any = setting if is_quantizer else None
        self.config: Any = None if is_quantizer else setting
        self.code = pool.flow.code(chosen.plan)
        self.sqnr_db, self.float_share = chosen.accuracy.sqnr_db, chosen.simulated.float_share
        misses = pool.misses(chosen) + pool.goal.final_misses(chosen, pool.given)
        self.calibration = pool.flow.calibration
        self.reached = not misses
        self.summary = self._summary(misses)
        self.candidates: pd.DataFrame = NotedFrame(list(map(self._row, pool.candidates)))
        self.steps: pd.DataFrame = NotedFrame(list(map(_step, chosen.lineage)))
        notes = list(dict.fromkeys([*self._notes, *pool.notes, *_build_notes(chosen)]))
        attrs = {"samples": len(pool.flow.scorer.samples), "notes": notes}
        self.steps.attrs = attrs | {"executed_on": "simulation"}
        self.candidates.attrs = attrs | {"executed_on": _executed_on(chosen)}

    def _row(self, candidate: Candidate) -> dict[str, Any]:
        pool, accuracy, built = self._pool, candidate.accuracy, candidate.built
        metric = {pool.goal.metric.name: accuracy.metric} if pool.goal.metric else {}
        return {
            "change": full_name(candidate),
            "sqnr_db": accuracy.sqnr_db,
            "worst_db": accuracy.worst_db,
            **metric,
            "size_bytes": pool.size_of(candidate),
            "latency_ms": built.latency_ms if built else math.nan,
            "float_share": candidate.simulated.float_share,
            "float_islands": candidate.simulated.float_islands,
            "partitions": built.partitions if built else math.nan,
            "executed_on": _executed_on(candidate),
            "misses": "; ".join(miss.text for miss in pool.misses(candidate)),
            "excluded": candidate.excluded.value if candidate.excluded else "",
            "chosen": candidate is self._chosen,
        }

    def _accuracy_text(self, candidate: Candidate) -> str:
        metric, accuracy = self._pool.goal.metric, candidate.accuracy
        text = f"{accuracy.sqnr_db:.1f} dB"
        return f"{metric.name} {accuracy.metric:.3g} and {text}" if metric else text

    def _figures(self, candidate: Candidate) -> str:
        if math.isnan(size := self._pool.size_of(candidate)):
            return "failed"
        return f"{self._accuracy_text(candidate)}, {size_text(size)}"

    def _summary(self, misses: Sequence[Miss]) -> str:
        chosen, given = self._chosen, self._pool.given
        where = {"runtime": "in the runtime", "simulator": "on a simulator"}
        place = where.get(_executed_on(chosen), "in a Python simulation")
        state = (
            f"{self._accuracy_text(chosen)} {place}, at {size_text(self._pool.size_of(chosen))} "
            f"with {self.float_share:.0%} of the multiplies in float"
        )
        if not misses:
            if chosen is given:
                return f"No change is needed: the given setting has {state}."
            return f"Reached the target: from {self._accuracy_text(given)} to {state}."
        text = f"The goal was not reached: {'; '.join(miss.text for miss in misses)}."
        if chosen.simulated.float_share == given.simulated.float_share == 1:
            return f"{text} Give the quantizer a config, as with set_global, and check its ops."
        return f"{text} This build has {state}, and the given one {self._accuracy_text(given)}."


def pool_of(repair: Repair) -> CandidatePool:
    """Return the candidates behind a result."""
    return repair._pool  # noqa: SLF001  The public members of Repair are API.


def full_name(candidate: Candidate) -> str:
    """Return all the changes of a candidate, in words."""
    return " + ".join(each.change for each in candidate.lineage[1:]) or "as given"


def _executed_on(candidate: Candidate) -> str:
    return candidate.built.executed_on if candidate.built else "simulation"


def _step(candidate: Candidate) -> dict[str, Any]:
    simulated = candidate.simulated
    return {
        "change": candidate.change,
        "sqnr_db": simulated.accuracy.sqnr_db,
        "float_share": simulated.float_share,
        "size_bytes": simulated.weight_bytes,
    }


def _build_notes(candidate: Candidate) -> list[str]:
    if candidate.built is None:
        return ["It was simulated in Python and not lowered, so its size is an estimate."]
    if candidate.built.note:
        return [f"{candidate.built.note}."]
    return ["Times are this machine's, for one call."]
