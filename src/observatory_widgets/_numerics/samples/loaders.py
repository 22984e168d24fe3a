"""What can be known about a DataLoader or a Dataset without reading it."""

from __future__ import annotations

import contextlib
import enum
import inspect
import random
from collections.abc import Iterable, Iterator, Sequence, Sized
from typing import Any

import numpy as np
import torch
from torch.utils.data import BatchSampler, DataLoader, Dataset, IterableDataset, SequentialSampler

from ..._core import upstream
from ..execution.random_state import restored


class SampleOrigin(enum.Enum):
    """What samples came from. It decides how they may be read."""

    OTHER = enum.auto()
    LOADER = enum.auto()  # An extra entry is the label, whatever it looks like.
    DATASET = enum.auto()  # As for LOADER, and the samples may lack the batch dimension.
    FILE = enum.auto()  # The tensors may be cast, as NumPy arrays are.


def origin_of(inputs: Any) -> SampleOrigin:
    """What kind of collection some inputs are."""
    if isinstance(inputs, DataLoader):
        return SampleOrigin.LOADER
    if isinstance(inputs, Dataset) or _is_indexed(inputs):
        return SampleOrigin.DATASET
    return SampleOrigin.OTHER


def items_of(inputs: Any) -> Iterator[Any]:
    """Iterate over a collection. A Dataset need not raise IndexError past its length."""
    if _is_indexed(inputs):
        return (inputs[index] for index in range(len(inputs)))
    items: Iterator[Any] = iter(inputs)
    return items


def _is_indexed(inputs: Any) -> bool:
    return isinstance(inputs, Sized) and not isinstance(inputs, Iterable)


def length_of(inputs: Any) -> int | None:
    """How many items a collection has, if it says."""
    try:
        return len(inputs) if isinstance(inputs, Sized) else None
    except TypeError:  # A DataLoader over an IterableDataset has a `__len__` that raises.
        return None


def why_unordered(inputs: Any) -> str | None:
    """Why a loader does not yield its data in order. None for an ordered loader or a list."""
    if inspect.isgenerator(inputs):  # Such as `(x for x, _ in loader)`.
        sources = [v for v in inspect.getgeneratorlocals(inputs).values() if v is not inputs]
        return next(filter(None, map(why_unordered, sources)), None)
    if isinstance(inputs, DataLoader):
        workers, dataset = inputs.num_workers, inputs.dataset
    elif isinstance(inputs, upstream.DataLoaderIterator):
        workers, dataset = (upstream.member(inputs, name) for name in ("_num_workers", "_dataset"))
    else:
        return None
    # A loader and its iterator both have the sampler that is really used, under this name.
    sampler = upstream.member(inputs, "_index_sampler")
    if isinstance(dataset, IterableDataset):
        return f"its {workers} workers take turns" if workers > 1 else None
    if workers > 1 and not getattr(inputs, "in_order", True):
        return "it has in_order=False"
    while type(sampler) is BatchSampler:
        sampler = sampler.sampler
    if type(sampler) is SequentialSampler:
        return None
    if isinstance(sampler, Sequence):
        indices = [index for entry in sampler for index in np.ravel(entry)]
        if indices == list(range(len(indices))):
            return None
    return f"its sampler is a {type(sampler).__name__}, which may shuffle"


class RandomState:
    """The state of the generators that reading some collections may draw from."""

    def __init__(self, *collections: Any) -> None:
        generators = [torch.default_generator]
        for collection in collections:
            generators += _own_generators(collection)
        self._torch = [(generator, generator.get_state()) for generator in generators]
        self._numpy, self._python = np.random.get_state(), random.getstate()

    def restore(self) -> None:
        """Put the generators back in this state."""
        for generator, state in self._torch:
            generator.set_state(state)
        np.random.set_state(self._numpy)
        random.setstate(self._python)


def _own_generators(loader: Any) -> list[torch.Generator]:
    if not isinstance(loader, DataLoader):
        return []
    samplers = [loader.sampler, loader.batch_sampler]
    owners = [loader, *samplers, *(getattr(sampler, "sampler", None) for sampler in samplers)]
    attributes = (getattr(owner, "generator", None) for owner in owners)
    return [generator for generator in attributes if isinstance(generator, torch.Generator)]


@contextlib.contextmanager
def generators_restored(*collections: Any) -> Iterator[None]:
    """Restore the random generators after reading. Even an unshuffled DataLoader uses them."""
    with restored():
        state = RandomState(*collections)
        try:
            yield
        finally:
            state.restore()
