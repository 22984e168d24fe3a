"""Saves, seeds and restores torch's random generators, which all threads share."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Iterator

import torch

# Take this lock to draw numbers or set a generator while other threads may be measuring.
generator_lock = threading.RLock()


@contextlib.contextmanager
def restored() -> Iterator[None]:
    """Restore the generators' states when the block ends."""
    with generator_lock:
        states = [(generator, generator.get_state()) for generator in _generators()]
    try:
        yield
    finally:
        with generator_lock:
            for generator, state in states:
                generator.set_state(state)


@contextlib.contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Seed the generators for a block, during which other threads wait for the lock."""
    with generator_lock, restored():
        for generator in _generators():
            generator.manual_seed(seed)
        yield


def _generators() -> list[torch.Generator]:
    # A kind of device that is not in use has none, so this starts no driver.
    return [torch.default_generator, *torch.cuda.default_generators, *torch.xpu.default_generators]
