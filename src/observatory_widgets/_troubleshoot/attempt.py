"""Takes one exported program through the steps after export, in a fork."""

from __future__ import annotations

import contextlib
import hashlib
import math
import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import torch
from executorch.exir import EdgeProgramManager, ExecutorchProgramManager
from torch.export import ExportedProgram

from .._diagnosis.diagnose import diagnose_stages
from .._diagnosis.thresholds import FLOAT32_DB
from .._graph.layer_names import LayerNames
from .._graph.precision import holds_quantized_values
from .._numerics.execution.call_series import inputs_by_run
from .._numerics.execution.interpreter import (
    CannotLoadError,
    MissingKernelError,
    StageError,
    program_of,
)
from .._numerics.metrics.lost_outputs import OutputsBySample
from .._numerics.runners.runtime import RuntimeRunner
from .._numerics.samples.feed import Feed
from .._numerics.samples.sample import Calls, Sample, calls_of, map_tensors, with_its_strides
from .._pipeline.eager import run_each
from .._pipeline.recipe import Recipe, bounds_of, run_code
from .._runtime.forking import ArgumentError, Death, Parent, TimedOut, run_forked
from .._runtime.worker_pool import in_this_process
from .._stages.fx.places import Place, op_name
from .._stages.reader import read_stage
from .._stages.stage import Stage
from .._storage.instructions import instruction_nodes
from . import failure as failures
from .failure import STEPS, DiagnosedCause, PipelineFailure
from .outputs import allow_for_rounding, judge, limits_for
from .side_effects import judge_side_effects

_INSTRUCTION = re.compile(r"failed at instruction (?:\d+:)?(\d+)")
# A step that takes this share of the time left counts as a hang. The rest is for finding its place.
STEP_SHARE = 2 / 3
_CALIBRATED = "These samples also calibrated the quantizer. Check others with accuracy_table."
_NOT_QUANTIZED = "The quantizer changed nothing. Give it a config, as with set_global."
_UNBOUNDED = "A dynamic size has no max, so the program takes none larger than the example's."
_MOST_DIAGNOSED = 2  # `diagnose` runs each sample dozens of times.


@dataclass
class Subject:
    """An exported program with its samples.

    Attributes:
        expected: The model's outputs for each call. By default they are the program's own.
    """

    program: ExportedProgram
    samples: Sequence[Sample | Calls]
    expected: OutputsBySample | None = None

    @cached_property
    def stage(self) -> Stage:
        """The program as the reference of a measurement."""
        return read_stage(self.program, name="float")


@dataclass
class Outcome:
    """How far the pipeline got.

    Attributes:
        seconds: The time of each step that passed.
        unchecked: The steps that could not be checked on this machine.
        digest: A digest of the finished program, if there is one.
        is_in_step: Whether `step` is running, as opposed to this package's own work after it.
    """

    seconds: dict[str, float] = field(default_factory=dict)
    failures: list[PipelineFailure] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    executed_on: str | None = None
    digest: str | None = None
    step: str = STEPS[0]
    sample: int = 0
    is_in_step: bool = False

    @property
    def is_right(self) -> bool:
        """Whether the program ran and gave the right outputs."""
        return "compare" in self.seconds

    def has(self, failure: PipelineFailure) -> bool:
        """Whether it failed in a given way."""
        return any(map(failure.is_like, self.failures))


@dataclass(frozen=True)
class Extent:
    """How much of the pipeline to run.

    Attributes:
        last_step: The step after which to stop.
        explains: Whether to hand wrong outputs to `diagnose`.
    """

    last_step: str = STEPS[-1]
    explains: bool = False


def attempt(
    prepare: Callable[[], tuple[Subject, Recipe]],
    extent: Extent,
    deadline: float,
    on_step: Callable[[str], None] = lambda _: None,
) -> Outcome:
    """Run the pipeline on what `prepare` returns in the fork. A crash or a hang is a failure."""
    latest = Outcome()

    def listen(outcome: Outcome) -> None:
        nonlocal latest
        latest = outcome
        on_step(outcome.step)

    def work(parent: Parent) -> Outcome:
        return _Steps(parent, extent, deadline).run(prepare)

    result = run_forked(work, deadline, listen)
    if not isinstance(result, Death):
        return result
    if latest.failures:  # It was only the diagnosis that died.
        return latest
    if not latest.is_in_step:
        if result.cause is None:
            raise TimedOut
        raise RuntimeError(f"It crashed with {result.cause} after the {latest.step} step.")
    latest.failures = [replace(failures.from_death(latest.step, result), sample=latest.sample)]
    return latest


def check_finished(reference: Subject, program: Any, extent: Extent, deadline: float) -> Outcome:
    """Load, run and compare a program that is finished already."""

    def work(parent: Parent) -> Outcome:
        return _Steps(parent, extent, deadline).check(reference, program)

    result = run_forked(work, deadline)
    if isinstance(result, Death):
        return Outcome(failures=[failures.from_death("run", result)])
    return result


def digest_of(program: Any) -> str:
    """Return a digest of a finished program's bytes."""
    return hashlib.sha256(program.buffer).hexdigest()


class _Stop(Exception):
    pass


class _Steps:
    """Runs the steps in this process, and tells the parent before each one."""

    def __init__(self, parent: Parent, extent: Extent, deadline: float) -> None:
        self._parent, self._extent, self._deadline = parent, extent, deadline
        self._outcome = Outcome()

    def run(self, prepare: Callable[[], tuple[Subject, Recipe]]) -> Outcome:
        with contextlib.suppress(_Stop):
            with self._step("export", self._read_build_error):
                subject, recipe = prepare()
                code = recipe.later_code(subject.program)
            samples = _copies(subject.samples)
            names = recipe.setup.namespace()
            names |= {"ep": subject.program, "samples": samples, "torch": torch}
            names["example"] = calls_of(_copies(subject.samples)[0])[0]
            if self._extent.last_step == STEPS[-1]:  # The next steps may write to the weights.
                subject.expected = subject.expected or _own_outputs(subject)
                _ = subject.stage
            for step, lines in code.items():
                with self._step(step, self._read_build_error):
                    run_code(lines, names)
                if step == "lower":
                    _require_lowered(names["edge"])
            self._check(subject, names["program"])
        return self._outcome

    def check(self, subject: Subject, program: Any) -> Outcome:
        with contextlib.suppress(_Stop):
            self._check(subject, program)
        return self._outcome

    @contextlib.contextmanager
    def _step(
        self, step: str, read: Callable[[BaseException, str], list[PipelineFailure]]
    ) -> Iterator[None]:
        outcome, start = self._outcome, time.monotonic()
        if STEPS.index(step) > STEPS.index(self._extent.last_step):
            raise _Stop
        outcome.step, outcome.is_in_step = step, True
        self._parent.take_log()
        self._parent.send(outcome)
        self._parent.set_limit((self._deadline - start) * STEP_SHARE)
        try:
            yield
        except _Stop:
            raise
        except BaseException as error:  # noqa: BLE001  The user's code may raise anything, or exit.
            found = read(error, self._parent.take_log())
            outcome.failures = [replace(each, sample=outcome.sample) for each in found]
            if found[0].step != step:
                outcome.seconds[step] = math.nan
            raise _Stop from None
        self._parent.set_limit()
        outcome.seconds[step], outcome.is_in_step = time.monotonic() - start, False
        self._parent.send(outcome)

    def _read_build_error(self, error: BaseException, log: str) -> list[PipelineFailure]:
        return failures.from_error(self._outcome.step, error, log)

    def _check(self, subject: Subject, program: Any) -> None:
        outcome = self._outcome
        outcome.digest = digest_of(program)
        if self._extent.last_step == "finish":
            return
        stages = [subject.stage, read_stage(program, name="program")]
        feed = Feed(stages, _copies(subject.samples))

        def read(error: BaseException, log: str) -> list[PipelineFailure]:
            return _read_runtime_error(outcome.step, error, log, stages[1], program)

        outputs: OutputsBySample = []
        with in_this_process(), RuntimeRunner(feed, 1) as runner:
            with self._step("load", read):
                can_run = self._load(runner)
            if can_run:
                with self._step("run", read):
                    for outcome.sample, inputs in _runs(feed):
                        self._parent.send(outcome)
                        outputs.append(runner.outputs(outcome.sample, inputs, as_given=True))
            outcome.executed_on = runner.location.executed_on if can_run else "simulation"
            if can_run and runner.location.note:
                outcome.notes.append(f"{runner.location.note}.")
        if "quantize" in outcome.seconds:
            is_float = not holds_quantized_values(stages[1].graph)
            outcome.notes.append(_NOT_QUANTIZED if is_float else _CALIBRATED)
        if any(
            high is None
            for axes in bounds_of(subject.program).values()
            for _, high in axes.values()
        ):
            outcome.notes.append(_UNBOUNDED)
        if not can_run:
            outcome.unchecked = ["load", "run", "compare"]
            del outcome.seconds["load"]
            if self._extent.last_step == "compare":
                outputs = _simulated(feed)
        if self._extent.last_step == "compare" and outputs:
            self._compare(subject, stages[1], _decoded(outputs, stages[1]))

    def _load(self, runner: RuntimeRunner) -> bool:
        try:
            runner.require_kernels()
            runner.load()
        except CannotLoadError as error:
            location = runner.location
            why = f"{location.note}. {location.advice}" if location.note else error.reason
            self._outcome.notes.append(f"{why[0].upper()}{why[1:].rstrip('. ')}.")
            return False
        return True

    def _compare(self, subject: Subject, stage: Stage, outputs: OutputsBySample) -> None:
        outcome, start = self._outcome, time.monotonic()
        outcome.step = "compare"
        assert subject.expected is not None
        count, where = len(subject.expected[0]), outcome.executed_on or ""
        limits = limits_for([subject.stage, stage], count, where)
        judgement = judge(subject.stage.graph, subject.expected, outputs, limits)
        if judgement.problem and max(limits) == FLOAT32_DB:
            limits = allow_for_rounding(limits, _own_outputs(subject), _nudged_outputs(subject))
            judgement = judge(subject.stage.graph, subject.expected, outputs, limits)
        if not judgement.problem and not outcome.unchecked:
            with in_this_process():
                stages = [subject.stage, stage]
                effects = judge_side_effects(
                    subject.program, stages, subject.samples, stage.artifact
                )
            judgement = effects if effects.problem else judgement
        if not judgement.is_measured:
            outcome.unchecked.append("compare")
            outcome.notes.append(
                "An output of the model is empty, NaN or only rounding noise, so it says nothing."
            )
        elif judgement.problem:
            where = "In a Python simulation" if outcome.unchecked else "In the runtime"
            runs = [index for index, each in enumerate(subject.samples) for _ in calls_of(each)]
            message = f"{where}, {judgement.problem}"
            sample = runs[judgement.sample]
            failure = PipelineFailure(
                "compare",
                "wrong_output",
                message,
                "wrong",
                sample=sample,
                limit_db=judgement.limit_db,
            )
            outcome.failures = [failure]
            if self._extent.explains:
                self._parent.send(outcome)
                self._parent.set_limit((self._deadline - start) * STEP_SHARE)
                outcome.failures = [replace(failure, causes=_diagnosed(subject, stage, sample))]
        elif not outcome.unchecked:
            outcome.seconds["compare"] = time.monotonic() - start


def _copies(samples: Sequence[Sample | Calls]) -> list[Sample | Calls]:
    return [map_tensors(with_its_strides, sample) for sample in samples]


def _own_outputs(subject: Subject) -> OutputsBySample:
    runs = run_each(subject.program.module(check_guards=False), subject.samples)
    return [outputs for calls in runs for outputs in calls]


def _nudged_outputs(subject: Subject) -> OutputsBySample:
    generator = torch.Generator().manual_seed(0)

    def nudge(tensor: torch.Tensor) -> torch.Tensor:
        if tensor.dtype != torch.float32:
            return tensor
        return tensor * (1 + 2.0**-22 * torch.randn(tensor.shape, generator=generator))

    return _own_outputs(Subject(subject.program, [map_tensors(nudge, s) for s in subject.samples]))


def _require_lowered(edge: Any) -> None:
    if not isinstance(edge, EdgeProgramManager | ExecutorchProgramManager):
        raise ArgumentError(
            "lower must return an EdgeProgramManager or an ExecutorchProgramManager, "
            f"not {type(edge).__name__}."
        )


def _runs(feed: Feed) -> Iterator[tuple[int, list[Any]]]:
    """Yield the index of each call's sample, and the call's inputs for the finished program."""
    with feed.open("Running") as stream:
        for index, _, bound in stream:
            yield from ((index, inputs) for _, inputs in inputs_by_run(bound))


def _simulated(feed: Feed) -> OutputsBySample:
    """Return the outputs in Python, or none. A backend's own ops may have no Python kernel."""
    try:
        return [feed.execution(1, index, inputs).outputs() for index, inputs in _runs(feed)]
    except StageError:
        return []


def _decoded(outputs: OutputsBySample, stage: Stage) -> OutputsBySample:
    """Return real numbers in place of the integers that a program returns for them."""
    encodings = dict(enumerate(program_of(stage).signature.output_encodings))
    return [
        [
            code.dequantize(value) if (code := encodings.get(i)) else value
            for i, value in enumerate(run)
        ]
        for run in outputs
    ]


def _read_runtime_error(
    step: str, error: BaseException, log: str, stage: Stage, program: Any
) -> list[PipelineFailure]:
    if isinstance(error, TimedOut):
        return [failures.timed_out(step, ())]
    if isinstance(error, MissingKernelError):
        modules = program.exported_program().graph_module.modules()
        nodes = [node for m in modules if hasattr(m, "graph") for node in m.graph.nodes]
        return [
            failures.unsupported(
                step,
                "missing_kernel",
                f"The runtime has no kernel {kernel}",
                op := kernel.partition(".")[0],
                [node for node in nodes if op_name(node) == op],
            )
            for kernel in error.kernels
        ]
    suspects = []
    instruction = _INSTRUCTION.search(log)
    name = instruction_nodes(stage).get(int(instruction[1])) if instruction else None
    if name := name or getattr(error, "node", None):
        nodes = stage.graph.members[name] if stage.graph[name].backend else [stage.graph[name]]
        suspects = [Place(n.origin.name, n.module, n.source) for n in nodes if n.origin]
    return [failures.from_log(step, error, log, suspects)]


def _diagnosed(subject: Subject, stage: Stage, worst: int) -> tuple[DiagnosedCause, ...]:
    chosen = list(dict.fromkeys([worst, *range(len(subject.samples))]))[:_MOST_DIAGNOSED]
    samples = _copies([subject.samples[index] for index in chosen])
    try:
        findings = diagnose_stages([subject.stage, stage], samples, _MOST_DIAGNOSED).findings
    except (Exception, TimedOut):  # noqa: BLE001  Bisecting still works where diagnose does not.
        return ()
    names = LayerNames(subject.stage.graph)
    return tuple(
        DiagnosedCause(
            *(row[key] for key in ("kind", "node", "detail", "advice", "tensor")),
            tuple(row["nodes"]),  # type: ignore[call-arg]
            tuple(op for name in row["keep_float"] for op in names.resolve(name)),
        )
        for row in findings.to_dict("records")
        if row["kind"] not in ("not_quantized", "not_delegated", "unexplained")
    )
