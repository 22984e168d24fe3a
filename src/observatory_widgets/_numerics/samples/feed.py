"""Streams samples to stages, fitted to each stage's inputs. Every measurement uses this."""

from __future__ import annotations

import contextlib
import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch

from ..._graph.output_heads import Head, heads_of
from ..._stages.program.dynamic_rounding import dynamic_per_tensor
from ..._stages.program.integer_io import has_integers_for_floats
from ..._stages.program.program import Program, opaque_program
from ..._stages.program.signature import Signature
from ..._stages.pte.signature import bundled_inputs, compiled_signature
from ..._stages.reader import stage_for_call
from ..._stages.stage import DefaultSamples, Stage
from ..execution.call_series import CallInputs, StartCall
from ..execution.interpreter import Execution, State, program_of
from ..progress import progress
from .binding import MethodBinder
from .loaders import SampleOrigin, generators_restored
from .reading import SampleStream, only_first
from .sample import Calls, Sample


def buffers_that_start_differently(reference: Stage, stage: Stage) -> list[str]:
    """The buffers that both stages write to, and that start from different values."""
    if not (reference.program and stage.program):
        return []
    ref_state, new_state = reference.program.state, stage.program.state
    paths = []
    for path in ref_state:
        if path in new_state:
            old, new = reference.graph[ref_state[path]], stage.graph[new_state[path]]
            are_known = None not in (old.fingerprint, new.fingerprint)
            if are_known and old.outputs == new.outputs and old.fingerprint != new.fingerprint:
                paths.append(path)
    return paths


def dynamic_rounding_text(stage: Stage) -> str:
    """A clause on how a stage's dynamically quantized activations are simulated, if it has any."""
    if not stage.program:
        return ""
    if names := sorted(set(stage.program.rounded_as.values())):
        return f"dynamic activations are simulated as {' and '.join(names)} rounds them"
    if not dynamic_per_tensor(stage.graph):
        return ""
    text = "dynamic activations are simulated with one scale per tensor, as in PT2E's reference ops"
    if stage.backend or stage.kind not in ("quantized", "edge"):
        return text
    return f"{text} (Record(name, stage, backend=...) simulates a backend's own rounding)"


def default_samples(stages: Sequence[Stage]) -> DefaultSamples | None:
    """Return the Observatory's samples that the last stage was reported on, if there are any."""
    first, last = stages[0], stages[-1].observatory
    if last.worst_samples and last.reference_graph is first.graph:
        return last.worst_samples
    return first.observatory.samples


class Feed:
    """Stages, and the samples to run them on.

    Args:
        outputs_only: Whether to accept stages that cannot run in Python, such as a .pte file.
        method: The method whose calls are measured. By default, that of the stages.
        every_method: Whether the default is all methods instead.
        origin: What the samples came from, if `inputs` is a list of copies of them.

    Attributes:
        programs: Each stage's program.
        samples: The stream of samples.
        binder: Fits a sample to each stage's inputs.
        count: How many samples have been read.
    """

    def __init__(
        self,
        stages: Sequence[Stage],
        inputs: Any,
        *,
        outputs_only: bool = False,
        method: str | None = None,
        every_method: bool = False,
        origin: SampleOrigin | None = None,
    ) -> None:
        self.stages, self._outputs_only = stages, outputs_only
        self._methods: dict[str | None, list[Program]] = {}
        self._heads: dict[str | None, list[Head]] = {}
        self.programs = list(self.programs_for(None))
        self.count = 0
        if stages[0].recorded and all(stage.recorded for stage in stages):
            inputs = [()] * len(stages[0].recorded)
        cached = default_samples(stages) if inputs is None else None
        bundled_by = None
        if inputs is None and not cached:
            for stage in stages:
                stage.require_method()
            if self.programs[0].signature.example is None:
                bundled_by, inputs = _bundled_samples(stages)
        self.samples = SampleStream(
            cached.samples if cached else inputs,
            stages[0].name,
            functools.partial(_signature_of, stages[0], self.programs[0].signature),
            origin,
        )
        if bundled_by:
            self.samples.notes.append(
                f"No inputs were given, so the test inputs bundled in {bundled_by!r} were used."
            )
        if cached:
            self.samples.notes += cached.notes_for_table()
        self.binder = MethodBinder(stages, self.programs_for, method, every_method=every_method)

    def programs_for(self, method: str | None) -> list[Program]:
        """Each stage's program for the calls of a method, as it was recorded."""
        if method not in self._methods:
            stages = [stage_for_call(stage, method) for stage in self.stages]
            programs = _programs_of(stages) if self._outputs_only else list(map(program_of, stages))
            self._methods[method] = programs
        return self._methods[method]

    def program(self, stage_index: int, inputs: Sequence[Any]) -> Program:
        """The program that takes some inputs of a stage."""
        method = inputs.method if isinstance(inputs, CallInputs) else None
        return self.programs_for(method)[stage_index] if method else self.programs[stage_index]

    def heads(self, inputs: Sequence[Any]) -> list[Head]:
        """What the reference's graph says about each output of a run on some inputs."""
        return self._heads_for(inputs.method if isinstance(inputs, CallInputs) else None)

    def _heads_for(self, method: str | None) -> list[Head]:
        if method not in self._heads:
            self._heads[method] = heads_of(stage_for_call(self.stages[0], method).graph)
        return self._heads[method]

    def read_methods(self) -> None:
        """Read every method's program now, since a worker cannot read them later."""
        self._heads_for(None)
        for stage in self.stages:
            if stage.method_source is None:
                continue
            for method in stage.all_methods:
                with contextlib.suppress(ValueError):  # A call that names it will say why.
                    self.programs_for(method)
                    self._heads_for(method)

    @contextlib.contextmanager
    def open(self, title: str) -> Iterator[Iterator[tuple[int, Sample | Calls, list[Any]]]]:
        """Yield the stream of each sample's index, the sample, and each stage's inputs.

        For `Calls`, a stage's inputs are a `CallSeries`. `inputs_by_run` splits either form.
        """
        with (
            progress(title, "sample", self.samples.total) as bar,
            torch.no_grad(),
            generators_restored(self.samples.items),
        ):
            yield self._stream(bar)

    def _stream(self, bar: Any) -> Iterator[tuple[int, Sample | Calls, list[Any]]]:
        for index, sample in enumerate(self.samples):
            self.count += 1
            yield index, sample, self.binder.bind(index, sample)
            bar.update()
        self.binder.check_runs()

    def first(self, most: int, option: str) -> Iterator[tuple[int, Sample | Calls, list[Any]]]:
        """Yield the first samples as `open` does, and add a note if there are more.

        Args:
            option: The argument of the public call that sets `most`.
        """
        with self.open("Reading samples") as stream:
            yield from itertools.islice(stream, most)
            total = self.samples.total
            if self.count == most and (self.samples.has_more() if total is None else total > most):
                self.samples.notes.append(f"{only_first(most, total)}: see {option}.")

    def where(self, stage_index: int, sample: int, inputs: Sequence[Any] = ()) -> str:
        """Name a run, for errors."""
        place = str(sample)
        if isinstance(inputs, CallInputs):
            place = f"{inputs.series.sample}, call {inputs.position}"
        return f"On sample {place}, stage {self.stages[stage_index].name!r}"

    def execution(
        self,
        stage_index: int,
        sample: int,
        inputs: Sequence[Any] = (),
        before: Callable[[str], None] | None = None,
        *,
        program: Program | None = None,
    ) -> Execution:
        """Set up a run of a stage in Python, or of a patched copy of its program."""
        program = program or self.programs[stage_index]
        if isinstance(inputs, CallInputs):
            start = self._starter(stage_index, program, inputs, before)
            return inputs.series.execution(inputs, program, start)
        # Random ops draw the same numbers on every call, but other numbers in each stage.
        seed, where = hash((stage_index, sample)), self.where(stage_index, sample)
        return Execution(program, inputs, seed=seed, where=where, before=before)

    def state_for(self, stage_index: int, call: CallInputs) -> State:
        """A stage's buffers just before a call."""
        program = self.programs[stage_index]
        return call.series.state_for(call, program, self._starter(stage_index, program, call, None))

    def _starter(
        self, stage_index: int, program: Program, target_call: CallInputs, before: Any
    ) -> StartCall:
        recorded = self.programs_for(None)[stage_index].steps

        def start(call: CallInputs, state: State, keep: Callable[[State], None]) -> Execution:
            if call.method and not call.position:  # A patched initial value holds for all methods.
                steps = {path: program.steps.get(name) for path, name in program.state.items()}
                state = {
                    path: step.function()
                    for path, step in steps.items()
                    if step and step.function is not recorded[step.id].function
                }
            return Execution(
                self.program(stage_index, call) if call.method else program,
                call,
                seed=hash((stage_index, call.series.sample, call.position)),
                where=self.where(stage_index, 0, call),
                before=before if call is target_call else None,
                state=state,
                keep=keep,
            )

        return start

    @property
    def has_integers_for_floats(self) -> bool:
        """Whether a later stage takes or returns quantized values where the first does not."""
        first, *later = (program.signature for program in self.programs)
        return any(has_integers_for_floats(first, other) for other in later)

    def require_float_ends(self) -> None:
        """Raise if a quantizer lies outside a later stage, where it cannot be switched off."""
        if self.has_integers_for_floats:
            raise ValueError(
                f"Stage {self.stages[-1].name!r} takes or returns integers in the place of "
                "floats, so those quantizers are outside it and cannot be switched off. Pass the "
                "stage from before QuantizeInputs and QuantizeOutputs."
            )

    def remarks(self, stage_index: int) -> list[str]:
        """Return notes on how a stage was run."""
        remarks = self.binder.remarks(stage_index)
        if random := self.programs[stage_index].random:
            remarks.append(
                f"{random[0]} draws random numbers, so no two runs agree "
                "(was the model exported without eval()?)"
            )
        stage, first = self.stages[stage_index], self.stages[0]
        if not stage.compiled and (paths := buffers_that_start_differently(first, stage)):
            remarks.append(
                f"buffer {paths[0]} starts from other values than in {first.name!r} "
                "(did calibration fill it?)"
            )
        if not stage.compiled and (rounding := dynamic_rounding_text(stage)):
            remarks.append(rounding)
        return remarks

    def simulated(self) -> list[str]:
        """A sentence for each stage that was run in Python, though it is meant to run elsewhere."""
        return [
            f"{stage.name!r} was simulated in Python; on a device or in the runtime it may differ."
            for stage in self.stages
            if stage.program and (stage.compiled or any(n.backend for n in stage.graph))
        ]

    def notes(self) -> list[str]:
        """The remarks on the inputs and on every stage, as sentences."""
        notes = list(self.samples.notes)
        if others := " and ".join(map(repr, self.binder.others)):
            notes.append(f"Calls of {others} were not measured. They ran for the state they leave.")
        first, *later = self.stages
        if first.kind == "quantized" and {stage.kind for stage in later} == {"float"}:
            notes.append(
                f"The reference {first.name!r} is quantized, and {later[0].name!r} is not. "
                "Are they swapped? The reference comes first."
            )
        return notes + [
            f"In {stage.name!r}, {remark}."
            for stage_index, stage in enumerate(self.stages)
            for remark in self.remarks(stage_index)
        ]


def _bundled_samples(stages: Sequence[Stage]) -> tuple[str | None, list[Sample] | None]:
    """The first stage that is a bundled program with test cases, and their inputs."""
    for stage in stages:
        if stage.compiled and (cases := bundled_inputs(stage.compiled)):
            return stage.name, [Sample(args, kwargs) for args, kwargs in cases]
    return None, None


def _programs_of(stages: Sequence[Stage]) -> list[Program]:
    """Return each stage's program. A recorded stage gets the first other stage's signature."""
    by_index = {
        stage_index: opaque_program(compiled_signature(stage.compiled))
        if stage.compiled and not stage.program
        else program_of(stage)
        for stage_index, stage in enumerate(stages)
        if stage.recorded is None
    }
    signatures = (program.signature for program in by_index.values())
    placeholder = opaque_program(next(signatures, Signature({}, {}, (), {}, None, None)))
    return [by_index.get(stage_index, placeholder) for stage_index in range(len(stages))]


def _signature_of(stage: Stage, default: Signature, method: str | None) -> Signature:
    if method is None or stage.recorded is not None:
        return default
    return _programs_of([stage_for_call(stage, method)])[0].signature
