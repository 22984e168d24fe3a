"""The spans of a trace, as columns, so that a million of them cost little."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Level = Literal["network", "worker", "operator", "kernel"]
LEVELS: tuple[Level, ...] = ("network", "worker", "operator", "kernel")

Role = Literal[
    "kernel",  # Work. Its own time, without the spans inside it, is a row of the table.
    "scope",  # Only holds work, as a method or a delegate call does. Its own time is no kernel's.
    "summary",  # Covers time that other tracks account for, and is never counted.
]


class Track(NamedTuple):
    """One row of a timeline. Spans on it nest, or follow one another.

    Tracks that differ only in the name `thread` show one thread, as do a GPU's track and that of
    the thread which waits for it. They are drawn apart, and each instant of them counts once.
    """

    pid: int | str
    tid: int | str
    process: str
    thread: str
    unit: Literal["us", "cycles"] = "us"


def threads_of(tracks: Sequence[Track]) -> list[int]:
    """For each track, the place of the first one that shows the same thread."""
    first: dict[Track, int] = {}
    return [first.setdefault(t._replace(thread=""), place) for place, t in enumerate(tracks)]


class SpanLabel(NamedTuple):
    """What the spans of one kernel or scope share.

    Attributes:
        node: The id of the node that the time is attributed to, in `method`. None if not known.
        covers: All the nodes whose work it does, which selecting it selects.
        place: Tells apart two kernels of one name, such as two instructions.
    """

    name: str
    role: Role = "kernel"
    level: Level = "operator"
    node: str | None = None
    module: str | None = None
    op: str | None = None
    backend: str | None = None
    method: str | None = None
    covers: tuple[str, ...] = ()
    place: tuple[int, ...] = ()

    @property
    def runs_on(self) -> str | None:
        """The backend, or `portable` for an instruction that no backend runs."""
        if self.backend is None and len(self.place) == 1 and self.op != "delegate":
            return "portable"
        return self.backend


@dataclass(frozen=True, eq=False)
class Spans:
    """Each array has an entry for each span, in no special order.

    Attributes:
        label: Its place in `labels`.
        track: Its place in `tracks`.
        start: In its track's unit, counted from `origin`.
        run: Which execution of a method it is part of, from 0. None if the format has no runs.
        origin: The clock's value at start 0.
        source: What the reader kept to write the file's own events again, if anything.
    """

    labels: Sequence[SpanLabel]
    tracks: Sequence[Track]
    label: NDArray[np.int32]
    track: NDArray[np.int32]
    start: NDArray[np.float64]
    duration: NDArray[np.float64]
    run: NDArray[np.int32] | None = None
    origin: int | float = 0
    source: Any = None

    @property
    def in_cycles(self) -> NDArray[np.bool_]:
        """Whether each span is counted in cycles, and not in time."""
        return np.array([track.unit == "cycles" for track in self.tracks], bool)[self.track]

    def __len__(self) -> int:
        return len(self.label)
