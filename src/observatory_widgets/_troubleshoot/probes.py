"""Runs the pipeline on parts of a program, to find the ops that fail."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import torch
from torch import nn

from .._graph.layer_names import OP_PREFIX, LayerNames
from .._numerics.samples.sample import Sample, calls_of
from .._pipeline.recipe import Recipe
from .._stages.fx.places import Place, origin_name
from .._stages.fx.subgraph import Subgraph, SubgraphCutter
from .attempt import STEP_SHARE, Extent, Outcome, Subject, attempt
from .exporting import leaves_of
from .failure import PipelineFailure
from .reduce import reduce

# While a hang is looked for, the first probe gets this share of the time that is left.
_SHARE_OF_A_PROBE = 1 / 2
_MOST_OPS_IN_A_HANG = 8


class OutOfTimeError(Exception):
    """The time limit leaves no room for another attempt."""


@dataclass(frozen=True)
class Location:
    """The ops that fail.

    Attributes:
        culprits: Each fails in the same way, by itself or with its neighbours.
        minimal: The smallest set of ops that was seen to fail. None if no part of the model does.
        is_everywhere: Whether unrelated models fail too, so that no op is to blame.
    """

    culprits: tuple[str, ...] = ()
    minimal: tuple[str, ...] | None = None
    is_everywhere: bool = False


class _Sum(nn.Module):
    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return x + x


class Prober:
    """Cuts parts out of one exported program, and tries recipes on them.

    Args:
        on_probe: Called before each attempt, with the number of its ops.
    """

    def __init__(self, subject: Subject, deadline: float, on_probe: Callable[[int], None]) -> None:
        self.subject, self._deadline, self._on_probe = subject, deadline, on_probe
        self._names = LayerNames(subject.stage.graph)
        self._healthy_seconds = 0.0  # The time of the first small part that did not hang.

    @cached_property
    def cutter(self) -> SubgraphCutter:
        """The cutter of the program, which has the first call of each sample."""
        leaves = [leaves_of(calls_of(sample)[0]) for sample in self.subject.samples]
        return SubgraphCutter(self.subject.program, leaves)

    def named(self, recipe: Recipe) -> Recipe:
        """Return a recipe with the names for its layers that the user's code should have."""
        graph = self.subject.stage.graph

        def in_quantizer(name: str) -> str:
            return self._names.of(graph[name]) if name in graph else name

        def in_lowering(name: str) -> str:
            shown, origin = in_quantizer(name), origin_name(self.cutter.nodes[name])
            if shown.removeprefix(OP_PREFIX) != name:
                return shown
            return shown if origin == name else f"{OP_PREFIX}{origin}"

        return recipe.renamed(in_quantizer, in_lowering)

    def part(self, ops: Iterable[str], failure: PipelineFailure | None = None) -> Subgraph:
        """Return some ops, with the values of the first sample and of one that failed."""
        return self.cutter.cut(ops, sorted({0, failure.sample if failure else 0}))

    def run(self, part: Subgraph, recipe: Recipe, extent: Extent, deadline: float) -> Outcome:
        """Run the pipeline on a part."""
        if time.monotonic() > self._deadline:
            raise OutOfTimeError
        self._on_probe(sum(node.op == "call_function" for node in part.module.graph.nodes))

        def prepare() -> tuple[Subject, Recipe]:
            program, samples = part.export(), [Sample(values) for values in part.samples]
            calls = (node for node in program.graph.nodes if node.op == "call_function")
            by_origin = {origin_name(node): node.name for node in calls}

            def in_part(name: str, rename: Callable[[str], str]) -> str | None:
                if name not in self.cutter.nodes:
                    return name
                origin = origin_name(self.cutter.nodes[name])
                return OP_PREFIX + rename(origin) if origin in by_origin else None

            renamed = recipe.renamed(
                lambda name: in_part(name, by_origin.__getitem__), lambda name: in_part(name, str)
            )
            setup = replace(recipe.setup, model=program, samples=samples)
            return Subject(program, samples), replace(renamed, setup=setup)

        return attempt(prepare, extent, deadline)

    def try_on(
        self, part: Subgraph, recipe: Recipe, failure: PipelineFailure, last: str
    ) -> Outcome:
        """Run the pipeline on a part up to a step, in the time that suits a failure."""
        if failure.kind == "timeout":
            return self._try_for_a_hang(part, recipe, Extent(last))
        outcome = self.run(part, recipe, Extent(last), self._deadline)
        if any(each.kind == "timeout" for each in outcome.failures):
            raise OutOfTimeError
        return outcome

    def _try_for_a_hang(self, part: Subgraph, recipe: Recipe, extent: Extent) -> Outcome:
        """Give a part several times as long as a healthy part of its size would take."""
        start = time.monotonic()
        seconds = (self._deadline - start) * _SHARE_OF_A_PROBE
        if self._healthy_seconds:
            seconds = self._healthy_seconds * (4 + len(part.module.graph.nodes) / 8)
        if start + seconds * STEP_SHARE > self._deadline:
            raise OutOfTimeError
        outcome = self.run(part, recipe, extent, start + seconds)
        if not (outcome.failures or self._healthy_seconds):
            self._healthy_seconds = time.monotonic() - start
        return outcome

    def ops_at(self, suspects: Iterable[Place]) -> list[str]:
        """Return the ops of the program that some places stand for."""
        by_origin = defaultdict(list)
        for name in self.cutter.ops:
            by_origin[origin_name(self.cutter.nodes[name])].append(name)
        ops = (op for place in suspects for op in by_origin[place.origin or ""])
        return list(dict.fromkeys(ops))

    def locate(
        self, failure: PipelineFailure, recipe: Recipe, skipped: Collection[str]
    ) -> Location:
        """Find the ops that fail, other than the skipped ones."""
        results: dict[frozenset[str], bool] = {}
        position = {name: index for index, name in enumerate(self.cutter.ops)}

        def part_fails(part: Subgraph) -> bool:
            # The user's function may finish the program while it lowers.
            return self.try_on(part, recipe, failure, failure.step).has(failure)

        def fails(ops: Sequence[str]) -> bool:
            if ops and (key := frozenset(ops)) not in results:
                results[key] = part_fails(self.part(ops, failure))
            return bool(ops) and results[frozenset(ops)]

        ops = [op for op in self.cutter.ops if op not in skipped]
        suspects = [op for op in self.ops_at(failure.suspects) if op not in skipped]
        suspects = suspects or [cause.node for cause in failure.causes if cause.node in ops]
        if failure.causes:
            return Location(tuple(suspects), (suspects[0],) if fails(suspects[:1]) else None)
        if not failure.op and all(map(part_fails, _unrelated_models())):
            return Location(is_everywhere=True)

        minimal = None
        for start in self._starts(failure, suspects, ops):
            if start == ops or fails(start):
                minimal = reduce(sorted(start, key=position.__getitem__), fails)
                break
        if minimal is None or (failure.kind == "timeout" and len(minimal) > _MOST_OPS_IN_A_HANG):
            is_sure = failure.op or (len(suspects) == 1 and failure.kind != "timeout")
            return Location(tuple(suspects) if is_sure else ())
        if failure.op and suspects:
            return Location(
                tuple(dict.fromkeys([self._blame(minimal, suspects), *suspects])), tuple(minimal)
            )
        culprit = self._blame(minimal, suspects)
        form = self.cutter.form_of(culprit)
        alike = [op for op in ops if op != culprit and self.cutter.form_of(op) == form]
        if len(minimal) > 1 or failure.kind == "timeout" or not fails(alike):
            alike = []
        return Location((culprit, *(op for op in alike if fails([op]))), tuple(minimal))

    def _starts(
        self, failure: PipelineFailure, suspects: list[str], ops: list[str]
    ) -> Iterator[list[str]]:
        """Yield sets of ops that may hold the failure, those that are quickest to try first."""
        if failure.step not in ("load", "run") or failure.op:
            yield suspects[:1]
        if suspects and failure.step not in ("load", "run"):
            yield self._with_neighbours(suspects[:2], ops)
        # A model repeats its blocks, so one op of each form is a small part of it.
        yield self._one_of_each(suspects)
        yield self._one_of_each(ops)
        yield suspects
        yield ops

    def _one_of_each(self, ops: Sequence[str]) -> list[str]:
        return list({self.cutter.form_of(op): op for op in reversed(ops)}.values())[::-1]

    def _with_neighbours(self, some: Sequence[str], ops: Sequence[str]) -> list[str]:
        """Return one op and those beside it, or two ops and those between them."""
        nodes = self.cutter.nodes
        if len(some) == 1:
            node = nodes[some[0]]
            near = {node, *node.all_input_nodes, *node.users}
            return [op for op in ops if nodes[op] in near]
        after, before = {nodes[some[0]]}, {nodes[some[1]]}
        for node in nodes.values():
            if after.intersection(node.all_input_nodes):
                after.add(node)
        for node in reversed(nodes.values()):
            if before.intersection(node.users):
                before.add(node)
        return [op for op in ops if op in some or (nodes[op] in after and nodes[op] in before)]

    def _blame(self, minimal: Sequence[str], suspects: Sequence[str]) -> str:
        """Of ops that fail together, choose the one that the error names, or one with weights."""
        named = [op for op in suspects if op in minimal]
        if len(named) == 1 or (named and named[0] == suspects[0] and len(suspects) <= 2):
            return named[0]
        nodes = self.cutter.nodes
        weighted = (
            op for op in minimal if any(n.op == "get_attr" for n in nodes[op].all_input_nodes)
        )
        return next(weighted, minimal[-1])


def _unrelated_models() -> Iterator[Subgraph]:
    """Yield two models that every backend takes. If both fail too, the model is not the cause."""
    values = torch.linspace(-1, 1, 64).view(8, 8)
    for module in (_Sum(), nn.Sequential(nn.Linear(8, 8), nn.ReLU())):
        yield Subgraph(torch.export.export(module, (values,)).module(), [(values,)], (None,))
