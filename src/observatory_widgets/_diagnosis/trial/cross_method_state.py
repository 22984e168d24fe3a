"""Keeps the errors of other methods from being blamed on the method that is diagnosed.

A patch changes one method. With every quantizer of `decode` off, the output would still be wrong
by whatever `prefill` left in the cache, and the first op that reads it would look broken.
"""

from __future__ import annotations

import contextlib
import math

from ..._numerics.execution.call_series import CallInputs, CallSeries
from ..._numerics.execution.interpreter import StageError, State
from ..finding import Score
from .trial import CANDIDATE, REFERENCE, Trial


def with_reference_state(trial: Trial, own: Score | None = None) -> tuple[Trial, Score]:
    """Let the candidate go on from the reference's state wherever another method has run.

    Args:
        own: The candidate's score from its own state, if that is known.

    Returns:
        A trial like this one, and the candidate's score in it.
    """
    own = own or Score()
    if not any(_follows_another(bound[REFERENCE]) for bound in trial.samples):
        return trial, own
    fork = trial.fork()
    copies: dict[CallSeries, CallSeries] = {}
    unmatched: set[str] = set()
    fork.samples = []
    for bound in trial.samples:
        calls = [each for each in bound if isinstance(each, CallInputs)]
        for call in calls:
            if call.series not in copies:
                copies[call.series] = call.series.copy()
        fork.samples.append([copies[c.series].calls[c.position] for c in calls] or bound)
        if _follows_another(bound[REFERENCE]):
            state = trial.feed.state_for(REFERENCE, calls[REFERENCE])
            copies[calls[REFERENCE].series].pinned[calls[REFERENCE].position] = state
            if buffers := _unmatched_buffers(trial, state):
                unmatched.update(buffers)
            else:
                copies[calls[CANDIDATE].series].pinned[calls[CANDIDATE].position] = state
    for series in copies:
        series.forget()

    after = Score()
    with contextlib.suppress(StageError):
        after = fork.score({})
    if unmatched:
        fork.notes.append(
            f"The reference has no buffer like {min(unmatched)}, so the candidate went on from its "
            "own state. What other methods got wrong there may be blamed on an op that reads it."
        )
    else:
        also = "" if math.isnan(own.sqnr_db) else f", and {own.sqnr_db:.1f} dB from its own"
        fork.notes.append(
            "Impacts are of this method alone: after other methods the candidate went on from the "
            f"reference's buffers. It gives {after.sqnr_db:.1f} dB from those{also}."
        )
    return fork, after


def _follows_another(inputs: object) -> bool:
    if not isinstance(inputs, CallInputs) or not inputs.position:
        return False
    return not inputs.series.calls[inputs.position - 1].measured


def _unmatched_buffers(trial: Trial, state: State) -> list[str]:
    """Return the candidate's buffers that no buffer in the reference's state can replace."""
    program, known = trial.programs[CANDIDATE], trial.programs[REFERENCE].state

    def fits(path: str) -> bool:
        if path not in state:  # Nothing has written to it yet.
            return path in known
        reference, candidate = state[path], program.steps[program.state[path]].function()
        floats = reference.is_floating_point() and candidate.is_floating_point()
        has_same_dtype = floats or reference.dtype == candidate.dtype
        return bool(has_same_dtype and reference.shape == candidate.shape)

    return [path for path in program.state if not fits(path)]
