"""What a backend plug-in says about a timed event that one of its delegates logged."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass


@dataclass(frozen=True)
class DelegateEvent:
    """The meaning of an event in an ETDump. Provisional.

    Attributes:
        name: What tables and the timeline call it.
        op: The op that it is for, which is shown if no node is found.
        track: The name of a track of its own. Give one if the event's times are nanoseconds on
            another clock than the runtime's, such as a GPU's.
        waits: Whether the runtime waits in this event while those on the other clock run.
        note: A sentence that a reader of these times must know.
    """

    name: str
    _: KW_ONLY
    op: str | None = None
    track: str | None = None
    waits: bool = False
    note: str = ""
