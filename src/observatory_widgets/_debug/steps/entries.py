"""The tensors of one step, whether the step ran here or was read from a dump."""

from __future__ import annotations

import bisect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

import torch

from .quantizer_parameters import Affine
from .statistics import EntryStatistics, NonFinite, count_nonfinite, statistics
from .tensor_map import NO_GRADIENTS, TensorKey, TensorMap


class MissingValueError(LookupError):
    """A value is not there. The message says why."""


class NanOrigin(NamedTuple):
    """Where a NaN or an infinity was made. The node is None if that cannot be told."""

    node: str | None
    note: str


@dataclass(eq=False, slots=True)
class TensorEntry:
    """One tensor of one step.

    Attributes:
        value: The tensor, if it is in memory.
        reader: A function that reads or unpacks the tensor, if it is not in memory.
        intact: For the model's own memory, a function that tells whether it is still unchanged.
        call: How often the node had run before in this step.
        position: Its place among the step's entries.
        dropped: Why the value is gone, if it is.
        clipped: For a quantizer, the share that it clipped, once that is known.
        operand: For a quantizer that has just run, its input.
        origins: By a field of `NonFinite`, where those values were made. None until it is traced.
        reference: The same value in the reference stage.
    """

    step: int
    key: TensorKey
    shape: tuple[int, ...]
    dtype: str
    value: torch.Tensor | None = None
    reader: Callable[[], torch.Tensor] | None = None
    intact: Callable[[], bool] | None = None
    call: int = 0
    position: int = 0
    dropped: str = ""
    affine: Affine | None = None
    clipped: float | None = None
    operand: torch.Tensor | None = None
    origins: Mapping[str, NanOrigin] | None = None
    reference: TensorEntry | None = None
    _statistics: EntryStatistics | None = None
    _nonfinite: NonFinite | None = None

    @property
    def node(self) -> str:
        return self.key.node

    @property
    def output(self) -> int:
        return self.key.output

    @property
    def gradient(self) -> bool:
        return self.key.gradient

    def __repr__(self) -> str:
        return f"Entry({self.key}, step {self.step}, {self.dtype}{list(self.shape)})"

    def load(self) -> torch.Tensor:
        """Return the tensor, which the caller must not write to."""
        if self.intact and not self.intact():
            self.drop("the model's weight was overwritten since")
        if (value := self.value) is not None:
            return value
        if (reader := self.reader) is not None:
            return reader()
        raise MissingValueError(f"{self.key} of step {self.step} was dropped: {self.dropped}.")

    def drop(self, why: str) -> None:
        """Release the value, but keep any statistics that were computed."""
        self.dropped = why
        self.value = self.reader = self.intact = None

    def statistics(self) -> EntryStatistics:
        """Return the tensor's statistics, which are computed once."""
        if self._statistics is None:
            self._statistics = statistics(self.load())
        return self._statistics

    def nonfinite(self) -> NonFinite:
        """Return the counts of NaNs and infinities, which is quicker than `statistics`."""
        if self._nonfinite is None:
            if stats := self._statistics:
                self._nonfinite = NonFinite(stats.nan, stats.posinf, stats.neginf)
            elif "float" in self.dtype or "complex" in self.dtype:
                self._nonfinite = count_nonfinite(self.load())
            else:
                self._nonfinite = NonFinite()
        return self._nonfinite


@dataclass(eq=False)
class StepFrame:
    """The entries of one step, in execution order.

    Attributes:
        complete: Whether every value that was computed has an entry.
        writers: For a node whose memory is overwritten in place, the nodes that do so.
        reached: The furthest place in the graph that a run has come to.
        ended: Whether a run has come to the end of the step.
        compared_with: The `ReferenceStage` whose values its entries have, if any.
    """

    step: int
    complete: bool = False
    writers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    reached: int = -1
    ended: bool = False
    compared_with: object = None
    entries: list[TensorEntry] = field(default_factory=list)
    _calls: dict[TensorKey, list[TensorEntry]] = field(default_factory=dict)

    def add(self, entry: TensorEntry, call: int | None = None) -> None:
        """Append an entry, and number it. A gradient has the `call` of its value."""
        calls = self._calls.setdefault(entry.key, [])
        entry.call, entry.position = len(calls) if call is None else call, len(self.entries)
        calls.append(entry)
        self.entries.append(entry)

    def calls(self, key: TensorKey) -> list[TensorEntry]:
        """Return an entry for each time that the node ran."""
        return self._calls.get(key, [])

    def get(self, key: TensorKey, call: int = -1) -> TensorEntry | None:
        """Return the entry of one call of a node, or None if that call left no entry."""
        calls = self.calls(key)
        if key.gradient:  # Gradients come in reverse order, and a call may have none.
            if call < 0:
                last = len(self.calls(key._replace(gradient=False)))
                call += last or max((entry.call + 1 for entry in calls), default=0)
            return next((entry for entry in calls if entry.call == call), None)
        return calls[call] if -len(calls) <= call < len(calls) else None

    def before(self, key: TensorKey, position: int) -> TensorEntry | None:
        """Return the latest entry of a tensor before a position, or None if there is none."""
        calls = self.calls(key)
        count = bisect.bisect_left(calls, position, key=lambda entry: entry.position)
        return calls[count - 1] if count else None

    def overwrites(self, source: TensorEntry, position: int) -> list[TensorEntry]:
        """Return the in-place results that wrote to an entry's memory before a position."""
        writers = self.writers.get(source.node, ())
        results = (self.before(TensorKey(name), position) for name in writers)
        return [entry for entry in results if entry and entry.position > source.position]


class NodeEvent(NamedTuple):
    """A node has run, and the frame now has `count` entries."""

    node: str
    count: int  # type: ignore[assignment]  # It hides tuple.count, which nothing needs.
    backward: bool = False


class StepSource(Protocol):
    """Where steps come from.

    Attributes:
        reference_name: The stage whose values come with its entries, if any do.
    """

    name: str
    tensor_map: TensorMap
    reference_name: str | None

    @property
    def total(self) -> int | None:
        """How many steps there are, if that is known."""

    @property
    def notes(self) -> list[str]:
        """Remarks for the user on how the values were obtained."""

    def run(self, step: int) -> tuple[StepFrame, Iterator[NodeEvent]] | None:
        """Start a step, or return None if there is no such step."""

    def stored(self, step: int) -> StepFrame | None:
        """Return a whole step if that needs no execution, or else None."""


def replay(frame: StepFrame) -> Iterator[NodeEvent]:
    entries = frame.entries
    for count, entry in enumerate(entries, 1):
        following = entries[count] if count < len(entries) else None
        place = (entry.node, entry.gradient, entry.call)
        if not following or (following.node, following.gradient, following.call) != place:
            yield NodeEvent(entry.node, count, entry.gradient)


class Port(NamedTuple):
    """A tensor that a node reads or makes. `why` explains a missing entry, or gives a warning."""

    role: Literal["input", "output", "gradient"]
    node: str
    output: int
    entry: TensorEntry | None
    why: str = ""


def find_in(
    tensor_map: TensorMap, frame: StepFrame, node: str, output: int, gradient: bool, call: int
) -> TensorEntry:
    """Return the entry of one result of a node."""
    key = tensor_map.key(node, output)._replace(gradient=gradient)
    if (entry := frame.get(key, call)) is None:
        raise MissingValueError(_why_not(tensor_map, frame, key))
    return entry


def results_in(tensor_map: TensorMap, frame: StepFrame, node: str) -> list[TensorKey]:
    """Return a node's results. A traced graph does not declare how many there are."""
    keys = tensor_map.results(node)
    while node in tensor_map.owners and frame.calls(TensorKey(node, len(keys))):
        keys.append(TensorKey(node, len(keys)))
    return keys


def ports(tensor_map: TensorMap, frame: StepFrame, node: str, call: int) -> list[Port]:
    """Return the inputs, results and gradients of one call of a node."""

    def port(role: Literal["output", "gradient"], output: int, key: TensorKey) -> Port:
        entry = frame.get(key, call)
        return Port(role, node, output, entry, "" if entry else _why_not(tensor_map, frame, key))

    results = list(enumerate(results_in(tensor_map, frame, node)))
    outputs = [port("output", output, key) for output, key in results]
    first = next((p.entry for p in outputs if p.entry), None)
    position = first.position if first and node in tensor_map.owners else len(frame.entries)
    inputs = []
    for key in tensor_map.operands(node):
        source, entry = tensor_map.graph[key.node], frame.before(key, position)
        if entry:
            writers = frame.overwrites(entry, position)
            why = f"{writers[0].node} overwrote it before it was read." if writers else ""
            inputs.append(Port("input", key.node, key.output, entry, why))
        elif source.kind != "auxiliary":
            inputs.append(
                Port("input", key.node, key.output, None, _why_not(tensor_map, frame, key))
            )
    gradients = [
        port("gradient", output, key._replace(gradient=True))
        for output, key in results
        if key.node in tensor_map.gradients
    ]
    return inputs + outputs + gradients


def _why_not(tensor_map: TensorMap, frame: StepFrame, key: TensorKey) -> str:
    node, step = tensor_map.graph[key.node], frame.step
    if (calls := frame.calls(key)) and not key.gradient:
        return f"{node.id} ran {len(calls)} times in step {step}, so call must be below that."
    if key.output and frame.calls(TensorKey(node.id, 0, key.gradient)):
        return f"{node.id} has no tensor as its result {key.output}."
    if key.gradient and not tensor_map.gradients:
        return NO_GRADIENTS
    if not frame.complete:
        return f"{key} was not recorded in step {step}."
    if key.gradient:
        if any(entry.gradient for entry in frame.entries[-1:]):
            return f"{key} has not been reached in step {step}, or the loss does not depend on it."
        return f"The backward pass of step {step} has not run."
    if frame.reached < tensor_map.graph.position[node.id]:
        return f"{node.id} has not run in step {step}."
    if node.owner and node.kind != "auxiliary":
        return f"{node.id} did not run in step {step}: it is in a subgraph that was not entered."
    return f"{node.id} gave no tensor in step {step}."
