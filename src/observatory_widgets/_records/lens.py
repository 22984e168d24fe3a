"""The interface of lenses."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Protocol, runtime_checkable

if TYPE_CHECKING:
    from .._core.blocks import Block
    from .._core.json_data import Json
    from .record import Record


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
