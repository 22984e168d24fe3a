"""Finds the quantizers that cost the output most, by switching suspects off."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import Any

import torch

from .causes import Cause, group, is_ruined
from .evidence import explain, shared_scale
from .finding import Finding, listed
from .patches import followed_by
from .quantizers import Quantizer, switched_off
from .slices import Focus, wiped_out
from .survey import survey
from .tensors import pair_of, range_uses
from .thresholds import FINDING_DB, GOOD_DB, MISSET_DB, RUINED_DB
from .trial import CANDIDATE, Outputs, Trial, regained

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
        for _ in range(_MOST_FINDINGS):
            found = self._in_slices() or self._alone(Focus()) or self._together()
            if not found:
                return
            yield from found

    def _look(self, focus: Focus) -> None:
        trial = self._trial
        error = focus.error(trial.expected, self._outputs)
        self.losses, self.unquantized = survey(trial, self._quantizers, error)
        self.causes = group(trial, self.losses, range_uses(trial, self.losses))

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

    def _in_slices(self) -> list[Finding]:
        if self._score(Focus()) < RUINED_DB:  # Then small parts are lost along with the rest.
            return []
        for focus in wiped_out(self._trial.expected, self._outputs)[:_MOST_FINDINGS]:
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
            if regained(before, after) >= (MISSET_DB if cause.is_misset else FINDING_DB):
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
            first, *others = sorted(ruined, key=lambda cause: -cause.estimate)
            remark = f" Also ruined, and counted in the impact: {listed([c.node for c in others])}."
            found = [_added(self._finding(first, whole, before, after, others), remark)]
        self._remove([member for cause in ruined for member in cause.members])
        return sorted(found, key=lambda finding: -finding.impact_db)

    def _finding(
        self, cause: Cause, focus: Focus, before: float, after: float, others: Sequence[Cause]
    ) -> Finding:
        trial, lead = self._trial, cause.lead

        def clipping_matters() -> bool:
            gone = [*self._removed, *(member for other in others for member in other.members)]
            patches = switched_off(gone)
            for member in (member for member in cause.members if member.span):
                unclip = functools.partial(_unclipped, member.span)
                steps = (trial.programs[CANDIDATE].steps[off.id] for off in member.off)
                patches |= {s.id: followed_by(s, unclip, [member.source]) for s in steps}
            score = focus.sqnr(trial.expected, trial.outputs(patches))
            return regained(before, score) >= min(FINDING_DB, regained(before, after) / 2)

        pair = pair_of(trial, lead, self._quantizers)
        kind, detail, advice = explain(cause, pair, trial.match.flows[0], clipping_matters)
        if focus.output is not None:
            lost = (
                f"The whole reads {self._score(Focus()):.1f} dB, but {focus} is wiped out at "
                f"{before:.1f} dB. The impact is measured there."
            )
            if (
                lead.source
                and kind in ("outlier", "shared_scale", "rounding")
                and not cause.is_underused
            ):
                kind, detail, advice = shared_scale(cause, lost)
            else:
                detail += f" {lost}"
        if rest := [member.node for member in cause.members if member.node is not lead.node]:
            detail += f" The same holds for the quantizer of {listed(rest)}."
        return Finding(kind, lead.node, regained(before, after), detail, advice, after, lead.tensor)


def _is_blank(quantizer: Quantizer) -> bool:
    found = quantizer.parameters
    return found is not None and found.scale == (1, 1) and found.zero_point in (None, (0, 0))


def _unclipped(span: Any, rounded: torch.Tensor, exact: torch.Tensor) -> torch.Tensor:
    return torch.where((exact < span[0]) | (exact > span[1]), exact, rounded)


def _added(finding: Finding, remark: str) -> Finding:
    return finding._replace(detail=finding.detail + remark)
