"""The table of output errors per stage."""

from __future__ import annotations

from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Any

import pandas as pd

from .._core.arguments import as_records
from .._core.interrupts import all_or_nothing
from .._core.noted import NotedFrame
from .._core.record import Record
from .._graph.matching import match
from .comparison import Compared, Comparison
from .feed import Feed
from .held import Held
from .labels import Labels
from .metrics import HIGHER_IS_BETTER, Metric
from .parallel.run import check_executor, run_job
from .questions import questions
from .recorded import Recorded, with_recorded
from .scoreboard import Scoreboard, Scores
from .scoring import read_metrics


def accuracy_table(
    records: Any,
    inputs: Any = None,
    *,
    labels: Any = None,
    metrics: Metric | Iterable[Metric] | None = None,
    logits: int | str | None = None,
    per_output: bool = False,
    per_sample: bool = False,
    executor: Executor | None = None,
    method: str | None = None,
    trusted: bool = False,
) -> pd.DataFrame:
    """Compare each stage's outputs with the first stage's.

    Args:
        records: A list of stages, or a dict of them by name. A finished program or a .pte file
            runs in the ExecuTorch runtime. Outputs from a device are a stage too: see `Recorded`.
        inputs: One sample or an iterable of them, which is read once. Defaults to the first
            stage's example inputs.
        labels: The right classes: an entry for each sample, or for each row of every batch.
        metrics: Measures of your own, to add to the built-in ones.
        logits: The position or name of the output to classify by, where several could be it.
        per_output: Give each output a row.
        per_sample: Give each sample a row.
        executor: Spreads the samples over its workers: any `concurrent.futures.Executor`.
        method: The method to run, in programs that have several.
        trusted: Whether to open .pt2 and ETRecord files, which can run code as they load.

    Returns:
        A row per stage, indexed by name, with `sqnr_db`, `psnr_db`, `cosine`, `mse`,
        `max_abs_err`, `worst_sample`, `executed_on` and `note`. Logits add `top1_agreement`, and
        with labels `top1` and `top5`, or `masked_token_accuracy`. With several samples each metric
        also has `_min`, `_max` and `_worst_sample` columns. After an interrupt, or if the executor
        fails, it covers the samples so far and `attrs["partial"]` is true.

    Raises:
        ValueError: If a sample or label does not fit, or the stages' outputs differ in shape.
        RuntimeError: If a stage fails, or the runtime crashes or lacks what a program needs.
    """
    check_executor(executor)
    stages = as_records(with_recorded(records), method=method, trusted=trusted)
    feed, own = Feed(stages, inputs, outputs_only=True), read_metrics(metrics)
    stream = None if labels is None else Labels(labels)
    if inputs is None and labels is None and (held := stages[0]._held) and held.labels is not None:
        stream = Labels(held.labels, spare=held.truncated)
    return _measure(Comparison(feed, own, logits), stream, per_output, per_sample, executor)


def measure_stages(
    stages: list[Record], held: Held, most: int | None, logits: Any, *, labelled: bool
) -> pd.DataFrame:
    """The table for an Observatory's samples, on which the reference runs only once."""
    feed = Feed(as_records(stages), held.samples[:most], outputs_only=True)
    spare = held.truncated or most is not None
    stream = Labels(held.labels, spare=spare) if labelled and held.labels is not None else None
    # Only a model's first stage is asked again, and outlives the id that its outputs are under.
    memo = held.outputs if stages[0]._held is held and stages[0].reference is None else None
    with all_or_nothing():
        return _measure(Comparison(feed, [], logits, memo, held.latest), stream, False, False, None)


def _measure(
    job: Comparison,
    stream: Labels | None,
    per_output: bool,
    per_sample: bool,
    executor: Executor | None,
) -> pd.DataFrame:
    feed, totals = job.feed, _Totals(job, per_output, per_sample)
    with feed.open("Comparing outputs") as samples:
        asked = questions(job, samples, stream, ahead=executor is not None)
        outcome = run_job(job, asked, totals.add, executor)
    feed.count = outcome.done
    if not outcome.stopped:
        for record in feed.records:
            if isinstance(record, Recorded):
                record._check_count(feed.count)
        if stream:
            stream.finish(feed.count)

    caveats = [f"partial: stopped after sample {feed.count - 1}"] * bool(outcome.stopped)
    if totals.logits[1:]:
        likely = totals.logits[0]
        caveats.append(f"classes are read from output {likely!r}; pick another with logits=")
    if 0 < totals.labelled < feed.count:
        caveats.append(f"only {totals.labelled} of {feed.count} samples have a label")
    rows = {}
    for stage, boards in enumerate(totals.boards):
        remarks = [*feed.remarks(stage), *totals.remarks[stage], *_kinship(feed, stage), *caveats]
        for key, board in boards.items():
            spread = feed.count > 1 and not per_sample
            row = _row(board, totals.executed_on[stage], remarks, spread=spread)
            rows[(feed.records[stage].name, *key)] = row
    table = _frame(rows, ["stage", *["output"] * per_output, *["sample"] * per_sample])
    table.attrs = {"samples": feed.count, "notes": feed.notes()}
    outcome.mark(table)
    return table


class _Totals:
    """What all samples so far gave. The lists have an entry for each stage."""

    def __init__(self, job: Comparison, per_output: bool, per_sample: bool) -> None:
        self._per_output, self._per_sample = per_output, per_sample
        self._directions = HIGHER_IS_BETTER | {m.name: m.higher_is_better for m in job.metrics}
        self.boards: list[dict[tuple[Any, ...], Scoreboard]] = [{} for _ in job.feed.records]
        self.remarks: list[dict[str, None]] = [{} for _ in job.feed.records]
        self.executed_on: list[str] = []
        self.logits: list[Any] = []
        self.labelled = 0

    def add(self, index: int, part: Compared) -> None:
        self.executed_on, self.logits = [place for place, _ in part.ran], part.logits
        self.labelled += part.labelled
        for stage, scored in enumerate(part.scores):
            self.remarks[stage] |= dict.fromkeys(part.ran[stage][1])
            for output, scores in _by_row(scored, self._per_output).items():
                key = (*output, index) if self._per_sample else output
                self.boards[stage].setdefault(key, Scoreboard(self._directions)).add(index, scores)


def _by_row(scored: dict[Any, Scores], per_output: bool) -> dict[tuple[Any, ...], Scores]:
    if per_output:
        return {(output,): scores for output, scores in scored.items()}
    total = Scores()
    for scores in scored.values():
        total.merge(scores)
    return {(): total}


def _kinship(feed: Feed, stage: int) -> list[str]:
    reference, record = feed.records[0], feed.records[stage]
    if _model_of(reference) is not _model_of(record) and reference.data and record.data:
        return [f"was collected as another model than {reference.name!r}"]
    # A file or a recording says too little about its model to tell.
    comparable = stage and reference._program and record._program
    # An Observatory has settled that when it chose the reference.
    if not comparable or reference._held or match(reference.graph, record.graph).related:
        return []
    return [f"looks like a model unrelated to {reference.name!r}"]


def _model_of(record: Record) -> object:
    """What an Observatory's records of one model have in common, even once they are copied."""
    while record.reference:
        record = record.reference
    return record.data


def _row(
    board: Scoreboard, executed_on: str, remarks: list[str], *, spread: bool
) -> dict[str, Any]:
    return {
        **board.total.values(),
        "worst_sample": board.worst_sample("sqnr_db"),
        "executed_on": executed_on,
        "note": "; ".join(filter(None, [board.total.tally.remark(), *remarks])),
        **(board.spread() if spread else {}),
    }


def _frame(rows: dict[tuple[Any, ...], dict[str, Any]], levels: list[str]) -> pd.DataFrame:
    index = pd.MultiIndex.from_tuples(list(rows), names=levels)
    columns = max(rows.values(), key=len)  # Only the logits' row has the classification scores.
    table = NotedFrame(list(rows.values()), index if len(levels) > 1 else index.get_level_values(0))
    table = table[list(dict.fromkeys([*columns, *table.columns]))]
    return table.astype({name: "Int64" for name in table if str(name).endswith("worst_sample")})
