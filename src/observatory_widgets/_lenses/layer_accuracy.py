"""The lens that compares a stage with its reference op by op."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import pandas as pd

from .._core.blocks import Block, Layer, Table, Text
from .._core.json_data import Json
from .._core.measurement.model import Status
from .._core.measurement.scores import DIFFERING, MAX_DB, SQNR
from .._records.record import Record, stage_of
from .measuring import earlier_stages, measured, sample_sets, samples_of, worst_sample, worst_set

_ERRORS = ("sqnr_db", "local_sqnr_db")
_LEAST_CHANGE_DB = 0.01


@dataclass
class LayerAccuracyLens:
    """Compares a stage with its reference op by op, as `layer_table` does.

    A finished program whose delegates can log their values is run, as in `runtime_layer_table`.

    Args:
        samples: `worst` for the sample that the accuracy lens found worst, or `all`.
        every_stage: Whether to include stages that are as accurate as the stage before.
        rows: How many of the worst layers to list. The graph shows them all.
        max_parameters: The largest such program to run, since it may have to be compiled again.
    """

    name: str = "layer_accuracy"
    samples: Literal["worst", "all"] = "worst"
    every_stage: bool = False
    rows: int = 15
    max_parameters: int = 200_000_000

    def __post_init__(self) -> None:
        if self.samples not in ("worst", "all"):
            raise ValueError(f"samples must be 'worst' or 'all', not {self.samples!r}.")

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """Compare the layers. A model's first stage and a bare .pte file are skipped."""
        reference, samples = record.reference, samples_of(record)
        if not (reference and stage_of(reference).program and stage_of(record).program and samples):
            return None
        in_runtime = _can_log_delegate_values(record)
        is_repeat = stage_of(record).compiled or not _has_new_error(record, records, self.name)
        if is_repeat and not (in_runtime or self.every_stage):
            return None
        if in_runtime and (count := reference.graph.parameters) > self.max_parameters:
            why = f"It has {count:,} parameters. Raise this lens's max_parameters to measure it."
            return {"layers": [], "not_measured": why}
        from .._numerics.layers.runtime_table import runtime_layer_table
        from .._numerics.layers.table import layer_table

        index = worst_sample(record) if self.samples == "worst" else None
        measure = runtime_layer_table if in_runtime else layer_table
        table = measure(reference, record, samples if index is None else [samples[index]])
        unmapped = table[table.candidate_node.isna() & in_runtime][["module", "op", "node", "note"]]
        table = table.dropna(subset="candidate_node").round(dict.fromkeys(_ERRORS, 2))
        names = {"node": "reference_node", "candidate_node": "node"}
        columns = ["node", "module", "op", *_ERRORS, "reference_node", "note"]
        table = table.rename(columns=names)[columns]
        which = f"all {len(samples)} samples" if index is None else f"the worst sample, {index},"
        notes = table.attrs["notes"]
        if len(samples) > 1 or len(sample_sets(record)) > 1:
            notes = [f"Measured on {which} from the {worst_set(record).source}.", *notes]
        return {
            "reference": reference.name,
            "sample": index,
            "rows": self.rows,
            "executed_on": table.attrs["executed_on"],
            "layers": table.to_dict("records"),
            "without_value": unmapped.rename(columns=names).to_dict("records"),
            "notes": notes,
        }

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """Show cumulative and local error on the graph, and list the largest local errors."""
        data = record.data["layer_accuracy"]
        if "not_measured" in data:
            yield Text(f"Not measured. {data['not_measured']}")
        if not data["layers"]:
            return
        table = pd.DataFrame(data["layers"]).astype(dict.fromkeys(_ERRORS, float))
        for column, name in zip(_ERRORS, ("Cumulative SQNR", "Local SQNR"), strict=True):
            # Ops that were fused share a node, which shows the worst of them.
            values = table.groupby("node")[column].min()
            yield Layer(name, values, kind="numeric", worst="low", limits=(0, 40), unit="dB")
        worst = table.sort_values(["local_sqnr_db", "sqnr_db"], kind="stable").head(data["rows"])
        worst = worst[["module", "op", "local_sqnr_db", "sqnr_db", "node", "note"]]
        place = data.get("executed_on", "simulation")
        title = "Worst layers" if place == "simulation" else f"Worst layers on the {place}"
        yield Table(worst, title=title, notes=data["notes"])
        if data.get("without_value"):
            yield Table(data["without_value"], title="Layers with no value of their own")


def _can_log_delegate_values(record: Record) -> bool:
    """Whether a stage's delegates run on this machine and can log their inner values."""
    stage = stage_of(record)
    if stage.compiled is None:
        return False
    from .._numerics.layers.etdump_values import can_open
    from .._runtime.location import find_run_location

    measurement = measured(record)
    if (measurement and measurement.status is Status.NOT_MEASURED) or not can_open(stage):
        return False
    return find_run_location(stage.compiled).executed_on != "simulation"


def _has_new_error(record: Record, records: Sequence[Record], lens: str) -> bool:
    """Whether a stage differs from its reference, and from the last stage that `lens` compared."""
    if (new := measured(record)) is None or new.status is Status.RAISED:
        return True
    now = new.value(SQNR)
    if new.status is Status.NOT_MEASURED or (now in (MAX_DB, None) and not new.value(DIFFERING)):
        return False
    earlier = [measured(stage) for stage in earlier_stages(record, records, lens)]
    before = earlier[-1].value(SQNR) if earlier and earlier[-1] else None
    if before is None or now is None:
        return True
    return not (before == now or abs(before - now) < _LEAST_CHANGE_DB)
