"""Finds and marks the differences between a CompareView's first stage and each later stage."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ...._core.numerals import plural
from ...._diff.pte_files import caveats, contents, program_differences, pte_file, unknown_notes
from ...._graph.diff.changes import NOT_COMPARED, OpChange, changes
from ...._graph.matching.match import Match
from ..overlays.layers import ColourRule, OverlayLayer
from ..pane import Pane

CHANGES = "Changes"
_RULE = ColourRule(
    categorical=True,
    categories=("removed", "added", "changed", "fused", NOT_COMPARED),
    slots=(5, 2, 1, 0, 6),  # Red, green, amber, blue and purple.
    description="How each stage differs from the first",
    no_value_label="unchanged",
)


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
