"""Brings together the parts of a module that a pass has scattered through the program."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from heapq import heappop, heappush

from .boxes import Box
from .folding import Reads


def gather_modules(boxes: Sequence[Box], keys: Sequence[Hashable], reads: Reads) -> list[int]:
    """Return an order in which the boxes can still run, with equal keys adjacent where possible.

    Partitioning hoists whatever needs no delegate's result, such as each layer's view of a mask,
    to the top of the program. Working from the end puts each such op back beside its users.
    """
    place = {node: index for index, box in enumerate(boxes) for node in box.leaves()}
    sources: list[set[int]] = [set() for _ in boxes]
    for node, index in place.items():
        sources[index].update({place.get(tensor.node, index) for tensor in reads[node]} - {index})
    waiting = [0] * len(boxes)
    for found in sources:
        for source in found:
            waiting[source] += 1

    # Heaps of negated indices, so that the latest box that is ready comes first.
    ready: list[int] = []
    ready_by_key: dict[Hashable, list[int]] = {}

    def release(index: int) -> None:
        heappush(ready, -index)
        heappush(ready_by_key.setdefault(keys[index], []), -index)

    for index, users in enumerate(waiting):
        if not users:
            release(index)
    backwards = []
    while ready:
        latest = -heappop(ready)
        if waiting[latest] < 0:
            continue
        run = ready_by_key[keys[latest]]
        while run:
            index = -heappop(run)
            backwards.append(index)
            waiting[index] = -1  # Placed.
            for source in sources[index]:
                waiting[source] -= 1
                if not waiting[source]:
                    release(source)
    return backwards[::-1]
