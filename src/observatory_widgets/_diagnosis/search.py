"""Finds the quantizers that cost the output most, by switching suspects off."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence

from .._numerics.slices import RUINED_DB, Focus, Outputs
from .causes import Cause, group, is_ruined
from .finding import Finding, listed
from .quantizers import Quantizer, switched_off
from .report import Measured, report
from .survey import survey
from .thresholds import BIT_DB, FINDING_DB, GOOD_DB, MISSET_DB
from .trial import Trial, regained

_MOST_FINDINGS = 5
_SUSPECTS = 3  # From each ranking, in each round.
_MOST_TOLD_APART = 6


class Search:
    """Removes one cause after another, and measures each with the earlier ones removed.

    Attributes:
        sqnr_db: The candidate's SQNR as it is.
        causes: Every cause, in program order.
        unquantized: The candidate's outputs with all of them removed.
    """

    def __init__(self, trial: Trial, quantizers: Sequence[Quantizer]) -> None:
        self._trial, self._quantizers = trial, quantizers
        self._removed: list[Quantizer] = []
        self._outputs = trial.outputs({})
        self.sqnr_db = self._score(Focus())
        self._look(Focus())

    def findings(self) -> Iterator[Finding]:
        """Yield the findings, the most damaging first."""
        yield from self._uncalibrated()
        yield from self._miscalibrated()
        for _ in range(_MOST_FINDINGS):
            found = self._in_slices() or self._alone(Focus()) or self._together()
            if not found:
                return
            yield from found

    def _look(self, focus: Focus) -> None:
        trial = self._trial
        error = focus.error(trial.expected, self._outputs)
        self.losses, self.unquantized = survey(trial, self._quantizers, error)
        self.causes = group(trial, self.losses)

    def _score(self, focus: Focus, causes: Sequence[Cause] = ()) -> float:
        members = [member for cause in causes for member in cause.members]
        return focus.sqnr(self._trial.expected, self._without(members) if causes else self._outputs)

    def _without(self, quantizers: Sequence[Quantizer]) -> Outputs:
        return self._trial.outputs(switched_off([*self._removed, *quantizers]))

    def _remove(self, quantizers: Sequence[Quantizer], outputs: Outputs | None = None) -> None:
        self._outputs = outputs or self._without(quantizers)
        self._removed += quantizers

    def _left(self) -> list[Cause]:
        return [cause for cause in self.causes if cause.lead not in self._removed]

    def _uncalibrated(self) -> Iterator[Finding]:
        static = [q for q in self._quantizers if q.span]
        blank = [q for q in static if _is_blank(q)]
        if not blank:
            return
        before = self._score(Focus())
        after = self._trial.sqnr(switched_off(blank))
        # One quantizer can rightly have these parameters, as for pixels from 0 to 255.
        if regained(before, after) >= FINDING_DB or len(blank) == len(static) > 1:
            self._remove(blank)
            yield Finding(
                "uncalibrated",
                next((q.node for q in blank if q.node.kind == "op"), blank[0].node),
                regained(before, after),
                f"{len(blank)} of {len(static)} quantizers have a scale of 1 and a zero "
                "point of 0, which an observer gives when it has seen no data.",
                "Calibrate: run the prepared model on real inputs before convert_pt2e.",
                after,
            )

    def _miscalibrated(self) -> Iterator[Finding]:
        """If most scales are mis-set, the calibration data is to blame, and no one layer."""
        static = [cause for cause in self._left() if cause.lead.source and cause.use]
        misset = [cause for cause in static if cause.is_misset]
        if len(misset) > max(2, len(static) / 2):
            before, after = self._score(Focus()), self._score(Focus(), misset)
            if regained(before, after) >= FINDING_DB:
                finding = self._for_all(misset, before, after, "Also mis-set")
                self._remove([member for cause in misset for member in cause.members])
                yield finding._replace(
                    advice="Calibrate on real inputs, preprocessed as these are."
                )

    def _in_slices(self) -> list[Finding]:
        if self._score(Focus()) < RUINED_DB:  # Then small parts are lost along with the rest.
            return []
        for focus in self._trial.wiped_out(self._outputs)[:_MOST_FINDINGS]:
            self._look(focus)
            if found := self._alone(focus):
                return found
        return []

    def _alone(self, focus: Focus) -> list[Finding]:
        before = self._score(focus)
        left = [cause for cause in self._left() if before < GOOD_DB or cause.is_abnormal]
        rankings = (
            sorted((cause for cause in left if cause.is_misset), key=lambda cause: cause.sqnr_db),
            sorted(left, key=lambda cause: -cause.estimate),
            sorted(left, key=lambda cause: (not is_ruined(cause, self.losses), cause.sqnr_db)),
        )
        worthy = []
        for cause in dict.fromkeys(itertools.chain(*(ranked[:_SUSPECTS] for ranked in rankings))):
            outputs = self._without(cause.members)
            after = focus.sqnr(self._trial.expected, outputs)
            gain, least = regained(before, after), MISSET_DB if cause.is_misset else FINDING_DB
            if gain >= least and not self._is_spread(cause, gain):
                worthy.append((cause, after, outputs))
                if self._removed:  # Only the first finding is worth every try.
                    break
        if not worthy:
            return []
        # A mis-set scale distorts what other layers are given, and with that their impacts.
        best, after, outputs = max(worthy, key=lambda entry: (entry[0].is_misset, entry[1]))
        finding = self._finding(best, focus, before, after, [])
        self._remove(best.members, outputs)
        return [finding._replace(sqnr_db=self._score(Focus()))]

    def _together(self) -> list[Finding]:
        """Where several causes each ruin the output, removing any one of them regains nothing."""
        whole = Focus()
        before, ruined = self._score(whole), [c for c in self._left() if is_ruined(c, self.losses)]
        if len(ruined) < 2 or regained(before, after := self._score(whole, ruined)) < FINDING_DB:
            return []
        found = []
        for cause in ruined if len(ruined) <= _MOST_TOLD_APART else ():
            others = [other for other in ruined if other is not cause]
            if regained(without := self._score(whole, others), after) >= FINDING_DB:
                remark = f" Measured with {listed([c.node for c in others])} mended too."
                found.append(_added(self._finding(cause, whole, without, after, others), remark))
        if not found:
            ruined.sort(key=lambda cause: -cause.estimate)
            found = [self._for_all(ruined, before, after, "Also ruined")]
        self._remove([member for cause in ruined for member in cause.members])
        return sorted(found, key=lambda finding: -finding.impact_db)

    def _finding(
        self, cause: Cause, focus: Focus, before: float, after: float, others: Sequence[Cause]
    ) -> Finding:
        gone = [*self._removed, *(member for other in others for member in other.members)]
        measured = Measured(cause, gone, focus, before, after, self._score(Focus()))
        return report(self._trial, self._quantizers, measured)

    def _for_all(self, causes: Sequence[Cause], before: float, after: float, words: str) -> Finding:
        """One finding for several causes, which is charged to the first."""
        first, *others = causes
        finding = self._finding(first, Focus(), before, after, others)
        return _added(
            finding, f" {words}, and counted in the impact: {listed([c.node for c in others])}."
        )

    def _is_spread(self, cause: Cause, gain: float) -> bool:
        """Whether a weight has few bits on purpose, and loses no more than others like it."""
        lead = cause.lead
        alike = [c.sqnr_db for c in self.causes if c.lead.layer and c.lead.scheme == lead.scheme]
        dtype = lead.parameters.dtype if lead.parameters else ""
        few_bits = bool(lead.layer and re.fullmatch(r"u?int[1-7]", dtype))
        ordinary = len(alike) > 1 and not cause.is_misset and cause.sqnr_db > max(alike) - BIT_DB
        return few_bits and ordinary and gain < BIT_DB


def _is_blank(quantizer: Quantizer) -> bool:
    found = quantizer.parameters
    return found is not None and found.scale == (1, 1) and found.zero_point in (None, (0, 0))


def _added(finding: Finding, remark: str) -> Finding:
    return finding._replace(detail=finding.detail + remark)
