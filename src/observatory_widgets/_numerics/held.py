"""Samples that an Observatory keeps, so that every stage of a model is measured on the same."""

from __future__ import annotations

import itertools
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import torch
from torch.utils import _pytree as pytree

from .._core.record import Record
from .feed import Feed
from .samples import Calls, Sample, is_lone


@dataclass(eq=False)
class Held:
    """Copies of some samples.

    Attributes:
        source: Where they came from, in words.
        labels: The entries of the `labels` argument. If `truncated`, some are of later samples.
        given: How many samples were given, if that is known.
        left_out: A sentence on the samples that were given and cannot be used, if there are any.
        outputs: What each reference gave, by its graph's id, the sample's index and the call's.
        latest: What the last simulated stage gave, by its program's digest and the sample's index.
    """

    samples: list[Any]
    source: str
    labels: Any = None
    truncated: bool = False
    given: int | None = None
    left_out: str = ""
    outputs: dict[tuple[int, int, int], Any] = field(default_factory=dict)
    latest: dict[str, dict[int, list[Any]]] = field(default_factory=dict)

    def copies(self) -> list[Any]:
        """The samples, for code that may write to them. `outputs` holds only if none changes."""
        return [kept(sample) for sample in self.samples]

    @cached_property
    def digest(self) -> int:
        """A checksum, by which two runs can tell whether they were measured on the same values."""
        calls = (c for s in self.samples for c in (s if isinstance(s, Calls) else [s]))
        parts = [(c.args, dict(c.kwargs), c.method) if isinstance(c, Sample) else c for c in calls]
        total = 0
        for leaf in pytree.tree_leaves(parts):
            is_tensor = torch.is_tensor(leaf) and leaf.layout == torch.strided and leaf.numel()
            data = (
                leaf.cpu().reshape(-1).contiguous().view(torch.uint8).numpy() if is_tensor else None
            )
            scalar = repr(leaf).encode() if isinstance(leaf, int | float | str) else b""
            total = zlib.crc32(scalar if data is None else data.data, total)
        return total


def hold(inputs: Any, labels: Any, most: int) -> Held:
    """Read the first samples of what a user gave."""
    if not isinstance(most, int) or most < 1:
        raise ValueError(f"max_samples must be a whole number from 1, not {most!r}.")
    if hasattr(labels, "__next__"):
        labels = list(labels)
    if inputs is None:
        return Held([], "inputs", labels)
    items = [inputs] if is_lone(inputs) else inputs
    with torch.random.fork_rng(devices=[]):  # Starting a DataLoader draws a seed.
        samples = [kept(item) for item in itertools.islice(items, most + 1)]
    if not samples:
        raise ValueError("The inputs are empty. If they are a generator, it may be used up.")
    return Held(samples[:most], "inputs", labels, truncated=len(samples) > most)


def kept(item: Any) -> Any:
    """A copy of a sample that no later write reaches."""
    if isinstance(item, Sample):
        return Sample(*kept((item.args, dict(item.kwargs), item.label)), method=item.method)
    if isinstance(item, Calls):
        return Calls(map(kept, item))
    item = dict(item) if isinstance(item, Mapping) else item
    return pytree.tree_map_only(torch.Tensor, lambda tensor: tensor.detach().clone(), item)


def fits(sample: Any, record: Record) -> bool:
    """Whether a stage runs in Python, and takes a sample."""
    if record._program is None:
        return False
    try:
        _feed(record, [sample]).check(0)
    except (TypeError, ValueError):
        return False
    return True


def _feed(record: Record, samples: list[Any]) -> Feed:
    return Feed([record], samples, outputs_only=True)


def fitted(given: Held, record: Record) -> Held:
    """A model's own hold on the samples, less a last batch that is too short for it."""
    feed = _feed(record, given.samples)
    feed.check(0)
    held = replace(given, outputs={}, latest={})
    try:
        feed.check(len(given.samples) - 1)
    except ValueError as error:
        left_out = f"One sample is left out, since the last does not fit. {error}"
        return replace(held, samples=given.samples[:-1], left_out=left_out, truncated=True)
    return held
