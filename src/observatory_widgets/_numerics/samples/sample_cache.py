"""Caches an Observatory's samples, so that all stages of a model are measured on the same ones."""

from __future__ import annotations

import itertools
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from torch.utils import _pytree as pytree
from torch.utils.data import DataLoader

from ..._stages.stage import Stage
from ..metrics.labels import check_order, label_entries, labels_given_twice
from .feed import Feed
from .loaders import SampleOrigin, generators_restored, items_of, length_of, origin_of
from .reading import check_max_samples, is_as_given, only_first
from .sample import Array, Calls, Sample, as_tensor, calls_of, copy_sample, is_single_sample

if TYPE_CHECKING:
    from .array_files import ArrayFile


@dataclass(eq=False)
class CachedSamples:
    """Copies of some samples.

    Attributes:
        source: Where they came from, in words.
        labels: The entries of the `labels` argument. If `truncated`, some are of later samples.
        given: How many samples were given, if that is known.
        left_out: A sentence on the samples that were given and cannot be used, if there are any.
        notes: A sentence for each thing that `fit_to_model` ignored or changed.
        origin: What the samples came from, until they are fitted.
        file: The file that `fit_to_model` cuts the samples from, since only a model tells how.
        outputs: The references' outputs, by graph id, sample index and call position.
        latest: The last simulated stage's outputs, by program digest and sample index.
    """

    samples: list[Any]
    source: str
    labels: Any = None
    truncated: bool = False
    given: int | None = None
    left_out: str = ""
    outputs: dict[tuple[int, int, int], Any] = field(default_factory=dict)
    latest: dict[str, dict[int, list[Any]]] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    origin: SampleOrigin = SampleOrigin.OTHER
    file: ArrayFile | None = None

    def copies(self) -> list[Any]:
        """Return copies for code that may write to them, which would make `outputs` stale."""
        return [copy_sample(sample) for sample in self.samples]

    def fit(self, stage: Stage) -> bool:
        """Whether a stage runs in Python and takes all of these samples."""
        return all(fits(sample, stage) for sample in self.samples)

    def labels_of(self, samples: list[Sample]) -> list[Any] | None:
        """Find each sample's label here by its first argument. Return None if any is unclear."""
        if not isinstance(self.labels, Sequence):
            return None
        labels = []
        for sample in samples:
            first = next(iter(sample.args), None)
            pairs = zip(self.samples, self.labels, strict=False)
            hits = [label for item, label in pairs if _is_equal(first, pytree.tree_leaves(item)[0])]
            if len(hits) != 1:
                return None
            labels += hits
        return labels

    def without_outputs(self) -> CachedSamples:
        """Return the same samples with empty output caches, for use with another model."""
        return replace(self, outputs={}, latest={})

    def notes_for_table(self) -> list[str]:
        """Return the notes for a table that uses these samples by default."""
        notes = [f"The Observatory's samples were used: its {self.source}."]
        if self.left_out:
            notes.append(self.left_out)
        elif self.truncated:
            notes.append(f"{only_first(len(self.samples), self.given)}: see max_samples.")
        return notes + list(self.notes)

    @cached_property
    def digest(self) -> int:
        """A checksum, by which two runs can tell whether they were measured on the same values."""
        calls = (call for sample in self.samples for call in calls_of(sample))
        parts = [(c.args, dict(c.kwargs), c.method) if isinstance(c, Sample) else c for c in calls]
        total = 0
        for leaf in itertools.chain.from_iterable(map(_leaves_to_hash, parts)):
            if torch.is_tensor(leaf) and leaf.layout == torch.strided and leaf.numel():
                data = leaf.cpu().reshape(-1).contiguous().view(torch.uint8).numpy()
                total = zlib.crc32(data.data, total)
            elif isinstance(leaf, int | float | str):
                total = zlib.crc32(repr(leaf).encode(), total)
        return total


def _is_equal(first: Any, second: Any) -> bool:
    alike = torch.is_tensor(first) and torch.is_tensor(second) and first.shape == second.shape
    return alike and bool((first == second).all())


def _leaves_to_hash(call: Any) -> list[Any]:
    """Return a call's leaves to hash. Stored digests omit a NumPy label in a list of tensors."""
    leaves = pytree.tree_leaves(call)
    if isinstance(call, list) and any(map(torch.is_tensor, leaves)):
        return leaves
    return [
        as_tensor(leaf) if isinstance(leaf, np.ndarray) and leaf.dtype.kind in "biufc" else leaf
        for leaf in leaves
    ]


def cache_samples(inputs: Any, labels: Any, max_samples: int) -> CachedSamples:
    """Copy the first samples and their labels. Checks that need a model come later."""
    check_max_samples(max_samples)
    check_order(inputs, labels)
    with generators_restored(inputs):
        if labels is not None:
            labels = label_entries(labels)
            labels = copy_sample(labels if isinstance(labels, Array) else list(labels))
        if inputs is None:
            return CachedSamples([], "inputs", labels)
        items = [inputs] if is_single_sample(inputs) else inputs
        samples = list(map(copy_sample, itertools.islice(items_of(items), max_samples + 1)))
    if not samples:
        raise ValueError("The inputs are empty. If they are a generator, it may be used up.")
    truncated = len(samples) > max_samples
    total = length_of(items) if truncated else len(samples)
    samples = samples[:max_samples]
    if labels is not None and total is not None:
        labels = _labels_for(samples, items if truncated else samples, total, labels)
    return CachedSamples(
        samples, "inputs", labels, truncated=truncated, given=total, origin=origin_of(items)
    )


def _labels_for(cached: list[Any], items: Any, total: int, labels: Any) -> Any:
    """Return the cached samples' labels. Raise if the number of labels does not fit all samples."""
    calls, rows = _count_calls_and_rows(cached)
    if isinstance(items, Sequence):
        all_calls, all_rows = _count_calls_and_rows(items)
        per_row = range(all_rows, all_rows + 1)
    elif isinstance(items, DataLoader) and items.batch_size and length_of(items.dataset):
        all_calls, all_rows = total, length_of(items.dataset) or 0
        per_row = range(min(all_rows, total * items.batch_size), all_rows + 1)  # With drop_last.
    else:
        sizes = [_count_calls_and_rows([sample]) for sample in cached]
        if len(set(sizes)) > 1:  # Nothing can be said about the samples that were not read.
            return labels
        all_calls, all_rows = (total * size for size in sizes[0])
        per_row = range(all_rows - sizes[0][1] + 1, all_rows + 1)  # The last batch may be short.
    if len(labels) == all_calls:
        return labels[:calls]
    if len(labels) in per_row:
        return labels[:rows]
    raise ValueError(
        f"labels= has {len(labels)} entries, which cannot be aligned with {total} samples. Give "
        f"one entry for each sample or call ({all_calls}), or one for each row of every batch "
        f"({all_rows})."
    )


def _count_calls_and_rows(items: Sequence[Any]) -> tuple[int, int]:
    """How many calls some samples have, and how many rows their batches have."""
    calls = [call for item in items for call in calls_of(item)]
    return len(calls), sum(map(_batch_size, calls))


def _batch_size(call: Any) -> int:
    if isinstance(call, Sample):
        call = call.args, dict(call.kwargs)
    elif isinstance(call, Mapping):
        call = dict(call)
        for value in call.values():
            if isinstance(value, list) and value and isinstance(value[0], list):
                return len(value)  # A tokenizer's batch of plain lists.
    shapes = [leaf.shape for leaf in pytree.tree_leaves(call) if isinstance(leaf, Array)]
    shape = max(shapes, key=len, default=())
    return int(shape[0]) if shape else 1


def fits(sample: Any, stage: Stage) -> bool:
    """Whether a stage runs in Python, and takes a sample."""
    return stage.program is not None and _accepts(stage, sample)


def _accepts(stage: Stage, sample: Any) -> bool:
    try:
        feed = Feed([stage], [sample], outputs_only=True)
        feed.binder.bind(0, next(iter(feed.samples)))
        feed.binder.check_runs()
    except (TypeError, ValueError):
        return False
    return True


def fit_to_model(cache: CachedSamples, stage: Stage) -> CachedSamples:
    """Return a copy of the cache for one model, without a last batch that is too short for it.

    A sample that had to be converted or taken apart is replaced by the `Sample` that it was read
    as. The others stay as they were given, so their digest is the one that baselines hold.

    Raises:
        TypeError, ValueError: If any other sample does not fit the model.
    """
    if cache.file:
        signature = Feed([stage], [], outputs_only=True).programs[0].signature
        samples, count, notes = cache.file.samples(signature)
        truncated = count > len(samples)
        cache = replace(cache, samples=samples, given=count, truncated=truncated, notes=notes)
    feed = Feed([stage], cache.samples, outputs_only=True, origin=cache.origin)
    read = list(feed.samples)
    for index, sample in enumerate(read):
        if cache.labels is not None and any(c.label is not None for c in calls_of(sample)):
            raise labels_given_twice(index)
    left_out = "" if cache.truncated else _short_last_batch(read, stage)
    if left_out:
        read.pop()
    for index, sample in enumerate(read):
        feed.binder.bind(index, sample)
    feed.binder.check_runs()
    names = list(feed.programs[0].signature.parameters)
    return replace(
        cache.without_outputs(),
        samples=[
            item if is_as_given(item, sample) and not cache.file else _sort_keywords(sample, names)
            for item, sample in zip(cache.samples, read, strict=False)
        ],
        truncated=cache.truncated or bool(left_out),
        left_out=left_out or cache.left_out,
        notes=(*cache.notes, *feed.samples.notes),
        origin=SampleOrigin.OTHER,
        file=None,
    )


def _sort_keywords(sample: Sample | Calls, names: list[str]) -> Sample | Calls:
    """Put keywords in the model's order, so that the digest does not depend on their order."""
    if isinstance(sample, Calls):
        return sample
    ordered = {name: sample.kwargs[name] for name in names if name in sample.kwargs}
    return replace(sample, kwargs=ordered)


def _short_last_batch(samples: list[Sample | Calls], stage: Stage) -> str:
    """Return a note if the last sample fails to fit only because its batch is short, else ""."""
    first, last = samples[0], samples[-1]
    if isinstance(first, Calls) or isinstance(last, Calls):
        return ""
    full, rows = _batch_size(first), _batch_size(last)
    arguments = last.args, dict(last.kwargs)
    tensors = filter(torch.is_tensor, pytree.tree_leaves(arguments))
    if rows >= full or any(each.shape[:1] == (full,) for each in tensors) or _accepts(stage, last):
        return ""

    def padded(tensor: torch.Tensor) -> torch.Tensor:
        return tensor.new_zeros(full, *tensor.shape[1:]) if tensor.shape[:1] == (rows,) else tensor

    args, kwargs = pytree.tree_map_only(torch.Tensor, padded, arguments)
    if not _accepts(stage, Sample(args, kwargs)):
        return ""
    return (
        f"{only_first(len(samples) - 1, len(samples))}, since the last does not fit: its batch "
        f"size is {rows}, and the model was exported for {full}."
    )
