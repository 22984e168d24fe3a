"""Decides which outputs are logits, from what the user says, from names and from labels."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import torch

from ..._graph.output_heads import Head
from ..samples.sample import as_tensor

Choice = int | str | tuple[int | str, int] | None
"""The `logits` argument: an output, or that with its class axis. False says that there are none."""

_FEATURES = re.compile("hidden|embed|pooler|feature|attention", re.IGNORECASE)


class Logits(NamedTuple):
    """An output that holds class scores, and the axis of its classes."""

    key: Any
    axis: int

    def of(self, outputs: Any) -> torch.Tensor:
        """Return this output's values, with the classes on the last axis."""
        values: torch.Tensor = outputs[self.key]
        return values.movedim(self.axis, -1)

    def fitted(self, outputs: Mapping[Any, Any], label: Any) -> Logits:
        """Return this output with another class axis, if the label's shape fits only that axis."""
        try:
            wanted = [size for size in as_tensor(label).shape if size != 1]
        except (TypeError, ValueError, RuntimeError):
            return self
        shape = outputs[self.key].shape
        fitting = [
            axis
            for axis in range(len(shape))
            if shape[axis] > 1
            and [size for at, size in enumerate(shape) if at != axis and size != 1] == wanted
        ]
        # Axis 0 is the batch. A label that fits only that axis has the wrong length.
        if self.axis in fitting or len(fitting) != 1 or fitting == [0]:
            return self
        return Logits(self.key, fitting[0])


def find_logits(
    outputs: Mapping[Any, Any], heads: Sequence[Head], chosen: Choice, *, labelled: bool
) -> list[Logits]:
    """Return the outputs that are logits, the likeliest first. A shape alone is no evidence.

    Args:
        heads: What the graph says about each output.
        labelled: Whether there are class labels, which show that some output is logits.
    """
    if chosen is False:
        return []
    if len(heads) != len(outputs):
        heads = [Head()] * len(outputs)
    head_of = dict(zip(outputs, heads, strict=True))
    possible = {}
    for key, value in outputs.items():
        if torch.is_tensor(value) and value.is_floating_point() and value.ndim and value.numel():
            axis = _class_axis(value, head_of[key])
            if value.shape[axis] > 1:
                possible[key] = Logits(key, axis)
    if chosen is not None:
        return [_chosen(outputs, possible, chosen)]
    if "logits" in possible:
        return [possible["logits"]]
    others = [key for key in possible if not _FEATURES.search(str(key))]
    keys = [key for key in possible if "logit" in str(key).lower()]
    keys = keys or [key for key in others if head_of[key].is_logits]
    if labelled and not keys:
        keys = others or list(possible)
    return [possible[key] for key in keys]


def _class_axis(value: torch.Tensor, head: Head) -> int:
    """Return the graph's class axis. Without one, assume (batch, [tokens,] classes) or NCHW."""
    if head.axis is not None and head.axis < value.ndim:
        return head.axis
    return value.ndim - 1 if value.ndim <= 3 else 1


def _chosen(outputs: Mapping[Any, Any], possible: Mapping[Any, Logits], chosen: Any) -> Logits:
    """Return the output that the `logits` argument names."""
    output, axis = chosen if isinstance(chosen, tuple | list) else (chosen, None)
    key = output if isinstance(output, str) else dict(enumerate(outputs)).get(output)
    value = outputs.get(key)
    if axis is not None and torch.is_tensor(value) and value.is_floating_point():
        if not isinstance(axis, int) or not -value.ndim <= axis < value.ndim:
            raise ValueError(
                f"logits={chosen!r} names the class axis {axis!r}, and output {key!r} has the "
                f"shape {tuple(value.shape)}."
            )
        return Logits(key, axis % value.ndim)
    if key not in possible or output is True:
        raise ValueError(
            f"logits={chosen!r} must name a float output with several classes. "
            f"The outputs of that kind are {list(possible)}."
        )
    return possible[key]
