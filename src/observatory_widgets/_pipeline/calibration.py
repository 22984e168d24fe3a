"""Reads calibration data as the calls that an exported program's module takes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import nn
from torch.export import ExportedProgram

from .._numerics.execution.interpreter import program_of
from .._numerics.samples.feed import Feed
from .._numerics.samples.module_samples import read_for_module
from .._numerics.samples.reading import is_as_given
from .._numerics.samples.sample import Calls, Sample, map_tensors, with_its_strides
from .._stages.reader import read_stage
from .._stages.stage import Stage


@dataclass(frozen=True)
class Calibration:
    """Copies of some samples, and how they were given.

    Attributes:
        item_type: The type of the given items, if they share one and need no conversion.
        lone: Whether one sample was given by itself.
    """

    samples: list[Sample | Calls]
    item_type: type | None
    lone: bool
    notes: list[str]


def read_samples(
    ep: Any, inputs: Any, *, memory_format: torch.memory_format | None = None
) -> list[Sample | Calls]:
    """Read inputs as every call here does, for code of your own such as a calibration loop.

    Args:
        ep: The ExportedProgram that the inputs are for, or a module that is not yet exported.
        inputs: One sample or an iterable of them, in any form. All are copied into memory.
        memory_format: A layout to give every tensor. By default a tensor keeps its strides.

    Returns:
        A `Sample` for each, so that `ep.module()(*sample.args, **sample.kwargs)` runs it. `Calls`
        stay `Calls`, of such samples.

    Raises:
        TypeError, ValueError: If a sample does not fit, or is ambiguous.
    """
    if isinstance(ep, ExportedProgram):
        samples = read_calibration(ep, read_stage(ep, name="float"), inputs).samples
    elif isinstance(ep, nn.Module):
        samples = read_for_module(ep, inputs)
    else:
        raise TypeError(
            f"read_samples takes an ExportedProgram or a module, not {type(ep).__name__}."
        )
    if memory_format is None:
        return samples
    return [map_tensors(lambda t: t.clone(memory_format=memory_format), s) for s in samples]


def read_calibration(ep: ExportedProgram, stage: Stage, inputs: Any) -> Calibration:
    """Read and check samples, with clearer errors than the model itself would raise."""
    names = list(program_of(stage).signature.parameters)
    positional = names[: ep.call_spec.in_spec.child(0).num_children]

    def arranged(call: Sample) -> Sample:
        """Pass each argument as it was exported, by position or by name, as the module needs."""
        values = dict(zip(names, call.args, strict=False)) | dict(call.kwargs)
        return replace(call, args=tuple(map(values.pop, positional)), kwargs=values)

    feed = Feed([stage], inputs)
    samples: list[Sample | Calls] = []
    # Each item's type and whether it ends in a label, or None for an item that was converted.
    forms: set[tuple[type, bool] | None] = set()
    with feed.open("Reading samples") as stream:
        for _, read, _ in stream:
            item = feed.samples.item
            if isinstance(read, Calls):
                sample: Sample | Calls = Calls(map(arranged, read))
                plain = is_as_given(item, read) and all(is_as_given(c, arranged(c)) for c in read)
                labelled = False
            else:
                sample = arranged(read)
                plain = is_as_given(item, sample)
                labelled = isinstance(item, list) and sample.label is not None
            forms.add((type(item), labelled) if plain else None)
            samples.append(map_tensors(with_its_strides, sample))
    form = forms.pop() if len(forms) == 1 else None
    return Calibration(samples, form[0] if form else None, feed.samples.lone, feed.samples.notes)
