"""What the lenses that run a stage share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .._core.plain import Json
from .._core.record import Record

_NEWS_DB = 0.01
_EXACT_DB = 100.0
_NO_INPUTS = "The stage has no example inputs. Pass Observatory(inputs=...)."


def samples_of(record: Record) -> list[Any]:
    """The samples that a record's model is measured on, or none."""
    return record._held.samples if record._held else []


def earlier(record: Record, records: Sequence[Record], lens: str) -> list[Record]:
    """The earlier stages of a record's model that a lens has data for."""
    root = record.reference or record
    return [r for r in records if r is not record and (r.reference or r) is root and lens in r.data]


def is_news(record: Record, records: Sequence[Record], lens: str) -> bool:
    """Whether a stage differs from its reference, and from the last that a lens looked into."""
    ours = record.data.get("accuracy")
    if ours is None:  # The accuracy lens is off, or the stage raised.
        return True
    if "not_measured" in ours or (ours["sqnr_db"] == _EXACT_DB and "differ" not in ours["note"]):
        return False
    seen = [other.data.get("accuracy", {}) for other in earlier(record, records, lens)]
    before, now = (found.get("sqnr_db") for found in (seen[-1] if seen else {}, ours))
    return before is None or now is None or not (before == now or abs(before - now) < _NEWS_DB)


def recording(record: Record) -> Record | str:
    """A stage's outputs as a stage of their own, or the reason that there are none."""
    if not (samples := samples_of(record)):
        return _NO_INPUTS
    from .._numerics.feed import Feed
    from .._numerics.outputs import Runner
    from .._numerics.recorded import Recorded
    from .._numerics.series import turns

    try:
        feed = Feed([record], samples, outputs_only=True)
        with Runner(feed, 0) as runner, feed.open("Running the model") as stream:
            outputs = [
                tuple(value for (call,) in turns(bound) for value in runner.run(i, call).values())
                for i, _, bound in stream
            ]
    except (RuntimeError, TypeError, ValueError) as error:
        return f"It did not run before the pass. {error}"
    return Recorded(record.name, outputs)


def compare(
    reference: Record, record: Record, most: int | None, logits: Any, *, labelled: bool = True
) -> Json:
    """A row of `accuracy_table`, or the reason under `not_measured` if none can be had here."""
    if not all(r._program or r._compiled or not len(r.graph) for r in (reference, record)):
        return {"not_measured": "A bare graph cannot be run."}
    if (held := record._held) is None or not held.samples:
        return {"not_measured": _NO_INPUTS}
    from .._numerics.accuracy import measure_stages
    from .._numerics.execution import CannotLoadError, program_of

    try:
        if reference._program:
            program_of(reference)
    except ValueError as error:  # Training has changed the weights that the reference shares.
        return {"not_measured": str(error)}
    try:
        table = measure_stages([reference, record], held, most, logits, labelled=labelled)
    except CannotLoadError as error:
        return {"not_measured": f"The runtime cannot load it: {error.reason}."}
    count = table.attrs["samples"]
    first = "the first " * (held.truncated or count < len(held.samples))
    source = f"Measured on {first}{count} sample{'s' * (count != 1)} from the {held.source}."
    notes = [f"{source} {held.left_out}".strip()]
    row = table.to_dict("records")[-1]
    about = {"reference": reference.name, "samples": count, "inputs": held.source.split(",")[0]}
    return row | about | {"inputs_digest": held.digest, "notes": notes}
