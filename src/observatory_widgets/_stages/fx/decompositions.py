"""Finds a decomposition of an operator, and writes the lines that apply it."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import fx

from ..._core import upstream
from .places import op_name


def decomposition_code(op: str, nodes: Sequence[fx.Node]) -> str | None:
    """Return lines that replace an operator in `ep` by other ops, or None if no way is known.

    Args:
        op: Such as `aten::bucketize`.
        nodes: The nodes of the export that the operator comes from. Theirs may be another one.
    """
    op = op.partition(".")[0]
    namespace, _, name = op.partition("::")
    packet = getattr(getattr(torch.ops, namespace), name, None) if name else None
    if op in upstream.CUSTOM_OPS:
        lines = [
            "from torch._library.custom_ops import OPDEFS",
            f'table = {{torch.ops.{namespace}.{name}.default: OPDEFS["{op}"]._init_fn}}',
        ]
    elif packet is not None and upstream.get_decompositions([packet]):
        lines = [
            "from torch._decomp import get_decompositions",
            f"table = get_decompositions([torch.ops.{namespace}.{name}])",
        ]
    else:
        return None
    defaults = torch.export.default_decompositions()
    for target in dict.fromkeys(node.target for node in nodes if op_name(node) != op):
        if target in defaults:
            lines.append(
                f"table[torch.ops.{target}] = "
                f"torch.export.default_decompositions()[torch.ops.{target}]"
            )
    return "\n".join([*lines, "ep = ep.run_decompositions(table)"])
