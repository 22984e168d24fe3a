"""The debug handles of a stage's nodes, by which a finished program refers to them."""

from __future__ import annotations

from collections import defaultdict

from ..._graph.model import Node
from ..stage import Stage
from .program_nodes import flatten, walk


def nodes_by_handle(record: Stage) -> dict[int, list[Node]]:
    """The ops and quantizers with each handle, in program order. A file's graph has none."""
    program = record.artifact
    if hasattr(program, "exported_program"):
        program = program.exported_program(record.method)
    found = defaultdict(list)
    for site in flatten(walk(program)) if record.program else ():
        known = site.id in record.graph and not site.bodies and "debug_handle" in site.fx_node.meta
        if known and (node := record.graph[site.id]).kind in ("op", "quantize", "dequantize"):
            found[site.fx_node.meta["debug_handle"]].append(node)
    return dict(found)
