"""What `repair` returns."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import pandas as pd
from torch import fx

from .._pipeline.adjusted_quantizer import AdjustedQuantizer


@dataclass(frozen=True, eq=False, repr=False)
class Repair:
    """The best quantization that `repair` found. In a notebook it plots the steps.

    Attributes:
        model: The converted module.
        quantizer: The quantizer that gives it, ready for `prepare_pt2e`.
        steps: A row for the start and for each change that was kept, with `change`, `sqnr_db`,
            `float_share` and `size_bytes`, which counts the weights. The last row is `model`.
        sqnr_db: The model's output SQNR, simulated in Python.
        float_share: The share of its multiplies that are in float.
        reached: Whether that SQNR is at least `target_sqnr_db`, within `max_float_share`.
        code: Lines that make the same model from your `ep`, `quantizer` and `calibration`.
        summary: The verdict in a sentence or two.
    """

    model: fx.GraphModule
    quantizer: AdjustedQuantizer
    steps: pd.DataFrame
    sqnr_db: float
    float_share: float
    reached: bool
    code: str
    summary: str
    target_sqnr_db: float
    max_float_share: float

    def __repr__(self) -> str:
        rows = self.steps.itertuples(index=False)
        lines = (f"{sqnr:6.1f} dB {share:4.0%} float  {change}" for change, sqnr, share, _ in rows)
        return "\n".join([self.summary, *lines, *self.steps.attrs["notes"]])

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        from .._views.repair.report import mime_bundle

        return mime_bundle(self)
