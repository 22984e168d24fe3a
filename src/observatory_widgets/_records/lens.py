"""The interface of lenses, and readers for their data.

The readers check types, since a user's lens or an archive may have stored anything.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from .record import Record

if TYPE_CHECKING:
    from .._core.blocks import Block, Failure
    from .._core.json_data import Json


@runtime_checkable
class Lens(Protocol):
    """A plug-in that looks at each record that an Observatory collects.

    Make it a dataclass of its options, so that a region can override them. If it needs setting up,
    make it a context manager too: it is entered for a whole `capture`, or else for each `collect`.
    To be on by default, register its class in the entry-point group `observatory_widgets.lenses`.
    """

    @property
    def name(self) -> str:
        """The lens's key in `record.data` and in a region's `config`."""

    def observe(self, record: Record, records: Sequence[Record]) -> Json | None:
        """Measure a live record, and return plain data to keep, or None to skip the record.

        Args:
            record: The new record. Its `artifact`, `reference` and `inputs` are set.
            records: All records so far, with the new one last.
        """

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterable[Block]:
        """Turn what was kept, `record.data[name]`, into blocks."""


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
