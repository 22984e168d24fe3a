"""Matches, diffs and measures one method of several stages."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from ...._graph.limits import collector_paused
from ...._records.record import Record
from ...._stages.stage import Stage
from ...shared.wire import Json
from ..overlays.builtin import error_layers
from ..overlays.layers import OverlayLayer
from ..pane import Pane
from ..wire import encode_counterparts, encode_sheet
from .changes import change_layers, change_stops, compare, is_absent
from .selection_sync import PaneMatches


class StageComparison:
    """Stages side by side. The first is the reference.

    Attributes:
        colour_by: The layer to show first: the error, or else the changes, or else None.
    """

    def __init__(
        self, stages: Sequence[Record], inputs: object, fold: bool, matches: PaneMatches
    ) -> None:
        with collector_paused():
            self.panes = panes = [Pane(stage, fold) for stage in stages]
        self.matches = matches
        self.colour_by: str | None = None
        errors, self._notes = _measure([pane.stage for pane in panes], inputs)
        self._notes += [
            f"{a.name} and {b.name} are unrelated models, so their selections do not follow."
            for a, b in combinations(panes, 2)
            if not (is_absent(a) or is_absent(b) or self.matches.between(a, b).related)
        ]
        self._notes += [f"{p.name} has no method {p.record.method}." for p in panes if is_absent(p)]
        to_first = [self.matches.between(panes[0], pane) for pane in panes[1:]]
        compared = [compare(panes[0], *pair) for pair in zip(panes[1:], to_first, strict=True)]
        diffs = [changes for changes, _ in compared]
        self._notes += dict.fromkeys(note for _, notes in compared for note in notes)
        self._stops = change_stops(panes, diffs)
        if to_first and all(match.related for match in to_first) and not self._stops:
            self._notes.append("No op differs between these stages.")

        for pane, measured, changed in zip(panes, errors, change_layers(panes, diffs), strict=True):
            layers = [*measured, changed] if self._stops else measured
            pane.layers = {layer.name: layer for layer in layers} | pane.layers
            self.colour_by = layers[0].name if layers else None

    def encode(self, method: str) -> Json:
        """Return the sheet that the browser draws."""
        counterparts = [[self._encode_match(a, b) for b in self.panes] for a in self.panes]
        return encode_sheet(method, self.panes, counterparts, self._stops, self._notes)

    def _encode_match(self, source: Pane, target: Pane) -> Json:
        if source is target:
            return []
        find = self.matches.finder(source, target, "auto")
        return encode_counterparts(source.graph, target.graph, find)


def _measure(stages: Sequence[Stage], inputs: object) -> tuple[list[list[OverlayLayer]], list[str]]:
    """Return each stage's error layers and some notes, or no layers if there are no inputs."""
    if inputs is None:
        return [[] for _ in stages], []
    if len(stages) < 2:
        raise ValueError(
            "`inputs` colours stages by their error against the first: give two or more."
        )
    from ...._numerics.layers.table import layer_tables  # Imports torch.

    later = [stage for stage in stages[1:] if not stage.why_unmeasurable]
    tables = layer_tables(stages[0], later, inputs)
    notes = [note for table in tables.values() for note in table.attrs.get("notes", ())]
    notes += [f"Not measured. {s.why_unmeasurable}" for s in stages if s.why_unmeasurable]
    by_name = dict(zip([stages[0].name, *tables], error_layers(tables), strict=True))
    blank = [replace(layer, values={}, fields={}, tooltip=()) for layer in by_name[stages[0].name]]
    return [by_name.get(stage.name, blank) for stage in stages], list(dict.fromkeys(notes))
