"""The table of every quantizer's impact."""

from __future__ import annotations

import contextlib
import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from typing import Any, NamedTuple

import pandas as pd
import torch

from .._core.interrupts import may_be_partial
from .._core.tables import NotedFrame
from .._numerics.execution.call_series import CallInputs
from .._numerics.execution.random_state import restored
from .._numerics.metrics.labels import Target
from .._numerics.metrics.logits import Choice
from .._numerics.metrics.scoring import Scores
from .._numerics.metrics.tensor_metrics import ErrorSums, Metric, error_sums
from .._numerics.parallel.run import JobOutcome, check_executor, run_job
from .._numerics.parallel.worker import FeedJob, MeasureItem
from .._numerics.progress import progress
from .._records.arguments import as_pair
from .._stages.program.program import Program, patched
from .finding import Score, regained
from .quantization.explicit_quantizers import ADDED, with_explicit_quantizers
from .quantization.keep_float import QuantizedLayers
from .quantization.quantizers import Quantizer, switched_off
from .trial.cross_method_state import with_reference_state
from .trial.patches import Patches, cached_constants
from .trial.trial import CANDIDATE, Trial

Switch = tuple[Quantizer, ...]  # The quantizers that are off in one try.

_NUMBERS = ["local_sqnr_db", "impact_db", "group_impact_db"]
_NAMES = ["node", "module", "tensor", "scheme", "candidate_node", "group"]

_Part = tuple[ErrorSums | None, Scores | None]  # What one run adds to the SQNR and to the metric.


class _SampleRun(NamedTuple):
    number: int
    inputs: Any
    expected: list[Any]
    target: Target


@may_be_partial()
def sensitivity_table(
    reference: Any,
    candidate: Any,
    inputs: Any = None,
    *,
    metric: str | Metric | None = None,
    labels: Any = None,
    logits: Choice = None,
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
        metric: A `Metric`, or the name of one of `accuracy_table`'s. It adds the columns
            `impact_<name>` and `group_impact_<name>`, and decides the order of the rows. For logits
            the default is `kl_divergence`.
        labels: The right classes, as for `accuracy_table`.
        logits: The output that holds the logits, as for `accuracy_table`.
        max_samples: How many samples to use. They are held in memory.
        executor: Spreads the runs over its workers: any `concurrent.futures.Executor`.
        method: The method to run, in programs that have several.
        trusted: Whether to open .pt2 and ETRecord files, which can run code as they load.

    Returns:
        A row per quantizer, the most damaging first. `node` and `module` are the reference's op
        that is blamed, `tensor` is `activation` or `weight`, and `local_sqnr_db` is what the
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
        options = {"method": method, "metric": metric, "labels": labels, "logits": logits}
        trial, _ = with_reference_state(Trial(*stages, inputs, max_samples, **options))
        trial = with_explicit_quantizers(trial)
        quantized, before = QuantizedLayers(trial), trial.score({})
        # The lossiest go first, so that a partial table has the likeliest culprits.
        causes = sorted(
            quantized.causes,
            key=lambda cause: min(quantized.losses[member].sqnr_db for member in cause.members),
        )
        tries: dict[Switch, None] = {}
        for cause in causes:
            tries |= dict.fromkeys([*((member,) for member in cause.members), cause.members])
        reached, outcome = _score_tries(trial, list(tries), executor)

    def impacts(switch: Switch) -> list[float]:
        after = reached.get(switch, Score())
        gains = [regained(before.sqnr_db, after.sqnr_db)]
        return [*gains, trial.metric.gain(before.metric, after.metric)] if trial.metric else gains

    rows: list[tuple[Any, ...]] = []
    for cause in quantized.causes:
        joint = impacts(cause.members)
        for member in cause.members:
            node = member.node
            source = member.candidate_node.id.removesuffix(ADDED).removesuffix(".dequantize")
            place = (node.id, node.module, member.tensor, member.scheme, source, cause.node.id)
            pairs = itertools.chain(*zip(impacts((member,)), joint, strict=True))
            rows.append((*place, quantized.losses[member].sqnr_db, *pairs))
    rows.sort(key=lambda row: math.inf if math.isnan(row[-1]) else -row[-1])
    numbers = list(_NUMBERS)
    if trial.metric:
        numbers += [trial.metric.column, f"group_{trial.metric.column}"]
    table = NotedFrame(rows, columns=[*_NAMES, *numbers]).astype(dict.fromkeys(numbers, float))
    notes = list(trial.notes)
    if not rows:
        notes.append("The candidate has no quantizer that the reference lacks.")
    table.attrs = {"executed_on": "simulation", "samples": trial.feed.count, "notes": notes}
    table.attrs["caveats"] = trial.feed.simulated()
    tried = sum(len(switch) == 1 for switch in reached)
    outcome.mark(table, f"{tried:,} of {len(rows):,} quantizers were tried, the lossiest first")
    outcome.raise_if_stopped(table)
    return table


def _score_tries(
    trial: Trial, tries: Sequence[Switch], executor: Executor | None
) -> tuple[dict[Switch, Score], JobOutcome]:
    """Return the score of each try that ran on every sample, and how the job ended."""
    reached: dict[Switch, Score] = {}
    parts: list[_Part] = []
    patches = [switched_off(switch) for switch in tries]
    job = _Tries(trial, patches)
    # The calls of one sample go to one worker, since each needs the state that the last has left.
    inputs = (bound[CANDIDATE] for bound in trial.samples)
    runs = map(_SampleRun, itertools.count(), inputs, trial.expected, trial.targets)
    by_sample = itertools.groupby(runs, lambda run: getattr(run.inputs, "series", run.number))
    samples = [list(group) for _, group in by_sample]
    items = itertools.product(range(len(tries)), samples)

    def merge(_: int, sample: list[_Part]) -> None:
        parts.extend(sample)
        if len(parts) == len(trial.samples):
            total, errors = ErrorSums(), [error for error, _ in parts]
            for each in filter(None, errors):
                total.merge(each)
            sqnr_db = total.scores()["sqnr_db"] if all(errors) else -math.inf
            value = trial.metric.merged([s for _, s in parts]) if trial.metric else math.nan
            reached[tries[len(reached)]] = Score(sqnr_db, metric=value)
            parts.clear()
            bar.update()

    with progress("Trying each quantizer", "run", len(tries)) as bar:
        outcome = run_job(job, enumerate(items), merge, executor)
    return reached, outcome


class _Tries(FeedJob):
    """Runs the candidate on one sample, with the patches of one try."""

    def __init__(self, trial: Trial, tries: Sequence[Patches]) -> None:
        super().__init__(trial.feed)
        self._tries, self._metric = tries, trial.metric
        self._program = trial.programs[CANDIDATE]
        self._constants: Patches | None = trial.constants

    def __getstate__(self) -> dict[str, Any]:
        # Decoded weights are as large as float ones, and quicker to make again than to send.
        return super().__getstate__() | {"_constants": None}

    @contextlib.contextmanager
    def start(self) -> Iterator[MeasureItem]:
        constants = self._constants
        if constants is None:
            constants = self._constants = cached_constants(self._program)

        @functools.lru_cache(1)
        def program(number: int) -> Program:
            return patched(self._program, {**constants, **self._tries[number]})

        def measure(_: int, item: tuple[int, list[_SampleRun]]) -> list[_Part]:
            number, runs = item
            parts = []
            for index, inputs, expected, target in runs:
                execution = self.feed.execution(CANDIDATE, index, inputs, program=program(number))
                outputs = execution.outputs()
                scores = self._metric.scores(expected, outputs, target) if self._metric else None
                parts.append((error_sums([expected], [outputs]), scores))
            if isinstance(inputs, CallInputs):
                inputs.series.forget()
            return parts

        yield measure
