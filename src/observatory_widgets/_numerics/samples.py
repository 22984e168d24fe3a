"""Reads what users pass as inputs: one sample or many."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sized
from dataclasses import dataclass, field
from typing import Any

import torch

from .._stages.signature import Signature

_FORMS = "a tuple of arguments, a tensor, a mapping of keyword arguments, a Sample or Calls"


@dataclass(frozen=True)
class Sample:
    """The arguments of one call of a model, and optionally the right answer.

    Args:
        args: The positional arguments. A lone tensor stands for a tuple of one.
        kwargs: The keyword arguments.
        label: The right class for each row or token of the logits; -100 marks a token to skip.
            Nothing is shifted: for a language model, give each position the token that follows it.
        method: The method to call, if the program has several. See `Calls`.
    """

    args: tuple[Any, ...] = ()
    kwargs: Mapping[str, Any] = field(default_factory=dict)
    label: Any = None
    method: str | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        args: Any = self.args
        kwargs: Any = {} if self.kwargs is None else self.kwargs
        if not isinstance(args, tuple | list | torch.Tensor) or not isinstance(kwargs, Mapping):
            raise TypeError(
                "Sample takes a tuple of arguments and a mapping of keyword arguments, not "
                f"{type(args).__name__} and {type(kwargs).__name__}. Pass a label as label=."
            )
        if not isinstance(self.method, str | None):
            raise TypeError(f"method takes a method's name, not {type(self.method).__name__}.")
        object.__setattr__(self, "args", (args,) if isinstance(args, torch.Tensor) else tuple(args))
        object.__setattr__(self, "kwargs", kwargs)


class Calls:
    """One sample that is several calls, each of which finds the buffers as the last has left them.

    Every sample starts from the stage's initial buffers, and works on a copy of them. Methods share
    the buffers that have the same path. A program that names no methods serves every call.

    Args:
        calls: Each call, as a tuple of arguments, a tensor, a mapping of keyword arguments or a
            `Sample`, which can name its method and hold its label.

    Example:
        >>> Calls([Sample(prompt, method="prefill"), *(Sample(t, method="decode") for t in rest)])
    """

    def __init__(self, calls: Iterable[Any]) -> None:
        if isinstance(calls, Sample | torch.Tensor | Mapping) or not _is_collection(calls):
            raise TypeError(f"Calls takes a list of calls, not {type(calls).__name__}.")
        self._calls = tuple(_call(position, call) for position, call in enumerate(calls))
        if not self._calls:
            raise ValueError("Calls needs at least one call. Is it given a used-up generator?")

    def __iter__(self) -> Iterator[Sample]:
        return iter(self._calls)

    def __len__(self) -> int:
        return len(self._calls)

    def __getitem__(self, position: int) -> Sample:
        return self._calls[position]

    def __repr__(self) -> str:
        runs = itertools.groupby(call.method or "call" for call in self._calls)
        return f"Calls({', '.join(f'{len(list(run))} x {name}' for name, run in runs)})"


def _call(position: int, call: Any) -> Sample:
    if isinstance(call, Sample):
        return call
    if isinstance(call, Mapping):
        return Sample(kwargs=call)
    if isinstance(call, tuple | list | torch.Tensor):
        return Sample(call)  # type: ignore[arg-type]
    raise TypeError(
        f"Call {position} is of type {type(call).__name__}, but must be a tuple of arguments, "
        "a tensor, a mapping of keyword arguments or a Sample."
    )


def calls_of(sample: Sample | Calls) -> list[Sample]:
    """A sample's calls. A plain one has one."""
    return list(sample) if isinstance(sample, Calls) else [sample]


class Samples:
    """A stream of samples, which is read once.

    Attributes:
        total: How many there are, if that can be known without reading them.
        notes: What the result should say about where they came from.
        lone: Whether one sample was given by itself.
        first: The first sample as it was given, once that has been read.
    """

    def __init__(self, inputs: Any, stage: str, signature: Signature) -> None:
        self._arity = len(signature.parameters)
        self.notes: list[str] = []
        if inputs is None:
            if signature.example is None:
                raise ValueError(
                    f"No inputs were given, and stage {stage!r} has no example inputs. "
                    f"Pass inputs=: {_FORMS}, or a list of those."
                )
            inputs = Sample(*signature.example)
            self.notes.append(
                f"No inputs were given, so the example inputs of {stage!r} were used."
            )
        self.first: Any = None
        self.lone = is_lone(inputs)
        self._items = [inputs] if self.lone else inputs
        self.total = _length(self._items)

    def __iter__(self) -> Iterator[Sample | Calls]:
        index = -1
        for index, item in enumerate(self._items):
            self.first = self.first if index else item
            yield self._sample(index, item)
        if index < 0:
            raise ValueError(
                "The inputs are empty: there is no sample 0. "
                "If they are a generator, an earlier call may have used it up."
            )

    def _sample(self, index: int, item: Any) -> Sample | Calls:
        if isinstance(item, Sample) and item.method:
            return Calls([item])
        if isinstance(item, Sample | Calls):
            return item
        if isinstance(item, tuple | list) and any(isinstance(part, Calls) for part in item):
            raise TypeError(
                f"Sample {index} has Calls among its arguments. A tuple is one sample: put several "
                "in a list, and give a DataLoader of them batch_size=None."
            )
        if isinstance(item, Mapping):
            return Sample(kwargs=item)
        if isinstance(item, list) and len(item) == self._arity + 1:
            return Sample(tuple(item[:-1]), label=item[-1])
        if isinstance(item, tuple | list | torch.Tensor):
            return Sample(item)  # type: ignore[arg-type]
        raise _wrong_kind(f"Sample {index}", item)


def is_lone(inputs: Any) -> bool:
    """Whether inputs are one sample and not a collection of them. Anything else is an error."""
    lone = isinstance(inputs, Sample | Calls | tuple | torch.Tensor | Mapping)
    if not (lone or _is_collection(inputs)):
        raise _wrong_kind("Sample 0", inputs)
    return lone


def _is_collection(inputs: Any) -> bool:
    if isinstance(inputs, str | bytes) or hasattr(inputs, "__array_interface__"):
        return False
    return isinstance(inputs, Iterable) or hasattr(inputs, "__getitem__")  # As a Dataset is.


def _length(inputs: Any) -> int | None:
    try:
        return len(inputs) if isinstance(inputs, Sized) else None
    except TypeError:  # A DataLoader over an IterableDataset has a `__len__` that raises.
        return None


def _wrong_kind(what: str, value: Any) -> TypeError:
    hint = " Convert it with torch.from_numpy." if hasattr(value, "__array_interface__") else ""
    return TypeError(f"{what} is of type {type(value).__name__}, but must be {_FORMS}.{hint}")
