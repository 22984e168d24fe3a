"""Finds samples to measure on in the code that is captured, when the user gave none."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from .._core.record import Record
from .._stages.capture.hooks import Invocation, watching
from .._stages.capture.watch import Guard
from .collector import Collector, looking

_SAMPLES = 2  # Each costs a run of every stage: some 3% of an int8 pipeline's time.
_OFFERED = 4
_SOURCE = "calibration"
_DATA_SET = "data set"


class Sampler:
    """Copies the first samples that each prepared module is called with.

    It watches the `forward` function that FX wrote for the module. A hook on the module itself
    would be pickled with it, and would miss `module.forward(x)`.
    """

    def __init__(self, collector: Collector, guard: Guard) -> None:
        self._collector, self._guard = collector, guard
        self._taps: dict[Any, tuple[Record, list[Any], contextlib.ExitStack]] = {}

    def watch(self, prepared: Any, root: Record | None) -> None:
        """Start on a module of the model that `root` is the first stage of."""
        if root and self._wants(root) and prepared not in self._taps:
            self._taps[prepared] = _, samples, tap = root, list[Any](), contextlib.ExitStack()
            watcher = functools.partial(self._called, root, samples, tap)
            tap.enter_context(watching(type(prepared).forward, watcher))

    def follow(self, copy: Any, original: Any) -> None:
        """Watch the copy of a module that is watched."""
        if any(original is module for module in self._taps):
            self.watch(copy, self._taps[original][0])

    def finish(self, prepared: Any) -> None:
        """Stop, and measure the model's later stages on what was seen."""
        if prepared in self._taps:
            root, samples, tap = self._taps.pop(prepared)
            tap.close()
            if samples and self._wants(root):
                self._measure_on(root, samples)

    def close(self) -> None:
        """Finish with every module."""
        with contextlib.ExitStack() as stack:
            for prepared in reversed(self._taps):
                stack.callback(self.finish, prepared)

    def offer(self, inputs: Sequence[Any], labels: Any) -> None:
        """Treat a data set's first samples as if the user had given them."""
        from .._numerics.held import fits, hold
        from .sample_sets import samples_for

        if not isinstance(inputs, Sequence) or hasattr(labels, "__next__"):
            raise TypeError("offer takes lists, since reading an iterator would use it up.")
        if self._is_given():
            return
        held = replace(hold(list(inputs), labels, _OFFERED), source=_DATA_SET)
        self._collector._given = held
        for record in self._collector.run.records:
            if "held" in record._facts:  # A device's stage keeps the samples that it ran.
                continue
            if record.reference:
                record._held = record.reference._held
            elif record._program and fits(held.samples[0], record):
                record._held = samples_for(record, held)

    def _is_given(self) -> bool:
        return bool(self._collector._given and self._collector._given.samples)

    def _wants(self, root: Record) -> bool:
        given, source = self._collector._given, root._held.source if root._held else ""
        if given and given.samples and (given.source != _DATA_SET or source.startswith(_DATA_SET)):
            return False
        # Two quantizations of one model are only comparable on the same samples.
        return source != _SOURCE

    def _measure_on(self, root: Record, samples: list[Any]) -> None:
        """A script may adapt a data set's samples, such as their masks, before it uses them."""
        from .._numerics.held import Held
        from .sample_sets import labels_among

        given = self._collector._given
        if not (given and given.samples):
            return self._collector.offer(root, samples, _SOURCE)
        held = Held(samples, _SOURCE, labels_among(given, samples))
        for record in self._collector.run.records:
            if (record.reference or record) is root and "held" not in record._facts:
                record._held = held
        return None

    @contextlib.contextmanager
    def _called(
        self, root: Record, samples: list[Any], tap: contextlib.ExitStack, call: Invocation
    ) -> Iterator[None]:
        from .._numerics.held import fits, kept
        from .._numerics.samples import Sample

        sample = None
        if not looking.get() and _is_real((call.args[1:], call.kwargs)):
            with self._guard("A calibration sample could not be copied"):
                sample = kept(Sample(call.args[1:], call.kwargs))
        yield
        # A module without guards can be calibrated on shapes that its export does not take.
        if sample and len(samples) < _SAMPLES and fits(sample, root):
            samples.append(sample)
        if len(samples) == _SAMPLES:
            tap.close()


def _is_real(arguments: Any) -> bool:
    """Whether a module is being run, and not traced."""
    import torch
    from torch.utils._pytree import tree_leaves

    stand_ins = (torch.fx.Proxy, torch._subclasses.FakeTensor)
    traced = any(isinstance(leaf, stand_ins) for leaf in tree_leaves(arguments))
    return not (traced or torch.compiler.is_compiling())
