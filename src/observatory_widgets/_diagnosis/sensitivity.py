"""The table of every quantizer's impact."""

from __future__ import annotations

from typing import Any

import pandas as pd

from .._core.arguments import as_pair
from .._core.noted import NotedFrame
from .._numerics.feed import progress
from .keeping import Keeper
from .quantizers import switched_off
from .trial import Trial, regained, untraced

_NUMBERS = ["local_sqnr_db", "impact_db", "group_impact_db"]
_COLUMNS = ["node", "module", "tensor", "scheme", "candidate_node", "group", *_NUMBERS]


def sensitivity_table(
    reference: Any,
    candidate: Any,
    inputs: Any = None,
    *,
    max_samples: int = 32,
    method: str | None = None,
    trusted: bool = False,
) -> pd.DataFrame:
    """Switch off each quantizer in turn, and measure the output SQNR that is regained.

    This runs the candidate once for every quantizer. `diagnose` finds the worst in far fewer runs.

    Args:
        reference: The stage that is taken to be right.
        candidate: The quantized stage.
        inputs: One sample or an iterable of them. Defaults to the reference's example inputs.
        max_samples: How many samples to use. They are held in memory.
        method: The method to run, in programs that have several.
        trusted: Whether to open .pt2 and ETRecord files, which can run code as they load.

    Returns:
        A row per quantizer, the most damaging first. `node` and `module` are the reference's op
        that is charged, `tensor` is `activation` or `weight`, and `local_sqnr_db` is what the
        quantizer alone does to the float values there. `impact_db` is regained by switching off
        only this one. Quantizers that share a scale or an outlier hide each other, so they have
        one `group`, named for the op that is blamed, and `group_impact_db` is for all of them.
    """
    with untraced():
        trial = Trial(
            *as_pair(reference, candidate, method=method, trusted=trusted), inputs, max_samples
        )
        keeper, before = Keeper(trial), trial.sqnr({})
        runs = len(keeper.quantizers) + sum(len(cause.members) > 1 for cause in keeper.causes)
        rows = []
        with progress("Trying each quantizer", "run", runs) as trial.bar:
            for cause in keeper.causes:
                alone = [regained(before, trial.sqnr(switched_off([q]))) for q in cause.members]
                joint = (
                    regained(before, trial.sqnr(switched_off(cause.members)))
                    if alone[1:]
                    else alone[0]
                )
                for q, impact in zip(cause.members, alone, strict=True):
                    place = (q.node.id, q.node.module, q.tensor, q.scheme, q.held_by.id)
                    rows.append((*place, cause.node.id, keeper.losses[q].sqnr_db, impact, joint))
    rows.sort(key=lambda row: -row[-1])
    table = NotedFrame(rows, columns=_COLUMNS).astype(dict.fromkeys(_NUMBERS, float))
    notes = trial.notes + ["The candidate has no quantizer that the reference lacks."] * (not rows)
    table.attrs = {"executed_on": "simulation", "samples": len(trial.samples), "notes": notes}
    return table
