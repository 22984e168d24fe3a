"""Runs a stage of a feed in the ExecuTorch runtime, with its inputs as the runtime needs them."""

from __future__ import annotations

import contextlib
import functools
import itertools
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from ..._runtime.etdump_tensors import LoggedValues
from ..._runtime.location import RunLocation, find_run_location
from ..._runtime.method import MethodCall, RuntimeMethod, UnavailableError, missing_portable_kernels
from ..._runtime.pte import Compiled, PteFile
from ..._stages.program.signature import Input
from ..._stages.pte.instructions import InstructionList
from ..._stages.pte.signature import lost_buffers, output_count
from ..._stages.pte.values import address
from ..._stages.stage import Stage
from ..._storage.memory_plan import lifetimes
from ..execution.call_series import CallInputs
from ..execution.interpreter import CannotLoadError, MissingKernelError, StageError
from ..samples.feed import Feed
from .plugin_simulator import PluginSimulator

_FIX = (
    "Give to_executorch ExecutorchBackendConfig(memory_planning_pass=MemoryPlanningPass("
    "share_mutable_buffers=True)), or call only one method"
)


class RuntimeRunner(contextlib.AbstractContextManager["RuntimeRunner"]):
    """One finished program, which takes the inputs of a stage of the feed.

    Where a plug-in runs the delegates itself, the runtime is not used. `location` tells.

    Args:
        stage: The program to run, if it is not the feed's stage at `stage_index`.

    Attributes:
        remarks: Notes on how the program ran.
        lost: The buffers whose initial value the program does not hold.
        reordered: Whether an input had to be copied to the exported memory layout.
    """

    def __init__(self, feed: Feed, stage_index: int, stage: Stage | None = None) -> None:
        self._feed, self._stage_index = feed, stage_index
        self._stage = stage or feed.stages[stage_index]
        assert self._stage.compiled is not None
        self._compiled = self._stage.compiled
        self._series_run: tuple[Any, int, Iterator[Any]] = (None, 0, iter(()))
        self._method: RuntimeMethod | None = None
        self._methods: set[str] = set()
        self.remarks: dict[str, None] = {}
        self.reordered = False
        # A bare file does not know what its buffers held, but the reference does.
        self.lost = lost_buffers(self._compiled, self._stage.program or feed.programs[0])
        # Plug-ins run the program from Python, which has the right initial values.
        if self.lost and self.location.plugin_runners:
            remark = "buffers start from their initial values, which a .pte does not hold"
            self.remarks[remark] = None
            self.lost = []
        if self.lost:
            first, *others = self.lost
            which = f"{first} (and {len(others)} more)" if others else first
            self.remarks[f"the program does not hold the initial value of buffer {which}"] = None
        state = self._stage.program.state if self._stage.program else {}
        if delegated := [path for path, name in state.items() if self._is_delegated(name)]:
            warning = "which may start it from whatever is in memory"
            self.remarks[f"buffer {delegated[0]} is kept inside a delegate, {warning}"] = None

    def __exit__(self, *_: object) -> None:
        if self._method:
            self._method.close()

    @functools.cached_property
    def location(self) -> RunLocation:
        """Where the program runs, as reported in `executed_on`."""
        return find_run_location(self._compiled)

    def expect(self, inputs: Sequence[Any]) -> None:
        """Update `location` for a sample's other methods, which may use other backends."""
        calls = inputs.series.calls if isinstance(inputs, CallInputs) else ()
        if new := {call.method for call in calls if call.method} - self._methods:
            self._methods |= new
            if (location := find_run_location(self._compiled, self._methods)) != self.location:
                self.__exit__()
                self.location, self._method, self._series_run = location, None, (None, 0, iter(()))
                vars(self).pop("_simulator", None)

    def outputs(self, index: int, inputs: list[Any], *, as_given: bool = False) -> list[Any]:
        """Run one sample from fresh state. `as_given` leaves the inputs' strides as they are."""
        self.expect(inputs)
        if self._simulator:
            return self._simulator.outputs(inputs, self._feed.where(self._stage_index, index))
        if isinstance(inputs, CallInputs):
            return self._run_in_series(inputs, as_given=as_given, inner=None)[0]
        with self._loaded(index) as method:
            return self._model_outputs(method(self._laid_out(inputs, as_given)))

    def load(self) -> None:
        """Check that the program loads, unless plug-ins run it without the runtime."""
        if not self._simulator:
            with self._loaded(None) as method:
                method.load()

    def latency(self, inputs: list[Any]) -> float:
        """Return the median seconds of one call."""
        with self._loaded(None) as method:
            return method.latency(self._laid_out(inputs))

    def timed_against(self, other: RuntimeRunner, inputs: list[Any]) -> list[list[float]]:
        """Return the seconds of each call of this program and another, which take turns."""
        with self._loaded(None) as method, other._loaded(None) as rival:
            return method.timed_against(rival, self._laid_out(inputs))

    def written(self, index: int, inputs: list[Any]) -> list[Any]:
        """Run one sample, and return the new values of the inputs that the program overwrites."""
        with self._loaded(index) as method:
            values = method(self._laid_out(inputs))
        return values[: len(values) - output_count(self._compiled)]

    def logged(
        self, index: int, inputs: list[Any], inner: int = 0
    ) -> tuple[list[Any], LoggedValues]:
        """The outputs, and what each instruction gave, with `inner` bytes from delegates."""
        self.expect(inputs)
        if self._simulator:
            logged = self._simulator.logged(inputs, self._feed.where(self._stage_index, index))
            return logged.outputs, logged
        if isinstance(inputs, CallInputs):
            return self._run_in_series(inputs, as_given=False, inner=inner)
        with self._loaded(index) as method:
            outputs, logged = method.logged(self._laid_out(inputs), inner)
        return self._model_outputs(outputs), logged

    def timed(
        self, samples: list[list[Any]], warmup: int, runs: int, threads: int | None
    ) -> tuple[Path, int]:
        """Run samples in turn, and return the ETDump and the number of threads."""
        order = [index % len(samples) for index in range(-warmup, runs)]
        with self._loaded(None) as method:
            result = method.timed([self._laid_out(sample) for sample in samples], order, threads)
        if method.spare_bytes:
            self.remarks["a delegate logs its tensors, so its ops cost more than they need"] = None
        return result

    def timed_calls(self, calls: Sequence[CallInputs], threads: int | None) -> tuple[Path, int]:
        """Make the first calls of one sample, and return the ETDump and the number of threads."""
        self.expect(calls[0])
        with self._loaded(calls[0].series.sample) as method:
            return method.timed_in_turn(self._method_calls(calls, as_given=False), threads)

    def require_kernels(self) -> None:
        """Raise if portable kernels are missing from a program that can only be simulated."""
        if self.location.obstacle and (kernels := missing_portable_kernels(self._compiled)):
            error = MissingKernelError(
                f"Stage {self._stage.name!r} cannot load: the runtime has no kernel "
                f"{', no kernel '.join(kernels)}."
            )
            error.kernels = kernels
            raise error

    def out_of_order(self, inputs: list[Any]) -> list[int]:
        """The positions of the inputs whose memory layout is not the exported one."""
        pairs = enumerate(zip(inputs, self._declared_inputs(inputs), strict=True))
        return [i for i, pair in pairs if not _is_in_order(*pair)]

    @functools.cached_property
    def _simulator(self) -> PluginSimulator | None:
        is_usable = self.location.plugin_runners and self._stage.program
        return PluginSimulator(self._stage, self.location.plugin_runners) if is_usable else None

    def _run_in_series(
        self, call: CallInputs, *, as_given: bool, inner: int | None
    ) -> tuple[list[Any], Any]:
        """Return one call's results. All calls of its series run on one load of the program."""
        key, position, results = self._series_run
        with self._loaded(call.series.sample) as method:
            if key != (call.series, as_given, inner) or position > call.position:
                calls = self._method_calls(call.series.calls, as_given)
                position, results = 0, method.in_turn(calls, inner=inner)
            outputs, log = next(itertools.islice(results, call.position - position, None))
        self._series_run = ((call.series, as_given, inner), call.position + 1, results)
        return self._model_outputs(outputs, call.method), log

    def _method_calls(self, calls: Sequence[CallInputs], as_given: bool) -> list[MethodCall]:
        methods = {call.method or self._compiled.method for call in calls}
        stateful = any(self._feed.programs[stage].state for stage in (0, self._stage_index))
        require_shared(self._compiled.file, methods, stateful=stateful)
        return [(call.method, self._laid_out(call, as_given)) for call in calls]

    def _is_delegated(self, name: str) -> bool:
        graph = self._stage.graph
        owner = graph[name].owner if name in graph else None
        return bool(owner and graph[owner].backend)

    def _declared_inputs(self, inputs: list[Any]) -> Sequence[Input]:
        return self._feed.program(self._stage_index, inputs).signature.inputs

    @contextlib.contextmanager
    def _loaded(self, index: int | None) -> Iterator[RuntimeMethod]:
        try:
            if self._method is None:
                self._method = RuntimeMethod(self._compiled, self.location)
                if (files := self._compiled.file.weights.files) and not self._stage.program:
                    self.remarks[f"weights were read from {' and '.join(sorted(files))}"] = None
            yield self._method
        except RuntimeError as error:
            where = f"Stage {self._stage.name!r}"
            if index is not None:
                where = self._feed.where(self._stage_index, index)
            failure = StageError(f"{where} failed in the runtime: {str(error).rstrip('.')}.")
            if isinstance(error, UnavailableError) and error.kernels:
                failure = MissingKernelError(*failure.args)
                failure.kernels = error.kernels
            elif isinstance(error, UnavailableError):
                failure = CannotLoadError(*failure.args)
                failure.reason = str(error)
            raise failure from error

    def _model_outputs(self, values: list[Any], method: str | None = None) -> list[Any]:
        compiled = replace(self._compiled, method=method) if method else self._compiled
        return values[len(values) - output_count(compiled) :]

    def _laid_out(self, inputs: list[Any], as_given: bool = False) -> list[Any]:
        laid_out = list(inputs)
        pairs = zip(inputs, self._declared_inputs(inputs), strict=True)
        for position, (value, expected) in enumerate(pairs):
            if not isinstance(value, torch.Tensor):
                continue
            if as_given:
                laid_out[position] = value.cpu()
                continue
            if not _is_in_order(value, expected):
                self.reordered = True
                note = f"input {expected.name} was copied to the exported memory layout"
                self.remarks[f"{note}, as the runtime misreads or refuses any other"] = None
            # Always a copy, since sending a view would send all that it is a view of.
            copy = torch.empty_permuted(value.shape, expected.order, dtype=value.dtype)
            laid_out[position] = copy.copy_(value)
        return laid_out


def _is_in_order(value: Any, expected: Input) -> bool:
    """Whether a value has the exported memory layout, which the runtime always assumes."""
    return not isinstance(value, torch.Tensor) or value.permute(expected.order).is_contiguous()


def require_shared(file: PteFile, methods: Collection[str], *, stateful: bool) -> None:
    """Raise unless the methods' buffers are shared, and lie outside the working memory.

    Args:
        stateful: Whether the model is known to change buffers.
    """
    if len(methods) < 2:
        return
    names = " and ".join(map(repr, sorted(methods)))
    layouts = [_memory_layout(file, method) for method in methods]
    working = {arena for _, arenas in layouts for arena in arenas}
    forms: dict[tuple[int, int], object] = {}
    for buffers, _ in layouts:
        for place, form in buffers.items():
            if place[0] in working or forms.setdefault(place, form) != form:
                raise UnavailableError(
                    f"its methods {names} do not share their buffers, so one would not find what "
                    f"the other has written. {_FIX}"
                )
    if stateful and not forms:
        raise UnavailableError(
            f"its buffers are not in planned memory, so nothing shows that {names} share them. "
            "Call only one method, or pass the EdgeProgramManager to simulate it in Python"
        )


def _memory_layout(file: PteFile, method: str) -> tuple[dict[tuple[int, int], object], set[int]]:
    """Return each buffer's shape and dtype by (arena, offset), and the other tensors' arenas."""
    key = (_memory_layout, method)
    if key not in file.derived:
        compiled = Compiled(file, method)
        listing, buffers, working = InstructionList(compiled), {}, set()
        for life in lifetimes(compiled.plan, listing):
            if place := address(value := listing.values[life.index]):
                if life.role == "state":
                    buffers[place] = (tuple(value.sizes), value.scalar_type)
                else:
                    working.add(place[0])
        file.derived[key] = (buffers, working)
    return file.derived[key]  # type: ignore[no-any-return]
