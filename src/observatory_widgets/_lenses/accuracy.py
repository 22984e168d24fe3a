"""The lenses that run a stage and compare it with an earlier one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import pandas as pd

from .._core.blocks import Block, Headline, Layer, Table, Text
from .._core.plain import Json
from .._core.record import Record
from .measuring import compare, earlier, is_news, recording, samples_of

_SHOWN = ("sqnr_db", "psnr_db", "cosine", "mse", "max_abs_err", "top1_agreement", "kl_divergence")
_LABELLED = ("top1", "top5", "masked_token_accuracy")
_ERRORS = ("sqnr_db", "local_sqnr_db")
_SAME_DB = 80.0  # Reordering float32 arithmetic stays above this.


@dataclass
class Accuracy:
    """Compares a stage's outputs with its reference's, as `accuracy_table` does.

    Args:
        max_samples: How many of the samples to use. By default, all.
        logits: The position or name of the output to classify by.
    """

    name: str = "accuracy"
    max_samples: int | None = None
    logits: int | str | None = None

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """A first stage is its own reference, which shows its labelled accuracy and its noise."""
        if record.kind == "edge" and record._program:  # Lowering will hide the time that it takes.
            from .._runtime.process import start_ahead

            start_ahead()
        data = compare(record.reference or record, record, self.max_samples, self.logits)
        return data | ({"apart": record._facts["apart"]} if "apart" in record._facts else {})

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """The stage's numbers, below those of the earlier stages of its model."""
        data = record.data["accuracy"]
        if "apart" in data:
            yield Text(data["apart"])
        if "not_measured" in data:
            yield Text(f"Not measured. {data['not_measured']}")
            return
        if "apart" not in data:  # Its score against itself would pass for one against the other.
            yield Headline("SQNR", data["sqnr_db"], unit="dB", worst="low")
        if key := next((key for key in _LABELLED if data.get(key) is not None), None):
            yield Headline("top-1", 100 * data[key], unit="%", worst="low")
        if data.get("perplexity") is not None:
            yield Headline("perplexity", data["perplexity"], worst="high")
        stages = [*earlier(record, records, "accuracy"), record]
        keys = [*_SHOWN, *_LABELLED, "perplexity", "samples", "worst_sample", "executed_on", "note"]
        rows = [
            {"stage": each.name} | {k: found[k] for k in keys if k in found}
            for each in stages
            if "not_measured" not in (found := each.data["accuracy"])
        ]
        yield Table(rows, title=f"Against {data['reference']}", notes=data["notes"])


@dataclass
class Passes:
    """Tells whether a pass that `observe_pass` wraps changed the output.

    Args:
        below_db: An output has changed if its SQNR against the one before is under this.
    """

    name: str = "passes"
    below_db: float = _SAME_DB

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """Compare the stage after a pass with the one before it."""
        if "pass" not in record._facts:
            return None
        if (before := record._facts["before"]) is None:
            # It runs now, since the pass may write to the weights that it shares.
            record._facts["outputs"] = recording(record)
            return None
        data = {"pass": record._facts["pass"], "before": before.name}
        data |= self._verdict(before, record)
        seen = [other.data["passes"] for other in earlier(record, records, "passes")]
        data["first"] = bool(data["changed"]) and not any(o["changed"] for o in seen)
        if data["first"] and (unsure := [o["pass"] for o in seen if o["changed"] is None]):
            doubt = f"{unsure[0]} came earlier, and could not be measured"
            data["note"] = "; ".join(filter(None, [data["note"].rstrip("."), doubt]))
        return data

    def _verdict(self, before: Record, after: Record) -> dict[str, Json]:
        unknown = {"changed": None, "sqnr_db": None}
        outputs = before._facts.pop("outputs", "It was not run before the pass.")
        if isinstance(outputs, str):
            return unknown | {"note": outputs}
        try:
            measured = compare(outputs, after, None, None, labelled=False)
        except (RuntimeError, TypeError, ValueError) as error:
            return unknown | {"changed": True, "note": str(error)}
        if "not_measured" in measured:
            return unknown | {"note": measured["not_measured"]}
        score, note = measured["sqnr_db"], measured["note"]
        changed = "values differ" in note or score < self.below_db
        if changed and before._program and before._program.random:
            return unknown | {"note": "It draws random numbers, so no two runs agree."}
        return {"changed": changed, "sqnr_db": score, "note": note}

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """The verdict, which leads the report for the first pass that changed the output."""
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


@dataclass
class LayerAccuracy:
    """Compares a stage with its reference op by op, as `layer_table` does.

    A finished program whose delegates can log their values is run, as in `runtime_layer_table`.

    Args:
        samples: `worst` for the sample that the accuracy lens found worst, or `all`.
        every_stage: Whether to include stages whose accuracy is that of the stage before.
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
        """Pass over a first stage, and one that runs only in the runtime."""
        reference, samples = record.reference, samples_of(record)
        if not (reference and reference._program and record._program and samples):
            return None
        really = _logs_inside(record)
        seen = record._compiled or not is_news(record, records, self.name)
        if seen and not (really or self.every_stage):
            return None
        if really and (count := reference.graph.parameters) > self.max_parameters:
            why = f"It has {count:,} parameters. Raise this lens's max_parameters to measure it."
            return {"layers": [], "not_measured": why}
        from .._numerics.layers import layer_table
        from .._numerics.runtime_layers import runtime_layer_table

        worst = record.data.get("accuracy", {}).get("worst_sample")
        chosen = worst if self.samples == "worst" else None
        measure = runtime_layer_table if really else layer_table
        table = measure(reference, record, samples if chosen is None else [samples[chosen]])
        unmapped = table[table.candidate_node.isna() & really]
        table = table.dropna(subset="candidate_node").round(dict.fromkeys(_ERRORS, 2))
        names = {"node": "reference_node", "candidate_node": "node"}
        table = table.rename(columns=names)[
            ["node", "module", "op", *_ERRORS, "reference_node", "note"]
        ]
        which = f"all {len(samples)} samples" if chosen is None else f"the worst sample, {chosen}"
        return {
            "reference": reference.name,
            "sample": chosen,
            "rows": self.rows,
            "executed_on": table.attrs["executed_on"],
            "layers": table.to_dict("records"),
            "without_value": unmapped[["module", "op", "node", "note"]]
            .rename(columns=names)
            .to_dict("records"),
            "notes": [f"Measured on {which}."] * (len(samples) > 1) + table.attrs["notes"],
        }

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """Both errors on the graph, and the layers whose own error is largest."""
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
        title = "Worst layers" + f" on the {place}" * (place != "simulation")
        yield Table(worst, title=title, notes=data["notes"])
        if data.get("without_value"):
            yield Table(data["without_value"], title="Layers with no value of their own")


def _logs_inside(record: Record) -> bool:
    """Whether a stage runs here for real, in delegates that can give their values."""
    if record._compiled is None:
        return False
    from .._numerics.insides import can_open
    from .._runtime.venue import venue_of

    if "not_measured" in record.data.get("accuracy", {}) or not can_open(record):
        return False
    return venue_of(record._compiled).executed_on != "simulation"
