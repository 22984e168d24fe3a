"""What a table keeps in its `attrs`: its notes, and the stages whose node ids it has."""

from __future__ import annotations

import html
import json
from collections.abc import Hashable, Mapping, Set
from typing import Any

import pandas as pd

from .._graph.matching.signatures import node_signatures
from .._graph.model import Graph


class NotedFrame(pd.DataFrame):
    """Prints `attrs["notes"]` below the table, so that caveats stay with the numbers."""

    @property
    def _constructor(self) -> type[NotedFrame]:
        return NotedFrame

    def __repr__(self) -> str:
        # Pandas would name this class when there are no rows.
        return "\n".join([repr(pd.DataFrame(self)), *self.attrs.get("notes", ())])

    def _repr_html_(self) -> str | None:
        table: str | None = super()._repr_html_()  # type: ignore[misc]
        notes = (f"<p><small>{html.escape(n)}</small></p>" for n in self.attrs.get("notes", ()))
        return table and table + "".join(notes)


def stage_attrs(graphs: Mapping[str, Graph]) -> dict[Hashable, Any]:
    """The `attrs` of a table, given the graph behind each of its columns of node ids."""
    return {
        "graphs": {column: graph.digest for column, graph in graphs.items()},
        # As one text for each graph, since pandas makes a deep copy of attrs at every operation.
        "signatures": {
            str(graph.digest): json.dumps(node_signatures(graph), separators=(",", ":"))
            for graph in graphs.values()
        },
    }


def digests_of(frame: pd.DataFrame) -> Mapping[str, int]:
    """The `Graph.digest` of the stage behind each column of ids, if the table knows them."""
    digests = frame.attrs.get("graphs")
    return digests if isinstance(digests, Mapping) else {}


def signed_digests(frame: pd.DataFrame) -> list[int]:
    """Return the digests of the table's stages for which it also recognizes an equal export."""
    signatures = frame.attrs.get("signatures", {})
    return [digest for digest in digests_of(frame).values() if str(digest) in signatures]


def is_made_for(frame: pd.DataFrame, digest: int, graph: Graph, ids: Set[str] | None) -> bool:
    """Whether a graph is the table's stage with that digest, or another export of it.

    Args:
        frame: The table.
        digest: One of its `digests_of`.
        graph: The graph to check.
        ids: The nodes that must compute the same in both. None stands for the graph's output.
    """
    if graph.digest == digest:
        return True
    signatures = json.loads(frame.attrs.get("signatures", {}).get(str(digest), "{}"))
    if not signatures or not len(graph):
        return False
    if ids is None:
        ids = {graph.nodes[-1].id}
    return all(
        name in graph and node_signatures(graph)[name] == signatures.get(name) for name in ids
    )
