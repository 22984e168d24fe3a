"""Reads values inside delegates by adding taps, which are extra outputs, to a copy of a program."""

from __future__ import annotations

from collections import Counter
from contextlib import ExitStack
from typing import Any

import torch
from torch import fx
from torch.export import ExportedProgram
from torch.utils import _pytree as pytree

from ..._graph.dataflow import Dataflow, fused_user, is_copy
from ..._graph.model import Graph, Node
from ..._graph.ops import QUANTIZERS, family, only_moves
from ..._stages.fx.taps import Lower, finished, tapped
from ..._stages.pte.graph import method_graph
from ..._stages.reader import read_stage, stage_for_call
from ..._stages.stage import Stage
from ..execution.call_series import CallInputs
from ..execution.interpreter import StageError, program_of
from ..metrics.tensor_metrics import ComparisonTotals
from ..progress import progress
from ..runners.runtime import RuntimeRunner
from ..samples.feed import Feed

_AT_BORDERS = (
    "Pass the finished program as the candidate, with no partitioner, for the values at the "
    "delegates' borders."
)


class TappedProgram:
    """The candidate of a feed, lowered with taps and without.

    Args:
        source: The program that the candidate was read from.
        plain: The finished program without taps, if it is at hand.
        first: The first inputs. If other methods run with them, all are lowered together.
        running: Closes the programs when it ends.

    Attributes:
        location: Where both programs run.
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
        stage, program = feed.stages[1], feed.programs[1]
        self._flow = Dataflow(stage.graph)
        results = pytree.tree_leaves(program.main.steps[-1].args)
        self._outputs = [getattr(slot, "id", None) for slot in results]

        self._sites = tap_sites(self._flow)
        sites = dict.fromkeys(self._sites.values())
        self._names = [name for name in sites if name not in self._outputs]

        is_multi = isinstance(first, CallInputs) and any(call.method for call in first.series.calls)
        all_methods = stage.all_methods if is_multi and stage.method_source else []

        def untapped(method: str) -> ExportedProgram:
            sibling = stage_for_call(stage, method)
            return tapped(source_of(sibling), program_of(sibling).signature, [], ())

        def build(names: list[str]) -> Stage:
            copy = tapped(source, program.signature, names, program.volatile)
            if not all_methods:
                return read_stage(finished(lower, copy), name=stage.name)
            methods = {m: copy if m == stage.method else untapped(m) for m in all_methods}
            return read_stage(finished(lower, methods), name=stage.name, method=stage.method)

        with progress("Lowering", "program", 1 if plain else 2) as bar:
            if plain is None:
                plain = build([])
                bar.update()
            try:
                probed = build(self._names)
            except Exception as error:
                raise StageError(
                    f"Stage {stage.name!r} does not lower with its inner values as outputs "
                    f"({type(error).__name__}: {error}). {_AT_BORDERS}"
                ) from error
        self._partition_changes = _partition_changes(plain, probed)
        self._plain = running.enter_context(RuntimeRunner(feed, 1, plain))
        self._probed = running.enter_context(RuntimeRunner(feed, 1, probed))
        self._check = OutputCheck()
        self.location = self._plain.location

    def read(self, index: int, inputs: list[Any]) -> dict[str, Any]:
        """Run one sample, and return the values by the candidate's node ids."""
        expected = self._plain.outputs(index, inputs)
        try:
            values = self._probed.outputs(index, inputs)
        except StageError as error:
            raise StageError(
                f"{error} It fails only when its inner values are added as outputs, and "
                f"the program itself runs. {_AT_BORDERS}"
            ) from error
        self._check.add(expected, values[: len(self._outputs)])
        by_node = dict(zip([*self._outputs, *self._names], values, strict=True))
        by_node |= {name: by_node[site] for name, site in self._sites.items()}
        return {self._flow.source[name]: value for name, value in by_node.items() if name}

    def why_missing(self, name: str) -> str:
        """Why a node of the candidate has no value."""
        reason = _why_untappable(self._flow, self._flow.graph[self._flow.signal[name]])
        return f"not tapped: {reason or 'it is copied, and a delegate cannot return both'}"

    def checks(self) -> dict[str, bool]:
        """Whether tapping left the program as it was."""
        return {
            "same_partitions": not self._partition_changes,
            "same_outputs": self._check.is_identical,
        }

    def notes(self) -> list[str]:
        """Return the notes for the table, which say whether tapping changed the program."""
        notes = [f"In the runtime, {remark}." for remark in self._plain.remarks]
        if self._partition_changes:
            notes.append(f"Tapping changed the partitions: {self._partition_changes}.")
        if not self._check.is_identical:
            score = self._check.difference()
            notes.append(
                f"Tapping changed the final output ({score} against the untapped program), "
                "so these are not quite the values of the program that you would ship."
            )
        elif not self._partition_changes:
            notes.append("Tapping left the partitions, and every bit of the output, as they were.")
        return notes


def source_of(stage: Stage) -> ExportedProgram | fx.GraphModule:
    """Return the program that a stage was read from. Raise if taps cannot be added to it."""
    source = stage.artifact
    is_edge = any("executorch" in n.op or n.id.startswith("aten_") for n in stage.graph)
    if not isinstance(source, ExportedProgram | fx.GraphModule) or is_edge:
        raise TypeError(
            f"Stage {stage.name!r} is past the point where taps can be added. Pass the program "
            "that you lower, with its partitioner, or the result of to_executorch() with none."
        )
    if any(node.kind == "observer" for node in stage.graph):
        raise TypeError(f"Stage {stage.name!r} still has observers. Call convert_pt2e first.")
    if read_stage(source).graph.digest != stage.graph.digest:
        raise ValueError(f"The graph of {stage.name!r} has changed since it was recorded.")
    return source


class OutputCheck:
    """Checks whether a modified copy of a program gives exactly the program's outputs."""

    def __init__(self) -> None:
        self.is_identical = True
        self._totals = ComparisonTotals()

    def add(self, expected: list[Any], outputs: list[Any]) -> None:
        """Compare the outputs of one run."""
        self._totals.add(expected, outputs)
        if len(expected) != len(outputs) or not all(map(_same_bits, expected, outputs)):
            self.is_identical = False

    def difference(self) -> str:
        """Describe how far the outputs differ, as an SQNR if there is one."""
        return self._totals.remark() or f"{self._totals.scores()['sqnr_db']:.1f} dB"


def _same_bits(left: Any, right: Any) -> bool:
    if not (torch.is_tensor(left) and torch.is_tensor(right)):
        return repr(left) == repr(right)
    if left.shape != right.shape:
        return False
    return bool(((left == right) | (left.isnan() & right.isnan())).all())


def _partition_changes(plain: Stage, probed: Stage) -> str:
    """Describe how tapping changed the partitions, or return "" if it did not."""
    assert probed.compiled is not None
    # A bare .pte is compared with the tapped .pte, where each tap adds transposes and conversions.
    is_file = plain.program is None
    tapped_graph = method_graph(probed.compiled).graph if is_file else probed.graph
    before, after = _count_ops_by_delegate(plain.graph), _count_ops_by_delegate(tapped_graph)
    was_portable, is_portable = before.pop(None), after.pop(None)
    changes = []
    if len(before) != len(after):
        changes.append(f"{len(before)} became {len(after)}")
    for ops, what in ((is_portable - was_portable, "left"), (was_portable - is_portable, "joined")):
        if ops:
            names = ", ".join(sorted({op for op, _ in ops}))
            changes.append(f"{ops.total()} ops {what} the delegates ({names})")
    old, new = (sorted(sorted(ops.items()) for ops in side.values()) for side in (before, after))
    if not changes and not is_file and old != new:
        return "ops moved between them"
    return "; ".join(changes)


def _count_ops_by_delegate(graph: Graph) -> dict[str | None, Counter[tuple[str, str]]]:
    """Count each delegate's ops, except copies and views. The key None has undelegated ops."""
    counts: dict[str | None, Counter[tuple[str, str]]] = {None: Counter()}
    counts |= {node.id: Counter() for node in graph if node.backend}
    for node in graph:
        delegate = node.owner if node.owner and graph[node.owner].backend else None
        is_copy_or_view = family(node.op) in ("clone", "copy", "view", "et_view")
        computes = node.kind == "op" and not node.backend and not is_copy_or_view
        if computes or (delegate is None and node.kind in QUANTIZERS):
            counts[delegate][node.op, node.module] += 1
    return counts


def tap_sites(flow: Dataflow) -> dict[str, str]:
    """Map each node to measure to the node to tap, which is the node itself or its last copy.

    A delegate drops copies, and then refuses to return one tensor under two names.
    """
    sites = {}
    for node in flow.graph:
        if _why_untappable(flow, node) is None and (site := _last_copy(flow, node)):
            sites[node.id] = site.id
    return sites


def _why_untappable(flow: Dataflow, node: Node) -> str | None:
    users = flow.users[node.id]
    if node.owner:
        return f"it runs inside {node.owner}"
    is_tensor = len(node.outputs) == 1 and node.outputs[0].shape is not None
    if not is_tensor or any(user.kind == "item" for user in users):
        return "its result is not one tensor"
    if node.id in flow.constant:
        return "it does not depend on the inputs"
    if node.id not in flow.live:
        return "no output depends on it"
    if _is_static_quantize(node):
        return "its integers are there already" if _requantizes(flow, node) else None
    if only_moves(node) or node.kind not in ("op", "item"):
        return "it only moves or casts values"
    # A delegate fuses an op with the quantizer or clamp after it, and a tap would prevent that.
    if any(map(_is_static_quantize, users)) or fused_user(flow, node):
        return "a delegate may hold no such tensor"
    return None


def _last_copy(flow: Dataflow, node: Node) -> Node | None:
    while copies := [(u, copy) for u in flow.users[node.id] if (copy := _copy_of(flow, u))]:
        user, copy = copies[0]
        if flow.users[node.id] != [user] or (copy is not user and len(flow.users[user.id]) > 1):
            return None
        node = copy
    return node


def _copy_of(flow: Dataflow, user: Node) -> Node | None:
    """Return the node that equals `user`'s input because lowering drops a copy, if there is one.

    A copy of integers, as a quantized dropout is, reads: dequantize, copy, quantize.
    """
    if user.kind != "dequantize":
        return user if is_copy(flow, user) else None
    pending = [node for node in flow.users[user.id] if is_copy(flow, node)]
    while pending:
        for node in flow.users[pending.pop().id]:
            if _is_static_quantize(node) and _requantizes(flow, node):
                return node
            if is_copy(flow, node):
                pending.append(node)
    return None


def _is_static_quantize(node: Node) -> bool:
    scheme = node.outputs[0].quantization if node.kind == "quantize" else None
    return scheme is not None and not scheme.dynamic


def _requantizes(flow: Dataflow, node: Node) -> bool:
    """Whether a quantize node only restores integers that were moved, so lowering drops it."""
    before = flow.graph[node.inputs[0]]
    while only_moves(before):
        before = flow.graph[before.inputs[0]]
    is_decoded = before.kind == "dequantize"
    return is_decoded and before.outputs[0].quantization == node.outputs[0].quantization
