"""Runs one method of a finished program in the ExecuTorch runtime."""

from __future__ import annotations

import contextlib
import functools
import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch

from .etdump_tensors import MOST_LOGGED, LoggedValues, buffer_size, read_runs
from .location import RunLocation
from .pte import Compiled
from .watchdog import temporary_folder
from .worker_pool import Worker, worker

_UNLOGGABLE_TYPES = ("Null", "String")
_BUFFER_FULL = re.compile("failed to write tensor to debug buffer|Ran out of space to store")
_LEAST_SPARE, _MOST_SPARE = 256 << 20, 4 << 30

MethodCall = tuple[str | None, list[Any]]  # A method, or None for the default one, and its inputs.


class _Dump(NamedTuple):
    """Where the runtime writes an ETDump and its debug buffer, and the size of that buffer."""

    etdump: Path
    buffer: str
    size: int


class UnavailableError(RuntimeError):
    """The runtime lacks a kernel or a backend, or cannot make the calls that are asked of it.

    Attributes:
        kernels: The kernels that it lacks.
    """

    kernels: tuple[str, ...] = ()


class NoEtdumpError(RuntimeError):
    """The installed runtime was built without profiling."""


class RuntimeMethod:
    """A method that runs in another process, each time from its initial state. Close it after use.

    Args:
        location: What the plug-ins of its delegates say about running them.

    Attributes:
        spare_bytes: The extra size of debug buffer that its delegates were found to need.

    Raises:
        UnavailableError: If this runtime lacks a kernel or a backend that the method needs.
        RuntimeError: If its .ptd files are missing, or cannot be told from others.
    """

    def __init__(self, compiled: Compiled, location: RunLocation) -> None:
        self._compiled, self._environment = compiled, location.environment
        self.spare_bytes = 0
        if location.obstacle:
            raise UnavailableError(location.obstacle)
        backends = {each.id for plan in compiled.file.plans.values() for each in plan.delegates}
        self._kernels = {name for plan in compiled.file.plans.values() for name in _kernels(plan)}
        with self._worker() as process:
            self._available = process.call("available", backends)
        _require_available(compiled.plan, *self._available)
        weights = compiled.file.weights
        if weights.problem:
            raise RuntimeError(weights.problem)
        self._folder = temporary_folder()
        self._path = Path(self._folder.name, "program.pte")
        self._path.write_bytes(compiled.file.data)
        self._weights: str | None = None
        if weights.files:
            self._weights = str(self._path.with_suffix(".ptd"))
            weights.write_as_one(Path(self._weights))

    def __call__(self, inputs: Sequence[Any]) -> list[Any]:
        """Run the method. Return the inputs that it overwrites, if any, and then its outputs.

        Raises:
            RuntimeError: If the runtime fails or crashes.
        """
        return self._run([inputs], [(self._compiled.method, 0, None)])[0]

    def load(self) -> None:
        """Only load the method. Raise a RuntimeError if that fails."""
        with self._worker() as process:
            process.call("load", *self._program)

    def latency(self, inputs: Sequence[Any]) -> float:
        """Return the median seconds of a call. This needs no profiling in the runtime."""
        with self._worker() as process:
            return float(process.call("latency", *self._program, list(inputs)))

    def timed_against(self, other: RuntimeMethod, inputs: Sequence[Any]) -> list[list[float]]:
        """Return the seconds of each call of this method and of another, which take turns."""
        with self._worker() as process:
            process.call("load_shipped_kernels", other._kernels)
            programs = [each._program for each in (self, other)]  # noqa: SLF001
            return list(process.call("time_in_turns", programs, list(inputs)))

    @property
    def _program(self) -> tuple[str, str | None, str]:
        return str(self._path), self._weights, self._compiled.method

    @contextlib.contextmanager
    def session(self, methods: Sequence[str]) -> Iterator[Callable[[str, list[Any]], list[Any]]]:
        """Load once, and yield a function that calls a method. A call may depend on the last."""
        with self._worker() as process:
            process.call("open_session", str(self._path), self._weights, list(methods))
            yield functools.partial(process.call, "call_in_session")
            process.call("open_session", None, None, [])

    def logged(self, inputs: Sequence[Any], inner: int = 0) -> tuple[list[Any], LoggedValues]:
        """Run the method, and also return the values of its instructions.

        Args:
            inner: The number of bytes that its delegates log from inside.
        """
        dump = self._prepare_dump([self._compiled.plan], inner)
        outputs, _ = self._run([inputs], [(self._compiled.method, 0, None)], dump)
        return outputs, next(read_runs(dump.etdump, dump.buffer, allow_empty=True))

    def in_turn(
        self, calls: Sequence[MethodCall], *, inner: int | None
    ) -> Iterator[tuple[list[Any], Any]]:
        """Load once, and yield each call's outputs, with logged values if `inner` is given."""
        plans = self._plans_for(calls)
        files = [str(self._path.with_name(f"outputs_{index}.pt")) for index in range(len(calls))]
        dump = None if inner is None else self._prepare_dump(plans, inner)
        requests = [(plan.name, index, files[index]) for index, plan in enumerate(plans)]
        self._run([inputs for _, inputs in calls], requests, dump)
        runs = read_runs(dump.etdump, dump.buffer, allow_empty=True) if dump else iter(())
        return ((torch.load(file, weights_only=True), next(runs, None)) for file in files)

    def timed_in_turn(self, calls: Sequence[MethodCall], threads: int | None) -> tuple[Path, int]:
        """Profile calls on one load. Return the ETDump and the number of threads used."""
        requests = [(plan.name, index, None) for index, plan in enumerate(self._plans_for(calls))]
        return self._profile([inputs for _, inputs in calls], requests, threads)

    def timed(self, samples: list[Any], order: list[int], threads: int | None) -> tuple[Path, int]:
        """Profile samples in an order on one load. Return the ETDump and the number of threads."""
        requests = [(self._compiled.method, index, None) for index in order]
        return self._profile(samples, requests, threads)

    def close(self) -> None:
        """Delete the copy of the program."""
        self._folder.cleanup()

    @contextlib.contextmanager
    def _worker(self) -> Iterator[Worker]:
        """Borrow a worker, and have it load the kernels, since the worker may be new."""
        with worker(self._environment) as process:
            process.call("load_shipped_kernels", self._kernels)
            yield process

    def _profile(
        self, samples: Sequence[Any], calls: Sequence[Any], threads: int | None
    ) -> tuple[Path, int]:
        """The ETDump that this returns is kept until the next profile, or until `close`."""
        dump = _Dump(self._path.with_name("profile.etdump"), os.devnull, 0)
        _, threads_used = self._run(samples, calls, dump, threads)
        return dump.etdump, threads_used

    def _plans_for(self, calls: Sequence[MethodCall]) -> list[Any]:
        """Return each call's plan. Raise if the runtime lacks something that a plan needs."""
        plans = self._compiled.file.plans
        names = [name or self._compiled.method for name, _ in calls]
        for name in dict.fromkeys(names):
            _require_available(plans[name], *self._available)
        return [plans[name] for name in names]

    def _prepare_dump(self, plans: Sequence[Any], inner: int) -> _Dump:
        """Choose the files and the buffer size for logging the values of one run of each plan."""
        sizes = {}
        for plan in {plan.name: plan for plan in plans}.values():
            output_types = {type(plan.values[index].val).__name__ for index in plan.outputs}
            if output_types.intersection(_UNLOGGABLE_TYPES):
                raise RuntimeError(
                    "it aborts when it logs a method that returns None or a string. Export the "
                    "model without that output, or tap the program that you lower, with "
                    "partitioner="
                )
            sizes[plan.name] = buffer_size(plan, inner)
        if (size := sum(sizes[plan.name] for plan in plans)) > MOST_LOGGED:
            raise RuntimeError(
                f"the values of {len(plans)} calls take {size >> 30} GiB, and at most 8 can be "
                "logged. Pass fewer calls"
            )
        etdump, buffer = self._path.with_suffix(".etdump"), self._path.with_suffix(".bin")
        etdump.unlink(missing_ok=True)
        return _Dump(etdump, str(buffer), size)

    def _run(
        self,
        samples: Sequence[Sequence[Any]],
        calls: Sequence[Any],
        dump: _Dump | None = None,
        threads: int | None = None,
    ) -> tuple[list[Any], int]:
        """Call the worker's `run`, and try again with a larger debug buffer if that fills up.

        A delegate may log more than its program shows, and a full buffer aborts the run.
        """
        inputs = [list(sample) for sample in samples]
        if dump is None:
            return self._request(inputs, calls, None, threads)
        while True:
            files = (str(dump.etdump), dump.buffer, dump.size + self.spare_bytes)
            try:
                result = self._request(inputs, calls, files, threads)
                break
            except RuntimeError as error:
                if not _BUFFER_FULL.search(str(error)) or self.spare_bytes >= _MOST_SPARE:
                    raise
                self.spare_bytes = max(self.spare_bytes * 4, _LEAST_SPARE)
        if not dump.etdump.exists():
            raise NoEtdumpError("it wrote no ETDump. ExecuTorch's wheels do so from version 1.5")
        return result

    def _request(self, *args: Any) -> tuple[list[Any], int]:
        """Call the worker's `run` once, and explain the failures that have a known cause."""
        try:
            with self._worker() as process:
                outputs, threads = process.call("run", str(self._path), self._weights, *args)
                log = process.log()
        except RuntimeError as error:
            if self._weights or not any(word in str(error) for word in ("amed data", "_data_map")):
                raise
            raise RuntimeError(
                f"{error}. Are its weights in a .ptd file? Put the files that "
                "write_tensor_data_to_file wrote in its folder"
            ) from None
        if "not yet supported in ETDump" in log:  # The runtime then writes a corrupt file.
            raise RuntimeError(
                "it cannot log one of the program's dtypes, such as float16. "
                "Tap the program that you lower, with partitioner="
            )
        return outputs, threads


def _kernels(plan: Any) -> set[str]:
    return {f"{op.name}.{op.overload}".rstrip(".") for op in plan.operators}


def missing_portable_kernels(compiled: Compiled) -> tuple[str, ...]:
    """The ATen kernels that a method needs and the runtime lacks, whatever its delegates are."""
    needed = _kernels(compiled.plan)
    if not (portable := {name for name in needed if name.startswith("aten::")}):
        return ()
    with worker({}) as process:
        return tuple(sorted(portable - process.call("available", set())[0]))


def _require_available(plan: Any, kernels: set[str], backends: set[str]) -> None:
    """Raise if a kernel or a backend is missing. The runtime would only log the first one."""
    needed = _kernels(plan)
    missing = [
        *(f"kernel {name}" for name in sorted(needed - kernels)),
        *(f"backend {name}" for name in sorted({each.id for each in plan.delegates} - backends)),
    ]
    if not missing:
        return
    error = UnavailableError(
        f"this build has no {', no '.join(missing)}. Load a kernel's library with "
        "torch.ops.load_library, pass outputs from a device as Recorded(name, outputs), or pass "
        "the EdgeProgramManager to simulate the program in Python"
    )
    error.kernels = tuple(sorted(needed - kernels))
    raise error
