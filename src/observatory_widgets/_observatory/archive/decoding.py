"""Builds a run from the JSON data of an archive, and checks that its parts fit together."""

from __future__ import annotations

import contextlib
import functools
import json
from collections.abc import Callable, Iterator
from pathlib import Path

import fastjsonschema

from ..._core.blocks import Failure
from ..._core.json_data import Json
from ..._graph.model import Graph
from ..._records.record import Record, record_of
from ..._records.run import Run
from ..._stages.stage import Stage
from .blocks import read_block
from .values import unpack

SCHEMAS = Path(__file__).parents[1] / "schemas"


def decode(document: Json) -> Run:
    """Build the run. Keys that this release does not know are passed over.

    Raises:
        ValueError: If the data does not follow the schema, or contradicts itself.
    """
    try:
        _validator()(document)
    except fastjsonschema.JsonSchemaValueException as error:
        where = error.message.removeprefix("data").removeprefix(".").strip()
        raise ValueError(f"it does not follow the archive's schema: {where}.") from None
    graphs = []
    for index, entry in enumerate(document["graphs"]):
        with _within(f"graph {index}"):
            graphs.append(Graph.from_dict(entry))
    errors = [Failure(e["title"], e["error"], e["traceback"]) for e in document["errors"]]
    run, names = Run(document["title"], errors=errors), set()
    for entry in document["records"]:
        with _within(f"the record {entry['name'][:80]!r}"):
            if entry["name"] in names:
                raise ValueError("another record has the same name")
            names.add(entry["name"])
            run.records.append(_record(entry, graphs, run.records))
    return run


def _record(entry: Json, graphs: list[Graph], earlier: list[Record]) -> Record:
    graph, reference = entry["graph"], entry["reference"]
    if graph is not None and graph >= len(graphs):
        raise ValueError(f"there is no graph {graph}")
    if reference is not None and reference >= len(earlier):
        raise ValueError("its reference is no earlier record")
    nodes = Graph(()) if graph is None else graphs[int(graph)]
    record = record_of(
        Stage(entry["name"], entry["kind"], nodes, entry["method"], is_archived=True)
    )
    record.region = tuple(entry["region"])
    record.reference = None if reference is None else earlier[int(reference)]
    if len({lens["name"] for lens in entry["lenses"]}) < len(entry["lenses"]):
        raise ValueError("two lenses have the same name")
    for lens in entry["lenses"]:
        if "data" in lens:
            record.data[lens["name"]] = unpack(lens["data"])
        if "blocks" in lens:
            record.blocks[lens["name"]] = [read_block(b, record.graph) for b in lens["blocks"]]
    return record


@contextlib.contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as error:  # A block raises TypeError for a wrong field.
        raise ValueError(f"it is damaged, in {place}: {str(error).rstrip('.')}.") from None


@functools.cache
def _validator() -> Callable[[Json], Json]:
    schema = json.loads((SCHEMAS / "archive.schema.json").read_text(encoding="utf-8"))
    return fastjsonschema.compile(schema)  # type: ignore[no-any-return]
