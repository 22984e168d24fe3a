"""Chooses the samples that each stage of a run is measured on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch.utils import _pytree as pytree

from .._core.record import Record
from .._numerics.held import Held, fits, fitted
from .._numerics.samples import Sample
from .._stages.compiled import compiled_signature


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
            return fitted(given, record)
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
