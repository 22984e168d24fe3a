"""Adds the layer and the line to a run whose code failed in a step of the pipeline."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..._core.blocks import Failure
from ..._records.run import Run


@dataclass
class LatestStages:
    """What the captured code made last.

    Attributes:
        lowering: The program that it lowered, and a function that lowers another in the same way.
        finished: The result of its `to_executorch`.
        is_lowering: Whether the call that began the lowering is still running.
    """

    lowering: tuple[Any, Callable[[Any], Any]] | None = None
    finished: Any = None
    is_lowering: bool = False


def add_failed_step(run: Run, error: BaseException, latest: LatestStages) -> Failure | None:
    """Add where in the model an error is, and return that if it is known and new to the run."""
    if not isinstance(error, Exception) or "torch" not in sys.modules:
        return None
    with run.catching("The layer behind the error was not found"):
        from ..._troubleshoot.script_failure import explain

        found = explain(error, latest.lowering, latest.finished)
        if found and found not in run.errors:  # Blocks may nest.
            run.add(found)
            return found
    return None
