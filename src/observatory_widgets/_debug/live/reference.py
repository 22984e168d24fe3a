"""Runs a reference stage beside the one being debugged, only as far as it is needed."""

from __future__ import annotations

from ..._graph.matching.match import match
from ..._numerics.execution.interpreter import StageError
from ..._numerics.layers.probes import holders_of
from ..steps.entries import StepSource, TensorEntry
from ..steps.tensor_map import TensorKey
from ..steps.value_cache import ValueCache


class ReferenceStage:
    """Maps the debugged stage's tensors to the reference's. Unrelated models raise ValueError."""

    def __init__(self, debugged: StepSource, reference: StepSource) -> None:
        self.source = reference
        self.failure = ""
        reference_map, graph = reference.tensor_map, reference.tensor_map.graph
        self.keys: dict[TensorKey, TensorKey] = {}  # From the debugged stage to the reference.
        if graph.digest == debugged.tensor_map.graph.digest:
            node_match = None
        elif not (node_match := match(graph, debugged.tensor_map.graph)).related:
            raise ValueError(
                f"Stages {reference.name!r} and {debugged.name!r} look like unrelated models: most "
                "of their ops do not correspond. Pass another stage of this model as the reference."
            )
        for node in graph:
            # A folded weight keeps its name but not its value, and integers hide their scale.
            if node_match and node.kind in ("weight", "quantize", "auxiliary", "output"):
                continue
            for holder in holders_of(node_match, node) if node_match else [node.id]:
                keys = debugged.tensor_map.results(holder)
                reference_keys = reference_map.results(node.id)
                is_quantize = debugged.tensor_map.graph[holder].kind == "quantize"
                if len(keys) == len(reference_keys) and not is_quantize:
                    pairs = zip(keys, reference_keys, strict=True)
                    # In a chain of quantizers, the nearest one comes last and so wins.
                    self.keys |= {a: b for a, b in pairs if b.node in reference_map.values}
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
            while (counterpart := frame.get(key, entry.call)) is None and next(events, None):
                for new_entry in frame.entries[self._count :]:
                    if new_entry.key in self._reference.wanted:
                        self._cache.keep(new_entry)
                    else:
                        new_entry.drop("nothing is compared with it")
                self._count = len(frame.entries)
        except StageError as error:
            self._reference.failure = f"The reference could not be run. {error}"
        else:
            entry.reference = counterpart
