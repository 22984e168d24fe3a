"""Reads what a stage writes into its inputs, such as a cache that the caller holds."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..execution.call_series import CallSeries
from ..execution.interpreter import copied
from ..runners.runtime import RuntimeRunner
from ..samples.feed import Feed


def written_inputs(feed: Feed) -> Iterator[tuple[int, str, Any, Any]]:
    """For each sample and each input that both stages write: its name and both final values."""
    reference, stage = feed.programs
    positions = sorted(reference.written_inputs.keys() & stage.written_inputs.keys())
    if not positions:
        return
    with feed.open("Comparing written inputs") as stream:
        for index, _, bound in stream:
            if not isinstance(bound[0], CallSeries):
                expected = _in_python(feed, 0, index, bound[0])
                found = _in_runtime(feed, index, bound[1]) or _in_python(feed, 1, index, bound[1])
                for position in positions:
                    name = reference.signature.inputs[position].name
                    yield index, name, expected[position], found[position]


def _in_python(feed: Feed, stage: int, index: int, inputs: list[Any]) -> dict[int, Any]:
    program = feed.programs[stage]
    nodes, values = set(program.written_inputs.values()), {}
    for name, value in feed.execution(stage, index, inputs):
        if name in nodes:  # An input that is written in place has its last value after the run.
            values[name] = value if name in program.main.variables else copied(value)
    return {position: values[name] for position, name in program.written_inputs.items()}


def _in_runtime(feed: Feed, index: int, inputs: list[Any]) -> dict[int, Any] | None:
    if feed.records[1].compiled is None:
        return None
    with RuntimeRunner(feed, 1) as runtime:
        if runtime.location.obstacle:
            return None
        positions, values = sorted(feed.programs[1].written_inputs), runtime.written(index, inputs)
    return dict(zip(positions, values, strict=True)) if len(values) == len(positions) else None
