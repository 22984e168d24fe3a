"""Stores an embedding table in int8 or int4, and decodes only the rows that are looked up.

Decoding uses ordinary ops, so the program needs no fusion pass and no library of quantized kernels.
"""

from __future__ import annotations

import functools

import torch
from torch import fx

from .graph_edits import ATEN, add_op, constant_of, new_constant

_GROUP = 32


def is_table(model: fx.GraphModule, node: fx.Node) -> bool:
    """Whether a node looks up rows in a fixed float table."""
    table = constant_of(model, node.args[0]) if node.target is ATEN.embedding.default else None
    return table is not None and table.is_floating_point()


def quantize_table(model: fx.GraphModule, node: fx.Node, bits: int) -> None:
    """Replace a lookup. A row has one scale in int8, and one for every 32 values in int4.

    A row of an odd length cannot be packed, and stays at 8 bits.
    """
    old, indices = node.all_input_nodes[:2]
    table = constant_of(model, old)
    assert table is not None
    op = functools.partial(add_op, node, node)
    rows, width = table.shape
    is_packed = bits == 4 and width % 2 == 0
    group = _GROUP if is_packed and width % _GROUP == 0 else width
    groups = table.float().view(rows, -1, group)
    scales = (groups.abs().amax(2, keepdim=True) / (7 if is_packed else 127)).clamp(min=1e-30)
    integers = (groups / scales).round().view(rows, width)

    def look_up(values: torch.Tensor) -> fx.Node:
        return op(ATEN.embedding.default, new_constant(model, node, values), indices)

    if is_packed:
        # A byte has a value from each half of the row: 16 times the first, plus the second.
        high, low = integers.chunk(2, dim=1)
        packed = op(ATEN.to.dtype, look_up((16 * high + low).to(torch.int8)), table.dtype)
        first = op(ATEN.round.default, op(ATEN.mul.Tensor, packed, 1 / 16))
        second = op(ATEN.sub.Tensor, packed, op(ATEN.mul.Tensor, first, 16.0))
        values = op(ATEN.unflatten.int, op(ATEN.cat.default, [first, second], -1), -1, [-1, group])
        factors = op(ATEN.unsqueeze.default, look_up(scales[..., 0].to(table.dtype)), -1)
        decoded = op(ATEN.flatten.using_ints, op(ATEN.mul.Tensor, values, factors), -2)
    else:
        values = op(ATEN.to.dtype, look_up(integers.to(torch.int8)), table.dtype)
        decoded = op(ATEN.mul.Tensor, values, look_up(scales[..., 0].to(table.dtype)))
    node.replace_all_uses_with(decoded)
    model.graph.erase_node(node)
    if not old.users:
        model.graph.erase_node(old)
