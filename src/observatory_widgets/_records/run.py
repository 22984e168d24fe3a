"""The records and errors that an Observatory has collected. Views and archives take a `Run`."""

from __future__ import annotations

import contextlib
import math
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .._core.blocks import Failure, Headline, Text
from .record import Record

COST_LENS = "costs"
"""Its alerts lead a report like any other, but they are advice, and fail nothing."""


class Figure(NamedTuple):
    """A headline number, and its change since the last stage of the same model that has it.

    Attributes:
        since: What the change is measured from, if not from that earlier stage.
        mark: The gate's verdict: `failed`, `worse` or empty. None if no gate has run.
    """

    lens: str
    headline: Headline
    change: float | None
    since: str | None = None
    mark: str | None = None


@dataclass(eq=False)
class Run:
    """Records in the order in which they were collected. A record is complete when it is added.

    Attributes:
        title: The title of the run's report.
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

    @contextlib.contextmanager
    def catching(self, title: str) -> Iterator[None]:
        """Add an exception in a block to the run's errors, so that the user's code goes on."""
        try:
            yield
        except Exception as error:  # noqa: BLE001  A lens or a plug-in may raise anything.
            self.add(failure(title, error))

    def figures(self) -> list[list[Figure]]:
        """Return a list of headline numbers for each record."""
        latest: dict[tuple[str, ...], float | None] = {}
        return [list(_figures_of(record, latest)) for record in self.records]

    def alerts(self) -> Iterator[tuple[Record, str, Text]]:
        """Yield each alert, which leads a report, with its record and its lens. Costs are last."""
        alerts = [
            (record, lens, block)
            for record in self.records
            for lens, blocks in record.blocks.items()
            for block in blocks
            if isinstance(block, Text) and block.alert
        ]
        yield from sorted(alerts, key=lambda alert: alert[1] == COST_LENS)


def is_failure(error: BaseException) -> bool:
    """Whether an exception means that code did not finish. `sys.exit(0)` does not."""
    return not (isinstance(error, SystemExit) and error.code in (None, 0))


def failure(title: str, error: BaseException) -> Failure:
    """Return an error as text, so that the objects in its traceback can be freed."""
    summary = "".join(traceback.format_exception_only(error)).strip()
    return Failure(title, summary, "".join(traceback.format_exception(error)))


def _figures_of(record: Record, latest: dict[tuple[str, ...], float | None]) -> Iterator[Figure]:
    """Yield a record's headline numbers, compare them with those in `latest`, and update it."""
    model = (record.reference or record).name
    for lens, blocks in record.blocks.items():
        data = record.data.get(lens)
        samples = str(data.get("inputs_digest") if isinstance(data, dict) else None)
        for headline in (block for block in blocks if isinstance(block, Headline)):
            on_any_samples = (model, lens, headline.name)
            on_same_samples = (*on_any_samples, samples)
            # A record with no graph holds a device's outputs, which may be for other samples.
            key = on_any_samples if len(record.graph) else on_same_samples
            yield Figure(lens, headline, _change(latest.get(key), headline.value))
            latest[key] = latest[on_same_samples] = headline.value


def _change(before: float | None, after: float | None) -> float | None:
    if before is None or after is None:
        return None
    if before == after:  # Two infinite values have no difference to subtract.
        return 0
    return None if math.isnan(after - before) else after - before


def devices_used(run: Run) -> set[str]:
    """The `serial` and the `host` under `device` in any lens's data."""
    lenses = (data for record in run.records for data in record.data.values())
    devices = (data.get("device") for data in lenses if isinstance(data, dict))
    return {
        name
        for device in devices
        if isinstance(device, dict)
        for key in ("serial", "host")
        if isinstance(name := device.get(key), str)
    }
