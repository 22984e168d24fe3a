"""What the search has found so far, as plain data that goes to the user's process."""

from __future__ import annotations

from dataclasses import dataclass, field

from .._core.plugins.interface import Fix
from .._graph.model import Graph
from .._numerics.metrics.lost_outputs import OutputsBySample
from .._stages.fx.places import Place
from .attempt import Outcome
from .failure import PipelineFailure


@dataclass(frozen=True)
class Problem:
    """One row of the findings.

    Attributes:
        nodes: The ops of the module that fail, by their ids in the report's graph.
        fixes: The changes that got the pipeline past it.
    """

    failure: PipelineFailure
    kind: str
    place: Place
    nodes: tuple[str, ...]
    detail: str
    advice: str
    fixes: tuple[Fix, ...] = ()

    @property
    def key(self) -> tuple[object, ...]:
        """What tells rows apart. The ops of one module that fail alike share a row."""
        failure, place = self.failure, self.place
        is_by_line = failure.step == "export" or failure.causes
        where = (place, self.detail) if is_by_line else place.module
        return failure.step, failure.signature, self.kind, where


@dataclass
class Report:
    """The state of a search.

    Attributes:
        expected: The model's outputs for each call, once the search has ended.
        as_given: The outcome of the user's own pipeline.
        with_fixes: The outcome of the latest run of the whole model, if any fix was kept.
        steps_code: The lines of each step of that run.
        code: The same as one text.
        minimal: The smallest failing program, from `torch.export.save`, with its samples. It is
            None if that is the whole export.
        seconds_to_place: How long it took to find the place of the first failure.
    """

    expected: OutputsBySample | None = None
    as_given: Outcome = field(default_factory=Outcome)
    with_fixes: Outcome | None = None
    problems: list[Problem] = field(default_factory=list)
    graph: Graph | None = None
    steps_code: list[str] = field(default_factory=list)
    code: str | None = None
    minimal: tuple[bytes, list[tuple[object, ...]]] | None = None
    notes: list[str] = field(default_factory=list)
    seconds_to_place: float | None = None

    @property
    def final(self) -> Outcome:
        """The outcome of the best pipeline that was found."""
        return self.with_fixes or self.as_given


@dataclass(frozen=True)
class Progress:
    """What the search is doing.

    Attributes:
        is_exporting: Whether the user's own export is running, so that a crash is its failure.
        module: The module that is being exported.
    """

    text: str
    is_exporting: bool = False
    module: str | None = None
