"""Saves a run as one JSON file, in the form of schemas/archive.schema.json, and reads it back."""

from __future__ import annotations

import contextlib
import json
import os
from collections.abc import Iterator
from pathlib import Path

import fastjsonschema

from ..._core.blocks import Block, Drawing, Failure, Layer, Text
from ..._core.io.writing import Content, write_output
from ..._core.json_data import Json
from ..._graph.formats.graph_json import schema_validator
from ..._graph.limits import collector_paused
from ..._graph.model import Graph
from ..._records.record import Record, distinct, record_of
from ..._records.run import Run, devices_used
from ..._stages.stage import Stage
from .blocks import pack, read_block, unpack, write_block
from .graphs import write_graphs
from .parsing import FORMAT, MOST_BYTES, VERSION, checked, parse, read_bytes
from .scrubbing import Scrubber

SCHEMAS = Path(__file__).parents[1] / "schemas"


def save(run: Run, path: str | os.PathLike[str], *, absolute_paths: bool = False) -> Path:
    """Write an archive. An earlier file is replaced only once this one is whole.

    Raises:
        ValueError: If the run is too large for `read` to open.
    """
    data = _dump(run, absolute_paths)
    try:
        if len(data) > MOST_BYTES:
            raise ValueError(
                f"it would take {len(data):,} bytes, and the limit is {MOST_BYTES:,}. "
                "Collect fewer stages, or switch off the lens that keeps the most."
            )
        _load(data)
    except ValueError as error:
        raise ValueError(f"The run was not saved to {os.fsdecode(path)}: {error}") from None
    return write_output(path, data, Content.ARCHIVE)


def read(path: str | os.PathLike[str]) -> Run:
    """Open an archive. Its records have graphs, lens data and blocks, and cannot be run.

    Raises:
        FileNotFoundError: If there is no such file.
        ValueError: If it is no archive, or is cut short, damaged, too new, too large or too deep.
    """
    name = os.fsdecode(path)
    try:
        return _load(read_bytes(name))
    except ValueError as error:
        raise ValueError(f"Cannot open {name}: {error}") from None


def as_saved(run: Run, *, absolute_paths: bool = False) -> Run:
    """Return what `read` would give after `save`."""
    return _load(_dump(run, absolute_paths))


def _dump(run: Run, absolute_paths: bool) -> bytes:
    with collector_paused():
        document = encode(run, absolute_paths=absolute_paths)
        return json.dumps(document, allow_nan=False, separators=(",", ":")).encode() + b"\n"


def _load(data: bytes) -> Run:
    with collector_paused():
        return decode(parse(data))


def encode(run: Run, *, absolute_paths: bool) -> Json:
    """Return a run as JSON data. Equal runs give equal data."""
    records = list(run.records)
    clean = scrubber_for(run, absolute_paths=absolute_paths)
    graphs = list(dict.fromkeys(record.graph for record in records if len(record.graph)))
    documents: list[Json] = []
    index_by_text: dict[str, int] = {}
    index_by_graph: dict[Graph, int] = {}
    problems: dict[Graph, str] = {}
    for graph, document in zip(graphs, write_graphs(graphs, clean), strict=True):
        try:
            document = checked(document)
            if (text := json.dumps(document)) not in index_by_text:
                Graph.from_dict(document)
                index_by_text[text] = len(documents)
                documents.append(document)
            index_by_graph[graph] = index_by_text[text]
        except ValueError as error:  # One graph that cannot be kept must not cost the whole run.
            problems[graph] = str(error)

    order = {id(record): index for index, record in enumerate(records)}
    entries: dict[str, Json] = {}
    for record in records:
        name = distinct(clean(record.name), entries)
        entries[name] = {
            "name": name,
            "kind": clean(record.kind),
            "method": clean(record.method),
            "region": [clean(part) for part in record.region],
            "reference": order.get(id(record.reference)),
            "graph": index_by_graph.get(record.graph),
            "lenses": _encode_lenses(record, problems.get(record.graph), clean),
        }
    return {
        "format": FORMAT,
        "version": VERSION,
        "title": clean(run.title),
        "errors": [pack(vars(error), clean) for error in run.errors],
        "records": list(entries.values()),
        "graphs": documents,
    }


def scrubber_for(run: Run, *, absolute_paths: bool) -> Scrubber:
    """A Scrubber that leaves this run's node ids alone."""
    graphs = dict.fromkeys(record.graph for record in run.records)
    names = {node.id for graph in graphs for node in graph if "/" in node.id}
    return Scrubber(absolute_paths=absolute_paths, names=names, devices=devices_used(run))


def _encode_lenses(record: Record, problem: str | None, clean: Scrubber) -> list[Json]:
    shown: dict[str, list[Block]] = dict(record.blocks)
    if problem:
        drawn = Layer | Drawing
        shown = {k: [b for b in blocks if not isinstance(b, drawn)] for k, blocks in shown.items()}
        note = Text(f"The graph could not be saved: {problem}", alert=True)
        shown["graph"] = [*shown.get("graph", ()), note]
    entries: dict[str, Json] = {}
    for lens in dict.fromkeys([*shown, *record.data]):
        name = distinct(clean(lens), entries)
        entry = entries.setdefault(name, {"name": name})
        if lens in record.data:
            entry["data"] = pack(record.data[lens], clean)
        if lens in shown:
            entry["blocks"] = [write_block(block, clean) for block in shown[lens]]
    return list(entries.values())


def decode(document: Json) -> Run:
    """Build a run from an archive's JSON data. Unknown keys are ignored.

    Raises:
        ValueError: If the data does not follow the schema, or contradicts itself.
    """
    try:
        schema_validator(SCHEMAS / "archive.schema.json")(document)
    except fastjsonschema.JsonSchemaValueException as error:
        where = error.message.removeprefix("data").removeprefix(".").strip()
        raise ValueError(f"it does not follow the archive's schema: {where}.") from None
    graphs = []
    for index, entry in enumerate(document["graphs"]):
        with _reporting_damage(f"graph {index}"):
            graphs.append(Graph.from_dict(entry))
    errors = [Failure(e["title"], e["error"], e["traceback"]) for e in document["errors"]]
    run, names = Run(document["title"], errors=errors), set()
    for entry in document["records"]:
        with _reporting_damage(f"the record {entry['name'][:80]!r}"):
            if entry["name"] in names:
                raise ValueError("another record has the same name")
            names.add(entry["name"])
            run.records.append(_decode_record(entry, graphs, run.records))
    return run


def _decode_record(entry: Json, graphs: list[Graph], earlier: list[Record]) -> Record:
    graph, reference = entry["graph"], entry["reference"]
    if graph is not None and graph >= len(graphs):
        raise ValueError(f"there is no graph {graph}")
    if reference is not None and reference >= len(earlier):
        raise ValueError("its reference is no earlier record")
    nodes = Graph(()) if graph is None else graphs[int(graph)]
    stage = Stage(entry["name"], entry["kind"], nodes, entry["method"], is_archived=True)
    record = record_of(stage)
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
def _reporting_damage(place: str) -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as error:  # A block raises TypeError for a wrong field.
        raise ValueError(f"it is damaged, in {place}: {str(error).rstrip('.')}.") from None
