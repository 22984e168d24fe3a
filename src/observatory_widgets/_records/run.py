"""All that an Observatory has collected, which is what a view shows and an archive holds."""

from __future__ import annotations

import math
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .._core.blocks import Failure, Headline, Text
from .record import Record


class Figure(NamedTuple):
    """A headline number, and its change since the last stage of the same model that has it.

    Attributes:
        since: What the change is from, if it is not that stage.
        mark: What a gate said of it, if one has judged it: `failed`, `worse` or nothing.
    """

    lens: str
    headline: Headline
    change: float | None
    since: str | None = None
    mark: str | None = None


@dataclass(eq=False)
class Run:
    """Records in the order in which they came. One does not change once it is here.

    Attributes:
        title: What a report calls it.
        errors: What went wrong outside any lens: in the script, or in taking a stage.
        listeners: Called after a record or an error is added.
    """

    title: str = ""
    records: list[Record] = field(default_factory=list)
    errors: list[Failure] = field(default_factory=list)
    listeners: list[Callable[[], None]] = field(default_factory=list)

    def add(self, item: Record | Failure) -> None:
        """Append a record or an error, and tell the listeners."""
        if isinstance(item, Failure):
            self.errors.append(item)
        else:
            self.records.append(item)
        for listener in list(self.listeners):
            listener()

    def figures(self) -> list[list[Figure]]:
        """Each record's headline numbers."""
        last: dict[tuple[str, ...], float | None] = {}
        found: list[list[Figure]] = []
        for record in self.records:
            found.append([])
            for lens, blocks in record.blocks.items():
                for block in blocks:
                    if isinstance(block, Headline):
                        key = ((record.reference or record).name, lens, block.name)
                        keys = [key, (*key, _samples(record, lens))]
                        if not len(record.graph):  # A device may have run other samples.
                            del keys[0]
                        change = _change(last.get(keys[0]), block.value)
                        found[-1].append(Figure(lens, block, change))
                        last |= dict.fromkeys(keys, block.value)
        return found

    def alerts(self) -> Iterator[tuple[Record, str, Text]]:
        """The texts that lead a report, each with its record and its lens."""
        for record in self.records:
            for lens, blocks in record.blocks.items():
                yield from ((record, lens, b) for b in blocks if isinstance(b, Text) and b.alert)


def is_failure(error: BaseException) -> bool:
    """Whether an exception means that code did not finish. `sys.exit(0)` does not."""
    return not (isinstance(error, SystemExit) and error.code in (None, 0))


def failure(title: str, error: BaseException) -> Failure:
    """Describe an error, and keep nothing that it refers to."""
    summary = "".join(traceback.format_exception_only(error)).strip()
    return Failure(title, summary, "".join(traceback.format_exception(error)))


def _samples(record: Record, lens: str) -> str:
    data = record.data.get(lens)
    return str(data.get("inputs_digest") if isinstance(data, dict) else None)


def _change(before: float | None, after: float | None) -> float | None:
    if before is None or after is None:
        return None
    return 0 if before == after else None if math.isnan(after - before) else after - before
