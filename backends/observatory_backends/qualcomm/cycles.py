"""The cycles that the HTP reports for each op."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from . import sdk

# QNN's op has the name of the FX node that it was built from. `Input` and `Output` are its own.
_EVENT = re.compile(r"(.+?)[: ]OpId_\d+ \(cycles\)")


def op_of_event(event: str | int) -> str | None:
    """Totals and counters are for no op."""
    found = _EVENT.fullmatch(str(event))
    return found[1] if found else None


def profiling_specs(compile_specs: Sequence[Any]) -> Sequence[Any] | None:
    """The level is read as the program loads, so nothing has to be compiled again."""
    if not sdk.is_safe_to_import():
        return None
    options = sdk.options_of(compile_specs)
    detailed = type(options.profile_level).kProfileDetailed
    if options.profile_level >= detailed:
        return None
    options.profile_level = detailed
    return sdk.with_options(compile_specs, options)
