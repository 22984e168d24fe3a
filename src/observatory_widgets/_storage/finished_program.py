"""Opens every method of a finished program, each with the graph that a GraphView shows for it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from .._graph.model import Graph, Node
from .._records.arguments import as_stage, open_argument
from .._runtime.pte import Compiled
from .._stages.pte.graph import MethodGraph, method_graph
from .._stages.pte.values import kind_of, value_of
from .._stages.reader import methods_of, read_stage
from .._stages.stage import FileStage, Stage
from .instructions import instruction_nodes


@dataclass(frozen=True, eq=False)
class Method:
    """One method of a program. `stage` has its FX graph, and is None for a .pte file."""

    compiled: Compiled
    stage: Stage | None

    @property
    def name(self) -> str:
        return self.compiled.method

    @property
    def read(self) -> MethodGraph:
        """The method as the file has it."""
        return method_graph(self.compiled)

    @property
    def graph(self) -> Graph:
        """The graph whose ids the user sees."""
        return self.stage.graph if self.stage else self.read.graph

    @cached_property
    def instructions(self) -> dict[int, str]:
        """The node of each instruction that is sure to have one."""
        if self.stage:
            return instruction_nodes(self.stage)
        return {at: node for at, node in enumerate(self.read.instructions) if node}

    @cached_property
    def placeholders(self) -> dict[int, Node]:
        """The input or weight that each value is, by index."""
        graph, values = self.graph, self.read.listing.values
        if self.stage is None:
            nodes = {index: graph[node] for index, node in self.read.values.items()}
            return {index: n for index, n in nodes.items() if n.kind in ("input", "weight")}
        # The emitter starts with one value for each placeholder, in their order.
        by_index = {}
        for index, (node, entry) in enumerate(zip(graph, values, strict=False)):
            if node.kind not in ("input", "weight"):
                break
            if kind_of(entry) == "Tensor" and node.outputs:
                if len(node.outputs[0].shape or ()) != len(value_of(entry).shape or ()):
                    break
                by_index[index] = node
        return by_index


@dataclass(frozen=True, eq=False)
class FinishedProgram:
    """A program's name, its methods with the default one first, and the opened stage."""

    name: str
    methods: list[Method]
    stage: Any


def open_program(program: Any, method: str | None, trusted: bool, caller: str) -> FinishedProgram:
    """Read a manager, a .pte or a Record of either.

    Raises:
        TypeError: If it is a stage that has not been through `to_executorch`.
    """
    opened = open_argument(program, trusted=trusted)
    if isinstance(opened, Stage) and opened.compiled:
        method, artifact = method or opened.method, opened.file or opened.artifact
    else:
        artifact = opened
    constants = artifact.constants if isinstance(artifact, FileStage) else frozenset()
    names = sorted(methods_of(artifact) or (), key=lambda m: (m != "forward", m in constants, m))
    method = method or next(iter(names), None)
    first = as_stage(opened if getattr(opened, "method", "") == method else artifact, method=method)
    first.require_live()
    if first.compiled is None:
        raise TypeError(
            f"{caller} needs a finished program: an ExecutorchProgramManager, a .pte file or a "
            f"Record of either, and {first.name!r} is an earlier stage. Finish a lowered program "
            "with .to_executorch()."
        )

    file, methods = first.compiled.file, []
    for name in sorted(file.plans, key=lambda name: name != first.method):
        compiled = Compiled(file, name)
        if first.file or name not in names:
            stage = None
        elif name == first.method:
            stage = first
        else:  # Sharing the file parses its tables only once.
            stage = replace(read_stage(artifact, name=first.name, method=name), compiled=compiled)
        methods.append(Method(compiled, stage))
    named = not first.file or first.name != "runtime"
    return FinishedProgram(first.name if named else Path(file.name).name, methods, artifact)
