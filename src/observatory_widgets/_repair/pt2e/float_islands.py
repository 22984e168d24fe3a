"""Counts the connected groups of float ops in a converted graph.

An accelerator that takes only integers hands its values back to the CPU for each such group.
"""

from __future__ import annotations

import torch
from torch import fx

from ..._graph.ops import COPIES, VIEWS
from ..._pipeline.layer_patterns import kind_of
from ..._stages.fx.annotations import annotation_of
from ..._stages.fx.places import is_quantizer

_NO_ARITHMETIC = {*COPIES, *VIEWS, "reshape", "contiguous", "dropout", ""}


def count_float_islands(graph: fx.Graph) -> int:
    """Return the number of groups. Ops on constants, and groups of only views, are not counted."""
    varying = set(graph.find_nodes(op="placeholder"))
    floats = set()
    for node in graph.nodes:
        if varying.intersection(node.all_input_nodes):
            varying.add(node)
            value = node.meta.get("val")
            is_float = torch.is_tensor(value) and value.is_floating_point()
            if is_float and not (is_quantizer(node) or annotation_of(node)) and node.op != "output":
                floats.add(node)
    count = 0
    while floats:
        island = [floats.pop()]
        for node in island:
            neighbours = floats.intersection([*node.users, *node.all_input_nodes])
            floats -= neighbours
            island += neighbours
        count += any(kind_of(node) not in _NO_ARITHMETIC for node in island)
    return count
