"""Steps that are read from an ETDump and its debug buffer. Each execution is one step."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch

from ..._graph.model import Graph, Node, Value
from ..._numerics.layers.etdump_values import LoggedValueMatcher
from ..._runtime.etdump_tensors import LoggedValues, MappedRuns
from ..._stages.fx.quantization import dtype_name
from ..._stages.stage import Stage
from ..steps.entries import StepFrame, TensorEntry
from ..steps.quantizer_parameters import declared_affine
from ..steps.tensor_map import TensorKey, TensorMap
from .reading import StoredSource

_NO_PROGRAM_NOTE = (
    "Without program=, nodes are named for their instructions and have no edges. A delegate's "
    "values are its inputs and then its results, and those of a loop's rounds follow each other."
)
_NOT_LOGGED_NOTE = (
    "The runtime logs the results of kernels and delegates. It does not log weights or what "
    "happens inside a delegate, and values in a loop are left out."
)


class EtdumpSource(StoredSource):
    """The values that the runtime logged. A bad file or the wrong program raises ValueError."""

    reference_name: str | None = None

    def __init__(self, path: Path, buffer: Path, program: Stage | None) -> None:
        super().__init__()
        if program and program.compiled is None:
            raise ValueError(
                f"program must be what was run, not the stage {program.name!r}: pass the .pte "
                "file, or the result of to_executorch()."
            )
        self._runs, self._program = MappedRuns(path, buffer), program
        self._matcher = LoggedValueMatcher(program) if program else None
        self.name, self.total = program.name if program else path.stem, len(self._runs)
        self.notes = [_NOT_LOGGED_NOTE if program else _NO_PROGRAM_NOTE]
        if self._runs.inner:
            self.notes.append(
                f"{self._runs.inner:,} values that a delegate logged from inside are left out. "
                "runtime_layer_table reads those of backends that can place them."
            )
        self.tensor_map = TensorMap(program.graph if program else self._instruction_graph())
        logged = {key.node for step in range(self.total) for key, _ in self._ordered_values(step)}
        self.tensor_map = TensorMap(self.tensor_map.graph, logged)

    def _read(self, step: int) -> StepFrame:
        frame = StepFrame(step)
        for key, value in self._ordered_values(step):
            tensor = torch.as_tensor(value, dtype=torch.float64 if type(value) is float else None)
            entry = TensorEntry(step, key, tuple(tensor.shape), dtype_name(tensor.dtype))
            entry.reader = tensor.detach
            entry.affine = declared_affine(self.tensor_map.graph[key.node], key.output)
            frame.add(entry)
        return frame

    def _ordered_values(self, step: int) -> list[tuple[TensorKey, Any]]:
        run, values = self._runs.read(step), dict[TensorKey, Any]()
        for key, value in self._keyed_values(run):
            if value is not None and key.node in self.tensor_map.owners:
                values.setdefault(key, value)
        graph = self.tensor_map.graph
        keys = sorted(values, key=lambda key: (_end_position(graph, key.node), key.output))
        return [(key, values[key]) for key in keys]

    def _keyed_values(self, run: LoggedValues) -> Iterator[tuple[TensorKey, Any]]:
        if not (self._matcher and self._program and self._program.compiled):
            for name, values in _values_by_instruction(run).items():
                yield from ((TensorKey(name, output), value) for output, value in enumerate(values))
            return
        tensor_map, graph = self.tensor_map, self.tensor_map.graph
        plan = self._program.compiled.plan
        for results in self._matcher.values(run).values():
            yield from ((tensor_map.key(name), value) for name, value in results.items())
        inputs = [node.id for node in graph if node.kind == "input" and node.owner is None]
        is_paired = len(inputs) == len(plan.inputs)
        names = dict(zip(plan.inputs, inputs, strict=True)) if is_paired else {}
        for index, value in self._matcher.inputs(run):
            # An input that the model overwrites may have been logged after the write.
            if index in names and index not in plan.outputs:
                yield TensorKey(names[index]), value
        if len(outputs := graph.nodes[-1].inputs) == len(run.outputs):
            yield from zip(map(tensor_map.key, outputs), run.outputs, strict=True)

    def _instruction_graph(self) -> Graph:
        kernels = {f"instruction_{index}": name for index, name in self._runs.kernels.items()}
        nodes: dict[str, Node] = {}
        for step in range(self.total):
            for name, values in _values_by_instruction(self._runs.read(step)).items():
                target = kernels.get(name, "result" if name == "outputs" else "instruction")
                op = "delegate" if target == "DELEGATE_CALL" else target.partition(".")[0]
                outputs = tuple(map(_describe, values))
                nodes.setdefault(name, Node(name, "op", op, target, outputs=outputs))
        order = sorted(nodes, key=lambda name: (name == "outputs", len(name), name))
        output = Node("output", "output", "output", "output")
        return Graph((*(nodes[name] for name in order), output))


def _end_position(graph: Graph, name: str) -> int:
    """Return the position at which a node is done. A `cond` ends with its last branch."""
    members = graph.members.get(name)
    return _end_position(graph, members[-1].id) if members else graph.position[name]


def _values_by_instruction(run: LoggedValues) -> dict[str, list[Any]]:
    by_name = {f"instruction_{index}": values for index, values in run.instructions.items()}
    return by_name | ({"outputs": run.outputs} if run.outputs else {})


def _describe(value: Any) -> Value:
    if isinstance(value, torch.Tensor):
        return Value(tuple(value.shape), dtype_name(value.dtype))
    return Value(dtype=None if value is None else type(value).__name__)
