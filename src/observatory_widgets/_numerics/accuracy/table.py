"""The table of output errors per stage."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from typing import Any

import pandas as pd

from ..._core.interrupts import may_be_partial
from ..._core.tables import NotedFrame
from ..._graph.matching.match import match
from ..._records.arguments import as_stages_of_any_method
from ..._stages.stage import Stage
from ..metrics.labels import Labels, check_order
from ..metrics.logits import Choice, Logits
from ..metrics.scoring import BUILT_IN, RowTotals, Scores, read_metrics
from ..metrics.tensor_metrics import Metric
from ..parallel.run import check_executor, run_job
from ..runners.recorded import check_sample_count, with_recorded
from ..samples.feed import Feed, default_samples
from .job import AccuracyJob, SampleResult, work_items

_FEWEST_ECHOES = 4  # Fewer labels may equal their inputs by chance.
_LEAST_REAL_FIRST = ("simulation", "simulator", "runtime", "device")


@may_be_partial()
def accuracy_table(
    records: Any,
    inputs: Any = None,
    *,
    labels: Any = None,
    metrics: Metric | Iterable[Metric] | None = None,
    logits: Choice = None,
    per_output: bool = False,
    per_sample: bool = False,
    per_call: bool = False,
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
        labels: The right classes: an entry for each sample, or for each row of every batch, or for
            each call of `Calls`. They are not shifted: a token's label is the token after it.
        metrics: Measures of your own, to add to the built-in ones.
        logits: The position or name of the output that holds the logits, or a pair of that and the
            class axis. By default names and labels tell, and False says that there are none.
        per_output: Give each output a row.
        per_sample: Give each sample a row.
        per_call: Give each call of `Calls` a row, by its position, to follow the error over time.
        executor: Spreads the samples over its workers: any `concurrent.futures.Executor`.
        method: The method to run, in programs that have several. Of `Calls` that name their
            methods, only its calls are then measured, and by default all are.
        trusted: Whether to open .pt2 and ETRecord files, which can run code as they load.

    Returns:
        A row per stage, indexed by name, with `sqnr_db`, `psnr_db`, `cosine`, `mse`,
        `max_abs_err`, `worst_sample`, `executed_on` and `note`. Logits add `top1_agreement` and
        `kl_divergence`, and with labels `top1` and `top5` or, for tokens, `masked_token_accuracy`
        and `perplexity`. With several samples each metric also has `_min`, `_max` and
        `_worst_sample` columns.

    Raises:
        ValueError: If a sample or label does not fit, or the stages' outputs differ in shape.
        RuntimeError: If a stage fails, or the runtime crashes or lacks what a program needs.
        KeyboardInterrupt: After an interrupt. Its `partial` is the table of the samples so far, or
            None. The `RuntimeError` of an executor that fails has `partial` too.
    """
    check_executor(executor)
    check_order(inputs, labels)
    stages = as_stages_of_any_method(with_recorded(records), method=method, trusted=trusted)
    # An ETRecord stands for all of its stages, so one that cannot be measured does not raise.
    measurable = [stages[0], *(stage for stage in stages[1:] if not stage.why_unmeasurable)]
    feed = Feed(measurable, inputs, outputs_only=True, method=method, every_method=True)
    user_metrics = read_metrics(metrics)
    stream = None if labels is None else Labels(labels)
    cached = default_samples(stages) if inputs is None and labels is None else None
    if cached and cached.labels is not None:
        stream = Labels(cached.labels, spare=cached.truncated)
    is_split = {"output": per_output, "sample": per_sample, "call": per_call}
    levels = [level for level in is_split if is_split[level]]
    return run_comparison(AccuracyJob(feed, user_metrics, logits), stream, levels, executor, stages)


def run_comparison(
    job: AccuracyJob,
    stream: Labels | None,
    levels: list[str],
    executor: Executor | None,
    listed: Sequence[Stage] = (),
) -> pd.DataFrame:
    """Run every sample through the stages, and return a row for each stage and level.

    Args:
        listed: All stages in the order of their rows, if the job leaves some unmeasured.
    """
    feed, totals = job.feed, _TableTotals(job, levels)
    with feed.open("Comparing outputs") as samples:
        items = work_items(job, samples, stream, ahead=executor is not None)
        outcome = run_job(job, items, totals.add, executor)
    feed.count = outcome.done
    if not outcome.stopped:
        for stage in feed.stages:
            if stage.recorded is not None:
                check_sample_count(stage, feed.count)
        if stream:
            stream.finish(feed.count)

    caveats = []
    if outcome.stopped:
        caveats.append(f"partial: stopped after sample {feed.count - 1}")
    if len(totals.logits) > 1:
        logits_key = totals.logits[0].key
        caveats.append(f"classes are read from output {logits_key!r}; pick another with logits=")
    if 0 < totals.labelled < feed.count:
        caveats.append(f"only {totals.labelled} of {feed.count} samples have a label")
    if totals.echoes >= _FEWEST_ECHOES:
        _require_copying(totals.boards[0].values())
    rows = {}
    for stage_index, boards in enumerate(totals.boards):
        remarks = [*feed.remarks(stage_index), *totals.remarks[stage_index]]
        remarks += [*_other_model_remarks(feed, stage_index), *caveats]
        # Workers may differ in their SDKs, and samples in the methods that they call.
        place, *other_places = sorted(totals.places[stage_index], key=_LEAST_REAL_FIRST.index)
        remarks += [f"some samples were executed on {other!r} instead" for other in other_places]
        for key, board in boards.items():
            spread = feed.count > 1 and "sample" not in levels
            row = _make_row(board, place, remarks, spread=spread)
            if "call" in levels:
                row = {"method": ", ".join(totals.methods[key]) or None} | row
            rows[(feed.stages[stage_index].name, *key)] = row
    if len(listed) > len(feed.stages):
        rows = _with_unmeasured(rows, listed)
    table = _build_frame(rows, ["stage", *levels])
    table.attrs = {"samples": feed.count, "notes": feed.notes()}
    if count := sum(board.total.non_finite for board in totals.boards[0].values()):
        table.attrs["notes"].append(
            f"The outputs of {feed.stages[0].name!r} hold {count:,} NaN or infinite values. "
            "Where a stage has the same ones, only its other values are scored."
        )
    outcome.mark(table)
    outcome.raise_if_stopped(table)
    return table


class _TableTotals:
    """The totals over all samples so far. Each list has an entry for each stage."""

    def __init__(self, job: AccuracyJob, levels: list[str]) -> None:
        user_metrics = {metric.name: metric.higher_is_better for metric in job.metrics}
        self._levels, self._directions = levels, BUILT_IN | user_metrics
        self.methods: dict[tuple[Any, ...], dict[str, None]] = defaultdict(dict)
        self.boards: list[dict[tuple[Any, ...], RowTotals]] = [{} for _ in job.feed.stages]
        self.remarks: list[dict[str, None]] = [{} for _ in job.feed.stages]
        self.places: list[set[str]] = [set() for _ in job.feed.stages]
        self.logits: list[Logits] = []
        self.labelled = self.echoes = 0

    def add(self, index: int, part: SampleResult) -> None:
        self.logits = part.logits
        self.labelled += part.labelled
        self.echoes += part.echoes
        for stage, boards in enumerate(self.boards):
            self.places[stage].add(part.ran[stage][0])
            self.remarks[stage] |= dict.fromkeys(part.ran[stage][1])
            rows: dict[tuple[Any, ...], Scores] = defaultdict(Scores)
            for (position, method), scored in part.scores.items():
                for output, scores in scored[stage].items():
                    place = {"output": output, "sample": index, "call": position}
                    key = tuple(place[level] for level in self._levels)
                    rows[key].merge(scores)
                    if method:
                        self.methods[key][method] = None
            for key, scores in rows.items():
                boards.setdefault(key, RowTotals(self._directions)).add(index, scores)


def _with_unmeasured(
    rows: dict[tuple[Any, ...], dict[str, Any]], stages: Sequence[Stage]
) -> dict[tuple[Any, ...], dict[str, Any]]:
    """Give each stage that was not run the reference's rows, with a reason and no numbers."""
    keys = [key[1:] for key in rows if key[0] == stages[0].name]
    all_rows = {}
    for stage in stages:
        for key in keys:
            place = (stage.name, *key)
            all_rows[place] = rows.get(place) or {"note": f"Not measured. {stage.why_unmeasurable}"}
    return all_rows


def _require_copying(boards: Iterable[RowTotals]) -> None:
    """Raise if the model does not predict its own input tokens, which the labels repeat."""
    hits = [board.total.means.get("masked_token_accuracy", (0, 0)) for board in boards]
    if sum(right for right, _ in hits) < sum(count for _, count in hits) / 2:
        raise ValueError(
            "The labels repeat the input tokens, and the model does not predict those. Labels are "
            "not shifted here: give each position the next token, or pass a mapping with "
            "input_ids and labels, which is shifted as transformers does."
        )


def _other_model_remarks(feed: Feed, stage_index: int) -> list[str]:
    """Return a remark if a stage seems to belong to another model than the reference."""
    reference, stage = feed.stages[0], feed.stages[stage_index]
    first, second = reference.observatory, stage.observatory
    if first.model is not None and second.model is not None and first.model is not second.model:
        return [f"was collected as another model than {reference.name!r}"]
    # A file or a recording says too little about its model to tell.
    comparable = stage_index and reference.program and stage.program
    # An Observatory has settled that when it chose the reference.
    if not comparable or first.samples or match(reference.graph, stage.graph).related:
        return []
    return [f"looks like a model unrelated to {reference.name!r}"]


def _make_row(
    sums: RowTotals, executed_on: str, remarks: list[str], *, spread: bool
) -> dict[str, Any]:
    return {
        **sums.total.values(),
        "worst_sample": sums.worst_sample("sqnr_db"),
        "executed_on": executed_on,
        "note": "; ".join(filter(None, [sums.total.remark(), *remarks])),
        **(sums.spread() if spread else {}),
    }


def _build_frame(rows: dict[tuple[Any, ...], dict[str, Any]], levels: list[str]) -> pd.DataFrame:
    index = pd.MultiIndex.from_tuples(list(rows), names=levels)
    columns = max(rows.values(), key=len)  # Only the logits' row has the classification scores.
    table = NotedFrame(list(rows.values()), index if len(levels) > 1 else index.get_level_values(0))
    table = table[list(dict.fromkeys([*columns, *table.columns]))]
    return table.astype({name: "Int64" for name in table if str(name).endswith("worst_sample")})
