"""What keeps the cost of a very large graph in proportion to its size."""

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
    """Hold off Python's cycle collector while many objects that will all be kept are made.

    Each full collection would visit every object of the process, and free none of these.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
