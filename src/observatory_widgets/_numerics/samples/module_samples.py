"""Reads inputs for a module that is not exported, of which only `forward`'s signature is known."""

from __future__ import annotations

import inspect
from dataclasses import replace
from typing import Any

import numpy as np
from torch import nn
from torch.utils import _pytree as pytree

from .loaders import SampleOrigin, generators_restored, items_of, origin_of
from .reading import LABEL_KEYS
from .sample import (
    FORMS,
    Calls,
    Sample,
    as_sample,
    as_tensor,
    is_single_sample,
    map_tensors,
    with_its_strides,
)


def read_for_module(module: nn.Module, inputs: Any) -> list[Sample | Calls]:
    """Return copies of the samples, without the labels that `forward` does not take."""
    if inputs is None:
        raise ValueError(
            f"A module has no example inputs. Pass inputs=: {FORMS}, or a list of those."
        )
    signature = inspect.signature(module.forward)
    items = [inputs] if is_single_sample(inputs) else inputs
    is_loaded = origin_of(items) is not SampleOrigin.OTHER
    keywords: list[str] = []

    def fits(*args: Any, **kwargs: Any) -> bool:
        try:
            signature.bind_partial(*args, **kwargs)
        except TypeError:
            return False
        return True

    def read(index: int, item: Any) -> Sample:
        call = as_sample(index, item)
        args = call.args
        if (is_loaded or isinstance(item, list)) and not fits(*args) and fits(*args[:-1]):
            args = args[:-1]
        kwargs = {k: v for k, v in call.kwargs.items() if k not in LABEL_KEYS or fits(**{k: v})}
        keywords.extend(key for key in kwargs if key not in keywords)
        kwargs = {key: kwargs[key] for key in keywords if key in kwargs}  # Export fixes the order.
        args, kwargs = pytree.tree_map_only(np.ndarray, as_tensor, (args, kwargs))
        return replace(call, args=args, kwargs=kwargs)

    samples = []
    with generators_restored(items):
        for index, item in enumerate(items_of(items)):
            sample: Sample | Calls
            if isinstance(item, Calls):
                sample = Calls(read(index, call) for call in item)
            else:
                sample = read(index, item)
            samples.append(map_tensors(with_its_strides, sample))
    if not samples:
        raise ValueError(
            "The inputs are empty. If they are a generator, an earlier call may have used it up."
        )
    return samples
