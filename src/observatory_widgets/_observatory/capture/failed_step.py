"""Adds the layer and the line to a run whose code failed in a step of the pipeline."""

from __future__ import annotations

import sys

from ..._core.blocks import Failure
from ..collector import Collector


def add_failed_step(collector: Collector, error: BaseException) -> Failure | None:
    """Add where in the model an error is, and return that if it is known and new to the run."""
    if not isinstance(error, Exception) or "torch" not in sys.modules:
        return None
    run, latest = collector.run, collector.latest
    with run.catching("The layer behind the error was not found"):
        from ..._troubleshoot.script_failure import explain

        found = explain(error, latest.lowering, latest.finished)
        if found and found not in run.errors:  # Blocks may nest.
            run.add(found)
            return found
    return None
