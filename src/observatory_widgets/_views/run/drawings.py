"""The distinct graphs of a run."""

from __future__ import annotations

from ..._core.record import Record
from ..._graph.model import Graph, Node
from ..graph.pane import Pane
from ..graph.wire import Json, encode_lead, encode_pane
from .blocks import encode_colouring


class Drawings:
    """Numbers graphs, equal ones alike, and encodes each once.

    Attributes:
        graphs: The graph of each number.
    """

    def __init__(self) -> None:
        self.graphs: list[Graph] = []
        self._numbers: dict[tuple[Node, ...], int] = {}
        self._layers: list[list[str]] = []
        self._unsent: list[Json] = []

    def add(self, graph: Graph) -> int:
        """Return a graph's number."""
        if (number := self._numbers.get(graph.nodes)) is not None:
            return number
        # A bare record, so that a live run and its archive are drawn alike.
        pane = Pane(Record("", graph), fold=True)
        # The count of ops is a headline number, which stands beside the graph already.
        summary = f"{graph.parameters:,} parameters" if graph.parameters > 1 else ""
        self._unsent.append(
            {
                "pane": encode_pane("", summary, pane.diagram),
                "lead": pane.lead and encode_lead(graph, pane.lead),
                "compiled": graph.compiled,
                "checksums": all(
                    node.checksum for node in graph if node.kind == "weight" and not node.inputs
                ),
                "layers": [encode_colouring(graph, layer) for layer in pane.layers.values()],
            }
        )
        self._numbers[graph.nodes] = len(self.graphs)
        self.graphs.append(graph)
        self._layers.append(list(pane.layers))
        return len(self.graphs) - 1

    def layers(self, number: int) -> list[str]:
        """The names of the layers that a graph has by itself."""
        return self._layers[number]

    def take(self) -> list[Json]:
        """The graphs that have been added since the last call."""
        unsent, self._unsent = self._unsent, []
        return unsent
