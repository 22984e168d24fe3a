"""Runs a reference stage beside the one being debugged, only as far as it is needed."""

from __future__ import annotations

from ..._graph.matching.match import match
from ..._numerics.execution.interpreter import StageError
from ..._numerics.layers.probes import holders_of
from ..steps.entries import Entry, Source
from ..steps.tensor_index import Key
from ..steps.value_cache import Memory


class Reference:
    """Which of another source's tensors each of ours is compared with.

    Raises:
        ValueError: If the two are not of one model.
    """

    def __init__(self, ours: Source, source: Source) -> None:
        self.source, self.failure = source, ""
        theirs, graph = source.wiring, source.wiring.graph
        self.keys: dict[Key, Key] = {}
        if graph.digest == ours.wiring.graph.digest:
            found = None
        elif not (found := match(graph, ours.wiring.graph)).related:
            raise ValueError(
                f"Stages {source.name!r} and {ours.name!r} look like unrelated models: most of "
                "their ops do not correspond. Pass another stage of this model as the reference."
            )
        for node in graph:
            # A folded weight keeps its name but not its value, and integers hide their scale.
            if found and node.kind in ("weight", "quantize", "auxiliary", "output"):
                continue
            for holder in holders_of(found, node) if found else [node.id]:
                mine, other = ours.wiring.results(holder), theirs.results(node.id)
                if len(mine) == len(other) and ours.wiring.graph[holder].kind != "quantize":
                    pairs = zip(mine, other, strict=True)
                    # Of a chain of quantizers, the nearest comes last.
                    self.keys |= {a: b for a, b in pairs if b.node in theirs.values}
        self.wanted = set(self.keys.values())


class Companion:
    """The reference's run of one step."""

    def __init__(self, reference: Reference, step: int, memory: Memory) -> None:
        self._reference, self._memory, self._count = reference, memory, 0
        try:
            self._run = reference.source.run(step)
        except StageError as error:  # In one of the calls before this step.
            self._run, reference.failure = None, f"The reference could not be run. {error}"

    def attach(self, entry: Entry) -> None:
        """Give an entry the reference's value, if there is one."""
        key, entry.reference = self._reference.keys.get(entry.key), None
        if key is None or self._run is None:
            return
        frame, events = self._run
        try:
            while (found := frame.get(key, entry.call)) is None and next(events, None):
                for other in frame.entries[self._count :]:
                    if other.key in self._reference.wanted:
                        self._memory.keep(other)
                    else:
                        other.drop("nothing is compared with it")
                self._count = len(frame.entries)
        except StageError as error:
            self._reference.failure = f"The reference could not be run. {error}"
        else:
            entry.reference = found
