"""Measures a finished program: its size and partitions, and its accuracy and latency."""

from __future__ import annotations

import gc
from typing import Any

from .._numerics.execution.call_series import measured_calls
from .._numerics.execution.interpreter import CannotLoadError
from .._numerics.runners.runtime import RuntimeRunner
from .._numerics.samples.feed import Feed
from .._stages.reader import read_stage
from .candidate import Built
from .scorer import Scorer

_WORTH_COLLECTING = 10_000_000  # Bytes. A collection takes about half a second.


def measure_program(program: Any, scorer: Scorer) -> Built:
    """Measure what this machine can. Raise a StageError if the program does not run."""
    stage = read_stage(program, name="candidate")
    size, partitions = len(program.buffer), sum(bool(node.backend) for node in stage.graph)
    feed = Feed([stage], scorer.samples)
    with RuntimeRunner(feed, 0) as runner, feed.open("Running") as stream:
        calls = [
            (index, inputs) for index, _, bound in stream for inputs in measured_calls(bound[0])
        ]
        try:
            runner.require_kernels()
            accuracy = scorer.score([runner.outputs(*call) for call in calls])
        except CannotLoadError as error:
            return Built(size, partitions, note=runner.location.note or error.reason)
        location = runner.location
        if location.executed_on != "runtime":
            return Built(
                size, partitions, accuracy, executed_on=location.executed_on, note=location.note
            )
        return Built(size, partitions, accuracy, 1000 * runner.latency(calls[0][1]), "runtime")


def free_graphs(model: Any) -> None:
    """Free the earlier candidates of a large model. FX graphs are cycles that hold weights."""
    if sum(weight.nbytes for weight in model.parameters()) > _WORTH_COLLECTING:
        gc.collect()
