"""Turns a lens's blocks into what `js/src/views/run/wire.ts` reads."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, fields
from typing import Any, TypeVar, cast

import pandas as pd

from ..._core import blocks
from ..._graph.model import Graph
from ..._records.run import Figure
from ..graph.overlays.layer_input import LayerOptions, as_frame, read_layer
from ..graph.overlays.layers import OverlayLayer, shared_scales
from ..graph.wire import encode_layer
from ..shared.wire import Json, encode_number
from ..table.wire import as_table, encode_columns

_T = TypeVar("_T")
_PLAIN = (blocks.Text, blocks.Html, blocks.Failure)


def attempt(title: str, work: Callable[[], _T]) -> _T | blocks.Failure:
    """Return the result of `work`, or a Failure block if it raises."""
    try:
        return work()
    except Exception as error:  # noqa: BLE001 - Blocks come from any lens, or from any file.
        # The traceback would be of this package, and would put this machine's paths in a page.
        return blocks.Failure(title, f"{type(error).__name__}: {error}", "")


def encode_block(block: blocks.Table | blocks.Text | blocks.Html | blocks.Failure) -> Json:
    """Encode a block, or the Failure that says why it cannot be shown."""
    if not isinstance(block, blocks.Table):
        kind = next(kind for kind in _PLAIN if isinstance(block, kind))
        cells = {field.name: getattr(block, field.name) for field in fields(kind)}
        return {"type": kind.__name__.lower(), **cells}
    table = attempt(f"{block.title or 'A table'} cannot be shown", lambda: _encode_table(block))
    return encode_block(table) if isinstance(table, blocks.Failure) else table


def _encode_table(block: blocks.Table) -> Json:
    frame = as_table(pd.DataFrame(block.rows, columns=block.columns, dtype=object))
    columns = []
    for name, column in frame.items():
        # A column with None has dtype object, so its numbers would be sorted as text.
        kinds = {type(cell) for cell in column if cell is not None}
        if kinds == {int} and all(abs(cell or 0) < 2**63 for cell in column):
            column = column.astype("Int64")
        elif float in kinds and kinds <= {int, float}:
            column = column.astype(float)
        columns += encode_columns(column.to_frame(name))
    contents = {"rows": len(frame), "columns": columns, "notes": block.notes}
    return {"type": "table", "title": block.title, **contents}


def encode_figure(figure: Figure) -> Json:
    """Return a headline number and its change."""
    numbers = {"value": figure.headline.value, "change": figure.change}
    encoded = {key: encode_number(number) for key, number in numbers.items()}
    verdict = {"since": figure.since, "mark": figure.mark}
    return {"lens": figure.lens, **asdict(figure.headline), **encoded, **verdict}


def encode_colouring(graph: Graph, layer: OverlayLayer) -> Json:
    """Encode a layer with its own scale. The browser merges the scales that it compares."""
    scale = shared_scales([layer])[layer.name]
    return {"scale": asdict(scale), "layer": encode_layer(graph, layer, scale)}


def encode_layer_block(graph: Graph, name: str, block: blocks.Layer) -> Json:
    """Encode a lens's layer with its own scale.

    Raises:
        ValueError: If it names a node that the graph lacks, or its options do not fit its values.
    """
    if unknown := [node for node in block.values if node not in graph]:
        raise ValueError(f"The graph has no node {unknown[0]!r}.")
    rows = [(node, row) for row, node in enumerate(block.values)]
    options = cast("LayerOptions", cast("Any", block.options))
    return encode_colouring(graph, read_layer(name, as_frame(block.values), rows, options))
