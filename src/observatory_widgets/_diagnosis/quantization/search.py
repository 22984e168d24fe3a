"""Finds the quantizers that cost the output most, by switching suspects off."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator, Sequence

from ..._core.measurement.model import POOR_DB
from ..._numerics.metrics.lost_outputs import RUINED_DB, OutputsBySample, OutputSlice
from ..finding import Finding, impact_between, regained
from ..thresholds import BIT_DB, FINDING_DB, GOOD_DB, MISSET_DB, RESTORED_DB
from ..trial.criteria import Criterion
from ..trial.trial import Trial
from .advice import Ablation, report
from .causes import Cause, group_causes, is_coarser_than_most, is_ruined, members_of
from .changed_weights import changed_weights
from .estimate_loss import measure_losses
from .evidence import Reason, reasons_of
from .quantizers import Quantizer, switched_off

_MOST_FINDINGS = 5
_SUSPECTS = 3  # Each round tries this many causes from each ranking.
_BISECTIONS = 3
_MANY = 12


class CauseSearch:
    """Removes one cause after another, and measures each with the earlier ones removed.

    Args:
        is_bad: Whether the runtime found the outputs bad, whatever the simulation says.

    Attributes:
        causes: Every cause, in program order.
        removed: The quantizers of the findings so far.
        unquantized: The candidate's outputs with every quantizer switched off.
    """

    def __init__(self, trial: Trial, quantizers: Sequence[Quantizer], *, is_bad: bool) -> None:
        self._trial, self._quantizers = trial, quantizers
        self.removed: list[Quantizer] = []
        self._outputs = trial.outputs({})
        scores = trial.criterion_scores(self._outputs)
        self._was_bad = is_bad or min(scores.values()) < POOR_DB
        # Few integers or a small divergence change by chance, and would mislead the search.
        self._criteria = [
            criterion for criterion, score in scores.items() if criterion.is_sqnr or score < POOR_DB
        ]
        self.before = trial.score_of(self._outputs)
        self._estimate(self._worst())

    def findings(self) -> Iterator[Finding]:
        """Yield the findings, in the order in which to fix them."""
        if found := changed_weights(self._trial, self.losses):
            self._remove(found[1])
            yield found[0]
        yield from self._uncalibrated()
        yield from self._miscalibrated()
        for _ in range(_MOST_FINDINGS):
            worst = self._worst()
            findings = self._slice_finding() or self._single_finding(worst) or self._pair_findings()
            if not findings:
                break
            yield from findings
        if not self._was_bad:
            return
        for _ in self._criteria:
            if not (findings := list(self._joint_findings(self._worst()))):
                break
            yield from findings

    def _worst(self) -> Criterion:
        if len(self._criteria) == 1:
            return self._criteria[0]
        return min(self._criteria, key=self._score)

    def _estimate(self, criterion: Criterion) -> None:
        """Estimate what each quantizer costs a criterion."""
        trial = self._trial
        self._estimated_for = criterion
        error = criterion.error(trial.expected, self._outputs)
        self.losses, self.unquantized = measure_losses(trial, self._quantizers, error)
        self.causes = group_causes(trial, self.losses)

    def _score(self, criterion: Criterion, outputs: OutputsBySample | None = None) -> float:
        return criterion.score(self._trial.expected, outputs or self._outputs)

    def _without(self, causes: Sequence[Cause]) -> OutputsBySample:
        return self._trial.outputs(switched_off([*self.removed, *members_of(causes)]))

    def _remove(
        self, quantizers: Sequence[Quantizer], outputs: OutputsBySample | None = None
    ) -> None:
        self.removed += quantizers
        self._outputs = outputs or self._without([])

    def _remaining(self) -> list[Cause]:
        return [cause for cause in self.causes if cause.lead not in self.removed]

    def _report_and_remove(
        self,
        causes: Sequence[Cause],
        criterion: Criterion,
        after: OutputsBySample,
        reason: Reason | None = None,
    ) -> Finding:
        """Report some causes as one finding, and remove them."""
        ablation = Ablation(causes, list(self.removed), criterion, self._outputs, after)
        finding = report(self._trial, self._quantizers, ablation, reason)
        self._remove(members_of(causes), after)
        return finding

    def _uncalibrated(self) -> Iterator[Finding]:
        static = [q for q in self._quantizers if q.span and q not in self.removed]
        uncalibrated = [q for q in static if _has_default_parameters(q)]
        if not uncalibrated:
            return
        after = self._trial.outputs(switched_off([*self.removed, *uncalibrated]))
        impact = impact_between(*map(self._trial.score_of, (self._outputs, after)))
        # One quantizer can rightly have these parameters, as for pixels from 0 to 255.
        if impact.db >= FINDING_DB or len(uncalibrated) == len(static) > 1:
            self._remove(uncalibrated, after)
            node = next((q.node for q in uncalibrated if q.node.kind == "op"), uncalibrated[0].node)
            detail = f"{len(uncalibrated)} of {len(static)} quantizers have a scale of 1 and a "
            detail += "zero point of 0, which an observer gives when it has seen no data."
            advice = "Calibrate: run the prepared model on real inputs before convert_pt2e."
            yield Finding("uncalibrated", node, impact, detail, advice)

    def _miscalibrated(self) -> Iterator[Finding]:
        """Report the calibration data, and no single layer, if most scales are mis-set."""
        static = [cause for cause in self._remaining() if cause.lead.source and cause.range_use]
        misset = [cause for cause in static if cause.is_misset]
        if len(misset) <= max(2, len(static) / 2):
            return
        criterion = self._worst()
        after = self._without(misset)
        if regained(self._score(criterion), self._score(criterion, after)) >= FINDING_DB:
            finding = self._report_and_remove(misset, criterion, after)
            others = self._trial.names.listed(finding.others)
            finding = finding.with_remark(f"Also mis-set, and counted in the impact: {others}.")
            yield finding._replace(advice="Calibrate on real inputs, preprocessed as these are.")

    def _slice_finding(self) -> list[Finding]:
        """Report a cause that wipes out a slice of an output, unless everything is ruined."""
        if self._score(Criterion(OutputSlice())) < RUINED_DB:
            return []
        slices = [focus for focus in self._trial.wiped_out(self._outputs) if focus.indices]
        for focus in slices[:_MOST_FINDINGS]:
            if found := self._single_finding(Criterion(focus)):
                return found
        return []

    def _single_finding(self, criterion: Criterion) -> list[Finding]:
        """Try the likeliest causes one at a time, and report the best that regains enough."""
        before = self._score(criterion)
        if all(self._least_gain(cause, before) == math.inf for cause in self._remaining()):
            return []
        if criterion != self._estimated_for:
            self._estimate(criterion)
        left = [cause for cause in self._remaining() if self._least_gain(cause, before) < math.inf]
        rankings = (
            sorted((cause for cause in left if cause.is_misset), key=lambda cause: cause.sqnr_db),
            sorted(left, key=lambda cause: -cause.estimate),
            sorted(left, key=lambda cause: (not is_ruined(cause, self.losses), cause.sqnr_db)),
        )
        confirmed = []
        for cause in dict.fromkeys(itertools.chain(*(ranked[:_SUSPECTS] for ranked in rankings))):
            outputs = self._without([cause])
            after = self._score(criterion, outputs)
            gain = regained(before, after)
            if gain >= self._least_gain(cause, before) and not self._is_spread(cause, gain):
                confirmed.append((cause, after, outputs))
                if self.removed:  # Only the first finding tries every suspect.
                    break
        if not confirmed:
            return []
        # A mis-set scale distorts what other layers are given, and with that their impacts.
        best, _, outputs = max(confirmed, key=lambda entry: (entry[0].is_misset, entry[1]))
        return [self._report_and_remove([best], criterion, outputs)]

    def _pair_findings(self) -> list[Finding]:
        """Report two causes that each ruin the output, so that removing one regains nothing."""
        criterion = self._worst()
        ruined = [c for c in self._remaining() if is_ruined(c, self.losses)]
        if len(ruined) != 2 or self._score(criterion) >= POOR_DB:
            return []
        after = self._without(ruined)
        reached = self._score(criterion, after)
        tries = []
        for cause, other in itertools.permutations(ruined):
            before = self._without([other])
            if regained(self._score(criterion, before), reached) < FINDING_DB:
                return []  # This cause hardly matters, and the joint search leaves it out.
            already_off = [*self.removed, *other.members]
            tries.append((Ablation([cause], already_off, criterion, before, after), other.node))
        found = [
            report(self._trial, self._quantizers, ablation).with_remark(
                f"Measured with the quantizer of {self._trial.names.listed([node])} off too."
            )
            for ablation, node in tries
        ]
        self._remove(members_of(ruined), after)
        return sorted(found, key=lambda finding: -finding.impact.db)

    def _joint_findings(self, criterion: Criterion) -> Iterator[Finding]:
        """Where the error is spread over many causes, give one finding for each kind of them."""
        if self._score(criterion) >= RESTORED_DB or not self._remaining():
            return
        chosen = self._fewest(criterion)
        # The same layer of another block belongs to the finding if it has the same defect.
        roles = {_role(cause) for cause in chosen if cause.lead.is_static_activation}
        similar = [
            cause for cause in self._remaining() if cause not in chosen and _role(cause) in roles
        ]
        reasons = reasons_of(self._trial, [*chosen, *similar], self._quantizers)
        defects = {(_role(c), reasons[c].kind) for c in chosen if reasons[c].kind != "rounding"}
        chosen += [cause for cause in similar if (_role(cause), reasons[cause].kind) in defects]
        kinds: dict[tuple[str, str], list[Cause]] = {}
        for cause in chosen:
            kinds.setdefault((cause.lead.tensor, reasons[cause].kind), []).append(cause)
        while kinds and self._score(criterion) < RESTORED_DB:
            tried = ((key, self._without(causes)) for key, causes in kinds.items())
            key, after = max(tried, key=lambda pair: self._score(criterion, pair[1]))
            causes = kinds.pop(key)
            spread = self._spread_text(causes, criterion)
            finding = self._report_and_remove(causes, criterion, after, reasons[causes[0]])
            if finding.others:
                names = self._trial.names.listed([finding.node, *finding.others], 3)
                worst = self._trial.names.listed([finding.node])
                head = f"{len(causes)} layers share this cause, and the impact is for all: {names}."
                finding = finding._replace(
                    detail=f"{head}{spread} The worst is {worst}. {finding.detail}"
                )
            yield finding

    def _spread_text(self, causes: Sequence[Cause], criterion: Criterion) -> str:
        """For a long list of causes, say what removing only its first quarter would give."""
        if len(causes) < _MANY:
            return ""
        first = causes[: len(causes) // 4]
        reached = criterion.text(self._score(criterion, self._without(first)))
        return f" Removing only the first {len(first)} of `nodes` gives {reached}."

    def _fewest(self, criterion: Criterion) -> list[Cause]:
        """Return about the fewest causes that restore a criterion, the costliest first."""
        self._estimate(criterion)
        ranked = sorted(self._remaining(), key=lambda cause: (-cause.estimate, cause.sqnr_db))
        best = self._score(criterion, self.unquantized)
        if regained(self._score(criterion), best) < MISSET_DB:
            return []
        goal = min(RESTORED_DB, best - MISSET_DB / 2)

        def is_enough(count: int) -> bool:
            return self._score(criterion, self._without(ranked[:count])) >= goal

        low, high = 0, 1
        while high < len(ranked) and not is_enough(high):
            low, high = high, min(2 * high, len(ranked))
        for _ in range(_BISECTIONS):
            if (middle := (low + high) // 2) == low:
                break
            low, high = (low, middle) if is_enough(middle) else (middle, high)
        return ranked[:high]

    def _is_spread(self, cause: Cause, gain: float) -> bool:
        """Whether a weight has few bits on purpose, and loses no more than others like it."""
        lead = cause.lead
        alike = [c.sqnr_db for c in self.causes if c.lead.layer and c.lead.scheme == lead.scheme]
        ordinary = len(alike) > 1 and not cause.is_misset and cause.sqnr_db > max(alike) - BIT_DB
        return bool(lead.layer) and lead.bits < 8 and ordinary and gain < BIT_DB

    def _least_gain(self, cause: Cause, score: float) -> float:
        """Return what a cause must regain by itself to be a finding, given the outputs' score."""
        if cause.is_misset:
            return MISSET_DB
        if score < POOR_DB or (score < GOOD_DB and is_coarser_than_most(cause, self.causes)):
            return FINDING_DB
        if cause.is_abnormal or (score < GOOD_DB and cause.lead.bits >= 8):
            return BIT_DB
        return math.inf


def _role(cause: Cause) -> tuple[str, str, str]:
    """Return what a cause has in common with its counterparts in a model's other blocks."""
    return cause.lead.tensor, cause.node.op, re.sub(r"\b\d+\b", "", cause.node.module)


def _has_default_parameters(quantizer: Quantizer) -> bool:
    found = quantizer.parameters
    return found is not None and found.scale == (1, 1) and found.zero_point in (None, (0, 0))
