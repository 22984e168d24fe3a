"""The lens that tells whether a pass changed the output."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from .._core.blocks import Block, Text
from .._core.json_data import Json
from .._core.measurement.model import Status
from .._core.measurement.scores import DIFFERING, SAME_DB, SQNR
from .._records.record import Record, entry_of, stage_of
from .measuring import earlier_stages, measure, sample_sets, why_no_samples


@dataclass
class PassesLens:
    """Tells whether a pass that `observe_pass` wraps changed the output.

    Args:
        below_db: An output has changed if its SQNR against the one before is under this.
    """

    name: str = "passes"
    below_db: float = SAME_DB

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """Compare the stage after a pass with the one before it."""
        capture = entry_of(record).capture
        if capture.pass_name is None:
            return None
        if (before := capture.before_pass) is None:
            # The stage runs now, since the pass may write to weights that the stage shares.
            entry_of(record).outputs_before_pass = _record_outputs(record)
            return None
        data: dict[str, Json] = {"pass": capture.pass_name, "before": before.name}
        data |= self._compare_outputs(before, record)
        earlier = [stage.data["passes"] for stage in earlier_stages(record, records, "passes")]
        data["first"] = bool(data["changed"]) and not any(o["changed"] for o in earlier)
        if data["first"] and (unsure := [o["pass"] for o in earlier if o["changed"] is None]):
            doubt = f"{unsure[0]} came earlier, and could not be measured"
            data["note"] = "; ".join(filter(None, [data["note"].rstrip("."), doubt]))
        return data

    def _compare_outputs(self, before: Record, after: Record) -> dict[str, Json]:
        unknown = {"changed": None, "sqnr_db": None}
        outputs = entry_of(before).outputs_before_pass or "It was not run before the pass."
        entry_of(before).outputs_before_pass = None  # The outputs may be large.
        if isinstance(outputs, str):
            return unknown | {"note": outputs}
        unlabelled = [replace(cached, labels=None, latest={}) for cached in sample_sets(before)]
        measurement, results = measure(after, list(zip(outputs, unlabelled, strict=True)))
        if measurement.status is Status.RAISED:
            return unknown | {"changed": True, "note": measurement.reason}
        if measurement.status is Status.NOT_MEASURED:
            return unknown | {"note": measurement.reason}
        if measurement.is_broken and measurement.reference_is_not_finite:
            return unknown | {"note": "Its output was NaN or infinite before the pass."}
        score, note = measurement.value(SQNR), results[0].row["note"]
        floats_differ = score is not None and score < self.below_db
        changed = floats_differ or bool(measurement.value(DIFFERING))
        program = stage_of(before).program
        if changed and program and program.random:
            return unknown | {"note": "It draws random numbers, so no two runs agree."}
        return {"changed": changed, "sqnr_db": score, "note": note}

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """Show the verdict. It is an alert for the first pass that changed the output."""
        data = record.data["passes"]
        score = "" if data["sqnr_db"] is None else f"{data['sqnr_db']:.1f} dB against before"
        detail = "; ".join(filter(None, [score, data["note"].rstrip(".")]))
        verdicts = {
            True: "is the first pass that changed" if data["first"] else "changed",
            False: "did not change",
            None: "may or may not have changed",
        }
        text = f"{data['pass']} {verdicts[data['changed']]} the output: {detail}."
        yield Text(text, alert=data["first"])


def _record_outputs(record: Record) -> list[Record] | str:
    """A stage's outputs on each set of samples, or the reason that there are none."""
    if not (sets := sample_sets(record)):
        return why_no_samples(record)
    from .._numerics.execution.call_series import inputs_by_run
    from .._numerics.runners.recorded import Recorded
    from .._numerics.runners.runner import StageRunner
    from .._numerics.samples.feed import Feed

    recordings: list[Record] = []
    for cached in sets:
        outputs = []
        try:
            feed = Feed([stage_of(record)], cached.samples, outputs_only=True)
            with StageRunner(feed, 0) as runner, feed.open("Running the model") as stream:
                for index, _, bound in stream:
                    runs = [runner.run(index, call) for (call,) in inputs_by_run(bound)]
                    outputs.append(tuple(value for run in runs for value in run.values()))
        except (RuntimeError, TypeError, ValueError) as error:
            return f"It did not run before the pass. {error}"
        recordings.append(Recorded(record.name, outputs))
    return recordings
