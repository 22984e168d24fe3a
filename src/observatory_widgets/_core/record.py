"""One named stage of a model."""

from __future__ import annotations

import copy
import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from .._graph.model import Graph

if TYPE_CHECKING:
    from .._runtime.pte import Compiled
    from .._stages.program import Program


class Record:
    """A snapshot of one stage of a model: its graph, and a way to run it.

    The graph is read at once, so later passes over the artifact do not show in it. Weights are
    shared with the artifact, not copied, and are never written to.

    Args:
        name: What tables and views call the stage. None names it for what it is: `float`,
            `prepared`, `quantized`, `edge`, `lowered` or `runtime`.
        artifact: An `ExportedProgram`, `torch.fx.GraphModule`, `EdgeProgramManager` or
            `ExecutorchProgramManager`. A `Graph` or an ONNX model can be shown, but not run.
        method: Which method of a program manager to take. Defaults to `forward`, or the only one.

    Attributes:
        name: The stage's name.
        graph: Its nodes, as plain data.
        method: The method that was taken.

    Raises:
        TypeError: If the artifact is of another type.
        ValueError: If it has no such method.
    """

    name: str
    graph: Graph
    method: str
    _program: Program | None
    _artifact: Any = None  # Later passes may have changed it.
    _compiled: Compiled | None = None  # Set for a stage that runs in the ExecuTorch runtime.

    def __init__(
        self, name: str | None, artifact: Any, *, method: str | None = None, trusted: bool = False
    ) -> None:
        if name is not None and not isinstance(name, str):
            raise TypeError(
                f"A stage's name must be a string, not {type(name).__name__}. "
                "The name comes first: Record('float', ep)."
            )
        if isinstance(artifact, Graph) or _is_onnx(artifact):
            if method not in (None, "forward"):
                raise ValueError(f"A graph has no methods, so leave out method={method!r}.")
            bare = isinstance(artifact, Graph)
            self.graph = artifact if bare else Graph.from_onnx(artifact)
            artifact_name, self.method, self._program = "graph" if bare else "onnx", "forward", None
        elif isinstance(artifact, Record):
            if method not in (None, artifact.method):
                raise ValueError(
                    f"{artifact.name!r} holds the method {artifact.method!r}, not {method!r}. "
                    f"Pass the program itself with method={method!r}."
                )
            vars(self).update(vars(artifact))
            artifact_name = artifact.name
        else:
            from .._stages.read import read

            stage = read(artifact, method)
            artifact_name, self.graph, self.method, self._program, self._compiled = stage
            self._artifact = artifact
        self.name = artifact_name if name is None else name

    def __repr__(self) -> str:
        ops = sum(node.kind == "op" for node in self.graph)
        return f"Record({self.name!r}, {ops:,} ops, {self.graph.parameters:,} parameters)"


def as_record(stage: Any, *, method: str | None = None, trusted: bool = False) -> Record:
    """Return a Record for anything that is accepted as a stage."""
    if isinstance(stage, Record) and method is None:
        return stage
    return Record(None, stage, method=method, trusted=trusted)


def as_records(records: Any, *, method: str | None = None, trusted: bool = False) -> list[Record]:
    """Return Records with distinct names for a list of stages, or a dict of them by name."""
    if isinstance(records, Mapping):
        found = [
            Record(name, stage, method=method, trusted=trusted) for name, stage in records.items()
        ]
    elif isinstance(records, Iterable) and not _is_one_stage(records):
        found = [as_record(stage, method=method, trusted=trusted) for stage in records]
    else:
        raise TypeError(
            f"Expected a list of stages or a dict of them by name, not {type(records).__name__}. "
            "For example: [ep_float, ep_quant]."
        )
    if not found:
        raise ValueError("No stages were given. Pass at least one, as in [ep_float, ep_quant].")

    named: dict[str, Record] = {}
    for record in found:
        name, count = record.name, 1
        while name in named:
            count += 1
            name = f"{record.name} #{count}"
        named[name] = copy.copy(record)
        named[name].name = name
    return list(named.values())


def _is_onnx(artifact: Any) -> bool:
    if isinstance(artifact, str | os.PathLike):
        return os.fspath(artifact).lower().endswith(".onnx")
    return type(artifact).__name__ == "ModelProto"


def _is_one_stage(iterable: Any) -> bool:
    return isinstance(iterable, str | bytes | Graph) or callable(iterable)  # As nn.Sequential is.
