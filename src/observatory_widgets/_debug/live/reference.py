"""Runs a reference stage beside the one being debugged, only as far as it is needed."""

from __future__ import annotations

from ..._graph.matching.match import match
from ..._numerics.execution.interpreter import StageError
from ..._numerics.layers.probes import holders_of
from ..steps.entries import StepSource, TensorEntry
from ..steps.tensor_map import TensorKey
from ..steps.value_cache import ValueCache


class ReferenceStage:
    """Maps each tensor of the debugged stage to the reference's tensor of the same value.

    Raises:
        ValueError: If the two are not of one model.
    """

    def __init__(self, ours: StepSource, source: StepSource) -> None:
        self.source = source
        self.failure = ""
        theirs, graph = source.tensor_map, source.tensor_map.graph
        self.keys: dict[TensorKey, TensorKey] = {}
        if graph.digest == ours.tensor_map.graph.digest:
            found = None
        elif not (found := match(graph, ours.tensor_map.graph)).related:
            raise ValueError(
                f"Stages {source.name!r} and {ours.name!r} look like unrelated models: most of "
                "their ops do not correspond. Pass another stage of this model as the reference."
            )
        for node in graph:
            # A folded weight keeps its name but not its value, and integers hide their scale.
            if found and node.kind in ("weight", "quantize", "auxiliary", "output"):
                continue
            for holder in holders_of(found, node) if found else [node.id]:
                mine, other = ours.tensor_map.results(holder), theirs.results(node.id)
                if len(mine) == len(other) and ours.tensor_map.graph[holder].kind != "quantize":
                    pairs = zip(mine, other, strict=True)
                    # In a chain of quantizers, the nearest one comes last and so wins.
                    self.keys |= {a: b for a, b in pairs if b.node in theirs.values}
        self.wanted = set(self.keys.values())


class ReferenceRun:
    """The reference's run of one step."""

    def __init__(self, reference: ReferenceStage, step: int, cache: ValueCache) -> None:
        self._reference, self._cache, self._count = reference, cache, 0
        try:
            self._run = reference.source.run(step)
        except StageError as error:  # An earlier call of the sample raised.
            self._run, reference.failure = None, f"The reference could not be run. {error}"

    def attach(self, entry: TensorEntry) -> None:
        """Give an entry the reference's value, if there is one."""
        key = self._reference.keys.get(entry.key)
        entry.reference = None
        if key is None or self._run is None:
            return
        frame, events = self._run
        try:
            while (found := frame.get(key, entry.call)) is None and next(events, None):
                for other in frame.entries[self._count :]:
                    if other.key in self._reference.wanted:
                        self._cache.keep(other)
                    else:
                        other.drop("nothing is compared with it")
                self._count = len(frame.entries)
        except StageError as error:
            self._reference.failure = f"The reference could not be run. {error}"
        else:
            entry.reference = found
