"""Finds, measures and marks the changes between a CompareView's first stage and each other one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from ...._core.numerals import plural
from ...._diff.pte_files import caveats, contents, program_differences, pte_file, unknown_notes
from ...._graph.diff.changes import NOT_COMPARED, OpChange, changes
from ...._graph.limits import collector_paused
from ...._graph.matching.match import Match
from ...._records.record import Record
from ...._stages.stage import Stage
from ...shared.wire import Json
from ..overlays.builtin import error_layers
from ..overlays.layers import ColourRule, OverlayLayer
from ..pane import Pane
from ..wire import encode_counterparts, encode_sheet
from .selection_sync import PaneMatches

CHANGES = "Changes"
_RULE = ColourRule(
    categorical=True,
    categories=("removed", "added", "changed", "fused", NOT_COMPARED),
    slots=(5, 2, 1, 0, 6),  # Red, green, amber, blue and purple.
    description="How each stage differs from the first",
    no_value_label="unchanged",
)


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
        errors, self.notes = _measure([pane.stage for pane in panes], inputs)
        self.notes += [
            f"{a.name} and {b.name} are unrelated models, so their selections do not follow."
            for a, b in combinations(panes, 2)
            if not (is_absent(a) or is_absent(b) or self.matches.between(a, b).related)
        ]
        self.notes += [f"{p.name} has no method {p.record.method}." for p in panes if is_absent(p)]
        to_first = [self.matches.between(panes[0], pane) for pane in panes[1:]]
        compared = [compare(panes[0], *pair) for pair in zip(panes[1:], to_first, strict=True)]
        diffs = [changes for changes, _ in compared]
        self.notes += dict.fromkeys(note for _, notes in compared for note in notes)
        self._stops = change_stops(panes, diffs)
        if to_first and all(match.related for match in to_first) and not self._stops:
            self.notes.append("No op differs between these stages.")

        for pane, measured, changed in zip(panes, errors, change_layers(panes, diffs), strict=True):
            layers = [*measured, changed] if self._stops else measured
            pane.layers = {layer.name: layer for layer in layers} | pane.layers
            self.colour_by = layers[0].name if layers else None

    def encode(self, method: str) -> Json:
        """Return the sheet that the browser draws."""
        counterparts = [[self._encode_match(a, b) for b in self.panes] for a in self.panes]
        return encode_sheet(method, self.panes, counterparts, self._stops, self.notes)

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


def change_layers(panes: Sequence[Pane], diffs: Sequence[Sequence[OpChange]]) -> list[OverlayLayer]:
    """Return a layer for each pane. `diffs` has each later pane's changes from the first."""
    show_names = len(diffs) > 1
    reference = [
        (c.before, c.change, f"{pane.name}: {_describe(c)}" if show_names else _describe(c))
        for pane, diff in zip(panes[1:], diffs, strict=True)
        for c in diff
    ]
    later = [[(c.after, c.change, _describe_in_later_pane(c)) for c in diff] for diff in diffs]
    return [_make_layer(entries) for entries in (reference, *later)]


def _describe_in_later_pane(change: OpChange) -> str:
    return f"took in {change.before}" if change.change == "fused" else _describe(change)


def _describe(change: OpChange) -> str:
    if change.change in ("changed", NOT_COMPARED):
        return change.detail
    joint = " " if change.change == "fused" else ": "
    return joint.join(filter(None, (change.change, change.detail)))


def _make_layer(entries: Sequence[tuple[str | None, str, str]]) -> OverlayLayer:
    kinds: dict[str, list[str]] = {}
    details: dict[str, dict[str, None]] = {}
    for node, kind, detail in entries:
        if node is not None:
            kinds.setdefault(node, []).append(kind)
            details.setdefault(node, {})[detail] = None
    values = {node: max(items, key=_RULE.badness) for node, items in kinds.items()}
    texts = {node: "; ".join(items) for node, items in details.items()}
    return OverlayLayer(CHANGES, _RULE, values, {CHANGES: texts}, tooltip=(CHANGES,))


def change_stops(
    panes: Sequence[Pane], diffs: Sequence[Sequence[OpChange]]
) -> list[tuple[int, int]]:
    """Return the pane and node of each stop of "Next change", in program order."""
    places: dict[tuple[int, int], int] = {}
    for index, diff in enumerate(diffs, 1):
        place = -1  # An added node comes after the change that is listed before it.
        for change in diff:
            if change.before is not None:
                place = panes[0].graph.position[change.before]
                places.setdefault((0, place), place)
            elif change.after is not None:
                places.setdefault((index, panes[index].graph.position[change.after]), place)
    return sorted(places, key=lambda stop: (places[stop], stop))


def compare(first: Pane, second: Pane, match: Match) -> tuple[list[OpChange], list[str]]:
    """Return the changes to mark on nodes, and the notes to show above the panes."""
    if is_absent(first) or is_absent(second):
        removed = [OpChange("removed", n.id, None, "") for n in first.graph if n.kind == "op"]
        added = [OpChange("added", None, n.id, "") for n in second.graph if n.kind == "op"]
        return removed + added, []
    if not match.related:
        return [], []
    notes = caveats(first.stage, second.stage)
    if not (pte_file(first.stage) and pte_file(second.stage)):
        marked = changes(match)
        return marked, notes + unknown_notes([c for c in marked if c.change == NOT_COMPARED])

    first_contents, second_contents = contents(first.stage), contents(second.stage)
    rows = program_differences(match, first_contents, second_contents)
    marked = []
    for subject, change, before, after, detail in rows:
        if subject == "constant":  # A folded weight has no box, so its op is marked.
            role = (first.graph[before] if before else second.graph[str(after)]).target
            detail = f"{role}: {detail}" if change == "changed" else f"{role} {change}: {detail}"
            kind = change if change == NOT_COMPARED else "changed"
            marked.append(OpChange(kind, _box_of(first, before), _box_of(second, after), detail))
        elif before or after:
            marked.append(OpChange(change, before, after, detail))
    counts = Counter[str](row.subject for row in rows if row.change != NOT_COMPARED)
    subjects = ("operator", "delegate", "constant")
    changed = [plural(counts[subject], subject) for subject in subjects if counts[subject]]
    facts = [f"changes in {', '.join(changed)}"] if changed else []
    memory = [row.detail for row in rows if row.subject == "memory"]
    if facts or memory:
        facts += memory or [f"planned memory stays at {sum(first_contents.arenas):,} bytes"]
        notes.insert(0, f"From {first.name} to {second.name}: {'; '.join(facts)}.")
    return marked, notes


def is_absent(pane: Pane) -> bool:
    """Return whether a pane is the placeholder for a method that its file lacks."""
    return pane.graph.compiled and len(pane.graph) == 1 and pane.stage.file is None


def _box_of(pane: Pane, node: str | None) -> str | None:
    return node and pane.diagram.folding.host.get(node, node)
