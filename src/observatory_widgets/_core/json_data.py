"""Turns what a lens returns into plain data that can be saved and holds no part of a model."""

from __future__ import annotations

import os
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

import pandas as pd

Json = Any
"""None, a bool, int, float or str, or lists and str-keyed dicts of those. NaN is None."""

MOST_DEPTH = 24


def plain(value: Any, depth: int = 0) -> Json:
    """Return a copy made of Python's own types.

    Raises:
        TypeError: If it holds anything other than numbers, text, lists, tuples and dicts.
        ValueError: If it is nested too deeply, or holds itself.
    """
    if depth > MOST_DEPTH:
        raise ValueError(f"A lens's data may be nested {MOST_DEPTH} deep. Does it hold itself?")
    if getattr(value, "ndim", None) == 0 and hasattr(value, "item"):
        value = value.item()
    if value is None or value is pd.NA or value is pd.NaT:
        return None
    if isinstance(value, bool):
        return value
    if isinstance(value, str | os.PathLike):
        return str.__str__(os.fsdecode(value))
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real):
        return None if value != value else float(value)
    if isinstance(value, Mapping):
        return {str(key): plain(part, depth + 1) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [plain(part, depth + 1) for part in value]
    fix = ""
    if isinstance(value, pd.DataFrame):
        fix = " Call .to_dict('records') on it."
    elif hasattr(value, "tolist"):
        fix = " Call .tolist() on it, if it is meant to be in the report."
    raise TypeError(
        "A lens's data is saved, so it must be numbers, text, lists and dicts, "
        f"not {type(value).__name__}.{fix}"
    )
