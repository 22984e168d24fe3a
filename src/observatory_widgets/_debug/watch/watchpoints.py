"""The watchpoints that are set, and the hits that they have found."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..live.reference import ReferenceStage
from ..steps.entries import MissingValueError, StepSource, TensorEntry
from ..steps.quantizer_parameters import is_quantize_op
from ..steps.tensor_map import TensorKey, TensorSelection, read_nodes, select
from . import conditions
from .conditions import CannotCheckError, CheckContext, Violation

NO_REFERENCE = (
    "'diverged' needs a stage to compare with. Pass reference=, as in "
    "dbg.watch('diverged', reference=ep_float); for a dump, the folder of that stage's dump."
)


@dataclass(frozen=True, eq=False)
class Watchpoint:
    """A condition on some tensors. Changing it makes a new one with the same id."""

    id: int
    condition: str
    predicate: Callable[..., Any] | None
    nodes: tuple[str, ...] | None
    thresholds: dict[str, float]
    selection: TensorSelection

    @property
    def count(self) -> int:
        """How many tensors it watches."""
        return len(self.selection.labels)


class Hit(NamedTuple):
    """A threshold that a tensor crossed. The last two fields are not shown."""

    step: int
    node: str
    module: str
    watchpoint: int
    condition: str
    actual: float
    threshold: float
    measure: str
    category: str
    output: int
    call: int
    origin: str | None
    note: str
    position: int
    found_by: Watchpoint


def make_watchpoint(
    number: int,
    condition: Any,
    nodes: Any,
    thresholds: Mapping[str, Any],
    source: StepSource,
    reference: ReferenceStage | None,
    *,
    strict: bool = True,
) -> Watchpoint:
    """Validate the arguments of `watch`. Unless `strict`, they may select no tensor."""
    names = read_nodes(nodes)
    tensor_map = source.tensor_map
    options: dict[str, Any] = {"strict": strict}
    if callable(condition):
        if thresholds:
            raise ValueError(f"A predicate takes no thresholds, so leave out {min(thresholds)}.")
        name = getattr(condition, "__name__", type(condition).__name__)
        return Watchpoint(number, name, condition, names, {}, select(tensor_map, names, **options))
    if not isinstance(condition, str) or condition not in conditions.CONDITIONS:
        raise ValueError(
            f"There is no condition {condition!r}. The conditions are "
            f"{', '.join(conditions.CONDITIONS)}, or a function of the tensor."
        )
    limits = conditions.read_thresholds(condition, thresholds)
    if condition == "saturated":
        options |= {"quantizers": True, "needs": "a quantizer that can clip"}
        options["fits"] = lambda key: (
            not key.gradient and is_quantize_op(tensor_map.graph[key.node])
        )
    elif condition == "diverged":
        if strict and not (reference or source.reference_name):
            raise ValueError(NO_REFERENCE)
        matched = {key.node for key in reference.keys} if reference else tensor_map.compared
        options["needs"] = "a counterpart in the reference"
        options["fits"] = lambda key: not key.gradient and key.node in matched
    return Watchpoint(number, condition, None, names, limits, select(tensor_map, names, **options))


class _Checks(NamedTuple):
    """The results of some watchpoints on some entries. `decided` and `skipped` name the nodes."""

    hits: list[Hit]
    decided: list[tuple[Watchpoint, str]]
    skipped: list[tuple[Watchpoint, str, TensorEntry, str]]  # The last is the reason.


class WatchpointChecker:
    """Applies watchpoints to entries.

    Attributes:
        active: The watchpoints by id. The dict is replaced on a change, so any thread may read it.
        applied: The watchpoints that the current step was checked with.
        skipped: By step, watchpoint and reason, how many tensors were not checked, and the first.
    """

    def __init__(self) -> None:
        self.active: dict[int, Watchpoint] = {}
        self.last_id = 0
        self.clear()

    def clear(self) -> None:
        """Forget all hits and skipped checks."""
        self.hits: list[Hit] = []
        self.skipped: dict[tuple[int, int, str], tuple[int, str]] = {}
        self.applied = self.active
        self._decided = defaultdict[Watchpoint, set[str]](set)
        self._undecided = defaultdict[Watchpoint, set[str]](set)

    def clear_from(self, step: int) -> None:
        """Forget the hits and skipped checks of a step and of all later steps."""
        if step == 0:
            self.clear()
        self.hits = [hit for hit in self.hits if hit.step < step]
        self.skipped = {key: skips for key, skips in self.skipped.items() if key[0] < step}

    def checked_nodes(self) -> set[str]:
        """Return the nodes that the current watchpoints have checked, and never had to skip."""
        decided, undecided = set[str](), set[str]()
        for watchpoint in self.active.values():
            decided.update(self._decided.get(watchpoint, ()))
            undecided.update(self._undecided.get(watchpoint, ()))
        return decided - undecided

    def uses(self, *names: str) -> list[Watchpoint]:
        """Return the watchpoints whose built-in condition is one of `names`."""
        return [w for w in self.active.values() if w.condition in names and not w.predicate]

    def compares(self, key: TensorKey) -> bool:
        """Return whether the next step will be compared with a tensor."""
        return any(w.selection.label(key) for w in self.uses(*conditions.CHANGE_CONDITIONS))

    def check(self, entries: Iterable[TensorEntry], context: CheckContext) -> bool:
        """Check some entries and return whether any hit. If a check raises, no hit is added."""
        checks = self._run_checks(entries, list(self.active.values()), context)
        self.hits += checks.hits
        self._record_coverage(checks)
        return bool(checks.hits)

    def recheck(self, entries: Iterable[TensorEntry], context: CheckContext) -> None:
        """Replace a step's hits for each watchpoint that was added, changed or removed."""
        step, active = context.frame.step, self.active
        changed = [w for w in active.values() if self.applied.get(w.id) is not w]
        checks = self._run_checks(entries, changed, context)

        def stays(hit_step: int, number: int) -> bool:
            return number in active and (hit_step != step or active[number] not in changed)

        hits = checks.hits + [hit for hit in self.hits if stays(hit.step, hit.watchpoint)]
        self.hits = sorted(hits, key=lambda hit: (hit.step, hit.position, hit.watchpoint))
        self.skipped = {key: skips for key, skips in self.skipped.items() if stays(*key[:2])}
        self._record_coverage(checks)
        self.applied = active

    def _record_coverage(self, checks: _Checks) -> None:
        for watchpoint, node in checks.decided:
            self._decided[watchpoint].add(node)
        for watchpoint, node, entry, reason in checks.skipped:
            self._undecided[watchpoint].add(node)
            key = entry.step, watchpoint.id, reason
            count, first = self.skipped.get(key, (0, entry.node))
            self.skipped[key] = count + 1, first

    def _run_checks(
        self, entries: Iterable[TensorEntry], watchpoints: list[Watchpoint], context: CheckContext
    ) -> _Checks:
        checks = _Checks([], [], [])
        for entry, watchpoint in itertools.product(entries, watchpoints):
            if (label := watchpoint.selection.label(entry.key)) is None:
                continue
            if watchpoint.predicate is None and not conditions.applies(watchpoint.condition, entry):
                continue
            try:
                violations = _check(watchpoint, entry, context)
            except CannotCheckError as reason:
                checks.skipped.append((watchpoint, label.node, entry, str(reason)))
            else:
                checks.decided.append((watchpoint, label.node))
                checks.hits.extend(_hit(watchpoint, entry, label, v, context) for v in violations)
        return checks


def _check(watchpoint: Watchpoint, entry: TensorEntry, context: CheckContext) -> list[Violation]:
    """Return the thresholds that a tensor crosses. An empty tensor crosses none."""
    if 0 in entry.shape:
        return []
    try:
        if watchpoint.predicate is None:
            check = conditions.CHECKS[watchpoint.condition]
            return list(check(watchpoint.thresholds, entry, context))
        tensor = entry.load().clone()  # The predicate may write to its argument.
    except MissingValueError:
        raise CannotCheckError("a value that it needs was dropped") from None
    try:
        return conditions.call_predicate(watchpoint.predicate, tensor)
    except Exception as error:
        raise RuntimeError(
            f"The predicate of watchpoint {watchpoint.id} raised at {entry.node} "
            f"({entry.dtype}{list(entry.shape)}) in step {entry.step}: {type(error).__name__}: "
            f"{error} Change or remove the watchpoint, and run on."
        ) from error


def _hit(
    watchpoint: Watchpoint,
    entry: TensorEntry,
    label: TensorKey,
    violation: Violation,
    context: CheckContext,
) -> Hit:
    origin, note = violation.origin or (None, "")
    return Hit(
        step=entry.step,
        node=label.node,
        module=context.tensor_map.graph[label.node].module,
        watchpoint=watchpoint.id,
        condition=watchpoint.condition,
        actual=float(violation.actual),
        threshold=float(violation.threshold),
        measure=violation.measure,
        category=context.tensor_map.category(entry.key),
        output=label.output,
        call=entry.call,
        origin=origin,
        note=note,
        position=entry.position,
        found_by=watchpoint,
    )
