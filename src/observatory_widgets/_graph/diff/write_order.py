"""Finds ops whose order relative to an in-place write differs between two stages.

An edge does not show that `z[0].mul_(2)` changes what a later `z.sum()` reads. Only the order of
the two ops does.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from ..dataflow import Dataflow
from ..model import Node
from ..ops import VIEWS, family, is_in_place, may_alias


def reordered_around_writes(
    first: Dataflow, second: Dataflow, twins: Mapping[str, Node]
) -> set[str]:
    """Return the ids of the ops that changed places with a write to memory that they may read.

    Args:
        twins: The op of the second stage for each op of the first, by id.
    """
    writers = {
        name for name, twin in twins.items() if is_in_place(first.graph[name]) and is_in_place(twin)
    }
    if not writers:
        return set()
    base: dict[str, str] = {}  # For each node, the node that owns its memory.
    readers: dict[str, list[str]] = defaultdict(list)  # By that owner.
    for node in first.graph:
        operands = [base.get(operand.id, operand.id) for operand in first.operands(node)]
        base[node.id] = operands[0] if operands and may_alias(node) else node.id
        if node.id in twins and family(node.op) not in VIEWS:
            for owner in operands:
                readers[owner].append(node.id)

    before = first.graph.position
    after = {name: second.graph.position[twin.id] for name, twin in twins.items()}
    # Most memory is read in the same order by both stages, and needs no pairwise check.
    reordered = {
        owner for owner, ops in readers.items() if ops != sorted(ops, key=after.__getitem__)
    }
    return {
        reader
        for writer in writers
        if base[writer] in reordered
        for reader in readers[base[writer]]
        if (before[reader] < before[writer]) != (after[reader] < after[writer])
    }
