"""Turns a run into the JSON data of an archive."""

from __future__ import annotations

import json

from ..._core.blocks import Block, Drawing, Layer, Text
from ..._core.json_data import Json
from ..._graph.model import Graph
from ..._records.device_identifiers import devices_used
from ..._records.record import Record
from ..._records.run import Run
from .blocks import write_block, write_failure
from .graphs import write_graphs
from .parsing import FORMAT, VERSION, checked
from .scrubbing import Scrubber
from .values import distinct, pack


def encode(run: Run, *, absolute_paths: bool) -> Json:
    """The archive of a run. It depends on nothing else, so equal runs give equal data."""
    records = list(run.records)
    clean = scrubber_for(run, absolute_paths=absolute_paths)
    graphs = list(dict.fromkeys(record.graph for record in records if len(record.graph)))
    kept: list[Json] = []
    places: dict[str, int] = {}
    numbers: dict[Graph, int] = {}
    problems: dict[Graph, str] = {}
    for graph, document in zip(graphs, write_graphs(graphs, clean), strict=True):
        try:
            document = checked(document)
            if (text := json.dumps(document)) not in places:
                Graph.from_dict(document)
                places[text] = len(kept)
                kept.append(document)
            numbers[graph] = places[text]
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
            "graph": numbers.get(record.graph),
            "lenses": _lenses(record, problems.get(record.graph), clean),
        }
    return {
        "format": FORMAT,
        "version": VERSION,
        "title": clean(run.title),
        "errors": [write_failure(error, clean) for error in run.errors],
        "records": list(entries.values()),
        "graphs": kept,
    }


def scrubber_for(run: Run, *, absolute_paths: bool) -> Scrubber:
    """A Scrubber that leaves this run's node ids alone."""
    graphs = dict.fromkeys(record.graph for record in run.records)
    names = {node.id for graph in graphs for node in graph if "/" in node.id}
    return Scrubber(absolute_paths=absolute_paths, names=names, devices=devices_used(run))


def _lenses(record: Record, problem: str | None, clean: Scrubber) -> list[Json]:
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
