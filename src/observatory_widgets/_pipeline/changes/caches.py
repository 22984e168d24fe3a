"""Puts writes to a part of a buffer in the form that the runtime's in-place kernel takes."""

from __future__ import annotations

from torch import fx

from .graph_edits import ATEN, add_op


def prepare_in_place_writes(graph: fx.Graph) -> None:
    """Edit a functional graph. The kernel needs values with every axis of the buffer, in full."""
    for node in graph.find_nodes(op="call_function", target=ATEN.index_put.default):
        buffer, indices, values = node.args[:3]
        given = [(axis, index) for axis, index in enumerate(indices) if index is not None]
        if buffer.op != "get_attr" or len(given) != 1 or given[0][1].meta["val"].ndim != 1:
            continue
        axis, index = given[0]
        sizes = list(buffer.meta["val"].shape)
        sizes[axis] = index.meta["val"].shape[0]
        if not isinstance(sizes[axis], int):
            sizes[axis] = -1
        if values.meta["val"].ndim != len(sizes) or -1 not in sizes:
            node.update_arg(2, add_op(node, node, ATEN.expand.default, values, sizes))
