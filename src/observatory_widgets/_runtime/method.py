"""Runs one method of a finished program in the ExecuTorch runtime."""

from __future__ import annotations

import contextlib
import functools
import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import torch

from .etdump import MOST_LOGGED, LoggedValues, buffer_size, read_runs
from .location import RunLocation
from .pte import Compiled
from .watchdog import temporary_folder
from .worker_pool import Worker, worker

_UNLOGGED = ("Null", "String")
_FULL = re.compile("failed to write tensor to debug buffer|Ran out of space to store")
_LEAST_SPARE, _MOST_SPARE = 256 << 20, 4 << 30

MethodCall = tuple[str | None, list[Any]]  # A method (None for the one at hand) and its inputs.


class UnavailableError(RuntimeError):
    """The runtime lacks a kernel or a backend, or cannot make the calls that are asked of it.

    Attributes:
        kernels: The kernels that it lacks.
    """

    kernels: tuple[str, ...] = ()


class RuntimeMethod:
    """A method that runs in another process, each time from its initial state. Close it after use.

    Args:
        location: What the plug-ins of its delegates say about running them.

    Attributes:
        spare_bytes: The room that its delegates turned out to need for what they log.

    Raises:
        UnavailableError: If this runtime lacks a kernel or a backend that the method needs.
        RuntimeError: If its .ptd files are missing, or cannot be told from others.
    """

    def __init__(self, compiled: Compiled, location: RunLocation) -> None:
        self._compiled, self._environment = compiled, location.environment
        self.spare_bytes = 0
        if location.obstacle:
            raise UnavailableError(location.obstacle)
        wanted = {each.id for plan in compiled.file.plans.values() for each in plan.delegates}
        self._kernels = {name for plan in compiled.file.plans.values() for name in _kernels(plan)}
        with self._worker() as process:
            self._abilities = abilities = process.call("abilities", wanted)
        _require(compiled.plan, *abilities)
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
        """Return all that the method does: first any inputs that it overwrites, then its outputs.

        Raises:
            RuntimeError: If the runtime fails or crashes.
        """
        return list(self._call("run", list(inputs), None))

    def logged(self, inputs: Sequence[Any], inner: int = 0) -> tuple[list[Any], LoggedValues]:
        """The same, along with what each instruction gave, and `inner` bytes from delegates."""
        etdump, buffer, size = self._dump([self._compiled.plan], inner)
        outputs = self._with_room(
            lambda more: list(self._call("run", list(inputs), (etdump, buffer, size + more)))
        )
        return outputs, next(read_runs(_written(Path(etdump)), buffer, allow_empty=True))

    def in_turn(
        self, calls: Sequence[MethodCall], *, inner: int | None
    ) -> Iterator[tuple[list[Any], Any]]:
        """Make calls on one load. Yield what each returned and, with `inner`, what it logged."""
        plans = self._plans(calls)
        files = [self._path.with_name(f"outputs_{at}.pt") for at in range(len(calls))]
        listed = [(*call, str(file)) for call, file in zip(calls, files, strict=True)]
        runs: Iterator[LoggedValues] = iter(())
        if inner is None:
            self._call("run_calls", listed, None, None)
        else:
            etdump, buffer, size = self._dump(plans, inner)
            self._with_room(
                lambda more: self._call("run_calls", listed, (etdump, buffer, size + more), None)
            )
            runs = read_runs(_written(Path(etdump)), buffer, allow_empty=True)
        return ((torch.load(file, weights_only=True), next(runs, None)) for file in files)

    def timed_in_turn(self, calls: Sequence[MethodCall], threads: int | None) -> tuple[Path, int]:
        """Make calls on one load. Return the ETDump, kept until the next, and the threads."""
        self._plans(calls)
        etdump = self._path.with_name("profile.etdump")
        listed = [(*call, None) for call in calls]
        used = self._with_room(
            lambda room: self._call("run_calls", listed, (str(etdump), os.devnull, room), threads)
        )
        return _written(etdump), used

    def timed(self, samples: list[Any], order: list[int], threads: int | None) -> tuple[Path, int]:
        """Run samples on one load. Return the ETDump, kept until `close`, and the threads."""
        etdump = self._path.with_name("profile.etdump")
        used = self._with_room(
            functools.partial(self._call, "timed", samples, order, threads, str(etdump))
        )
        return _written(etdump), used

    def close(self) -> None:
        """Delete the copy of the program."""
        self._folder.cleanup()

    @contextlib.contextmanager
    def _worker(self) -> Iterator[Worker]:
        """Any call may get a new worker, so each is asked to load the kernels."""
        with worker(self._environment) as process:
            process.call("load_shipped_kernels", self._kernels)
            yield process

    def _with_room(self, run: Callable[[int], Any]) -> Any:
        """A delegate may log more than its program shows, and a full buffer aborts the run."""
        while True:
            try:
                return run(self.spare_bytes)
            except RuntimeError as error:
                if not _FULL.search(str(error)) or self.spare_bytes >= _MOST_SPARE:
                    raise
                self.spare_bytes = max(self.spare_bytes * 4, _LEAST_SPARE)

    def _plans(self, calls: Sequence[MethodCall]) -> list[Any]:
        """Each call's plan, if the runtime has all that it needs."""
        plans, names = self._compiled.file.plans, [n or self._compiled.method for n, _ in calls]
        for name in dict.fromkeys(names):
            _require(plans[name], *self._abilities)
        return [plans[name] for name in names]

    def _dump(self, plans: Sequence[Any], inner: int) -> tuple[str, str, int]:
        """Where to log a run of each plan, and the room that this takes."""
        sizes = {}
        for plan in {plan.name: plan for plan in plans}.values():
            if any(type(plan.values[index].val).__name__ in _UNLOGGED for index in plan.outputs):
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
        return str(etdump), str(buffer), size

    def _call(self, function: str, *args: Any) -> Any:
        program = (str(self._path), self._weights, self._compiled.method)
        try:
            with self._worker() as process:
                result, log = process.call(function, *program, *args), process.log()
        except RuntimeError as error:
            if self._weights or not any(word in str(error) for word in ("amed data", "_data_map")):
                raise
            raise RuntimeError(
                f"{error}. Are its weights in a .ptd file? Put the files that "
                "write_tensor_data_to_file wrote in its folder"
            ) from None
        if "not yet supported in ETDump" in log:  # It goes on, and writes a corrupt file.
            raise RuntimeError(
                "it cannot log one of the program's dtypes, such as float16. "
                "Tap the program that you lower, with partitioner="
            )
        return result


def _written(etdump: Path) -> Path:
    if not etdump.exists():
        raise RuntimeError("it wrote no ETDump. ExecuTorch's wheels do so from version 1.5")
    return etdump


def _kernels(plan: Any) -> set[str]:
    return {f"{op.name}.{op.overload}".rstrip(".") for op in plan.operators}


def missing_portable_kernels(compiled: Compiled) -> tuple[str, ...]:
    """The ATen kernels that a method needs and the runtime lacks, whatever its delegates are."""
    needed = _kernels(compiled.plan)
    if not (portable := {name for name in needed if name.startswith("aten::")}):
        return ()
    with worker({}) as process:
        return tuple(sorted(portable - process.call("abilities", set())[0]))


def _require(plan: Any, kernels: set[str], backends: set[str]) -> None:
    """The runtime itself names what is missing only in its native log, and only the first."""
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
