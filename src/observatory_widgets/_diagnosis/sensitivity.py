"""The table of every quantizer's impact."""

from __future__ import annotations

import contextlib
import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from typing import Any

import pandas as pd
import torch

from .._core.arguments import as_pair
from .._core.interrupts import may_be_partial
from .._core.noted import NotedFrame
from .._numerics.feed import Feed, progress
from .._numerics.metrics import Error, is_float
from .._numerics.parallel.job import FeedJob, Measure
from .._numerics.parallel.run import Outcome, check_executor, run_job
from .._numerics.randomness import restored
from .._numerics.series import Call
from .._stages.program import patched
from .handover import handed_over
from .keeping import Keeper
from .patches import Patches, constants
from .quantizers import Quantizer, switched_off
from .trial import CANDIDATE, Trial, regained

Switch = tuple[Quantizer, ...]  # The quantizers that are off in one try.

_NUMBERS = ["local_sqnr_db", "impact_db", "group_impact_db"]
_COLUMNS = ["node", "module", "tensor", "scheme", "candidate_node", "group", *_NUMBERS]


@may_be_partial()
def sensitivity_table(
    reference: Any,
    candidate: Any,
    inputs: Any = None,
    *,
    max_samples: int = 32,
    executor: Executor | None = None,
    method: str | None = None,
    trusted: bool = False,
) -> pd.DataFrame:
    """Switch off each quantizer in turn, and measure the output SQNR that is regained.

    This runs the candidate once for every quantizer. `diagnose` finds the worst in far fewer runs.

    Args:
        reference: The stage that is taken to be right.
        candidate: The quantized stage.
        inputs: One sample or an iterable of them. Defaults to the reference's example inputs.
        max_samples: How many samples to use. They are held in memory.
        executor: Spreads the runs over its workers: any `concurrent.futures.Executor`.
        method: The method to run, in programs that have several.
        trusted: Whether to open .pt2 and ETRecord files, which can run code as they load.

    Returns:
        A row per quantizer, the most damaging first. `node` and `module` are the reference's op
        that is charged, `tensor` is `activation` or `weight`, and `local_sqnr_db` is what the
        quantizer alone does to the float values there. `impact_db` is regained by switching off
        only this one. Quantizers that share a scale or an outlier hide each other, so they have
        one `group`, named for the op that is blamed, and `group_impact_db` is for all of them.

    Raises:
        KeyboardInterrupt: After an interrupt. Its `partial` is None, or the table with an impact
            for each quantizer that was tried on every sample. The `RuntimeError` of an executor
            that fails has `partial` too.
    """
    check_executor(executor)
    with torch.no_grad(), restored():
        stages = as_pair(reference, candidate, method=method, trusted=trusted)
        trial, _ = handed_over(Trial(*stages, inputs, max_samples, method=method))
        keeper, before = Keeper(trial), trial.sqnr({})
        # The lossiest go first, so that a partial table has the likeliest culprits.
        causes = sorted(
            keeper.causes, key=lambda cause: min(keeper.losses[q].sqnr_db for q in cause.members)
        )
        tries = dict.fromkeys(
            switch for c in causes for switch in (*((q,) for q in c.members), tuple(c.members))
        )
        reached, outcome = _try(trial, list(tries), executor)

    rows = []
    for cause in keeper.causes:
        joint = regained(before, reached.get(tuple(cause.members), math.nan))
        for q in cause.members:
            place = (q.node.id, q.node.module, q.tensor, q.scheme, q.held_by.id)
            impact = regained(before, reached.get((q,), math.nan))
            rows.append((*place, cause.node.id, keeper.losses[q].sqnr_db, impact, joint))
    rows.sort(key=lambda row: math.inf if math.isnan(row[-1]) else -row[-1])
    table = NotedFrame(rows, columns=_COLUMNS).astype(dict.fromkeys(_NUMBERS, float))
    notes = trial.notes + ["The candidate has no quantizer that the reference lacks."] * (not rows)
    table.attrs = {"executed_on": "simulation", "samples": trial.feed.count, "notes": notes}
    tried = sum(len(switch) == 1 for switch in reached)
    outcome.mark(table, f"{tried:,} of {len(rows):,} quantizers were tried, the lossiest first")
    outcome.raise_if_stopped(table)
    return table


def _try(
    trial: Trial, tries: Sequence[Switch], executor: Executor | None
) -> tuple[dict[Switch, float], Outcome]:
    """The output SQNR of each try that ran on every sample."""
    reached: dict[Switch, float] = {}
    errors: list[Error | None] = []
    job = _Tries(trial.feed, [switched_off(switch) for switch in tries], trial.constants)
    # The calls of one sample go to one worker, since each needs the state that the last has left.
    runs = zip(itertools.count(), (bound[CANDIDATE] for bound in trial.samples), trial.expected)
    samples = [list(g) for _, g in itertools.groupby(runs, lambda r: getattr(r[1], "series", r[0]))]
    items = itertools.product(range(len(tries)), samples)

    def merge(_: int, error: Error | None) -> None:
        errors.append(error)
        if len(errors) == len(samples):
            total = Error()
            for each in filter(None, errors):
                total.merge(each)
            reached[tries[len(reached)]] = total.scores()["sqnr_db"] if all(errors) else -math.inf
            errors.clear()
            bar.update()

    with progress("Trying each quantizer", "run", len(tries)) as bar:
        outcome = run_job(job, enumerate(items), merge, executor)
    return reached, outcome


class _Tries(FeedJob):
    """Runs the candidate on one sample, with the patches of one try."""

    def __init__(self, feed: Feed, tries: list[Patches], quicker: Patches) -> None:
        super().__init__(feed)
        self._tries = tries
        self._quicker: Patches | None = quicker

    def __getstate__(self) -> dict[str, Any]:
        # Decoded weights are as large as float ones, and quicker to make again than to send.
        return super().__getstate__() | {"_quicker": None}

    @contextlib.contextmanager
    def start(self) -> Iterator[Measure]:
        feed, whole = self.feed, self.feed.programs[CANDIDATE]
        quicker = self._quicker = constants(whole) if self._quicker is None else self._quicker
        program = functools.lru_cache(1)(lambda n: patched(whole, {**quicker, **self._tries[n]}))

        def measure(_: int, item: tuple[int, list[tuple[int, Any, list[Any]]]]) -> Error | None:
            (number, runs), total = item, Error()
            for index, inputs, expected in runs:
                run = feed.execution(CANDIDATE, index, inputs, program=program(number))
                if (error := _error(expected, run.outputs())) is None:
                    return None
                total.merge(error)
            if isinstance(inputs, Call):
                inputs.series.forget()
            return total

        yield measure


def _error(expected: list[Any], outputs: list[Any]) -> Error | None:
    """Over all float outputs, or None if they do not fit."""
    if len(expected) != len(outputs):
        return None
    error = Error()
    for one, other in zip(expected, outputs, strict=True):
        if is_float(one):
            if not is_float(other) or one.shape != other.shape:
                return None
            error.add(one, other)
    return error
