"""Reads what users and their loaders give as inputs, for a stage with a known signature.

Reading tells the arguments from the label and makes tensors of arrays. Whether the arguments then
fit is checked in `binding`, so a sample that cannot be read in any way is passed on as it is.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch.utils import _pytree as pytree

from ..._stages.fx.quantization import dtype_name
from ..._stages.program.signature import Input, Signature
from ..metrics.labels import IGNORED
from .loaders import SampleOrigin, items_of, length_of, origin_of
from .sample import (
    FORMS,
    Array,
    Calls,
    LoadedSample,
    Sample,
    as_tensor,
    given_calls,
    is_single_sample,
    wrong_kind,
)

LABEL_KEYS = ("labels", "label", "label_ids", "targets", "target", "y")


class SampleStream:
    """A stream of samples, which is read once.

    Args:
        signature_of: Gives the signature of a method, or of the stage's own for None.
        origin: What the samples came from, if `inputs` is a list of copies of them.

    Attributes:
        total: How many there are, if that can be known without reading them.
        notes: What the result should say about where they came from and how they were read.
        lone: Whether one sample was given by itself.
    """

    def __init__(
        self,
        inputs: Any,
        stage: str,
        signature_of: Callable[[str | None], Signature],
        origin: SampleOrigin | None = None,
    ) -> None:
        self.notes: list[str] = []
        if inputs is None:
            if (example := signature_of(None).example) is None:
                raise ValueError(
                    f"No inputs were given, and stage {stage!r} has no example inputs. "
                    f"Pass inputs=: {FORMS}, or a list of those."
                )
            inputs = Sample(*example)
            self.notes.append(
                f"No inputs were given, so the example inputs of {stage!r} were used."
            )
        self.lone = is_single_sample(inputs)
        self.items = [inputs] if self.lone else inputs
        self.total = length_of(self.items)
        self._signature_of, self._origin = signature_of, origin or origin_of(self.items)
        self._readers: dict[str | None, SampleReader] = {}
        self._unread: Iterator[Any] = iter(())

    def __iter__(self) -> Iterator[Sample | Calls]:
        index, self._unread = -1, items_of(self.items)
        for index, item in enumerate(self._unread):
            yield self._sample(index, item)
        if index < 0:
            raise ValueError(
                "The inputs are empty: there is no sample 0. "
                "If they are a generator, an earlier call may have used it up."
            )

    def has_more(self) -> bool:
        """Whether a sample follows those that were read. Asking uses that sample up."""
        return any(True for _ in self._unread)

    def _sample(self, index: int, item: Any) -> Sample | Calls:
        if isinstance(item, Calls):
            calls = [
                self._read(f"Sample {index}, call {position},", call)
                for position, call in enumerate(given_calls(item))
            ]
            return item if all(map(_is_same_call, item, calls)) else Calls(calls)
        if isinstance(item, tuple | list) and any(isinstance(part, Calls) for part in item):
            raise TypeError(
                f"Sample {index} has Calls among its arguments. A tuple is one sample: put several "
                "in a list, and give a DataLoader of them batch_size=None."
            )
        sample = self._read(f"Sample {index}", item)
        return Calls([sample]) if sample.method else sample

    def _read(self, where: str, item: Any) -> Sample:
        method = item.method if isinstance(item, Sample) else None
        if method not in self._readers:
            signature = self._signature_of(method)
            self._readers[method] = SampleReader(signature, self._origin, self.notes)
        reader = self._readers[method]
        return reader.converted(where, reader.parted(where, item))


def check_max_samples(most: int) -> None:
    """Raise unless `most` is a valid value of the `max_samples` argument."""
    if not isinstance(most, int) or most < 1:
        raise ValueError(f"max_samples must be a whole number from 1, not {most!r}.")


def only_first(used: int, given: int | None) -> str:
    """The start of the note for a result that was made from fewer samples than were given."""
    first = "the first sample was" if used == 1 else f"the first {used} samples were"
    ending = "and more were given" if given is None else f"of the {given} that were given"
    return f"Only {first} used, {ending}"


def is_as_given(item: Any, sample: Sample | Calls) -> bool:
    """Whether reading an item left its entries unconverted and in their places."""
    if isinstance(sample, Calls):
        return item is sample or (isinstance(item, Sample) and _is_same_call(item, sample[0]))
    if isinstance(item, Mapping):
        item = Sample(kwargs=item)
    elif isinstance(item, list) and sample.label is not None:
        item = Sample(tuple(item[:-1]), label=sample.label)
    elif not isinstance(item, Sample):
        item = Sample(item)
    return _is_same_call(item, sample)


def _is_same_call(first: Sample, second: Sample) -> bool:
    if len(first.args) != len(second.args) or first.kwargs.keys() != second.kwargs.keys():
        return False
    first_parts = [first.label, *first.args, *first.kwargs.values()]
    second_parts = [second.label, *second.args, *(second.kwargs[key] for key in first.kwargs)]
    return all(a is b for a, b in zip(first_parts, second_parts, strict=True))


class SampleReader:
    """Reads samples for one method of one stage.

    Args:
        notes: The list that gets a sentence for each thing that was ignored or changed.
    """

    def __init__(self, signature: Signature, origin: SampleOrigin, notes: list[str]) -> None:
        self._signature, self._origin, self._notes = signature, origin, notes
        self._names = list(signature.parameters)
        inputs = iter(signature.inputs)
        self._inputs = {
            name: list(itertools.islice(inputs, structure.num_leaves))
            for name, structure in signature.parameters.items()
        }
        self._labels_copy_tokens = True

    def parted(self, where: str, item: Any) -> Sample:
        """Split an item into its arguments and its label."""
        if isinstance(item, Sample):
            return self._split_by_name(where, item) if item.kwargs else item
        if isinstance(item, Mapping):
            return self._split_by_name(where, Sample(kwargs=item))
        if isinstance(item, Array):
            return Sample((item,))
        if isinstance(item, tuple | list):
            return self._split_by_position(where, item)
        raise wrong_kind(where, item)

    def _split_by_position(self, where: str, item: tuple[Any, ...] | list[Any]) -> Sample:
        if len(item) == 2 and self._holds_all_arguments(item[0]):
            if isinstance(item[0], Mapping):
                inner = self._split_by_name(where, Sample(kwargs=item[0]))
            else:
                inner = Sample(item[0])
            if inner.label is not None:
                raise ValueError(
                    f"{where} has two labels: one in its mapping and one after it. Remove one."
                )
        elif len(item) == len(self._names) + 1:
            inner = Sample(tuple(item[:-1]))
        elif len(item) == 1 and isinstance(item[0], Mapping) and self._holds_all_arguments(item[0]):
            return self._split_by_name(where, Sample(kwargs=item[0]))
        else:
            return Sample(tuple(item))
        # A list is what a DataLoader yields, but a tuple may be meant as several samples.
        is_loaded = self._origin in (SampleOrigin.LOADER, SampleOrigin.DATASET)
        certain = is_loaded or isinstance(item, list)
        if not certain and self._looks_like_inputs(item[-1], inner):
            raise ValueError(
                f"{where} is ambiguous: it has {len(item)} arguments, and the stage takes "
                f"{len(self._names)} ({', '.join(self._names)}). Its last entry could be a label, "
                "but is shaped like an input. Put several samples in a list, and give a label as "
                "Sample(args, label=...) or under the key 'labels'."
            )
        return LoadedSample(inner.args, inner.kwargs, item[-1])

    def _holds_all_arguments(self, value: Any) -> bool:
        """Whether an item's first entry holds all arguments, rather than being the first one."""
        if not (self._names and isinstance(value, tuple | list | Mapping)):
            return False
        first = self._names[0]
        if any(expected.kind == "any" for expected in self._inputs[first]):
            return False
        leaves = _leaves(value, self._signature.parameters[first])
        return leaves is None or any(isinstance(leaf, tuple | list | Mapping) for leaf in leaves)

    def _looks_like_inputs(self, label: Any, sample: Sample) -> bool:
        if isinstance(label, Mapping) and any(name in label for name in self._names):
            return True
        arrays = [pair for pair in self.pairs(sample) if isinstance(pair[0], Array)]
        parts = [leaf for leaf in pytree.tree_leaves(label) if isinstance(leaf, Array)]
        if not (arrays and parts) or len(parts) not in (1, len(arrays)):
            return False
        alike = all(_is_alike(part, *pair) for part, pair in zip(parts, arrays, strict=False))
        return alike and not _are_tokens_of(parts[0], arrays[0][0])

    def _split_by_name(self, where: str, sample: Sample) -> Sample:
        """Separate a sample's keywords into arguments, the label and entries to ignore."""
        kwargs = {key: value for key, value in sample.kwargs.items() if key in self._names}
        extras = {key: value for key, value in sample.kwargs.items() if key not in self._names}
        unnamed = [name for name in self._names[len(sample.args) :] if name not in kwargs]
        fixed = {name: self._inputs[name][0].constant for name in unnamed if self._is_fixed(name)}
        missing = [name for name in unnamed if name not in fixed]
        if not (extras or fixed):
            return sample
        kwargs |= fixed
        structure = self._signature.parameters[missing[0]] if len(missing) == 1 else None
        keys = structure.context if structure is not None and structure.type is dict else None
        if keys is not None and extras.keys() >= set(keys):
            kwargs[missing.pop()] = {key: extras.pop(key) for key in keys}
        labels = {key: extras.pop(key) for key in LABEL_KEYS if key in extras}
        names = list(map(repr, labels))
        if sample.label is not None:
            names.append("label=")
        if len(names) > 1:
            raise ValueError(f"{where} has several labels: {' and '.join(names)}. Keep one.")
        if len(missing) == len(extras) == 1 and len(self._names) - len(fixed) == 1:
            key, kwargs[missing[0]] = extras.popitem()
            self._note(f"The entry {key!r} was used as the only input, {missing.pop()}.")
        if any(name not in self._signature.defaults for name in missing) or (missing and extras):
            return replace(sample, kwargs=kwargs | extras)  # Binding says which are wrong.
        for key in extras:
            self._note(f"The entry {key!r} was ignored, since the model has no such argument.")
        if not labels:
            return replace(sample, kwargs=kwargs)
        (label,) = labels.values()
        unshifted = "labels" in labels and self._copies_tokens(label, sample)
        return LoadedSample(sample.args, kwargs, label, method=sample.method, unshifted=unshifted)

    def _is_fixed(self, name: str) -> bool:
        """Whether export has fixed an argument, so that only one value can be meant."""
        is_leaf = self._signature.parameters[name].is_leaf()
        return is_leaf and self._inputs[name][0].kind == "constant"

    def _copies_tokens(self, label: Any, sample: Sample) -> bool:
        """Whether labels follow transformers' rule for causal models: they repeat the tokens."""
        first = next(iter((*sample.args, *sample.kwargs.values())), None)
        classes, tokens = _to_tensor(label), _to_tensor(sample.kwargs.get("input_ids", first))
        if classes is None or tokens is None or not _can_label_tokens(classes, tokens):
            return False
        if tokens.ndim < 2 and "input_ids" not in sample.kwargs:  # These are rows, not tokens.
            return False
        # A masked model's few labels can equal their tokens by chance, but not in every sample.
        self._labels_copy_tokens &= _repeats(classes, tokens)
        return self._labels_copy_tokens

    def pairs(self, sample: Sample) -> list[tuple[Any, Input]]:
        """Each leaf of a sample's arguments, with what the stage expects there."""
        arguments = dict(zip(self._names, sample.args, strict=False)) | dict(sample.kwargs)
        return [
            pair
            for name, structure in self._signature.parameters.items()
            if name in arguments and (leaves := _leaves(arguments[name], structure))
            for pair in zip(leaves, self._inputs[name], strict=True)
        ]

    def converted(self, where: str, sample: Sample) -> Sample:
        """Convert a sample's arrays and lists to tensors. Return the same sample if it has none."""
        add_batch = self._lacks_batch(sample)

        def convert(name: str, value: Any) -> Any:
            structure = self._signature.parameters.get(name)
            if structure is None or (leaves := _leaves(value, structure)) is None:
                return value
            tensors = [
                self._convert_leaf(where, leaf, expected)
                for leaf, expected in zip(leaves, self._inputs[name], strict=True)
            ]
            if add_batch:
                tensors = [each[None] if torch.is_tensor(each) else each for each in tensors]
            same = all(a is b for a, b in zip(leaves, tensors, strict=True))
            if same and (structure.is_leaf() or pytree.tree_structure(value) == structure):
                return value
            return structure.unflatten(tensors)

        args = (*map(convert, self._names, sample.args), *sample.args[len(self._names) :])
        kwargs = {key: convert(key, value) for key, value in sample.kwargs.items()}
        label = sample.label
        if isinstance(sample, LoadedSample) and (numbers := _to_tensor(label)) is not None:
            if add_batch:
                label = numbers[None]
            elif isinstance(label, np.ndarray) or sample.kwargs:
                label = numbers
        if add_batch:
            self._note("The samples have no batch dimension, so each was run as a batch of one.")
        result = replace(sample, args=args, kwargs=kwargs, label=label)
        return sample if _is_same_call(sample, result) else result

    def _lacks_batch(self, sample: Sample) -> bool:
        """Whether this is one row, from a Dataset or a tokenizer, and a batch of one would fit."""
        pairs = [pair for pair in self.pairs(sample) if pair[1].kind == "tensor"]
        for value, expected in pairs:
            if not (self._origin is SampleOrigin.DATASET or isinstance(value, list)):
                return False
            if (numbers := _to_tensor(value)) is None or numbers.ndim != len(expected.sizes) - 1:
                return False
            if isinstance(rows := expected.sizes[0], int) and rows != 1:
                return False
        return bool(pairs)

    def _convert_leaf(self, where: str, value: Any, expected: Input) -> Any:
        if expected.kind != "tensor":
            if isinstance(value, np.generic):
                return value if isinstance(value, float) else value.item()
            if expected.kind == "constant" or not isinstance(value, np.ndarray):
                return value
        elif torch.is_tensor(value):
            if self._origin is not SampleOrigin.FILE:
                return value
        elif not isinstance(value, np.ndarray | np.generic | list):
            return value
        if (tensor := _to_tensor(value)) is None:
            raise TypeError(f"{where} cannot be read: {_why_no_tensor(value, expected.name)}")
        if expected.dtype in (None, tensor.dtype):
            return tensor
        assert expected.dtype is not None
        if (cast := _cast(tensor, expected.dtype)) is None:
            return tensor  # Binding says that the dtype is wrong.
        if not isinstance(value, list):  # A list has no dtype of its own.
            dtypes = f"from {dtype_name(tensor.dtype)} to {dtype_name(expected.dtype)}"
            self._note(f"The arrays for {expected.name} were cast {dtypes}.")
        return cast

    def _note(self, sentence: str) -> None:
        if sentence not in self._notes:
            self._notes.append(sentence)


def _leaves(value: Any, structure: pytree.TreeSpec) -> list[Any] | None:
    """A value's leaves, or None if its structure differs. A DataLoader turns tuples into lists."""
    if structure.type in (tuple, list) and isinstance(value, tuple | list):
        if len(value) != structure.num_children:
            return None
        parts = list(map(_leaves, value, structure.children()))
        return None if any(p is None for p in parts) else [x for p in parts for x in p or ()]
    if structure.type is dict and isinstance(value, Mapping):
        value = dict(value)
    try:
        return structure.flatten_up_to(value)
    except ValueError:
        return None


def _to_tensor(value: Any) -> torch.Tensor | None:
    """A value as a tensor, or None if it is not made of numbers."""
    if isinstance(value, list) and any(map(torch.is_tensor, value)):
        return None  # A DataLoader collates lists by position, so this would be transposed.
    try:
        return as_tensor(np.array(value) if isinstance(value, list) else value)
    except (TypeError, ValueError, RuntimeError):
        return None


def _why_no_tensor(value: Any, name: str) -> str:
    if not isinstance(value, list):
        return f"{name} is an array of {value.dtype}, which is no tensor dtype. Pass numbers."
    if any(map(torch.is_tensor, value)):
        return (
            f"{name} is a list of tensors, and must be one tensor. If a DataLoader made it from "
            "lists, give the loader a collate_fn that pads and stacks, or a Dataset of tensors."
        )
    return (
        f"{name} is a list whose rows differ in length or are not numbers. "
        "Give a tokenizer padding='max_length' and the export's length."
    )


def _cast(tensor: torch.Tensor, dtype: torch.dtype) -> torch.Tensor | None:
    """Cast floats to floats unless they overflow, and integers to integers unless they change."""
    floating = tensor.is_floating_point()
    if floating != dtype.is_floating_point or tensor.is_complex() != dtype.is_complex:
        return None
    cast = tensor.to(dtype)
    if floating or dtype.is_complex:
        return cast if torch.equal(cast.isfinite(), tensor.isfinite()) else None
    return cast if torch.equal(cast.double(), tensor.double()) else None


def _is_alike(label: Any, value: Any, expected: Input) -> bool:
    """Whether a label could be another batch of an input."""
    labels, inputs = _to_tensor(label), _to_tensor(value)
    if labels is None or inputs is None or labels.ndim != inputs.ndim:
        return False
    if labels.is_floating_point() != inputs.is_floating_point():
        return False
    free = {axis for axis, size in enumerate(expected.sizes) if not isinstance(size, int)}
    if labels.ndim > 1:
        free.add(0)
    return all(labels.shape[i] == inputs.shape[i] for i in range(labels.ndim) if i not in free)


def _are_tokens_of(label: Any, value: Any) -> bool:
    """Whether a label is clearly per token: it has ignored entries, or is the shifted input."""
    classes, tokens = as_tensor(label), as_tensor(value)
    if not _can_label_tokens(classes, tokens):
        return False
    if (classes.long() == IGNORED).any():
        return True
    return tokens.shape[-1] > 2 and _repeats(classes[..., :-1], tokens[..., 1:])


def _can_label_tokens(classes: torch.Tensor, tokens: torch.Tensor) -> bool:
    integers = not (classes.is_floating_point() or tokens.is_floating_point())
    return integers and classes.ndim > 0 and classes.shape == tokens.shape


def _repeats(classes: torch.Tensor, tokens: torch.Tensor) -> bool:
    classes, tokens = classes.long(), tokens.long().to(classes.device)
    return bool(((classes == tokens) | (classes == IGNORED)).all())
