"""Reads a finished program's values from an ETDump, including those logged inside delegates."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from typing import Any

import torch

from ..._core.plugins.interface import OpenedDelegate
from ..._core.plugins.registry import backend_for
from ..._graph.dataflow import Dataflow
from ..._graph.model import Node
from ..._runtime.etdump_tensors import LoggedValues
from ..._runtime.location import RunLocation
from ..._runtime.pte import DelegateChange, with_delegates
from ..._stages.fx.folded_quantizers import DEQUANTIZE_SUFFIX
from ..._stages.fx.quantization import dtype_name
from ..._stages.fx.stage_nodes import lowered_modules
from ..._stages.stage import Stage
from ..._storage.instructions import instruction_nodes
from ..execution.call_series import CallInputs
from ..runners.runtime import RuntimeRunner
from ..samples.feed import Feed
from .tapping import OutputCheck


class LoggedValueMatcher:
    """Finds the node of each logged value, from its instruction and its position there."""

    def __init__(self, stage: Stage) -> None:
        assert stage.compiled is not None
        self.flow, self._name = Dataflow(stage.graph), stage.name
        self._calls = [each.instr_args for each in stage.compiled.plan.chains[0].instructions]
        self.nodes = {i: stage.graph[name] for i, name in instruction_nodes(stage).items()}

    def values(self, run: LoggedValues) -> dict[int, dict[str, Any]]:
        """For each instruction that ran once, its results by node id.

        Raises:
            ValueError: If the run is of another program.
        """
        by_index = {}
        for index, logged in run.instructions.items():
            if index >= len(self._calls):
                raise self._other_program_error(f"it has no instruction {index}")
            if (node := self.nodes.get(index)) is None:
                continue
            results = len(node.outputs)
            # A delegate logs its inputs too, ahead of its results.
            count = len(self._calls[index].args) if node.backend else results
            is_wrong = len(logged) != count if node.backend else len(logged) > count
            if is_wrong and node.owner is None:
                raise self._other_program_error(f"{node.id} has {count} values, not {len(logged)}")
            if len(logged) == count:
                by_index[index] = dict(self._results_by_node(node, logged[count - results :]))
        return by_index

    def inputs(self, run: LoggedValues) -> Iterator[tuple[int, Any]]:
        """The program's inputs that a delegate logged, each with its position."""
        for index, logged in run.instructions.items():
            if (node := self.nodes.get(index)) and node.backend and node.owner is None:
                yield from zip(self._calls[index].args, logged, strict=False)

    def _results_by_node(self, node: Node, values: list[Any]) -> Iterator[tuple[str, Any]]:
        graph, source = self.flow.graph, self.flow.source
        for declared, value in zip(node.outputs, values, strict=True):
            if torch.is_tensor(value) and declared.shape is not None:
                # A finished program has the upper bounds of dynamic sizes.
                sizes = zip(declared.shape, value.shape, strict=False)
                fits = all(isinstance(bound, str) or size <= bound for bound, size in sizes)
                if not fits or len(declared.shape) != value.ndim:
                    raise self._other_program_error(
                        f"{node.id} has no result of shape {tuple(value.shape)}"
                    )
                if ("float" in dtype_name(value.dtype)) != ("float" in (declared.dtype or "")):
                    raise self._other_program_error(
                        f"{node.id} has no result of type {value.dtype}"
                    )
        if node.inline and node.id in graph.members:
            names = dict(enumerate(graph.members[node.id][-1].inputs))
        else:
            users = (graph[name] for name in graph.users[node.id])
            items = {user.id: user.index for user in users if user.kind == "item"}
            yield from ((name, values[i]) for name, i in items.items() if i is not None)
            names = {} if items or len(values) != 1 else {0: node.id}
        yield from ((source[name], values[i]) for i, name in names.items() if i < len(values))

    def _other_program_error(self, why: str) -> ValueError:
        return ValueError(
            f"The ETDump is not from a run of {self._name!r}: {why}. "
            "Pass the very program, and the method, that was run."
        )


class ETDumpValues:
    """The values that the finished candidate of a feed logs.

    Values inside a delegate are included only if the backend's plug-in can open the delegate.

    Args:
        runs: A recording with a run for each sample. If None, the program is run here.
        running: Closes the program when it ends.
    """

    def __init__(self, feed: Feed, runs: Iterator[LoggedValues] | None, running: ExitStack) -> None:
        self._feed, self._runs, self._matcher = feed, runs, LoggedValueMatcher(feed.stages[1])
        self._runtime = running.enter_context(RuntimeRunner(feed, 1))
        self._verified = False
        self._runs_left = 0  # How many runs are left of the last sample's calls.
        self._delegates = DelegateValues(
            feed.stages[1], self._matcher.nodes, may_compile=runs is None
        )
        copy = self._delegates.copy
        self._copy = running.enter_context(RuntimeRunner(feed, 1, copy)) if copy else None
        self._check = OutputCheck()

    @property
    def location(self) -> RunLocation:
        """Where the program runs, unless there is a recording."""
        return self._runtime.location

    def read(self, index: int, inputs: list[Any]) -> dict[str, Any]:
        """Return one sample's values by the candidate's node ids."""
        if self._runs is None:
            run = self._run(index, inputs)
        elif isinstance(inputs, CallInputs):
            run = self._recorded_run_of(inputs, self._runs)
        elif (next_run := next(self._runs, None)) is None:
            raise ValueError(f"The ETDump has {index} runs, and none for sample {index}.")
        else:
            run = next_run
        values = self._matcher.values(run)
        if self._runs is not None:
            self._verify_inputs(index, inputs, run)
        at_borders = {name: value for results in values.values() for name, value in results.items()}
        return at_borders | self._delegates.values(run)

    def _recorded_run_of(self, call: CallInputs, runs: Iterator[LoggedValues]) -> LoggedValues:
        """Return a call's recorded run, skipping the runs of calls that are not measured."""
        calls = call.series.calls
        earlier = [each.position for each in calls[: call.position] if each.measured]
        skipped = call.position - earlier[-1] - 1 if earlier else self._runs_left + call.position
        self._runs_left = len(calls) - call.position - 1
        if (run := next(itertools.islice(runs, skipped, None), None)) is None:
            raise ValueError(
                f"The ETDump has no run for call {call.position} of sample {call.series.sample}. "
                "It needs one for every call, of whichever method."
            )
        return run

    def why_missing(self, name: str) -> str:
        """Why a node of the candidate has no value."""
        graph = self._matcher.flow.graph
        if (owner := graph[name].owner) and graph[owner].backend:
            closed = "inside a delegate, which logs only its results; partitioner= taps the rest"
            return self._delegates.why_missing(graph[name]) or closed
        return "the runtime logged no value for it"

    def checks(self) -> dict[str, bool]:
        """Return whether the recompiled copy, if there is one, gave the program's outputs."""
        return {"same_outputs": self._check.is_identical} if self._copy else {}

    def notes(self) -> list[str]:
        notes = [f"In the runtime, {remark}." for remark in self._runtime.remarks]
        notes += self._delegates.notes()
        if self._copy:
            outcome = "Its output is the program's, bit for bit."
            if not self._check.is_identical:
                outcome = (
                    f"That changed the output ({self._check.difference()} against the program's), "
                    "so they are not quite the values of the program that you would ship."
                )
            copied = "The values are from a copy whose delegates were compiled again to log them."
            notes.append(f"{copied} {outcome}")
        if self._runs is not None:
            if not self._verified:
                notes.append("The ETDump does not show its inputs; they are taken to be these.")
            if self._feed.count > 1 and (state := list(self._feed.programs[0].state)):
                notes.append(
                    f"The model changes its buffer {state[0]}, and the reference starts each "
                    "sample afresh. Unless the method was loaded again for each run, what reads "
                    "that buffer differs from the second run on, with no op at fault."
                )
            if (extra := sum(1 for _ in self._runs) - self._runs_left) > 0:
                notes.append(f"The ETDump has {extra} more runs than there are samples.")
        return notes

    def _run(self, index: int, inputs: list[Any]) -> LoggedValues:
        runtime = self._copy or self._runtime
        outputs, run = runtime.logged(index, inputs, self._delegates.logged_bytes)
        if self._copy:
            self._check.add(self._runtime.outputs(index, inputs), outputs)
        return run

    def _verify_inputs(self, index: int, inputs: list[Any], run: LoggedValues) -> None:
        """Raise if a recorded run had other inputs than the sample."""
        compiled, program = self._feed.stages[1].compiled, self._feed.programs[1]
        assert compiled is not None
        by_slot = dict(zip(compiled.plan.inputs, inputs, strict=True))
        for slot, logged in self._matcher.inputs(run):
            # An input that the model overwrites may have been logged after that.
            if torch.is_tensor(sample := by_slot.get(slot)) and slot not in compiled.plan.outputs:
                if not _is_close(sample, logged):
                    name = program.signature.inputs[compiled.plan.inputs.index(slot)].name
                    raise ValueError(
                        f"Run {index} of the ETDump had another {name} than sample {index}, or "
                        "read it in another memory layout. Pass its inputs, in their order."
                    )
                self._verified = True


def _is_close(expected: torch.Tensor, logged: Any) -> bool:
    """Compare with a tolerance, since a device may round the same input differently."""
    if not torch.is_tensor(logged) or expected.shape != logged.shape:
        return False
    return torch.allclose(expected.cpu().double(), logged.double(), 1e-3, 1e-4, equal_nan=True)


def can_open(stage: Stage) -> bool:
    """Whether a finished program has a delegate whose plug-in can give its inner values."""
    names = {node.backend for node in stage.graph if node.backend}
    return any(hasattr(backend_for(name), "open_delegate") for name in names)


class DelegateValues:
    """Reads the values that the delegates of one finished program log.

    Args:
        nodes: The node that each instruction runs.
        may_compile: Whether a delegate that logs nothing may be compiled again, so that it does.

    Attributes:
        copy: The program to run instead, if any delegate was compiled again.
        logged_bytes: The most that the delegates log in one run.
    """

    def __init__(self, stage: Stage, nodes: Mapping[int, Node], *, may_compile: bool) -> None:
        assert stage.compiled is not None
        self._opened: dict[int, tuple[str, OpenedDelegate]] = {}
        self._graph = stage.graph
        self._reasons: dict[str, str] = {}
        self._errors: dict[str | None, str] = {}
        calls = stage.compiled.plan.chains[0].instructions
        modules, changes = lowered_modules(stage), dict[int, DelegateChange]()
        for index, node in nodes.items():
            plugin = backend_for(node.backend) if node.backend and node.owner is None else None
            if plugin is None or not hasattr(plugin, "open_delegate"):
                continue
            if node.id not in modules:
                self._errors[node.id] = "a .pte does not say what the values in there stand for"
                continue
            try:
                opened = plugin.open_delegate(modules[node.id], stage.method, may_compile)
            except Exception as error:  # noqa: BLE001  A compiler may raise anything.
                self._errors[node.id] = " ".join(str(error).split()).rstrip(".") or repr(error)
                continue
            self._opened[index] = (node.id, opened)
            if opened.blob is not None:
                changes[calls[index].instr_args.delegate_index] = opened.blob, opened.compile_specs
        self.logged_bytes = sum(opened.logged_bytes for _, opened in self._opened.values())
        self.copy: Stage | None = None
        if changes:
            self.copy = replace(stage, compiled=with_delegates(stage.compiled, changes))

    def values(self, run: LoggedValues) -> dict[str, Any]:
        """Return the values that the delegates logged in one run, by node id."""
        by_node = {}
        for index, (call, opened) in self._opened.items():
            # An id that was logged twice is skipped, since either tensor may be the node's.
            logged = run.inner.get(index, {})
            unambiguous = {name: values[0] for name, values in logged.items() if len(values) == 1}
            for name, value in opened.read(unambiguous).items():
                node = f"{call}/{name}"
                if isinstance(value, str):
                    self._reasons[node] = value
                else:
                    dequantize = node + DEQUANTIZE_SUFFIX
                    by_node[dequantize if dequantize in self._graph else node] = value
        return by_node

    def why_missing(self, node: Node) -> str | None:
        """Why a node inside a delegate has no value. None if its backend never logs any."""
        if node.owner in self._errors:
            return f"inside a delegate that could not be opened: {self._errors[node.owner]}"
        if any(call == node.owner for call, _ in self._opened.values()):
            name = node.id.removesuffix(DEQUANTIZE_SUFFIX)
            return self._reasons.get(name, "the delegate does not log it")
        return None

    def notes(self) -> list[str]:
        """Why delegates could not be opened."""
        return [
            f"There are no values from inside a delegate: {why}."
            for why in dict.fromkeys(self._errors.values())
        ]
