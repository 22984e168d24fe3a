"""Reads lens data defensively, since a user's lens or an archive may have stored anything."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from .record import Record

if TYPE_CHECKING:
    from .._core.blocks import Failure
    from .._core.json_data import Json


def data_of(record: Record, lens: str) -> dict[str, Json]:
    """What a lens observed, or an empty dict if that is not a dict."""
    data = record.data.get(lens)
    return data if isinstance(data, dict) else {}


def rows_of(value: Json) -> list[dict[str, Json]]:
    """The dicts of a list."""
    return [row for row in value if isinstance(row, dict)] if isinstance(value, list) else []


def number(value: Json) -> float | None:
    """The value if it is a number, or else None. An integer past a float's range is infinite."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    if isinstance(value, int) and value.bit_length() > 1023:
        return math.inf if value > 0 else -math.inf
    return value


def failure_of(record: Record, lens: str) -> Failure | None:
    """The error that a lens raised on a record, or None."""
    from .._core.blocks import Failure  # It imports pandas, which `--help` should not wait for.

    return next((b for b in record.blocks.get(lens, ()) if isinstance(b, Failure)), None)
