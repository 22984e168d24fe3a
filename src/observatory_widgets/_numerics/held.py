"""Samples that an Observatory keeps, so that every stage of a model is measured on the same."""

from __future__ import annotations

import itertools
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import torch
from torch.utils import _pytree as pytree

from .._core.record import Record
from .._stages.compiled import compiled_signature
from .feed import Feed
from .samples import Calls, Sample, is_lone


@dataclass(eq=False)
class Held:
    """Copies of some samples.

    Attributes:
        source: Where they came from, in words.
        labels: The entries of the `labels` argument. If `truncated`, some are of later samples.
        outputs: What each reference gave, by its graph's id, the sample's index and the call's.
        latest: What the last simulated stage gave, by its program's digest and the sample's index.
    """

    samples: list[Any]
    source: str
    labels: Any = None
    truncated: bool = False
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


def labels_among(given: Held, samples: list[Sample]) -> list[Any] | None:
    """The labels of some samples, if each has the first argument of just one that was given."""
    labels = []
    for sample in samples if isinstance(given.labels, Sequence) else ():
        first = next(iter(sample.args), None)
        found = [
            label
            for other, label in zip(given.samples, given.labels, strict=False)
            if torch.is_tensor(first) and _is_equal(first, pytree.tree_leaves(other)[0])
        ]
        labels += found if len(found) == 1 else []
    return labels if len(labels) == len(samples) else None


def _is_equal(one: torch.Tensor, other: Any) -> bool:
    return torch.is_tensor(other) and one.shape == other.shape and bool((one == other).all())


def samples_for(record: Record, given: Held | None) -> Held | None:
    """What to measure a new model on: the user's samples if they fit, or else its own example."""
    if record._program:
        signature = record._program.signature
    else:
        assert record._compiled is not None
        signature = compiled_signature(record._compiled)
    source = "example inputs"
    if given and given.samples:
        try:
            return _fitted(given, record)
        except (TypeError, ValueError) as error:
            if signature.example is None:
                return given  # So that the lens shows this very error.
            source += f", since the inputs that were given do not fit. {str(error).rstrip('.')}"
    if signature.example is None:
        return None
    return Held(
        [Sample(*signature.example)],
        source,
        None if given is None or given.samples else given.labels,
    )


def samples_after(reference: Record, record: Record, earlier: Sequence[Record]) -> Held | None:
    """The reference's samples, or example inputs if the stage was exported for other shapes."""
    held, program = reference._held, record._program
    if not (held and held.samples and program) or fits(held.samples[0], record):
        return held
    # Lowering drops a program's example inputs, so those of the stages before it count too.
    others = [other._held for other in earlier if other.reference is reference and other._held]
    if example := program.signature.example:
        source = f"example inputs, since it does not take the samples of {reference.name!r}"
        others.append(Held([Sample(*example)], source))
    usable = (
        o for o in others if o.samples and all(fits(o.samples[0], r) for r in (record, reference))
    )
    return next(usable, held)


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


def _fitted(given: Held, record: Record) -> Held:
    """A model's own hold on the samples, less a last batch that is too short for it."""
    feed = _feed(record, given.samples)
    feed.check(0)
    held = replace(given, outputs={}, latest={})
    try:
        feed.check(len(given.samples) - 1)
    except ValueError as error:
        source = f"{given.source}, since the last does not fit. {str(error).rstrip('.')}"
        return replace(held, samples=given.samples[:-1], source=source, truncated=True)
    return held
