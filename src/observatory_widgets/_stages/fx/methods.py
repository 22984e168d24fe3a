"""The methods of one model: a program manager's, or exported programs in a dict by name."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from torch import fx
from torch.export import ExportedProgram

from ..program import effects
from .program_nodes import flatten, walk


def programs_of(artifact: Any) -> dict[str, ExportedProgram | fx.GraphModule]:
    """Each method's program. Empty for an artifact that does not name its methods."""
    if not isinstance(artifact, Mapping):
        names = artifact.methods if hasattr(artifact, "exported_program") else ()
        return {name: artifact.exported_program(name) for name in names}
    for name, program in artifact.items():
        if not isinstance(program, ExportedProgram | fx.GraphModule):
            raise TypeError(
                "A dict stands for one stage if it holds the exported program of each method, and "
                f"{name!r} is of type {type(program).__name__}. To see several stages together, "
                "use CompareView."
            )
    return dict(artifact)


def stamps(artifact: Any) -> dict[str, int]:
    """For each method, a number that changes when a pass rewrites its graph."""
    return {
        name: hash(tuple((node.name, str(node.target)) for node in program.graph.nodes))
        for name, program in programs_of(artifact).items()
    }


def written_by_others(artifact: Any, method: str) -> set[str]:
    """The paths of the buffers that other methods change. They are not constants in this method."""
    paths: set[str] = set()
    for name, program in programs_of(artifact).items():
        if name != method:
            nodes = flatten(walk(program))
            volatile = effects.volatile(nodes)
            paths.update(
                node.attribute.path
                for node in nodes
                if node.attribute and (node in volatile or node.successor)
            )
    return paths
