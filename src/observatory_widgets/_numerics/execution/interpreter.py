"""Runs a Program in Python one step at a time, holding each value only while it is needed."""

from __future__ import annotations

import contextlib
from collections import defaultdict
from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any

import torch
from torch.utils import _pytree as pytree

from ..._stages.program.program import Block, Program, Slot, Step
from ..._stages.stage import Stage
from .random_state import seeded

Steps = Generator[tuple[str, Any], None, Any]
State = Mapping[str, torch.Tensor]  # Buffers by path. These tensors are never written to.


class StageError(RuntimeError):
    """A stage raised while it ran.

    Attributes:
        node: The id of the node that raised, if that is known.
    """

    node: str | None = None


class CannotLoadError(StageError):
    """A finished stage cannot run on this machine, which is no fault of the model.

    Attributes:
        reason: What is lacking, as a clause.
    """

    reason = ""


class MissingKernelError(StageError):
    """A finished stage cannot load, because the runtime has no kernel for some of its ops.

    Attributes:
        kernels: Their names, such as `aten::lgamma.out`.
    """

    kernels: tuple[str, ...] = ()


def program_of(stage: Stage) -> Program:
    """Return a stage's program, if running it would still give that stage's numbers."""
    stage.require_live()
    if reason := stage.why_unmeasurable:
        raise ValueError(reason)
    if stage.program is None:
        if stage.compiled:
            raise ValueError(
                f"Stage {stage.name!r} is a .pte file, whose layers cannot run in Python. Pass "
                "the program that was lowered, or use runtime_layer_table or accuracy_table."
            )
        what = "is a bare graph" if len(stage.graph) else "has only recorded outputs"
        raise ValueError(f"Stage {stage.name!r} {what}, which cannot be run.")
    if changed := stage.program.changed_weights(stage.graph):
        raise ValueError(
            f"The weights of stage {stage.name!r} were changed in place after it was recorded "
            f"({changed[0]!r}, for one). Record it again, or record a copy.deepcopy of the model."
        )
    if retyped := stage.program.retyped:
        raise ValueError(
            f"The weights of stage {stage.name!r} got another dtype after it was exported "
            f"({retyped[0]!r}, for one). A call such as model.half() changes the weights that "
            "an export shares: call it on a copy.deepcopy of the model."
        )
    return stage.program


class Execution:
    """One run of a program. Iterating yields each node's id and value as it is computed.

    Args:
        seed: Starts the run's own random stream.
        where: Names the stage and the sample in errors.
        before: Called with each step's id just before it runs.
        state: The buffers that earlier calls have changed.
        keep: Is given the state that this run leaves, unless it is cut short or overridden.
    """

    def __init__(
        self,
        program: Program,
        inputs: Sequence[Any] = (),
        *,
        seed: int,
        where: str,
        before: Callable[[str], None] | None = None,
        state: State | None = None,
        keep: Callable[[State], None] | None = None,
    ) -> None:
        self._state, self._keep = state, keep
        self._program, self._inputs = program, inputs
        self._seed, self._where, self._before = seed, where, before
        self._values: dict[str, Any] = {}

    def __iter__(self) -> Steps:
        main, volatile = self._program.main, self._program.volatile
        inputs = [
            copied(value) if name in volatile else value
            for name, value in zip(main.variables, self._inputs, strict=True)
        ]
        steps = self._run_block(main, inputs)
        return steps if self._state is None else self._with_state(steps, self._state)

    def outputs(self) -> list[Any]:
        """Run to the end and return the program's outputs."""
        return list(pytree.tree_leaves(_run_to_end(iter(self))))

    def override(self, name: str, value: torch.Tensor) -> None:
        """Let later steps read another value for the node that has just been yielded."""
        current, self._keep = self._values[name], None
        if name not in self._program.volatile:
            self._values[name] = torch.empty_like(current).copy_(value)
        elif 0 not in current.stride():  # Write in place, so that aliases change too.
            current.copy_(value)

    def compute(self, steps: Sequence[Step], inputs: Mapping[str, Any]) -> Any:
        """Run some steps on `inputs`, which are not changed, and return the last result."""
        self._values = dict(inputs)
        value = next(iter(inputs.values()), None)
        for step in steps:
            for name in step.writes:
                self._values[name] = copied(self._values[name])
            value = self._values[step.id] = _run_to_end(self._run_step(step))
        self._values = {}
        return value

    def _with_state(self, steps: Steps, state: State) -> Steps:
        """Start the buffers from `state`, and pass their final values to the `keep` callback."""
        program, next_state = self._program, dict(state)
        buffers = {name: path for path, name in program.state.items()}
        successors = defaultdict(list)
        for path, name in program.successors.items():
            successors[name].append(path)
        value = None
        for name, value in steps:
            if name in buffers:
                path = buffers[name]
                # The step has made a copy of the initial value, which this run may write to.
                next_state[path] = value.copy_(state[path]) if path in state else value
            for path in successors.get(name, ()):
                next_state[path] = value.clone()
            yield name, value
        if self._keep:
            self._keep({path: tensor.detach() for path, tensor in next_state.items()})
        return value

    def _run_block(self, block: Block, variables: Sequence[Any]) -> Steps:
        values = self._values
        for name, value in zip(block.variables, variables, strict=True):
            values[name] = value
            yield name, value
        for step in block.steps:
            if self._before:
                self._before(step.id)
            value = values[step.id] = yield from self._run_step(step)
            yield step.id, value
            for name in step.frees:
                del values[name]
        return value

    def _run_step(self, step: Step) -> Steps:
        args = self._resolve(step.args)
        if step.blocks and step.op == "cond":
            return (yield from self._run_block(step.blocks[0 if args[0] else 1], ()))
        if step.blocks and step.op == "while_loop":
            test, body = step.blocks
            carried = tuple(args[2])
            while pytree.tree_leaves((yield from self._run_block(test, carried)))[0]:
                carried = tuple((yield from self._run_block(body, carried)))
            return carried
        if step.blocks and step.op == "map_impl" and len(args[1][0]):
            rows = []
            for row in zip(*args[1], strict=True):
                rows.append((yield from self._run_block(step.blocks[0], row)))
            return [torch.stack(column) for column in zip(*rows, strict=True)]
        return self._call(step, args, {key: self._resolve(arg) for key, arg in step.kwargs.items()})

    def _call(self, step: Step, args: Any, kwargs: dict[str, Any]) -> Any:
        # Modes are entered per call, since two runs take turns and must not see each other's.
        try:
            if not step.autocast and not self._program.random:
                return step.function(*args, **kwargs)
            with contextlib.ExitStack() as modes:
                if step.autocast:
                    modes.enter_context(torch.autocast(*step.autocast))
                if step.id in self._program.random or step.blocks:
                    self._seed = hash((self._seed, 1))
                    modes.enter_context(seeded(self._seed))
                return step.function(*args, **kwargs)
        except Exception as error:
            failure = StageError(
                f"{self._where} raised at node {step.id!r} ({step.op}): "
                f"{type(error).__name__}: {error}"
            )
            failure.node = step.id
            raise failure from error

    def _resolve(self, arg: Any) -> Any:
        if isinstance(arg, Slot):
            return self._values[arg.id]
        if isinstance(arg, tuple):
            return tuple(self._resolve(part) for part in arg)
        if isinstance(arg, list):
            return [self._resolve(part) for part in arg]
        if isinstance(arg, dict):
            return {key: self._resolve(part) for key, part in arg.items()}
        if isinstance(arg, slice):
            return slice(*self._resolve((arg.start, arg.stop, arg.step)))
        return arg


def copied(value: Any) -> Any:
    """Copy the tensors in a value, so that a later in-place op cannot reach them."""
    return pytree.tree_map_only(torch.Tensor, torch.clone, value)


def _run_to_end(steps: Steps) -> Any:
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return stop.value
