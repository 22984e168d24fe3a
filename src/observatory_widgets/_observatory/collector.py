"""Turns an artifact into records: names them, finds their reference and samples, runs lenses."""

from __future__ import annotations

import contextlib
import copy
import random
import sys
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import numpy as np

from .._lenses.accuracy import AccuracyLens
from .._records.arguments import open_records, take_records, unread_methods
from .._records.lens import Lens
from .._records.record import CaptureInfo, Entry, Record, distinct, replace_entry, stage_of
from .._records.run import Run
from .find_reference import find_reference, have_unrelated_weights
from .lens_registry import Config, apply_lens, configured
from .sample_sets import SampleSets

is_collecting: ContextVar[bool] = ContextVar("is_collecting", default=False)
"""Set while a record is taken and lenses run, so that capture ignores their exports."""


@dataclass(frozen=True)
class _RegionSettings:
    region: tuple[str, ...]
    lenses: Mapping[str, Lens]
    off: frozenset[str]


@dataclass
class LatestStages:
    """What the captured code made last.

    Attributes:
        lowering: The program that it lowered, and a function that lowers another in the same way.
        finished: The result of its `to_executorch`.
        is_lowering: Whether the call that began the lowering is still running.
    """

    lowering: tuple[Any, Callable[[Any], Any]] | None = None
    finished: Any = None
    is_lowering: bool = False


class Collector:
    """Holds an Observatory's run, lenses and samples, and adds records to the run."""

    def __init__(
        self,
        run: Run,
        lenses: Mapping[str, Lens],
        config: Config,
        inputs: Any,
        labels: Any,
        max_samples: int,
    ) -> None:
        self.latest = LatestStages()
        self.run = run
        self._setting = _RegionSettings((), *configured(lenses, frozenset(), config))
        self._entered: dict[int, bool] = {}
        self.samples = SampleSets(inputs, labels, max_samples)

    @property
    def lenses(self) -> Mapping[str, Lens]:
        """The lenses by name, with the options of the current region."""
        return self._setting.lenses

    @contextlib.contextmanager
    def region(self, name: str, config: Config) -> Iterator[None]:
        """Group records, and override options, until the block ends."""
        if not isinstance(name, str) or not name:
            raise TypeError(f"A region's name must be text, not {name!r}.")
        outer = self._setting
        changed = configured(outer.lenses, outer.off, config)
        self._setting = _RegionSettings((*outer.region, name), *changed)
        try:
            yield
        finally:
            self._setting = outer

    @contextlib.contextmanager
    def set_up(self) -> Iterator[None]:
        """Enter each lens that is a context manager, unless an outer block has."""
        with contextlib.ExitStack() as stack:
            for lens in self._active_lenses():
                if hasattr(lens, "__enter__") and id(lens) not in self._entered:
                    stack.enter_context(self._entering(lens))
            yield

    def collect(
        self,
        name: str | None,
        artifact: Any,
        *,
        reference: Record | None = None,
        method: str | None = None,
        trusted: bool = False,
        capture: CaptureInfo | None = None,
    ) -> list[Record]:
        """Add a record for each method and stage of an artifact."""
        if not isinstance(name, str | None):
            raise TypeError(f"The name comes first, as text: collect('float', ep), not {name!r}.")
        with global_state_preserved(), self.set_up():
            records = _snapshots(name, artifact, method, trusted)
            for record in records:
                self._fill_entry(record, reference, capture or CaptureInfo())
                so_far = (*self.run.records, record)
                for lens in self._active_lenses():
                    if self._entered.get(id(lens), True):
                        apply_lens(lens, record, so_far)
                if isinstance(accuracy := self.lenses.get("accuracy"), AccuracyLens):
                    accuracy.alert_if_unexplained(record, so_far)
                self.run.add(record)
        return records

    def add(self, record: Record) -> None:
        """Add a record that already has its blocks, without running any lens."""
        self._assign_name(record)
        self.run.add(record)

    def _active_lenses(self) -> list[Lens]:
        return [lens for name, lens in self.lenses.items() if name not in self._setting.off]

    def _assign_name(self, record: Record) -> None:
        record.name = distinct(record.name, {other.name for other in self.run.records})
        record.region = self._setting.region

    def _fill_entry(self, record: Record, reference: Record | None, capture: CaptureInfo) -> None:
        entry = Entry(capture=copy.copy(capture))
        replace_entry(record, entry)
        self._assign_name(record)
        earlier = [] if capture.starts_model else self.run.records
        entry.reference = root = reference or find_reference(record, earlier)
        guessed = not reference and record.kind == "float"
        if root and guessed and have_unrelated_weights(root.graph, record.graph):
            entry.reference = None
            entry.why_separate = (
                f"It has none of the weights of {root.name!r}, so it starts another model. "
                f"To measure it against that, collect it with reference={root.name!r}."
            )
        self.samples.assign(record)

    @contextlib.contextmanager
    def _entering(self, lens: Any) -> Iterator[None]:
        stack = contextlib.ExitStack()
        self._entered[id(lens)] = False
        with self.run.catching(f"The lens {lens.name!r} could not be set up"):
            stack.enter_context(lens)
            self._entered[id(lens)] = True
        try:
            yield
        finally:
            del self._entered[id(lens)]
            with self.run.catching(f"The lens {lens.name!r} could not be shut down"):
                stack.close()


def _snapshots(name: str | None, artifact: Any, method: str | None, trusted: bool) -> list[Record]:
    opened = open_records({name: artifact}, trusted=trusted)
    ((_, stages),) = opened
    methods = set() if method else unread_methods(stages[-1])
    if len(methods) < 2:
        return take_records(opened, method)
    records: list[Record] = []
    for key in sorted(methods, key=lambda key: (key == "forward", key)):
        for record in take_records(opened, key):
            record.name = f"{record.name} ({key})"
            records.append(record)
    if len(stages) == 1:  # A call may name any method, and then finds that it has been read.
        by_method = {record.method: stage_of(record) for record in records}
        for stage in by_method.values():
            assert stage.method_source is not None
            stage.method_source.cache.update(by_method)
    return records


@contextlib.contextmanager
def global_state_preserved() -> Iterator[None]:
    """Switch capture off, and restore the random generators and the grad mode afterwards."""
    token = is_collecting.set(True)
    python, numpy = random.getstate(), np.random.get_state()
    torch = sys.modules.get("torch")
    try:
        with contextlib.ExitStack() as stack:
            if torch:
                stack.enter_context(torch.random.fork_rng(devices=[]))
                stack.callback(torch.set_grad_enabled, torch.is_grad_enabled())
            yield
    finally:
        np.random.set_state(numpy)
        random.setstate(python)
        is_collecting.reset(token)
