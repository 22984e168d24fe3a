"""Resumes a run of the candidate from values that an earlier run has left.

A search runs the candidate many times with a few patches. Two runs compute the same values up to
the first step at which their patches differ.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch.utils import _pytree as pytree

from ..._graph.model import Graph, Node
from ..._numerics.execution.constants import constant_steps, with_late_constants
from ..._numerics.execution.interpreter import Execution
from ..._stages.fx.values import is_plain
from ..._stages.program.program import Block, Program, Step, patched, version_of
from .patches import Patches

# Sets up a run from a sample's index, the inputs, a program and the callback before each step.
Start = Callable[[int, Sequence[Any], Program, Callable[[str], None]], Execution]

_SHARE = 0.05  # The checkpoints' size, as a share of the size of the reference's weights.
_LEAST_BYTES = 8 << 20
_RUNS_KEPT = 2  # The room holds the checkpoints of at least this many whole runs.
_MOST_KEPT = 128  # Each run looks through all checkpoints of a sample, however small they are.
_COUNTS = (24, 12, 6, 3, 1)  # The numbers of checkpoints in a run to try, until they fit.


def checkpoint_room(reference: Program) -> float:
    """Return how many bytes the checkpoints of all samples may take."""
    return max(_SHARE * sum(reference.weight_bytes), _LEAST_BYTES)


def can_resume(program: Program) -> bool:
    """Whether the values at a step are all that the rest of a run depends on."""
    return not program.random and not any(step.blocks for step in program.main.steps)


@dataclass(frozen=True, eq=False)
class _Checkpoint:
    """The values that the rest of one run reads, except for constants.

    Attributes:
        position: The index in the program of the step before which the values were taken.
        patches: The run's patches before that step.
        size: The bytes that the values keep in memory.
    """

    position: int
    patches: list[Step]
    values: dict[str, Any]
    versions: list[int | None]
    size: int

    def serves(self, patches: Sequence[Step], names: set[str]) -> bool:
        """Whether it has the named values as a run with these earlier patches computes them."""
        if list(map(id, patches)) != list(map(id, self.patches)) or names - self.values.keys():
            return False
        # A patch may return a view of a value, and a later step may then overwrite that value.
        return self.versions == list(map(version_of, _tensors(self.values)))


class Checkpoints:
    """Runs one program with changing patches, and keeps some values of the latest runs.

    Args:
        graph: The program's graph, whose shapes show where a checkpoint is small.
        samples: The inputs of each sample. They must not be calls that carry state.
        room: How many bytes the checkpoints of all samples may take.
    """

    def __init__(
        self, program: Program, graph: Graph, samples: Sequence[Sequence[Any]], room: float
    ) -> None:
        self.program, self._samples = program, samples
        self._room = room / len(samples)
        self._positions = _choose_positions(program, graph, self._room / _RUNS_KEPT)
        # Each sample's checkpoints. The one that was last of use to a run comes last.
        self._saved: list[list[_Checkpoint]] = [[] for _ in samples]

    @property
    def size(self) -> int:
        """The bytes that all checkpoints keep in memory, at most."""
        return sum(checkpoint.size for saved in self._saved for checkpoint in saved)

    def outputs(self, patches: Patches, constants: Patches, start: Start) -> list[list[Any]]:
        """Return the outputs for each sample.

        Args:
            patches: The steps to replace. Two runs have the same patch if they have one object.
            constants: More patches, which change no value.
        """
        order = self.program.order
        program = patched(self.program, {**constants, **patches})
        live = _live_values(program, order, self._positions)
        names = sorted(patches.keys() & order.keys(), key=order.__getitem__)
        earlier = {at: [patches[name] for name in names if order[name] < at] for at in live}
        rests: dict[int, Program] = {}
        outputs = []
        for index, saved in enumerate(self._saved):
            usable = [c for c in saved if c.serves(earlier[c.position], live[c.position])]
            saved.sort(key=usable.__contains__)
            latest = max(usable, key=lambda checkpoint: checkpoint.position, default=None)
            position = latest.position if latest else 0
            if position not in rests:
                variables = sorted(live[position]) if latest else program.main.variables
                rests[position] = _rest(program, order, position, variables)
            rest, inputs = rests[position], self._samples[index]
            if latest:
                inputs = [latest.values[name] for name in rest.main.variables]
            later = {at: names for at, names in live.items() if at > position}
            recorder = _Recorder(order, later, functools.partial(self._save, saved, earlier))
            outputs.append(recorder.outputs(start(index, inputs, rest, recorder.before)))
        return outputs

    def _save(
        self,
        saved: list[_Checkpoint],
        earlier: Mapping[int, list[Step]],
        position: int,
        values: dict[str, Any],
    ) -> None:
        """Add a checkpoint, and make room for it by dropping those that were unused the longest."""
        tensors = _tensors(values)
        if not all(map(is_plain, tensors)):
            return
        versions = list(map(version_of, tensors))
        # A view keeps its whole storage in memory.
        size = sum(tensor.untyped_storage().nbytes() for tensor in tensors)
        # A write to a tensor from inference mode would go unnoticed.
        if size > self._room or (None in versions and self.program.volatile):
            return
        saved.append(_Checkpoint(position, earlier[position], values, versions, size))
        while len(saved) > _MOST_KEPT or sum(each.size for each in saved) > self._room:
            del saved[0]


class _Recorder:
    """Collects the values for some checkpoints during one run.

    Args:
        wanted: For each position, the names of the values that make its checkpoint.
        save: Takes a position and its values.
    """

    def __init__(
        self,
        order: Mapping[str, int],
        wanted: Mapping[int, set[str]],
        save: Callable[[int, dict[str, Any]], None],
    ) -> None:
        self._order, self._wanted, self._save = order, wanted, save
        self._due = sorted(wanted)
        self._last_use = {name: position for position in self._due for name in wanted[position]}
        self._values: dict[str, Any] = {}

    def before(self, step: str) -> None:
        """Save the checkpoints that lie before a step which is about to run."""
        while self._due and self._due[0] <= self._order[step]:
            position, values = self._due.pop(0), self._values
            self._save(position, {name: values[name] for name in self._wanted[position]})
            self._values = {n: value for n, value in values.items() if self._last_use[n] > position}

    def outputs(self, run: Execution) -> list[Any]:
        """Run to the end and return the program's outputs."""
        value = None
        for name, value in run:
            if name in self._last_use:
                self._values[name] = value
        return list(pytree.tree_leaves(value))


def _rest(
    program: Program, order: Mapping[str, int], position: int, variables: list[str]
) -> Program:
    """Return the steps from a position on, as a program that takes a checkpoint's values."""
    if position:
        constants = constant_steps(program)
        steps = [s for s in program.main.steps if order[s.id] >= position or s.id in constants]
        # A run copies its volatile inputs, which would separate the views of one tensor.
        volatile = {name: each for name, each in program.volatile.items() if name not in variables}
        program = patched(replace(program, main=Block(variables, steps), volatile=volatile), {})
    return with_late_constants(program)


def _tensors(values: dict[str, Any]) -> list[torch.Tensor]:
    return [leaf for leaf in pytree.tree_leaves(values) if isinstance(leaf, torch.Tensor)]


def _live_values(
    program: Program, order: Mapping[str, int], positions: Sequence[int]
) -> dict[int, set[str]]:
    """Return, for each position, the earlier values that later steps read, except for constants.

    Args:
        order: The position of each step. The program may lack some of those steps.
    """
    constants, steps = constant_steps(program), list(program.main.steps)
    needed: set[str] = set()
    live = {}
    for position in sorted(positions, reverse=True):
        while steps and order[steps[-1].id] >= position:
            step = steps.pop()
            needed.discard(step.id)
            needed.update(name for name in step.reads if name not in constants)
        live[position] = set(needed)
    return live


def _choose_positions(program: Program, graph: Graph, room: float) -> list[int]:
    """Return as many evenly spread positions as fit, each with the least to store nearby."""
    order, constants = program.order, constant_steps(program)
    varying = [order[step.id] for step in program.main.steps if step.id not in constants][1:]
    node_bytes = {node.id: _estimated_bytes(node) for node in graph}
    sizes = {}
    for position, names in _live_values(program, order, varying).items():
        writers = (writer for name in names for writer in program.volatile.get(name, ()))
        if all(order.get(writer, -1) < position for writer in writers):
            sizes[position] = sum(node_bytes.get(name, 0) for name in names)
    for count in _COUNTS:
        length = max(1, math.ceil(len(varying) / count))
        stretches = (varying[at : at + length] for at in range(0, len(varying), length))
        choices = ([at for at in stretch if at in sizes] for stretch in stretches)
        positions = [min(each, key=sizes.__getitem__) for each in choices if each]
        if sum(sizes[position] for position in positions) <= room:
            return positions
    return []


def _estimated_bytes(node: Node) -> int:
    """Return the size of a node's results. A dynamic axis counts as 1."""
    total = 0
    for value in node.outputs:
        count = math.prod(size for size in value.shape or () if isinstance(size, int))
        total += count * getattr(getattr(torch, value.dtype or "", None), "itemsize", 1)
    return total
