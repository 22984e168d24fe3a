"""What every measurement shares: streaming samples to stages and leaving no trace."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from tqdm.auto import tqdm

from .._core.record import Record
from .._stages.compiled import compiled_signature
from .._stages.program import Program, opaque_program
from .._stages.signature import Signature
from .binding import Binder
from .execution import Execution, program_of
from .recorded import Recorded
from .samples import Sample, Samples

_QUIET_SECONDS = 2.0


def progress(title: str, unit: str, total: int | None = None) -> Any:
    """A progress bar that appears in a terminal or a notebook, and only if the work is long."""
    return tqdm(desc=title, total=total, unit=unit, delay=_QUIET_SECONDS, leave=False, disable=None)


def other_state(reference: Record, record: Record) -> list[str]:
    """The buffers that both stages write to, and that start from different values."""
    if not (reference._program and record._program):
        return []
    ours, theirs = reference._program.state, record._program.state
    pairs = {p: (reference.graph[ours[p]], record.graph[theirs[p]]) for p in ours if p in theirs}
    return [
        path
        for path, (one, other) in pairs.items()
        if one.outputs == other.outputs
        and None not in (digests := {one.fingerprint, other.fingerprint})
        and len(digests) > 1
    ]


class Feed:
    """Stages, and the samples to run them on.

    Args:
        outputs_only: Whether to accept stages that cannot run in Python, such as a .pte file.

    Attributes:
        programs: Each stage's program.
        count: How many samples have been read.
    """

    def __init__(
        self, records: Sequence[Record], inputs: Any, *, outputs_only: bool = False
    ) -> None:
        self.records = records
        self.programs = _programs(records) if outputs_only else list(map(program_of, records))
        self.count = 0
        stages = [(r.name, p.signature) for r, p in zip(records, self.programs, strict=True)]
        if all(isinstance(record, Recorded) for record in records):
            inputs = [()] * len(records[0]._entries)  # type: ignore[attr-defined]
        held = records[0]._held if inputs is None else None
        self._samples = Samples(held.samples if held else inputs, *stages[0])
        if held:
            self._samples.notes.append(f"The Observatory's samples were used: its {held.source}.")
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
        record, first = self.records[stage], self.records[0]
        if not record._compiled and (paths := other_state(first, record)):
            remarks.append(
                f"buffer {paths[0]} starts from other values than in {first.name!r} "
                "(did calibration fill it?)"
            )
        return remarks

    def simulated(self) -> list[str]:
        """A sentence for each stage that was run in Python, though it is meant to run elsewhere."""
        return [
            f"{record.name!r} was simulated in Python; on a device or in the runtime it may differ."
            for record in self.records
            if record._program and (record._compiled or any(n.backend for n in record.graph))
        ]

    def notes(self) -> list[str]:
        """The remarks on the inputs and on every stage, as sentences."""
        return self._samples.notes + [
            f"In {record.name!r}, {remark}."
            for stage, record in enumerate(self.records)
            for remark in self.remarks(stage)
        ]


def _programs(records: Sequence[Record]) -> list[Program]:
    """Recorded outputs need no inputs, so they take whatever the first other stage does."""
    found = {
        stage: opaque_program(compiled_signature(record._compiled))
        if record._compiled and not record._program
        else program_of(record)
        for stage, record in enumerate(records)
        if not isinstance(record, Recorded)
    }
    signatures = (program.signature for program in found.values())
    idle = opaque_program(next(signatures, Signature({}, {}, (), {}, None, None)))
    return [found.get(stage, idle) for stage in range(len(records))]
