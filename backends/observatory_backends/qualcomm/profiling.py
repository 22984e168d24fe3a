"""The cycles that the HTP reports for each op."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from . import sdk

# A QNN op is named after its FX node. The ops `Input` and `Output` have no FX node.
_EVENT = re.compile(r"(.+?)[: ]OpId_\d+ \(cycles\)")


def op_of_event(event: str | int) -> str | None:
    """The name of the op that an event times, or None for a total or a counter."""
    found = _EVENT.fullmatch(str(event))
    return found[1] if found else None


def profiling_specs(compile_specs: Sequence[Any]) -> Sequence[Any] | None:
    """Return specs with detailed profiling on, or None to leave them. No recompiling is needed."""
    if not sdk.is_safe_to_import():  # Reading the specs imports QNN, which may download its SDK.
        return None
    options = sdk.options_of(compile_specs)
    detailed = type(options.profile_level).kProfileDetailed
    if options.profile_level >= detailed:  # The delegate already reports each op.
        return None
    options.profile_level = detailed
    return sdk.with_options(compile_specs, options)
