"""Steps that are read from an ETDump and its debug buffer. Each execution is one."""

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

_UNNAMED = (
    "Without program=, nodes are named for their instructions and have no edges. A delegate's "
    "values are its inputs and then its results, and those of a loop's rounds follow each other."
)
_PARTIAL = (
    "The runtime logs the results of kernels and delegates. It does not log weights or what "
    "happens inside a delegate, and values in a loop are left out."
)


class EtdumpSource(StoredSource):
    """The values that the runtime logged.

    Raises:
        ValueError: If a file is unfit, or the runs are of another program.
    """

    reference_name: str | None = None

    def __init__(self, path: Path, buffer: Path, program: Stage | None) -> None:
        super().__init__()
        if program and program.compiled is None:
            raise ValueError(
                f"program must be what was run, not the stage {program.name!r}: pass the .pte "
                "file, or the result of to_executorch()."
            )
        self._runs, self._program = MappedRuns(path, buffer), program
        self._pairing = LoggedValueMatcher(program) if program else None
        self.name, self.total = program.name if program else path.stem, len(self._runs)
        self.notes = [_PARTIAL if program else _UNNAMED]
        if self._runs.inner:
            self.notes.append(
                f"{self._runs.inner:,} values that a delegate logged from inside are left out. "
                "runtime_layer_table reads those of backends that can place them."
            )
        self.tensor_map = TensorMap(program.graph if program else self._bare_graph())
        logged = {key.node for step in range(self.total) for key, _ in self._values(step)}
        self.tensor_map = TensorMap(self.tensor_map.graph, logged)

    def _read(self, step: int) -> StepFrame:
        frame = StepFrame(step)
        for key, value in self._values(step):
            tensor = torch.as_tensor(value, dtype=torch.float64 if type(value) is float else None)
            entry = TensorEntry(step, key, tuple(tensor.shape), dtype_name(tensor.dtype))
            entry.reader = tensor.detach
            entry.affine = declared_affine(self.tensor_map.graph[key.node], key.output)
            frame.add(entry)
        return frame

    def _values(self, step: int) -> list[tuple[TensorKey, Any]]:
        run, found = self._runs.read(step), dict[TensorKey, Any]()
        for key, value in self._named(run):
            if value is not None and key.node in self.tensor_map.owners:
                found.setdefault(key, value)
        graph = self.tensor_map.graph
        return sorted(found.items(), key=lambda item: (_end(graph, item[0].node), item[0].output))

    def _named(self, run: LoggedValues) -> Iterator[tuple[TensorKey, Any]]:
        if not (self._pairing and self._program and self._program.compiled):
            for name, values in _bare(run).items():
                yield from ((TensorKey(name, output), value) for output, value in enumerate(values))
            return
        tensor_map, graph = self.tensor_map, self.tensor_map.graph
        plan = self._program.compiled.plan
        for results in self._pairing.values(run).values():
            yield from ((tensor_map.key(name), value) for name, value in results.items())
        inputs = [node.id for node in graph if node.kind == "input" and node.owner is None]
        is_paired = len(inputs) == len(plan.inputs)
        names = dict(zip(plan.inputs, inputs, strict=True)) if is_paired else {}
        for index, value in self._pairing.inputs(run):
            # An input that the model overwrites may have been logged after that.
            if index in names and index not in plan.outputs:
                yield TensorKey(names[index]), value
        if len(outputs := graph.nodes[-1].inputs) == len(run.outputs):
            yield from zip(map(tensor_map.key, outputs), run.outputs, strict=True)

    def _bare_graph(self) -> Graph:
        kernels = {f"instruction_{index}": name for index, name in self._runs.kernels.items()}
        nodes: dict[str, Node] = {}
        for step in range(self.total):
            for name, values in _bare(self._runs.read(step)).items():
                target = kernels.get(name, "result" if name == "outputs" else "instruction")
                op = "delegate" if target == "DELEGATE_CALL" else target.partition(".")[0]
                outputs = tuple(map(_describe, values))
                nodes.setdefault(name, Node(name, "op", op, target, outputs=outputs))
        order = sorted(nodes, key=lambda name: (name == "outputs", len(name), name))
        output = Node("output", "output", "output", "output")
        return Graph((*(nodes[name] for name in order), output))


def _end(graph: Graph, name: str) -> int:
    """Return the position at which a node is done. A `cond` ends with its last branch."""
    members = graph.members.get(name)
    return _end(graph, members[-1].id) if members else graph.position[name]


def _bare(run: LoggedValues) -> dict[str, list[Any]]:
    found = {f"instruction_{index}": values for index, values in run.instructions.items()}
    return found | ({"outputs": run.outputs} if run.outputs else {})


def _describe(value: Any) -> Value:
    if isinstance(value, torch.Tensor):
        return Value(tuple(value.shape), dtype_name(value.dtype))
    return Value(dtype=None if value is None else type(value).__name__)
