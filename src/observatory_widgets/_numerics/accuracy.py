"""The table of output errors per stage."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable
from typing import Any

import pandas as pd
import torch

from .._core.arguments import as_records
from .._core.noted import NotedFrame
from .._core.record import Record
from .._graph.matching import match
from .feed import Feed
from .held import Held
from .labels import Labels, class_labels, find_logits
from .metrics import HIGHER_IS_BETTER, Metric, takes_label
from .outputs import Runner
from .recorded import with_recorded
from .samples import Sample
from .scoreboard import Scoreboard, Scores
from .scoring import read_metrics, score_outputs


def accuracy_table(
    records: Any,
    inputs: Any = None,
    *,
    labels: Any = None,
    metrics: Metric | Iterable[Metric] | None = None,
    logits: int | str | None = None,
    per_output: bool = False,
    per_sample: bool = False,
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
        method: The method to run, in programs that have several.
        trusted: Whether to open .pt2 and ETRecord files, which can run code as they load.

    Returns:
        A row per stage, indexed by name, with `sqnr_db`, `psnr_db`, `cosine`, `mse`,
        `max_abs_err`, `worst_sample`, `executed_on` and `note`. Logits add `top1_agreement`, and
        with labels `top1` and `top5`, or `masked_token_accuracy`. With several samples each metric
        also has `_min`, `_max` and `_worst_sample` columns.

    Raises:
        ValueError: If a sample or label does not fit, or the stages' outputs differ in shape.
        RuntimeError: If a stage fails, or the runtime crashes or lacks what a program needs.
    """
    stages = as_records(with_recorded(records), method=method, trusted=trusted)
    feed, own = Feed(stages, inputs, outputs_only=True), read_metrics(metrics)
    stream = None if labels is None else Labels(labels)
    if inputs is None and labels is None and (held := stages[0]._held) and held.labels is not None:
        stream = Labels(held.labels, spare=held.truncated)
    return _measure(feed, stream, own, logits, per_output, per_sample, None)


def measure_stages(
    stages: list[Record], held: Held, most: int | None, logits: Any, *, labelled: bool
) -> pd.DataFrame:
    """The table for an Observatory's samples, on which the reference runs only once."""
    feed = Feed(as_records(stages), held.samples[:most], outputs_only=True)
    spare = held.truncated or most is not None
    stream = Labels(held.labels, spare=spare) if labelled and held.labels is not None else None
    # Only a model's first stage is asked again, and outlives the id that its outputs are under.
    memo = held.outputs if stages[0]._held is held and stages[0].reference is None else None
    return _measure(feed, stream, [], logits, False, False, memo, held.latest)


def _measure(
    feed: Feed,
    stream: Labels | None,
    own: list[Metric],
    logits: Any,
    per_output: bool,
    per_sample: bool,
    memo: dict[tuple[int, int], Any] | None,
    latest: dict[str, dict[int, list[Any]]] | None = None,
) -> pd.DataFrame:
    # A first stage is run twice on purpose, to show its noise.
    latest = None if feed.records[0].graph is feed.records[-1].graph else latest
    runners = [Runner(feed, stage, latest if stage else None) for stage in range(len(feed.records))]
    directions = HIGHER_IS_BETTER | {metric.name: metric.higher_is_better for metric in own}
    boards: list[dict[tuple[Any, ...], Scoreboard]] = [{} for _ in runners]

    with_labels = 0
    with feed.open("Comparing outputs") as samples, contextlib.ExitStack() as running:
        for runner in runners:
            running.enter_context(runner)
        for index, sample, bound in samples:
            known = {} if memo is None else memo
            if (run := (id(feed.records[0].graph), index)) not in known:
                known[run] = runners[0].run(index, bound[0])
            reference = known[run]
            labelled = stream is not None or sample.label is not None
            likely, *others = find_logits(reference, logits, labelled=labelled) or [None]
            classes, label = _answer(index, sample, stream, reference.get(likely), own)
            with_labels += labelled
            for stage, runner in enumerate(runners):
                where = feed.where(stage, index)
                outputs = runner.run(index, bound[stage], reference) if stage else reference
                scored = score_outputs(
                    reference,
                    outputs,
                    logits=likely,
                    classes=classes,
                    label=label,
                    metrics=own,
                    where=where,
                )
                for output, scores in _by_row(scored, per_output).items():
                    key = (*output, index) if per_sample else output
                    boards[stage].setdefault(key, Scoreboard(directions)).add(index, scores)
    if stream:
        stream.finish(feed.count)

    caveats = []
    if others:
        caveats.append(f"classes are read from output {likely!r}; pick another with logits=")
    if 0 < with_labels < feed.count:
        caveats.append(f"only {with_labels} of {feed.count} samples have a label")
    rows = {}
    for stage, runner in enumerate(runners):
        remarks = [*feed.remarks(stage), *runner.remarks, *_kinship(feed, stage), *caveats]
        for key, board in boards[stage].items():
            row = _row(board, runner, remarks, spread=feed.count > 1 and not per_sample)
            rows[(feed.records[stage].name, *key)] = row
    table = _frame(rows, ["stage", *["output"] * per_output, *["sample"] * per_sample])
    table.attrs = {"samples": feed.count, "notes": feed.notes()}
    return table


def _answer(
    index: int, sample: Sample, stream: Labels | None, logits: Any, metrics: list[Metric]
) -> tuple[torch.Tensor | None, Any]:
    """Return the right classes for the logits, and the label as given."""
    label = stream.take(index, logits) if stream else sample.label
    if label is None:
        return None, None
    # A label that is no class may still be what one of the user's metrics wants.
    optional = any(map(takes_label, metrics))
    if logits is None and not optional:
        raise ValueError(
            f"Sample {index} has a label, but no output is shaped like logits: "
            "(batch, classes) or (batch, tokens, classes). Leave the labels out."
        )
    try:
        return None if logits is None else class_labels(label, logits, index), label
    except (TypeError, ValueError):
        if optional:
            return None, label
        raise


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


def _row(board: Scoreboard, runner: Runner, remarks: list[str], *, spread: bool) -> dict[str, Any]:
    return {
        **board.total.values(),
        "worst_sample": board.worst_sample("sqnr_db"),
        "executed_on": runner.executed_on,
        "note": "; ".join(filter(None, [board.total.tally.remark(), *remarks])),
        **(board.spread() if spread else {}),
    }


def _frame(rows: dict[tuple[Any, ...], dict[str, Any]], levels: list[str]) -> pd.DataFrame:
    index = pd.MultiIndex.from_tuples(list(rows), names=levels)
    columns = max(rows.values(), key=len)  # Only the logits' row has the classification scores.
    table = NotedFrame(list(rows.values()), index if len(levels) > 1 else index.get_level_values(0))
    table = table[list(dict.fromkeys([*columns, *table.columns]))]
    return table.astype({name: "Int64" for name in table if str(name).endswith("worst_sample")})
