"""Finds what got worse than in the first run, and what keeps a comparison from being trusted."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..._core.record import Record
from ..._core.run import Run
from ..readings import data_of, failure_of
from .lineup import Row
from .measures import DIFFERING, MEASURES, SQNR, Measure

Limits = Mapping[Measure, float]


class Remark(NamedTuple):
    """Something to say about a run.

    Attributes:
        regression: Whether something got worse or was lost. Otherwise it is a caution.
        fails: Whether it fails the gate.
    """

    run: str
    text: str
    regression: bool = False
    fails: bool = False


def judge(runs: Mapping[str, Run], rows: Sequence[Row], limits: Limits) -> list[Remark]:
    """Compare each run with the first. With any limit, whatever cannot be checked fails too."""
    (base, first), *others = runs.items()
    remarks = [Remark(base, _error(error.title, error.error)) for error in first.errors]
    for index, (label, run) in enumerate(others, 1):
        pairs = [(row.name, row.records[0], row.records[index]) for row in rows]
        remarks += _Judge(label, pairs, limits, bool(first.errors)).remarks(run)
    return remarks


def is_comparable(measure: Measure, before: Record, after: Record) -> bool:
    """Errors against a float model and against a quantized one, or itself, are different things."""
    if measure not in (SQNR, DIFFERING):
        return True
    kinds = [record.reference.kind if record.reference else None for record in (before, after)]
    return kinds[0] == kinds[1]


class _Judge:
    def __init__(
        self,
        label: str,
        pairs: Sequence[tuple[str, Record | None, Record | None]],
        limits: Limits,
        first_failed: bool,
    ) -> None:
        self.label, self.pairs, self.first_failed = label, pairs, first_failed
        self.asked, self.gated = limits, bool(limits)
        self.limits = ({DIFFERING: 0.0} if SQNR in limits else {}) | dict(limits)
        self.checked: set[Measure] = set()
        self.cautions: dict[str, list[str]] = {}

    def remarks(self, run: Run) -> Iterator[Remark]:
        for error in run.errors:
            yield Remark(self.label, _error(error.title, error.error), True, self.gated)
        new = [name for name, before, after in self.pairs if after and not before]
        for name, before, after in self.pairs:
            if before and after:
                self._conditions(name, before, after)
                for measure in MEASURES:
                    yield from self._measure(name, measure, before, after)
            elif before:
                hint = " If it has another name here, say so with --pair." * bool(new)
                yield Remark(self.label, f"{name}: the stage is gone.{hint}", True, self.gated)
            for lens in dict.fromkeys(measure.lens for measure in MEASURES):
                if after and (raised := failure_of(after, lens)):
                    known = bool(before and failure_of(before, lens))
                    fails = any(measure.lens == lens for measure in self.limits)
                    text = _error(f"{name}: {lens} could not be measured", raised.error)
                    yield Remark(self.label, text, not known, fails)
        if new:
            why = "failed, and has no" if self.first_failed else "has no"
            text = f"{', '.join(new)}: not compared, since the first run {why} such stage."
            yield Remark(self.label, text, False, self.gated and self.first_failed)
        for caution, names in self.cautions.items():
            yield Remark(self.label, f"{', '.join(dict.fromkeys(names))}: {caution}.")
        for measure in self.asked:
            if measure not in self.checked:
                text = f"--{measure.option} checked nothing: no stage has {measure.name} in both."
                yield Remark(self.label, text, False, True)

    def _measure(self, name: str, measure: Measure, one: Record, two: Record) -> Iterator[Remark]:
        before, after, limit = measure.of(one), measure.of(two), self.limits.get(measure)
        what, data = f"{name}: {measure.name}", data_of(two, measure.lens)
        # Its loss would only repeat that of SQNR.
        quiet = measure is DIFFERING and SQNR.of(one) is not None
        if before is None:
            if measure in self.asked and (after is not None or data):
                self._caution(name, f"{measure.name} is not checked, as the first run lacks it")
        elif after is None:
            if not failure_of(two, measure.lens) and (not quiet or measure in self.asked):
                why = data.get("not_measured") or data.get("note")
                text = f"{what} was {measure.text(before)}, and is no longer measured"
                text = _error(text, why) if isinstance(why, str) else f"{text}."
                yield Remark(self.label, text, True, limit is not None)
        elif not is_comparable(measure, one, two):
            if not quiet or measure in self.asked:
                text = f"{what} is against {_against(two)}, and was against {_against(one)}."
                yield Remark(self.label, f"{text} It is not compared.", False, limit is not None)
        else:
            if one.reference or measure not in (SQNR, DIFFERING):
                self.checked.add(measure)
                if measure is DIFFERING and SQNR.of(one) is None:  # It has no float outputs.
                    self.checked.add(SQNR)
            loss = measure.loss(before, after)
            fails = limit is not None and loss > limit
            shows = loss > 0 and abs(after - before) >= 10**-measure.digits / 2
            if fails or (shows and not measure.noisy):
                way = "fell" if after < before else "rose"
                text = f"{what} {way} from {measure.text(before)} to {measure.text(after)}"
                text += f" ({measure.change_text(before, after)})"
                if limit is not None:
                    text += f", {'past' if fails else 'within'} --{measure.option} {limit:g}"
                yield Remark(self.label, f"{text}.", True, fails)

    def _conditions(self, name: str, one: Record, two: Record) -> None:
        for key in ("kind", "method"):
            if (was := getattr(one, key)) != (now := getattr(two, key)):
                self._caution(name, f"its {key} is {now}, and was {was}")
        before, after = data_of(one, "accuracy"), data_of(two, "accuracy")
        if "samples" not in before or "samples" not in after:
            return
        if any(before.get(key) != after.get(key) for key in ("inputs_digest", "samples")):
            self._caution(name, "measured on different samples, which alone can change accuracy")
        places = before.get("executed_on"), after.get("executed_on")
        if places[0] != places[1] and all(isinstance(place, str) for place in places):
            self._caution(name, f"executed on {places[1]}, and before on {places[0]}")
        if one.reference and two.reference:
            paired = any(a is one.reference and b is two.reference for _, a, b in self.pairs)
            if not paired and one.reference.name != two.reference.name:
                self._caution(name, f"measured against {_against(two)}, not {_against(one)}")
            elif _weights(one.reference) != _weights(two.reference):
                self._caution(name, "measured against a reference with other weights")

    def _caution(self, name: str, text: str) -> None:
        self.cautions.setdefault(text, []).append(name)


def _weights(record: Record) -> set[int | None]:
    return {node.fingerprint for node in record.graph} - {None}


def _against(record: Record) -> str:
    return f"{record.reference.name} ({record.reference.kind})" if record.reference else "itself"


def _error(title: str, error: str) -> str:
    line = " ".join(error.split())
    return f"{title}: {line[:300]}{'…' * (len(line) > 300)}" if line else f"{title}."
