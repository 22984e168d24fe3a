"""A profile, wherever it came from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from .._core.record import Record
from .._trace.spans import Spans


class Trace:
    """The timed spans of a profile."""

    def __init__(
        self,
        name: str,
        spans: Spans,
        records: Mapping[str, Record] | None = None,
        notes: Sequence[str] = (),
    ) -> None:
        self.name, self._spans, self._records = name, spans, dict(records or {})
        self.notes = list(notes)
