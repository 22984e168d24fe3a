"""What every measurement shares: streaming samples to stages and leaving no trace."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from tqdm.auto import tqdm

from .._core.record import Record
from .binding import Binder
from .execution import Execution, program_of
from .samples import Sample, Samples

_QUIET_SECONDS = 2.0


def progress(title: str, unit: str, total: int | None = None) -> Any:
    """A progress bar that appears only if the work turns out to be long."""
    return tqdm(desc=title, total=total, unit=unit, delay=_QUIET_SECONDS, leave=False)


class Feed:
    """Stages, and the samples to run them on.

    Attributes:
        programs: Each stage's program.
        count: How many samples have been read.
    """

    def __init__(self, records: Sequence[Record], inputs: Any) -> None:
        self.records = records
        self.programs = [program_of(record) for record in records]
        self.count = 0
        stages = [(r.name, p.signature) for r, p in zip(records, self.programs, strict=True)]
        self._samples = Samples(inputs, *stages[0])
        self._binder = Binder(stages)

    @contextlib.contextmanager
    def open(self, title: str) -> Iterator[Iterator[tuple[int, Sample, list[list[Any]]]]]:
        """Yield the stream of each sample's index, the sample, and each stage's inputs."""
        bar = progress(title, "sample", self._samples.total)
        # Starting a DataLoader draws from the global generator, even if it does not shuffle.
        with bar, torch.no_grad(), torch.random.fork_rng(devices=[]):
            yield self._stream(bar)

    def _stream(self, bar: Any) -> Iterator[tuple[int, Sample, list[list[Any]]]]:
        for index, sample in enumerate(self._samples):
            self.count += 1
            yield index, sample, self._binder.bind(index, sample)
            bar.update()

    def where(self, stage: int, sample: int) -> str:
        """Name a run, for errors."""
        return f"On sample {sample}, stage {self.records[stage].name!r}"

    def execution(
        self,
        stage: int,
        sample: int,
        inputs: Sequence[Any] = (),
        before: Callable[[str], None] | None = None,
    ) -> Execution:
        """Set up a run of a stage in Python."""
        # Random ops draw the same numbers on every call, but other numbers in each stage.
        seed, where = hash((stage, sample)), self.where(stage, sample)
        return Execution(self.programs[stage], inputs, seed=seed, where=where, before=before)

    def remarks(self, stage: int) -> list[str]:
        """What a reader must know about how a stage was run."""
        remarks = list(self._binder.notes[stage])
        if random := self.programs[stage].random:
            remarks.append(
                f"{random[0]} draws random numbers, so no two runs agree "
                "(was the model exported without eval()?)"
            )
        return remarks

    def simulated(self) -> list[str]:
        """A sentence for each stage that was run in Python, though it is meant to run elsewhere."""
        return [
            f"{record.name!r} was simulated in Python; on a device or in the runtime it may differ."
            for record in self.records
            if record._compiled or any(node.backend for node in record.graph)
        ]

    def notes(self) -> list[str]:
        """The remarks on the inputs and on every stage, as sentences."""
        return self._samples.notes + [
            f"In {record.name!r}, {remark}."
            for stage, record in enumerate(self.records)
            for remark in self.remarks(stage)
        ]
