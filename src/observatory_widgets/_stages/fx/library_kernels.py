"""Describes the ops that a backend puts into a program from its own library of kernels."""

from __future__ import annotations

from typing import Any

from ..._core.plugins.backend import library_kernel


def library_fields(target: str) -> dict[str, Any]:
    """The fields that such an op's Node has. Any other op has none."""
    if (found := library_kernel(target)) is None:
        return {}
    library, kernel = found
    return {"op": kernel.op, "library": library, "weight_layout": kernel.weight_layout}
