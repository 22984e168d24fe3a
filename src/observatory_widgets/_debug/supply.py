"""Hands out the sample of each step, as often as a restart or a dump asks for it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import torch
from torch.utils import _pytree as pytree

from .._numerics.samples import Sample, Samples
from .._stages.signature import Signature

_MOST_KEPT = 64 << 20


class Supply:
    """Reads samples one at a time, and never ahead: a generator may train between two of them.

    Attributes:
        total: How many there are, once that is known.
    """

    def __init__(self, inputs: Any, stage: str, signature: Signature) -> None:
        self._samples = Samples(inputs, stage, signature)
        self.total, self.lone, self.notes = (
            self._samples.total,
            self._samples.lone,
            self._samples.notes,
        )
        self._once = isinstance(inputs, Iterator)
        self._first_state = self._state = torch.get_rng_state()
        self._stream: Iterator[Sample] | None = None
        self._kept: dict[int, Sample] = {}
        self._count = self._bytes = 0

    def get(self, step: int) -> Sample | None:
        """A copy of a step's sample, or None past the last."""
        if step in self._kept:
            return self._kept[step]
        if step < self._count and self._once:
            raise ValueError(
                f"Sample {step} came from a generator and is gone, since only {_MOST_KEPT >> 20} "
                "MiB of samples are kept. Pass a list or a DataLoader, or make a new Debugger."
            )
        if self._stream is None or step < self._count:
            self._stream, self._count, self._state = iter(self._samples), 0, self._first_state
        while self._count <= step:
            if (sample := self._next(self._stream)) is None:
                self.total = self._count
                return None
            if not self._once or self._bytes > _MOST_KEPT:
                self._kept.clear()
            self._kept[self._count] = self._copy(sample)
            self._count += 1
        return self._kept[step]

    def _next(self, stream: Iterator[Sample]) -> Sample | None:
        # Loaders and generators draw from a stream of their own, which goes on from step to step.
        with torch.random.fork_rng(devices=[]):
            torch.set_rng_state(self._state)
            try:
                return next(stream, None)
            except BaseException:
                self._stream = stream if self._once else None
                raise
            finally:
                self._state = torch.get_rng_state()

    def _copy(self, sample: Sample) -> Sample:
        def copy(tensor: torch.Tensor) -> torch.Tensor:
            self._bytes += tensor.numel() * tensor.itemsize
            return tensor.detach().clone()

        parts = (sample.args, dict(sample.kwargs), sample.label)
        with torch.inference_mode(False):
            return Sample(*pytree.tree_map_only(torch.Tensor, copy, parts))
