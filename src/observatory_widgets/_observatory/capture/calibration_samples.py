"""Takes samples from a script's calibration, for when the user gave no inputs."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..._records.record import Record, stage_of
from ..._stages.capture.call_watcher import Guard
from ..._stages.capture.hooks import Invocation, watching
from ..collector import Collector, is_collecting

_SAMPLES = 2  # Each costs a run of every stage: some 3% of an int8 pipeline's time.


@dataclass
class _WatchedModule:
    """What one prepared module has been called with."""

    first_stage: Record
    samples: list[Any] = field(default_factory=list)
    calls: int = 0
    tap: contextlib.ExitStack = field(default_factory=contextlib.ExitStack)


class CalibrationSampler:
    """Copies the first samples that each prepared module is called with.

    It watches the `forward` function that FX wrote for the module. A hook on the module itself
    would be pickled with it, and would miss `module.forward(x)`.
    """

    def __init__(self, collector: Collector, guard: Guard) -> None:
        self._sets, self._guard = collector.samples, guard
        self._watched: dict[Any, _WatchedModule] = {}

    def watch(self, prepared: Any, root: Record | None) -> None:
        """Start watching a prepared module. `root` is the first stage of its model."""
        if root and self._sets.wants_calibration(root) and prepared not in self._watched:
            seen = self._watched[prepared] = _WatchedModule(root)
            watcher = functools.partial(self._called, seen)
            seen.tap.enter_context(watching(type(prepared).forward, watcher))

    def follow(self, copy: Any, original: Any) -> None:
        """Watch the copy of a module that is watched."""
        if any(original is module for module in self._watched):
            self.watch(copy, self._watched[original].first_stage)

    def finish(self, prepared: Any) -> None:
        """Stop watching a module, and use its samples for the model's later stages."""
        if seen := self._watched.pop(prepared, None):
            seen.tap.close()
            if seen.samples and self._sets.wants_calibration(seen.first_stage):
                self._sets.offer_calibration(seen.first_stage, seen.samples, seen.calls)

    def close(self) -> None:
        """Stop watching every module."""
        with contextlib.ExitStack() as stack:
            for prepared in reversed(self._watched):
                stack.callback(self.finish, prepared)

    def offer(self, inputs: Sequence[Any], labels: Any) -> None:
        """Measure on a data set's first samples, unless the user gave some."""
        if not isinstance(inputs, Sequence) or hasattr(labels, "__next__"):
            raise TypeError("offer takes lists, since reading an iterator would use it up.")
        self._sets.offer_data_set(list(inputs), labels)

    @contextlib.contextmanager
    def _called(self, seen: _WatchedModule, call: Invocation) -> Iterator[None]:
        from ..._numerics.samples.sample import Sample, copy_sample
        from ..._numerics.samples.sample_cache import fits

        sample = None
        if not is_collecting.get() and _is_real((call.args[1:], call.kwargs)):
            seen.calls += 1
            if len(seen.samples) < _SAMPLES:
                with self._guard("A calibration sample could not be copied"):
                    sample = copy_sample(Sample(call.args[1:], call.kwargs))
        yield
        # A module without guards can be calibrated on shapes that its export does not take.
        if sample and len(seen.samples) < _SAMPLES and fits(sample, stage_of(seen.first_stage)):
            seen.samples.append(sample)


def _is_real(arguments: Any) -> bool:
    """Whether a module is being run, and not traced."""
    import torch
    from torch.utils._pytree import tree_leaves

    stand_ins = (torch.fx.Proxy, torch._subclasses.FakeTensor)
    traced = any(isinstance(leaf, stand_ins) for leaf in tree_leaves(arguments))
    return not (traced or torch.compiler.is_compiling())
