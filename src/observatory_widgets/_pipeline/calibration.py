"""Reads calibration data as the calls that an exported program's module takes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakValueDictionary

import torch
from torch import nn
from torch.export import ExportedProgram

from .._numerics.execution.interpreter import program_of
from .._numerics.samples.feed import Feed
from .._numerics.samples.module_samples import read_for_module
from .._numerics.samples.sample import Calls, Sample, map_tensors, with_its_strides
from .._stages.reader import read_stage
from .._stages.stage import Stage


@dataclass
class Remembered:
    """The samples of an iterator that has been used up."""

    iterator: Iterator[Any]
    samples: Sequence[Sample | Calls]


# By the iterator's id. An entry lasts as long as the result that was made from it.
_used_up: WeakValueDictionary[int, Remembered] = WeakValueDictionary()


def remember(inputs: Any, samples: Sequence[Sample | Calls]) -> Remembered | None:
    """Let `read_samples` give an iterator's samples again, while the returned object is kept.

    A result's code reads the user's variable, which may be a generator that the search used up.
    """
    if not isinstance(inputs, Iterator):
        return None
    return _used_up.setdefault(id(inputs), Remembered(inputs, samples))


def read_samples(
    ep: Any, inputs: Any, *, memory_format: torch.memory_format | None = None
) -> list[Sample | Calls]:
    """Read inputs as every call here does, for code of your own such as a calibration loop.

    Args:
        ep: The ExportedProgram that the inputs are for, or a module that is not yet exported.
        inputs: One sample or an iterable of them, in any form. All are copied into memory. A
            generator that `repair` or `troubleshoot` has used up is read again from its result.
        memory_format: A layout to give every tensor. By default a tensor keeps its strides.

    Returns:
        A `Sample` for each, so that `ep.module()(*sample.args, **sample.kwargs)` runs it. `Calls`
        stay `Calls`, of such samples.

    Raises:
        TypeError, ValueError: If a sample does not fit, or is ambiguous.
    """
    if remembered := _used_up.get(id(inputs)):
        inputs = list(remembered.samples)
    if isinstance(ep, ExportedProgram):
        samples = _read_for_program(ep, read_stage(ep, name="float"), inputs)
    elif isinstance(ep, nn.Module):
        samples = read_for_module(ep, inputs)
    else:
        raise TypeError(
            f"read_samples takes an ExportedProgram or a module, not {type(ep).__name__}."
        )
    if memory_format is None:
        return samples
    return [map_tensors(lambda t: t.clone(memory_format=memory_format), s) for s in samples]


def _read_for_program(ep: ExportedProgram, stage: Stage, inputs: Any) -> list[Sample | Calls]:
    """Read and check samples, with clearer errors than the model itself would raise."""
    names = list(program_of(stage).signature.parameters)
    positional = names[: ep.call_spec.in_spec.child(0).num_children]

    def arranged(call: Sample) -> Sample:
        """Pass each argument as it was exported, by position or by name, as the module needs."""
        values = dict(zip(names, call.args, strict=False)) | dict(call.kwargs)
        args = tuple(map(values.pop, positional))
        return replace(call, args=args, kwargs={n: values[n] for n in names if n in values})

    samples: list[Sample | Calls] = []
    with Feed([stage], inputs).open("Reading samples") as stream:
        for _, read, _ in stream:
            sample = Calls(map(arranged, read)) if isinstance(read, Calls) else arranged(read)
            samples.append(map_tensors(with_its_strides, sample))
    return samples
