"""What a CompareView marks and says about two stages, which for .pte files is more than ops."""

from __future__ import annotations

from collections import Counter

from ...._diff.pte_files import caveats, contents, program_differences, pte_file, unknown_notes
from ...._graph.diff.changes import NOT_COMPARED, OpChange, changes
from ...._graph.matching.match import Match
from ..pane import Pane


def compare(first: Pane, second: Pane, match: Match) -> tuple[list[OpChange], list[str]]:
    """The changes to mark on nodes, and the remarks to show above them."""
    if is_absent(first) or is_absent(second):
        gone = [OpChange("removed", n.id, None, "") for n in first.graph if n.kind == "op"]
        return gone + [
            OpChange("added", None, n.id, "") for n in second.graph if n.kind == "op"
        ], []
    if not match.related:
        return [], []
    notes = caveats(first.stage, second.stage)
    if not (pte_file(first.stage) and pte_file(second.stage)):
        found = changes(match)
        return found, notes + unknown_notes([c for c in found if c.change == NOT_COMPARED])

    ours, theirs = contents(first.stage), contents(second.stage)
    rows = program_differences(match, ours, theirs)
    found = []
    for subject, change, before, after, detail in rows:
        if subject == "constant":  # A folded weight has no box, so its op is marked.
            role = (first.graph[before] if before else second.graph[str(after)]).target
            detail = f"{role}: {detail}" if change == "changed" else f"{role} {change}: {detail}"
            kind = change if change == NOT_COMPARED else "changed"
            found.append(OpChange(kind, _host(first, before), _host(second, after), detail))
        elif before or after:
            found.append(OpChange(change, before, after, detail))
    counts = Counter(row.subject for row in rows if row.change != NOT_COMPARED)
    facts = [
        f"{counts[subject]:,} {subject}{'s' * (counts[subject] > 1)}"
        for subject in ("operator", "delegate", "constant")
        if counts[subject]
    ]
    facts = [f"changes in {', '.join(facts)}"] if facts else []
    memory = [row.detail for row in rows if row.subject == "memory"]
    if facts or memory:
        facts += memory or [f"planned memory stays at {sum(ours.arenas):,} bytes"]
        notes.insert(0, f"From {first.name} to {second.name}: {'; '.join(facts)}.")
    return found, notes


def is_absent(pane: Pane) -> bool:
    """Whether a pane only stands in for a method that its file does not have."""
    return pane.graph.compiled and len(pane.graph) == 1 and pane.stage.file is None


def _host(pane: Pane, node: str | None) -> str | None:
    return node and pane.diagram.folding.host.get(node, node)
