"""The table of errors per layer, with the values that the ExecuTorch runtime really computes."""

from __future__ import annotations

import contextlib
import math
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from typing import Any

import pandas as pd
import torch

from ..._graph.dataflow import fused_user
from ..._graph.matching.match import Match
from ..._graph.model import Node
from ..._graph.ops import QUANTIZERS, family, only_moves
from ..._records.arguments import as_pair, as_stage, open_argument
from ..._runtime.etdump_tensors import FilePath, read_runs
from ..._stages.fx.folded_quantizers import DEQUANTIZE_SUFFIX
from ..._stages.fx.taps import lowering
from ..._stages.reader import methods_of
from ..._stages.stage import Stage
from ..execution.call_series import inputs_by_run, position_of
from ..execution.interpreter import StageError, program_of
from ..metrics.tensor_metrics import ComparisonTotals, is_float
from ..samples.feed import Feed
from .etdump_values import ETDumpValues
from .probes import Probe, holders_of, plan_probes
from .table import layer_frame, match_or_raise
from .tapping import TappedProgram, source_of

_MOST_NAMED = 3


def runtime_layer_table(
    reference: Any,
    candidate: Any,
    inputs: Any = None,
    *,
    partitioner: Any = None,
    lower: Callable[[Any], Any] | None = None,
    program: Any = None,
    etdump: FilePath | None = None,
    debug_buffer: FilePath | None = None,
    method: str | None = None,
    trusted: bool = False,
) -> pd.DataFrame:
    """Compare a reference, op by op, with what the ExecuTorch runtime computes for a candidate.

    With the candidate as its own reference, this compares the runtime with the simulation.

    Args:
        reference: The stage that is taken to be right. It runs in Python.
        candidate: The program that you lower. A copy with its inner values as outputs is lowered
            and run. Or a finished program, which shows what lies outside its delegates, and inside
            those that can log it, as Qualcomm's can.
        inputs: One sample or an iterable of them. Defaults to the reference's example inputs.
        partitioner: The partitioner to lower with, or a list of them.
        lower: In its place, your own function from an ExportedProgram to a program manager.
        program: The finished program that the tapped copy is checked against. By default the
            candidate is lowered a second time for this.
        etdump: A recording of a finished candidate, with a run for each sample. Nothing is run.
        debug_buffer: The file with that recording's tensors.
        method: The method to run, in programs that have several.
        trusted: Whether to open .pt2 and ETRecord files, which can run code as they load.

    Returns:
        The rows and columns of `layer_table`. `local_sqnr_db` is the op alone, with the reference
        fed the runtime's inputs. Ops that run as one kernel share the numbers of its result.
        `attrs` has `same_partitions` and `same_outputs`: whether tapping left these as they were.

    Raises:
        ValueError: If a sample or the ETDump does not fit, or the stages are not of one model.
        RuntimeError: If the runtime fails, crashes or lacks what the program needs.
    """
    first, second = as_pair(reference, candidate, method=method, trusted=trusted)
    program_of(first)
    if isinstance(partitioner, Mapping):  # By method, as lowering takes them.
        partitioner = partitioner.get(method or second.method)
    use_taps = _check_options(second, partitioner, lower, program, etdump, debug_buffer)
    feed = Feed([first, second], inputs, outputs_only=True, method=method)
    match = match_or_raise(first, second)
    comparison = RuntimeComparison(feed, match)
    carries_state = False  # Whether any measured call starts from an earlier call's state.
    with ExitStack() as running:
        source: TappedProgram | ETDumpValues | None = None
        if not use_taps:
            runs = read_runs(etdump, debug_buffer) if etdump and debug_buffer else None
            source = ETDumpValues(feed, runs, running)
        plain = None if program is None else _read_finished(program, method, trusted)
        # Lowering can take minutes, so it waits until the first sample is known to fit.
        for index, _, bound in running.enter_context(feed.open("Comparing layers")):
            for ref_args, args in inputs_by_run(bound):
                source = source or TappedProgram(
                    feed, source_of(second), lower or lowering(partitioner), plain, args, running
                )
                carries_state |= position_of(ref_args) > 0
                comparison.add(index, ref_args, source.read(index, args))
    assert source is not None
    carried = set(feed.programs[0].state.values()) if carries_state else set()

    rows = _RowBuilder(match, comparison, source.why_missing, feed.binder.runs, carried)
    probes = plan_probes(feed.programs[0], feed.programs[1], match)
    table = layer_frame(list(map(rows.of, probes)), feed, second)
    executed_on = "device" if etdump else source.location.executed_on
    place = [f"{source.location.note}."] if executed_on == "simulator" else []
    table.attrs |= {"executed_on": executed_on, "notes": place + feed.notes() + source.notes()}
    table.attrs["caveats"] = place
    table.attrs.update(source.checks().items())
    return table


def _check_options(
    candidate: Stage, partitioner: Any, lower: Any, program: Any, etdump: Any, debug_buffer: Any
) -> bool:
    """Return whether the candidate is to be tapped."""
    candidate.require_live()
    taps = partitioner is not None or lower is not None
    if (etdump is None) != (debug_buffer is None):
        raise ValueError("Pass both etdump= and debug_buffer=: the tensors are in the second.")
    if partitioner is not None and lower is not None:
        raise ValueError("Pass either partitioner= or lower=, not both.")
    if etdump is not None and (taps or not candidate.compiled):
        raise ValueError(
            "With etdump=, the candidate is the program that was run: the result of "
            "to_executorch(), or its .pte file. Leave out partitioner= and lower=."
        )
    if not taps and candidate.kind in ("edge", "lowered"):
        raise ValueError(
            f"{candidate.name!r} is not finished. Pass the result of its to_executorch() as the "
            "candidate or, to see inside delegates, the program that you lower, with partitioner=."
        )
    if not taps and (program is not None or not candidate.compiled):
        raise ValueError(
            f"Say how to lower {candidate.name!r}, as in partitioner=XnnpackPartitioner(), or pass "
            "the result of to_executorch() as the candidate."
        )
    return taps


def _read_finished(program: Any, method: str | None, trusted: bool) -> Stage:
    opened = open_argument(program, trusted=trusted)
    stage = as_stage(opened, method=method if methods_of(opened) else None)
    if stage.compiled is None:
        raise TypeError("program takes the result of to_executorch(), or a .pte file.")
    return stage


class _RowBuilder:
    """Builds a row of the table for each op from a `RuntimeComparison`."""

    def __init__(
        self,
        match: Match,
        comparison: RuntimeComparison,
        why_missing: Callable[[str], str],
        samples: int,
        carried: set[str],
    ) -> None:
        # The ops that read what earlier calls left, for which the runtime's values are not known.
        self._stale = set(carried)
        for node in match.flows[0].graph:
            if any(n in self._stale and n not in comparison.holder for n in node.inputs):
                self._stale.add(node.id)
        self._match, self._flow, self._comparison = match, match.flows[0], comparison
        self._why_missing, self._samples = why_missing, samples

    def of(self, probe: Probe) -> dict[str, Any]:
        node, comparison = probe.node, self._comparison
        row: dict[str, Any] = {"node": node.id, "module": node.module, "op": node.op}
        *_, last = chain = self._fusion(node)
        if last.id not in comparison.holder:
            items = [user.id for user in self._flow.users[node.id] if user.kind == "item"]
            if compared := [item for item in items if item in comparison.holder]:
                return row | {"note": f"compared result by result; see {', '.join(compared)}"}
            return row | {"note": self._why_missing(probe.target) if probe.target else probe.reason}

        totals = comparison.cumulative[last.id]
        local = comparison.local[last.id].scores()["sqnr_db"] if not totals.obstacle else math.nan
        notes = [totals.remark()]
        if fused := ["its quantizer" if n.kind == "dequantize" else n.id for n in chain[1:]]:
            notes.append(f"measured after {' and '.join(fused)}")
        if (count := comparison.samples[last.id]) < self._samples:
            notes.append(f"compared on {count} of {self._samples} samples")
        if last.id in self._stale:
            local = math.nan
            notes.append("no local error: it reads what earlier calls left in a buffer")
        if (included := self._unlogged_ops(last)) and not math.isnan(local):
            many = len(included) > _MOST_NAMED
            named = f"{len(included)} earlier ops" if many else ", ".join(included)
            notes.append(f"the local error includes {named}")
        row |= {"candidate_node": comparison.holder[last.id], "local_sqnr_db": local}
        return row | totals.scores() | {"note": "; ".join(filter(None, notes))}

    def _fusion(self, node: Node) -> list[Node]:
        """Return an op and the nodes fused after it, up to the first that the runtime gave."""
        chain, flow = [node], self._flow
        while (last := chain[-1]).id not in self._comparison.holder:
            folded = self._match.folded.get(last.id)
            successors = [
                *([flow.graph[folded]] if folded else flow.quantized(last.id)),
                fused_user(flow, last),
                *(user for user in flow.users[last.id] if user.kind == "item" and user.index == 0),
            ]
            is_norm = "batch_norm" in last.op
            usable = (n for n in successors if n and (n.kind != "item" or folded or is_norm))
            step = next(usable, None)
            if step is None:
                break
            chain.append(step)
        return chain

    def _unlogged_ops(self, measured: Node) -> list[str]:
        """Return the earlier ops that have no runtime value, and so add to this local error."""
        flow, upstream, pending = self._flow, dict[str, Node](), [measured]
        while pending:
            for name in (flow.source[name] for name in pending.pop().inputs):
                is_logged = name in self._comparison.holder
                is_replaced = is_logged and flow.graph[name].kind != "quantize"
                if not (is_replaced or name in upstream or name in flow.constant):
                    upstream[name] = flow.graph[name]
                    pending.append(upstream[name])
        parent = measured.inputs[0] if measured.kind == "item" else None
        return [
            node.id
            for node in sorted(upstream.values(), key=lambda node: flow.graph.position[node.id])
            if node.kind == "op"
            and node.id != parent
            and any(v.shape is not None for v in node.outputs)
            if not only_moves(node) and self._fusion(node)[-1].id not in self._comparison.holder
        ]


class RuntimeComparison:
    """Runs the reference twice per sample: once for cumulative error and once for local error.

    In the second run, each value that the runtime gave is compared with the reference's and then
    replaces it. The error at a node is then only that of the ops since the last replaced value.

    Attributes:
        holder: For each node of the reference that was compared, the candidate's node.
        samples: On how many samples each was compared.
    """

    def __init__(self, feed: Feed, match: Match) -> None:
        self._feed, self._match = feed, match
        reference, self._flow = match.flows
        self._is_quantized = any(v.quantization for n in self._flow.graph for v in n.outputs)
        self._holders = {
            node.id: self._holders_of(reference.graph[reference.source[node.id]])
            for node in reference.graph
            if node.kind != "weight" and not _is_in_loop(match, node.id)
        }
        self.cumulative: dict[str, ComparisonTotals] = defaultdict(ComparisonTotals)
        self.local: dict[str, ComparisonTotals] = defaultdict(ComparisonTotals)
        self.holder: dict[str, str] = {}
        self.samples: dict[str, int] = defaultdict(int)

    def add(self, index: int, inputs: list[Any], logged: Mapping[str, Any]) -> None:
        """Compare one sample, given the reference's inputs and the runtime's values by node."""
        for name, value in self._feed.execution(0, index, inputs):
            if (actual := self._logged_value(name, value, index, logged)) is not None:
                self.cumulative[name].add(value, actual)
                self.samples[name] += 1

        corrected, graph = self._feed.execution(0, index, inputs), self._match.flows[0].graph
        with contextlib.suppress(StageError):  # Later ops are then left with no local error.
            for name, value in corrected:
                if (actual := self._logged_value(name, value, index, logged)) is not None:
                    self.local[name].add(value, actual)
                    # Integers pass on unchanged, so that the dequantize node shows their error.
                    if actual.shape == value.shape and graph[name].kind != "quantize":
                        corrected.override(name, actual)

    def _holders_of(self, node: Node) -> list[str]:
        holders = holders_of(self._match, node)
        if len(holders) > 1 and (first := holders[-1] + DEQUANTIZE_SUFFIX) in self._flow.graph:
            holders.append(first)  # A logged value has not been through later quantizers.
        if node.kind not in QUANTIZERS or not self._is_quantized:
            return holders
        # In a .pte, a delegate quantizes without a node, so a float value cannot replace this one.
        return [name for name in holders if self._flow.graph[name].kind == node.kind]

    def _logged_value(
        self, name: str, expected: Any, index: int, logged: Mapping[str, Any]
    ) -> torch.Tensor | None:
        last_used = self.holder.get(name)
        for holder in [last_used] if last_used else self._holders.get(name, ()):
            actual = logged[holder] if holder in logged else self._dequantize(holder, index, logged)
            if not (torch.is_tensor(actual) and torch.is_tensor(expected)):
                continue
            if is_float(actual) == is_float(expected):
                self.holder[name] = holder
                is_flattened = self._flattened(name, expected, actual)
                return actual.reshape(expected.shape) if is_flattened else actual
        return None

    def _flattened(self, name: str, expected: torch.Tensor, actual: torch.Tensor) -> bool:
        """Whether the candidate's op returns the same rows flattened to 2D, as some backends do."""
        flows = self._match.flows
        nodes = zip(flows, (name, self.holder[name]), strict=True)
        ops = {family(flow.graph[flow.signal[node]].op) for flow, node in nodes}
        same_rows = actual.ndim == 2 < expected.ndim and actual.shape[1] == expected.shape[-1]
        return same_rows and actual.numel() == expected.numel() and ops in ({"linear"}, {"view"})

    def _dequantize(self, name: str, index: int, logged: Mapping[str, Any]) -> Any:
        """Compute a dequantize node in Python, since XNNPACK returns wrong values for one."""
        flow, step = self._flow, self._feed.programs[1].steps.get(name)
        if flow.graph[name].kind != "dequantize" or step is None or len(step.reads) != 1:
            return None
        if (integers := logged.get(flow.source[step.reads[0]])) is None:
            return None
        return self._feed.execution(1, index).compute([step], {step.reads[0]: integers})


def _is_in_loop(match: Match, name: str) -> bool:
    """Whether a node is inside a loop, where it has a value for each iteration."""
    graph = match.flows[0].graph
    while owner := graph[name].owner:
        if not graph[owner].inline and graph[owner].op != "cond":
            return True
        name = owner
    return False
