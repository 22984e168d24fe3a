"""A runnable snapshot of a program, which later edits to its FX graph cannot reach."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import torch

from ..._core import upstream
from ..._graph.model import Graph, Node
from ..fx.values import fingerprint, module_checksum, weight_checksum
from .signature import Signature


@dataclass(frozen=True)
class Slot:
    """Stands in a step's arguments for the value of another node."""

    id: str


@dataclass
class Block:
    """Steps that run in order, once the `variables` have been given values."""

    variables: list[str]
    steps: list[Step]


@dataclass
class Step:
    """How one node is computed.

    Attributes:
        reads: The nodes whose values it needs.
        writes: The nodes whose values it overwrites in place.
        frees: The nodes whose values nothing needs after it.
        autocast: The arguments of `torch.autocast`, for a step inside such a region.
        blocks: The subgraphs of a control-flow op.
        is_call: Whether it is an operation of the program, and not an input, weight or output.
    """

    id: str
    op: str
    function: Callable[..., Any]
    args: tuple[Any, ...] = ()
    kwargs: dict[str, Any] = field(default_factory=dict)
    reads: tuple[str, ...] = ()
    writes: tuple[str, ...] = ()
    frees: tuple[str, ...] = ()
    autocast: tuple[Any, ...] | None = None
    blocks: tuple[Block, ...] = ()
    is_call: bool = False

    @property
    def module(self) -> Any:
        """The copy of a module that it calls, such as a fake-quantizer, or None."""
        call = self.function
        if not isinstance(call, functools.partial) or call.func is identity or not call.args:
            return None
        return call.args[0] if isinstance(call.args[0], torch.nn.Module) else None


@dataclass
class Program:
    """Everything needed to run a stage.

    Attributes:
        main: The top-level steps, with delegates and autocast and no_grad regions inlined.
        steps: Every step by id, in program order.
        volatile: For nodes whose memory may be overwritten, the steps that do so.
        state: The buffers that any method changes, by attribute path. Each run starts
            from a copy.
        shared_weights: The id, tensor and version of each weight that the user's model also has.
        successors: For buffers that are not written in place, the node with their next value.
        written_inputs: For each input that it overwrites, by position, the node with the new value.
        random: The nodes that draw random numbers.
        retyped: The weights whose dtype is no longer the one that the program was exported with.
        rounded_as: For each dequantize node whose step a plug-in has corrected, the backend's name.
    """

    main: Block
    signature: Signature
    steps: dict[str, Step]
    volatile: dict[str, tuple[str, ...]]
    state: dict[str, str]
    random: tuple[str, ...]
    retyped: tuple[str, ...]
    shared_weights: list[tuple[str, torch.Tensor, int | None]]
    successors: dict[str, str] = field(default_factory=dict)
    written_inputs: dict[int, str] = field(default_factory=dict)
    rounded_as: dict[str, str] = field(default_factory=dict)

    @functools.cached_property
    def order(self) -> dict[str, int]:
        """Each step's place in program order. Inputs and loop variables have none."""
        return {name: index for index, name in enumerate(self.steps)}

    @property
    def weight_bytes(self) -> list[int]:
        """The size of each plain weight. A weight that layers share counts once."""
        functions: Iterator[Any] = (step.function for step in self.steps.values())
        constants = (read() for read in functions if getattr(read, "func", None) is identity)
        plain = (t for t in constants if type(t) is torch.Tensor and t.layout == torch.strided)
        return list({tensor.data_ptr(): tensor.nbytes for tensor in plain}.values())

    def is_overwritten(self, name: str, *, before: str) -> bool:
        """Whether a node's value may change, through a view, by the time that a step reads it."""
        start, end = self.order.get(name, -1), self.order.get(before, -1)
        return any(start < self.order[writer] < end for writer in self.volatile.get(name, ()))

    def changed_weights(self, graph: Graph) -> list[str]:
        """The weights that something has written to since the graph was read.

        A write through `.data` leaves the version as it was, and shows only in the checksum.
        A write of the same values, as some quantizers make to every weight, is no change.
        """
        return [graph[name].target for name in self._changed_ids(graph)]

    def _changed_ids(self, graph: Graph) -> list[str]:
        return [
            name
            for name, tensor, version in self.shared_weights
            if _has_changed(graph[name], tensor, version)
        ]

    def with_checksums(self, graph: Graph) -> Graph:
        """The graph with the checksums of its weights. A changed weight gets no checksum."""
        changed = set(self._changed_ids(graph))
        sums: dict[str, str | None] = {}
        for node in graph:
            step = self.steps.get(node.id)
            if step is None or node.id in changed:
                continue
            if node.tied_to in sums:
                sums[node.id] = sums[node.tied_to]
            elif node.kind == "weight" and not node.inputs:
                sums[node.id] = weight_checksum(step.function())
            elif step.module is not None:
                sums[node.id] = module_checksum(step.module)
        return Graph(tuple(replace(n, checksum=sums[n.id]) if n.id in sums else n for n in graph))


def version_of(tensor: torch.Tensor) -> int | None:
    """How often a tensor has been written to, or None for a tensor from inference mode."""
    return None if tensor.is_inference() else upstream.member(tensor, "_version")


def _has_changed(weight: Node, tensor: torch.Tensor, version: int | None) -> bool:
    if weight.checksum is not None:
        return weight.checksum != weight_checksum(tensor)
    return version != version_of(tensor) or weight.fingerprint not in (None, fingerprint(tensor))


def opaque_program(signature: Signature) -> Program:
    """A program with no steps, for a stage that takes inputs but cannot run in Python."""
    return Program(Block([], []), signature, {}, {}, {}, (), (), [])


def make_block(variables: list[str], steps: list[Step]) -> Block:
    """Put steps in a block, and set what each of them frees."""
    unseen = {step.id for step in steps[:-1]}.union(variables)
    for step in reversed(steps):
        step.frees = tuple(unseen.intersection((*step.reads, step.id)))
        unseen.difference_update(step.frees)
    return Block(variables, steps)


def all_steps(block: Block) -> Iterator[Step]:
    """A block's steps in program order, each after those inside it."""
    for step in block.steps:
        for inner in step.blocks:
            yield from all_steps(inner)
        yield step


def patched(program: Program, patches: Mapping[str, Step], *, whole: bool = False) -> Program:
    """Copy a program with some steps replaced. Unless `whole` is set, unused steps are dropped."""

    def rebuild(block: Block) -> Block:
        steps, needed = [], {block.steps[-1].id, *program.successors.values()}
        for original in reversed(block.steps):
            step = patches.get(original.id, original)
            if whole or step.id in needed or step.writes or step.blocks:
                steps.append(replace(step, blocks=tuple(map(rebuild, step.blocks))))
                needed.update(step.reads)
        return make_block(block.variables, steps[::-1])

    main = rebuild(program.main)
    return replace(program, main=main, steps={step.id: step for step in all_steps(main)})


def computing(step: Step, function: Callable[..., Any], reads: Sequence[str]) -> Step:
    """A step with the same id that calls `function` on the values of other nodes."""
    slots = tuple(map(Slot, reads))
    return Step(step.id, step.op, function, slots, reads=tuple(reads), is_call=step.is_call)


def identity(value: Any) -> Any:
    """The function of a step that only passes a value on."""
    return value
