"""One sample of a model's inputs: a call, or several calls that share state."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import torch
from torch.utils import _pytree as pytree

FORMS = "a tuple of arguments, a tensor or array, a mapping of keyword arguments, a Sample or Calls"
Array = torch.Tensor | np.ndarray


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
        if not isinstance(args, tuple | list | Array) or not isinstance(kwargs, Mapping):
            raise TypeError(
                "Sample takes a tuple of arguments and a mapping of keyword arguments, not "
                f"{type(args).__name__} and {type(kwargs).__name__}. Pass a label as label=."
            )
        if not isinstance(self.method, str | None):
            raise TypeError(f"method takes a method's name, not {type(self.method).__name__}.")
        object.__setattr__(self, "args", (args,) if isinstance(args, Array) else tuple(args))
        object.__setattr__(self, "kwargs", kwargs)


@dataclass(frozen=True)
class LoadedSample(Sample):
    """A sample whose label came along with its inputs, so that the user may not want it scored.

    Attributes:
        unshifted: Whether the label is a copy of the tokens, as transformers' causal models take.
    """

    unshifted: bool = field(default=False, kw_only=True)


class Calls:
    """One sample that is several calls, each of which finds the buffers as the last has left them.

    Every sample starts from the stage's initial buffers, and works on a copy of them. Methods share
    the buffers that have the same path. A program that names no methods serves every call.

    Args:
        calls: Each call, as a tuple of arguments, a tensor, a mapping of keyword arguments or a
            `Sample`, which can name its method and hold its label.

    Examples:
        >>> Calls([Sample(prompt, method="prefill"), *(Sample(t, method="decode") for t in rest)])
    """

    def __init__(self, calls: Iterable[Any]) -> None:
        if isinstance(calls, Sample | torch.Tensor | Mapping) or not _is_collection(calls):
            raise TypeError(f"Calls takes a list of calls, not {type(calls).__name__}.")
        self._given = tuple(calls)  # Which entry of a call is its label depends on the model.
        self._calls = tuple(as_sample(position, call) for position, call in enumerate(self._given))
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


def as_sample(position: int, call: Any) -> Sample:
    """Return a call, in any form that `Calls` takes, as a Sample."""
    if isinstance(call, Sample):
        return call
    if isinstance(call, Mapping):
        return Sample(kwargs=call)
    if isinstance(call, tuple | list | Array):
        return Sample(call)  # type: ignore[arg-type]
    raise TypeError(
        f"Call {position} is of type {type(call).__name__}, but must be a tuple of arguments, "
        "a tensor, a mapping of keyword arguments or a Sample."
    )


def calls_of(sample: Sample | Calls) -> list[Sample]:
    """Return a sample's calls. A plain sample is one call."""
    return list(sample) if isinstance(sample, Calls) else [sample]


def given_calls(calls: Calls) -> tuple[Any, ...]:
    """Return the calls in the form in which the user gave them."""
    return calls._given


def copy_sample(item: Any) -> Any:
    """Copy a sample, or a part of one, so that it can be kept.

    A generator may reuse its tensors for the next sample, and a model may write to its inputs.
    """
    if isinstance(item, Sample):
        args, kwargs, label = copy_sample((item.args, dict(item.kwargs), item.label))
        return replace(item, args=args, kwargs=kwargs, label=label)
    if isinstance(item, Calls):
        return Calls(map(copy_sample, given_calls(item)))
    return pytree.tree_map(_copy_leaf, dict(item) if isinstance(item, Mapping) else item)


def _copy_leaf(leaf: Any) -> Any:
    if isinstance(leaf, torch.Tensor):
        return leaf.detach().clone()
    if isinstance(leaf, np.ndarray):
        return np.array(leaf)
    if isinstance(leaf, Mapping):  # Such as a tokenizer's output, which pytree does not open.
        return copy_sample(leaf)
    return leaf


def map_tensors(function: Callable[[torch.Tensor], Any], sample: Sample | Calls) -> Sample | Calls:
    """Return a sample with a function applied to each tensor in it, detached."""
    if isinstance(sample, Calls):
        return Calls(map_tensors(function, call) for call in sample)
    args, kwargs = pytree.tree_map_only(
        torch.Tensor, lambda tensor: function(tensor.detach()), (sample.args, dict(sample.kwargs))
    )
    return replace(sample, args=args, kwargs=kwargs, label=copy_sample(sample.label))


def with_its_strides(tensor: torch.Tensor) -> torch.Tensor:
    """Copy a tensor with its strides. `clone` would hide a slice that the runtime refuses."""
    if tensor.layout != torch.strided or tensor.is_contiguous() or not tensor.numel():
        return tensor.clone()
    span = 1 + sum(
        (size - 1) * step for size, step in zip(tensor.shape, tensor.stride(), strict=True)
    )
    return tensor.as_strided((span,), (1,)).clone().as_strided(tensor.shape, tensor.stride())


def is_single_sample(inputs: Any) -> bool:
    """Whether inputs are one sample rather than a collection. Raise if they are neither."""
    is_single = isinstance(inputs, Sample | Calls | tuple | Array | Mapping)
    if not (is_single or _is_collection(inputs)):
        raise wrong_kind("Sample 0", inputs)
    return is_single


def _is_collection(inputs: Any) -> bool:
    if isinstance(inputs, str | bytes) or hasattr(inputs, "__array_interface__"):
        return False
    return isinstance(inputs, Iterable) or hasattr(inputs, "__getitem__")  # As a Dataset is.


def wrong_kind(what: str, value: Any) -> TypeError:
    """Return the error for a value that is not a sample."""
    return TypeError(f"{what} is of type {type(value).__name__}, but must be {FORMS}.")


def as_tensor(value: Any) -> torch.Tensor:
    """Like `torch.as_tensor`, but copies a NumPy array, so any strides and byte order work."""
    if isinstance(value, np.ndarray | np.generic):
        return torch.from_numpy(np.array(value, dtype=value.dtype.newbyteorder("="), order="C"))
    return torch.as_tensor(value)
