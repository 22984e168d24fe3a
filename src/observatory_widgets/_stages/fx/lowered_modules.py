"""The lowered modules behind a stage's delegate calls."""

from __future__ import annotations

from typing import Any

from ..stage import Stage
from .program_nodes import flatten, walk


def lowered_modules(record: Stage) -> dict[str, Any]:
    """Each call's `LoweredBackendModule`, by node id. A file's graph has none."""
    program = record.artifact
    if hasattr(program, "exported_program"):
        program = program.exported_program(record.method)
    return {
        site.id: site.args[0].attribute.value
        for site in (flatten(walk(program)) if record.program else ())
        if site.target.op == "executorch_call_delegate"
        and site.id in record.graph
        and record.graph[site.id].backend
    }
