"""The verdict of a diagnosis, in a sentence or two."""

from __future__ import annotations

import math
from collections.abc import Sequence

from .._core.measurement.model import POOR_DB
from .._graph.precision import is_quantized
from .._numerics.metrics.lost_outputs import RUINED_DB, OutputsBySample
from .checks.runtime import Checkup
from .finding import Finding, Score
from .thresholds import GOOD_DB
from .trial.criteria import Divergence
from .trial.trial import CANDIDATE, Trial


def summary_of(
    trial: Trial,
    score: Score,
    outputs: OutputsBySample | None,
    findings: Sequence[Finding],
    checkup: Checkup | None,
) -> str:
    """It starts with "No findings" only if the outputs pass, and no runtime was left untried."""
    reference, candidate = (repr(stage.name) for stage in trial.stages)
    count = "1 finding" if len(findings) == 1 else f"{len(findings)} findings"
    if outputs is None:
        return f"{candidate} does not run: {count}."
    if findings and findings[0].kind == "not_quantized" and score.sqnr_db >= RUINED_DB:
        return f"{candidate} is hardly quantized, so its match with {reference} says little."
    figures = f"output of {candidate} has {_figures(trial, score, outputs)} against {reference}"
    if score.sqnr_db == -math.inf:
        figures = f"output of {candidate} is not finite, or does not fit that of {reference}"
    if checkup and not checkup.was_tried:
        return (
            f"Not measured in the runtime: {checkup.obstacle}. In a Python simulation, the "
            f"{figures}: {count}."
        )
    if findings:
        return f"The {figures}: {count}."
    graph = trial.stages[CANDIDATE].graph
    is_simulated = checkup is None and any(node.backend for node in graph)
    head = (
        f"No findings. In a Python simulation, the {figures}"
        if is_simulated
        else f"No findings. The {figures}"
    )
    if score.worst_db < GOOD_DB:
        return f"{head}. That is within the limits, and no single cause stands out."
    if any(map(is_quantized, graph)):
        return f"{head}, and is healthy."
    return f"{head}. Nothing in it is quantized."


def _figures(trial: Trial, score: Score, outputs: OutputsBySample) -> str:
    """The SQNR of all outputs, with the KL divergence of logits and the worst of several."""
    text = f"an SQNR of {score.sqnr_db:.1f} dB"
    scores = {each: each.score(trial.expected, outputs) for each in trial.criteria}
    divergences = [each for each in scores if isinstance(each, Divergence)]
    if divergences:
        divergence = min(divergences, key=scores.__getitem__)
        text += f" and {divergence.text(scores[divergence])}"
    worst = min(scores, key=scores.__getitem__)
    is_hidden = scores[worst] < POOR_DB <= score.sqnr_db and not isinstance(worst, Divergence)
    if is_hidden:
        text += f" ({trial.name_of(worst.focus)} has {worst.text(scores[worst])})"
    return text
