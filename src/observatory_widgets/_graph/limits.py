"""Limits the size of a graph, and keeps the cost of drawing a large one linear."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager

MOST_NODES = 200_000


def check_size(nodes: int) -> None:
    """Refuse a graph that is too large to draw. It needs only the count, so it can come first.

    Raises:
        ValueError: If `nodes` is more than `MOST_NODES`.
    """
    if nodes > MOST_NODES:
        raise ValueError(
            f"This graph has {nodes:,} nodes, and a view draws at most {MOST_NODES:,}. "
            "Export one submodule or fewer layers, or show the program before it is decomposed."
        )


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause Python's garbage collector while many long-lived objects are created.

    Each full collection would visit every object of the process, and free none of these.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
