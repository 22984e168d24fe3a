"""The lenses that draw a stage."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .._core.blocks import Block, Drawing, Headline, Layer
from .._core.json_data import Json
from .._records.record import Record

_BY = ("op", "target", "module", "module_type", "source")


@dataclass
class GraphLens:
    """Draws the graph, and counts its ops."""

    name: str = "graph"

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """Count the ops, those inside delegates too."""
        ops = Counter(node.op for node in record.graph if node.kind == "op" and not node.inline)
        return {"ops": dict(ops.most_common())} if len(record.graph) else None

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """Show the number of ops and the graph."""
        yield Headline("ops", sum(record.data["graph"]["ops"].values()))
        yield Drawing()


@dataclass
class GraphColourLens:
    """Colours ops by where they come from. Every graph also has op type, dtype and cost layers.

    Args:
        by: Any of `op`, `target`, `module`, `module_type` and `source`. Each gives a layer.
    """

    name: str = "graph_colour"
    by: str | Sequence[str] = "module_type"

    def __post_init__(self) -> None:
        if unknown := set(self._keys).difference(_BY):
            raise ValueError(f"graph_colour cannot colour by {min(unknown)!r}, only by {_BY}.")

    @property
    def _keys(self) -> list[str]:
        return [self.by] if isinstance(self.by, str) else list(self.by)

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """Store only the `by` option, since the values can be read from the graph."""
        return {"by": self._keys} if len(record.graph) else None

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """Show a colour layer for each entry of `by` that any op has a value for."""
        ops = [node for node in record.graph if node.kind == "op" and not node.inline]
        for key in record.data["graph_colour"]["by"]:
            if key == "module_type":
                values = {n.id: n.scopes[-1].type for n in ops if n.scopes}
            elif key == "source":
                values = {n.id: n.source.code for n in ops if n.source}
            else:
                values = {n.id: getattr(n, key) for n in ops}
            if values := {node: text for node, text in values.items() if text}:
                yield Layer(key.replace("_", " ").capitalize(), values, kind="categorical")
