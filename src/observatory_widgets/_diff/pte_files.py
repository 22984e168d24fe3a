"""What changed in one method between two .pte files."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from .._core.numerals import plural
from .._graph.diff.changes import NOT_COMPARED, ChangeKind, OpChange, changes
from .._graph.diff.op_differences import OTHER_VALUES, NotCompared
from .._graph.matching.match import Match
from .._graph.model import Graph, Node
from .._stages.stage import FileStage, Stage

if TYPE_CHECKING:
    from .._stages.pte.digests import MethodContents, StoredBytes

Subject = Literal["operator", "delegate", "constant", "memory", "method", "file"]


class Difference(NamedTuple):
    """An `OpChange` with its subject. Memory, methods and the file have no nodes."""

    subject: Subject
    change: ChangeKind
    before: str | None
    after: str | None
    detail: str


def pte_file(stage: object) -> FileStage | None:
    """Return the .pte that an opened stage is from, if any."""
    file = stage.file if isinstance(stage, Stage) else stage
    return file if isinstance(file, FileStage) and file.digests else None


def contents(stage: Stage) -> MethodContents:
    """What a method of a .pte holds besides its graph."""
    digests = stage.file.digests if stage.file else None
    assert digests is not None
    return digests.method(stage.method)


def caveats(first: Stage, second: Stage) -> list[str]:
    """Return notes on what cannot be compared because a stage is a .pte."""
    if first.graph.compiled != second.graph.compiled:
        return [
            "A .pte does not record where its ops came from. Ops are paired only where weights, "
            "dataflow and shapes leave no doubt, so one that was decomposed shows as removed and "
            "its parts as added. Their arguments are not compared."
        ]
    stages = [stage for stage in (first, second) if pte_file(stage)]
    notes = []
    if any(c.digest is None for stage in stages for c in contents(stage).constants.values()):
        notes.append("The values of constants are not compared where their .ptd file is not known.")
    if any(n.backend and not n.inline for stage in stages for n in stage.graph):
        notes.append("A delegate that cannot be decoded is compared by its bytes alone.")
    return notes


def unknown_notes(found: Sequence[OpChange]) -> list[str]:
    """Return notes that say what could not be compared, in how many ops, and why."""
    counts = Counter(unknown for change in found for unknown in change.unknown)
    reasons = {
        NotCompared.WEIGHTS: (
            "The weights of {} are not compared in full. A stage has no checksums of them, or "
            "stores them in another form. Pass the exported programs, or use layer_table."
        ),
        NotCompared.ARGUMENTS: (
            "The arguments of {} are not compared in full, since the stages write them as "
            "different ops. Compare two stages of one kind, or use layer_table."
        ),
        NotCompared.ORDER: (
            "The values read by {} are not compared, since the order relative to an in-place "
            "write has changed. Compare the stages after run_decompositions(), or use layer_table."
        ),
    }
    return [
        reason.format(plural(counts[unknown], "op"))
        for unknown, reason in reasons.items()
        if counts[unknown]
    ]


def program_differences(
    match: Match, ours: MethodContents, theirs: MethodContents
) -> list[Difference]:
    """The operators, delegates, constants and planned memory that differ, in that order."""
    first, second = (flow.graph for flow in match.flows)
    found = []
    for change, before, after, detail, unknown in changes(match):
        if change == NOT_COMPARED and unknown == (NotCompared.WEIGHTS,):
            continue  # The files hold the weights, which are compared below.
        node = first[before] if before else second[str(after)]
        # Changed weights get rows of their own below, from the digests of their bytes.
        detail = "; ".join(part for part in detail.split("; ") if not part.endswith(OTHER_VALUES))
        if not node.backend and (detail or change != "changed"):
            found.append(Difference("operator", change, before, after, detail))
    constants = list(_constants(match, ours, theirs))
    known = [row for row in found + constants if row.change != NOT_COMPARED]
    explained = {first[row.before].owner for row in known if row.before}
    found += [*_delegates(match, ours, theirs, explained), *constants]
    if ours.arenas != theirs.arenas:
        detail = f"planned memory {resized(sum(ours.arenas), sum(theirs.arenas))}"
        if max(len(ours.arenas), len(theirs.arenas)) > 1:
            detail += f", in arenas of {list(ours.arenas)} → {list(theirs.arenas)}"
        found.append(Difference("memory", "changed", None, None, detail))
    elif not found and sorted(ours.places) != sorted(theirs.places):
        detail = "planned memory has the same size, with tensors at other offsets"
        found.append(Difference("memory", "changed", None, None, detail))
    return found


def resized(before: int, after: int) -> str:
    """Describe a change of size, as in `10 → 12 bytes (+2)`."""
    return f"{before:,} → {after:,} bytes ({after - before:+,})"


def _constants(match: Match, ours: MethodContents, theirs: MethodContents) -> Iterator[Difference]:
    twins = _twin_weights(match)
    taken = set(twins.values())
    unpaired = [name for name in theirs.constants if name not in taken]
    unpaired_bytes = Counter(theirs.constants[name] for name in unpaired)
    moved = unpaired_bytes & Counter(v for name, v in ours.constants.items() if name not in twins)
    moved = moved if match.related else Counter()
    left = moved.copy()
    for name, stored in ours.constants.items():
        if name in twins:
            if detail := _other_bytes(stored, theirs.constants[twins[name]]):
                yield Difference("constant", "changed", name, twins[name], detail)
            elif stored.digest is None:
                detail = f"its {stored.size:,} bytes are in a .ptd file that was not found"
                yield Difference("constant", NOT_COMPARED, name, twins[name], detail)
        elif left[stored]:
            left[stored] -= 1
        else:
            yield Difference("constant", "removed", name, None, f"{stored.size:,} bytes")
    for name in unpaired:
        stored = theirs.constants[name]
        if moved[stored]:
            moved[stored] -= 1
        else:
            yield Difference("constant", "added", None, name, f"{stored.size:,} bytes")


def _other_bytes(before: StoredBytes, after: StoredBytes) -> str:
    changed = None not in (before.digest, after.digest) and before.digest != after.digest
    if before.external != after.external:
        moved = f"moved {'out of' if before.external else 'into'} a .ptd file"
        return f"{moved}, with other values" if changed else moved
    if before.size != after.size:
        return resized(before.size, after.size)
    return f"other values in its {before.size:,} bytes" if changed else ""


def _twin_weights(match: Match) -> dict[str, str]:
    """Pair the weights that paired nodes read in the same position, or that `match` equates."""
    if not match.related:
        return {}
    ours, theirs = match.flows
    pairs = [(a.ops[0], b.ops[0]) for a, b in match.sides[0].partner.items()]
    pairs += [(ours.graph[a], theirs.graph[b]) for a, b in match.same.items()]
    candidates = [
        (ours.graph[ours.signal[a]], theirs.graph[theirs.signal[b]])
        for node, twin in pairs
        if node.op == twin.op and len(node.inputs) == len(twin.inputs)
        for a, b in zip(node.inputs, twin.inputs, strict=True)
    ]
    twins: dict[str, str] = {}
    taken = set()
    for one, other in candidates + pairs:
        if one.kind == other.kind == "weight" and one.id not in twins and other.id not in taken:
            twins[one.id] = other.id
            taken.add(other.id)
    return twins


def _delegates(
    match: Match, ours: MethodContents, theirs: MethodContents, explained: set[str | None]
) -> Iterator[Difference]:
    first, second = (flow.graph for flow in match.flows)
    twins = _twin_delegates(match)
    for name, blob in ours.blobs.items():
        if name not in twins:
            yield Difference("delegate", "removed", name, None, _summary(first, name, blob))
            continue
        twin = twins[name]
        one, other, twin_blob = first[name], second[twin], theirs.blobs[twin]
        facts = [_facts(first, one), _facts(second, other)]
        details = [
            f"{key} {facts[0].get(key, 'none')} → {facts[1].get(key, 'none')}"
            for key in facts[0] | facts[1]
            if facts[0].get(key) != facts[1].get(key)
        ]
        if blob.size != twin_blob.size or (blob != twin_blob and name not in explained):
            details.append(f"blob: {_other_bytes(blob, twin_blob)}")
        if details:
            yield Difference("delegate", "changed", name, twin, "; ".join(details))
    taken = set(twins.values())
    for name, blob in theirs.blobs.items():
        if name not in taken:
            yield Difference("delegate", "added", None, name, _summary(second, name, blob))


def _twin_delegates(match: Match) -> dict[str, str]:
    """The delegates that have the most ops in common."""
    if not match.related:
        return {}
    first, second = (flow.graph for flow in match.flows)
    shared_ops: Counter[tuple[str, str]] = Counter()
    for unit, other in match.sides[0].partner.items():
        one, two = _call(first, unit.nodes[0]), _call(second, other.nodes[0])
        if one and two:
            shared_ops[one, two] += 1
    for name, twin in match.same.items():
        if first[name].kind in ("quantize", "dequantize"):  # A delegate may hold nothing else.
            one, two = _call(first, first[name]), _call(second, second[twin])
            if one and two:
                shared_ops[one, two] += 1
    twins: dict[str, str] = {}
    taken = set()
    for (one, two), _ in shared_ops.most_common():
        if one not in twins and two not in taken:
            twins[one] = two
            taken.add(two)
    return twins


def _call(graph: Graph, node: Node) -> str | None:
    if node.backend:
        return node.id
    return node.owner if node.owner and graph[node.owner].backend else None


def _facts(graph: Graph, call: Node) -> dict[str, object]:
    members = graph.members.get(call.id)
    ops = sum(node.kind == "op" and not node.inline for node in members) if members else "unknown"
    return {"backend": call.backend, "ops": ops} | dict(call.arguments)


def _summary(graph: Graph, name: str, blob: StoredBytes) -> str:
    facts = _facts(graph, graph[name])
    return f"{facts['backend']} with {facts['ops']} ops in {blob.size:,} bytes"
