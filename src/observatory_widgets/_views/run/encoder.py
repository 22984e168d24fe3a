"""Encodes a growing run in parts that hold only what is new, and writes a run as one page."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path

from ..._core.blocks import Block, Drawing, Failure, Headline, Layer
from ..._graph.limits import collector_paused
from ..._graph.model import node_ids
from ..._privacy.redactor import Redactor
from ..._records.record import Record
from ..._records.run import Figure, Run, devices_used
from ..graph.compare.changes import CHANGES
from ..graph.overlays.builtin import PARTITION
from ..shared.page import BUNDLE, PageSection, write_page
from ..shared.wire import Json, pack
from .blocks import attempt, encode_block, encode_figure, encode_layer_block
from .graphs import DistinctGraphs, DrawnRecord, GraphLinks

_PREFERRED_LAYERS = ("Local SQNR", PARTITION)
RUN_BUNDLE = BUNDLE.with_name("run.js")


class RunEncoder:
    """Encodes a run, or what one lens shows of it.

    Attributes:
        keys: A distinct name for each record so far. Record names may repeat in merged runs.
    """

    def __init__(self, run: Run, lens: str | None, *, absolute_paths: bool = False) -> None:
        self._run, self._lens, self._absolute_paths = run, lens, absolute_paths
        self.keys: list[str] = []
        self._error_count = 0
        self._drawings = DistinctGraphs()
        self._links = GraphLinks(self._drawings.graphs)
        self._stages: list[DrawnRecord] = []
        self._places: dict[int, int] = {}  # From a record's `id` to its index.
        self._models: list[int] = []  # For each record, the index of its model's record.

    def advance(self) -> str:
        """Pack the records and errors that have come since the last call."""
        fresh = zip(self._run.records, self._run.figures(), strict=False)
        # Capture replaces the record of an export once it sees that the export is for QAT.
        packed = self._run.records[: len(self.keys)]
        self._places = {id(record): place for place, record in enumerate(packed)}
        errors = self._run.errors[self._error_count :]
        self._error_count += len(errors)
        with collector_paused():
            records = [self._encode_record(*entry) for entry in list(fresh)[len(self.keys) :]]
            links = self._links.plan(self._stages)
            return self._pack_part(records, self._drawings.take(), links, map(encode_block, errors))

    def link(self, pairs: Iterable[tuple[int, int]]) -> str | None:
        """Pack the links between pairs of graphs, or return None if no link is new."""
        numbers = range(len(self._drawings.graphs))
        asked = [(a, b) for a, b in pairs if a in numbers and b in numbers]
        with collector_paused():
            links = [link for pair in asked for link in self._links.link(pair)]
        return self._pack_part([], [], links, []) if links else None

    def initial_record(self) -> str | None:
        """Return the key to show first: a summary, the first alert, or the last with blocks."""
        summary = [record for record in self._run.records if record.kind == "comparison"]
        alerted = [record for record, lens, _ in self._run.alerts() if self._shows(lens)]
        with_blocks = [r for r in self._run.records if any(self._blocks(r).values())]
        ranked = [*summary, *alerted, *reversed(with_blocks), *reversed(self._run.records)]
        return self.keys[self._places[id(ranked[0])]] if ranked else None

    def _pack_part(self, records: Json, drawings: Json, links: Json, errors: Iterable[Json]) -> str:
        redactor = Redactor(
            absolute_paths=self._absolute_paths,
            names={*self.keys, *node_ids(record.graph for record in self._run.records)},
            devices=devices_used(self._run),
        )
        part = {"records": records, "drawings": drawings, "links": links, "errors": list(errors)}
        return pack(part, redactor)

    def _shows(self, lens: str) -> bool:
        return self._lens in (None, lens)

    def _blocks(self, record: Record) -> dict[str, list[Block]]:
        return {lens: blocks for lens, blocks in record.blocks.items() if self._shows(lens)}

    def _encode_record(self, record: Record, figures: list[Figure]) -> Json:
        place = self._places[id(record)] = len(self.keys)
        path = " / ".join([*record.region, record.name])
        clean = Redactor(absolute_paths=True, devices=devices_used(self._run))
        self.keys.append(_unique([clean(record.name), clean(path)], self.keys))
        reference = self._places.get(id(record.reference), place)
        model = self._models[reference] if reference < place else place
        # A report belongs to the run's model, if the run has only one.
        if record.kind == "report" and len(set(self._models)) == 1:
            model = self._models[0]
        self._models.append(model)
        sections = {
            lens: [encode_block(b) for b in blocks if not isinstance(b, Layer | Drawing | Headline)]
            for lens, blocks in self._blocks(record).items()
        }
        graph = self._encode_graph(record, sections)
        if graph:
            self._stages.append(DrawnRecord(graph["drawing"], model, record.kind))
        return {
            "key": self.keys[-1],
            "name": record.name,
            "kind": record.kind,
            "region": record.region,
            "reference": reference if reference < place else None,
            "model": model,
            "figures": [encode_figure(figure) for figure in figures if self._shows(figure.lens)],
            "sections": [{"lens": lens, "blocks": b} for lens, b in sections.items() if b],
            "graph": graph,
        }

    def _encode_graph(self, record: Record, sections: dict[str, list[Json]]) -> Json:
        """Encode a record's graph and layers, if any. Failures are added to `sections`."""
        shown = [(lens, b) for lens, blocks in self._blocks(record).items() for b in blocks]
        drawn = [lens for lens, block in shown if isinstance(block, Drawing)]
        drawn += [lens for lens, block in shown if isinstance(block, Layer)]
        if not drawn or not len(record.graph):
            return None
        number = attempt("The graph cannot be drawn", lambda: self._drawings.add(record.graph))
        if isinstance(number, Failure):
            sections[drawn[0]].append(encode_block(number))
            return None
        built_in = self._drawings.layers(number)
        has_drawing = any(isinstance(block, Drawing) for _, block in shown)
        layers: dict[str, Json] = {}
        for lens, block in _layer_blocks(record.blocks if has_drawing else self._blocks(record)):
            name = _unique([block.name, f"{block.name} ({lens})"], [CHANGES, *built_in, *layers])
            encode = partial(encode_layer_block, record.graph, name, block)
            layer = attempt(f"The layer {block.name!r} cannot be drawn", encode)
            if not isinstance(layer, Failure):
                layers[name] = layer
            elif lens in sections:
                sections[lens].append(encode_block(layer))
        offered = [*layers, *built_in] if has_drawing or self._lens is None else list(layers)
        preferred = [name for name in _PREFERRED_LAYERS if name in offered]
        # When one lens is shown alone, its own layers are preferred too.
        if not has_drawing and self._lens is not None:
            preferred += layers
        colour_by = next(iter(layers if record.kind == "report" else preferred), None)
        return {"drawing": number, "layers": list(layers.values()), "colourBy": colour_by}


def _layer_blocks(lenses: dict[str, list[Block]]) -> Iterator[tuple[str, Layer]]:
    return ((lens, b) for lens, blocks in lenses.items() for b in blocks if isinstance(b, Layer))


def _unique(names: list[str], taken: list[str]) -> str:
    numbered = (f"{names[-1]} #{n}" for n in itertools.count(2))
    return next(name for name in itertools.chain(names, numbered) if name not in taken)


def write_run(
    run: Run,
    path: str | os.PathLike[str],
    title: str | None = None,
    *,
    lens: str | None = None,
    choices: Mapping[str, Json] | None = None,
) -> Path:
    """Write a page that works offline, and return its path. Equal runs give equal bytes.

    Args:
        run: What to show. Credentials and devices are hidden here, and paths stay as they are.
        path: The file to write. An existing file is replaced only once the new one is complete.
        title: The page's heading. Defaults to the run's.
        lens: The one lens to show.
        choices: The traits of a view, so that the page opens in the same state as that view.
    """
    if not isinstance(title, str | None):
        raise TypeError(f"The title must be text, not {type(title).__name__}.")
    title = Redactor(absolute_paths=True)(title or run.title or "Observatory")
    encoder = RunEncoder(run, lens, absolute_paths=True)
    traits: Json = {"_part_0": encoder.advance(), "_parts": 1, "_lens": lens, "_title": title}
    traits |= {"ticked": [], "_comparing": False, "_state": {}}
    traits["selected"] = encoder.initial_record()
    return write_page(path, title, [PageSection(RUN_BUNDLE, traits | dict(choices or {}))])
