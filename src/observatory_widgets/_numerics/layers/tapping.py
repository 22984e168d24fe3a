"""Gets values from inside delegates by lowering a copy that returns them, and checks that copy."""

from __future__ import annotations

from collections import Counter
from contextlib import ExitStack
from typing import Any

import torch
from torch import fx
from torch.export import ExportedProgram
from torch.utils import _pytree as pytree

from ..._graph.dataflow import Dataflow
from ..._graph.model import Graph
from ..._graph.ops import QUANTIZERS, family
from ..._stages.fx.taps import Lower, finished, tapped
from ..._stages.pte.graph import method_graph
from ..._stages.reader import read_stage, stage_for_call
from ..._stages.stage import Stage
from ..execution.call_series import CallInputs
from ..execution.interpreter import StageError, program_of
from ..metrics.comparison_totals import ComparisonTotals
from ..progress import progress
from ..runners.runtime import RuntimeRunner
from ..samples.feed import Feed
from .tap_sites import tap_sites, why_untapped

_AT_BORDERS = (
    "Pass the finished program as the candidate, with no partitioner, for the values at the "
    "delegates' borders."
)


class TappedProgram:
    """The candidate of a feed, lowered with taps and without.

    Args:
        source: What the candidate was read from.
        plain: The finished program without taps, if it is at hand.
        first: The first inputs. If other methods run with them, all are lowered together.
        running: Closes the programs when it ends.

    Attributes:
        location: Where they run.
    """

    def __init__(
        self,
        feed: Feed,
        source: ExportedProgram | fx.GraphModule,
        lower: Lower,
        plain: Stage | None,
        first: Any,
        running: ExitStack,
    ) -> None:
        record, program = feed.records[1], feed.programs[1]
        self._flow = Dataflow(record.graph)
        results = pytree.tree_leaves(program.main.steps[-1].args)
        self._outputs = [getattr(slot, "id", None) for slot in results]

        self._sites = tap_sites(self._flow)
        self._names = [
            name for name in dict.fromkeys(self._sites.values()) if name not in self._outputs
        ]

        together = isinstance(first, CallInputs) and any(call.method for call in first.series.calls)
        others = record.all_methods if together and record.method_source else []

        def untapped(method: str) -> ExportedProgram:
            other = stage_for_call(record, method)
            return tapped(source_of(other), program_of(other).signature, [], ())

        def build(names: list[str]) -> Stage:
            copy = tapped(source, program.signature, names, program.volatile)
            if not others:
                return read_stage(finished(lower, copy), name=record.name)
            methods = {m: copy if m == record.method else untapped(m) for m in others}
            return read_stage(finished(lower, methods), name=record.name, method=record.method)

        with progress("Lowering", "program", 1 if plain else 2) as bar:
            if plain is None:
                plain = build([])
                bar.update()
            try:
                probed = build(self._names)
            except Exception as error:
                raise StageError(
                    f"Stage {record.name!r} does not lower with its inner values as outputs "
                    f"({type(error).__name__}: {error}). {_AT_BORDERS}"
                ) from error
        self._partition_changes = _partition_changes(plain, probed)
        self._plain = running.enter_context(RuntimeRunner(feed, 1, plain))
        self._probed = running.enter_context(RuntimeRunner(feed, 1, probed))
        self._change, self._identical = ComparisonTotals(), True
        self.location = self._plain.location

    def read(self, index: int, inputs: list[Any]) -> dict[str, Any]:
        """Run one sample, and return the values by the candidate's node ids."""
        expected = self._plain.outputs(index, inputs)
        try:
            values = self._probed.outputs(index, inputs)
        except StageError as error:
            raise StageError(
                f"{error} That is only with its inner values as outputs: the program itself runs. "
                f"{_AT_BORDERS}"
            ) from error
        outputs = values[: len(self._outputs)]
        self._change.add(expected, outputs)
        self._identical &= len(expected) == len(outputs) and all(map(same_bits, expected, outputs))
        found = dict(zip([*self._outputs, *self._names], values, strict=True))
        found |= {name: found[site] for name, site in self._sites.items()}
        return {self._flow.source[name]: value for name, value in found.items() if name}

    def why_missing(self, name: str) -> str:
        """Why a node of the candidate has no value."""
        return f"not tapped: {why_untapped(self._flow, name)}"

    def checks(self) -> dict[str, bool]:
        """Whether tapping left the program as it was."""
        return {"same_partitions": not self._partition_changes, "same_outputs": self._identical}

    def notes(self) -> list[str]:
        """The outcome of the checks, and what else a reader must know."""
        notes = [f"In the runtime, {remark}." for remark in self._plain.remarks]
        if self._partition_changes:
            notes.append(f"Tapping changed the partitions: {self._partition_changes}.")
        if not self._identical:
            score = self._change.remark() or f"{self._change.scores()['sqnr_db']:.1f} dB"
            notes.append(
                f"Tapping changed the final output ({score} against the untapped program), "
                "so these are not quite the values of the program that you would ship."
            )
        elif not self._partition_changes:
            notes.append("Tapping left the partitions, and every bit of the output, as they were.")
        return notes


def source_of(record: Stage) -> ExportedProgram | fx.GraphModule:
    """What a stage was read from, if taps can still be added to that."""
    source = record.artifact
    is_edge = any("executorch" in n.op or n.id.startswith("aten_") for n in record.graph)
    if not isinstance(source, ExportedProgram | fx.GraphModule) or is_edge:
        raise TypeError(
            f"Stage {record.name!r} is past the point where taps can be added. Pass the program "
            "that you lower, with its partitioner, or the result of to_executorch() with none."
        )
    if any(node.kind == "observer" for node in record.graph):
        raise TypeError(f"Stage {record.name!r} still has observers. Call convert_pt2e first.")
    if read_stage(source).graph.digest != record.graph.digest:
        raise ValueError(f"The graph of {record.name!r} has changed since it was recorded.")
    return source


def same_bits(one: Any, other: Any) -> bool:
    """Whether two outputs are the very same."""
    if not (torch.is_tensor(one) and torch.is_tensor(other)):
        return repr(one) == repr(other)
    return one.shape == other.shape and bool(((one == other) | (one.isnan() & other.isnan())).all())


def _partition_changes(plain: Stage, probed: Stage) -> str:
    """How the partitions differ, in words."""
    assert probed.compiled is not None
    # A file is held against a file, whose delegates get transposes and conversions for each tap.
    is_file = plain.program is None
    other = method_graph(probed.compiled).graph if is_file else probed.graph
    before, after = _partitions(plain.graph), _partitions(other)
    portable = before.pop(None), after.pop(None)
    changes = [f"{len(before)} became {len(after)}"] * (len(before) != len(after))
    for ops, what in ((portable[1] - portable[0], "left"), (portable[0] - portable[1], "joined")):
        if ops:
            names = ", ".join(sorted({op for op, _ in ops}))
            changes.append(f"{ops.total()} ops {what} the delegates ({names})")
    contents = (sorted(sorted(ops.items()) for ops in side.values()) for side in (before, after))
    shuffled = not is_file and next(contents) != next(contents)
    return "; ".join(changes) or "ops moved between them" * shuffled


def _partitions(graph: Graph) -> dict[str | None, Counter[tuple[str, str]]]:
    """The ops in each delegate, and under None the rest. Copies and views may come and go."""
    found: dict[str | None, Counter[tuple[str, str]]] = {None: Counter()}
    found |= {node.id: Counter() for node in graph if node.backend}
    for node in graph:
        home = node.owner if node.owner and graph[node.owner].backend else None
        computes = (
            node.kind == "op"
            and not node.backend
            and family(node.op) not in ("clone", "copy", "view", "et_view")
        )
        if computes or (home is None and node.kind in QUANTIZERS):
            found[home][node.op, node.module] += 1
    return found
