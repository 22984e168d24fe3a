"""Measures each channel of some activations over the calibration samples."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import fx

from ..._numerics.samples.sample import Calls, Sample
from .graph_edits import run_calls

_MOST_ROWS = 256


@dataclass
class Channels:
    """The statistics of an activation, each with a value per channel.

    Attributes:
        rows: Some of its rows, such as tokens or pixels, from the first calls.
    """

    low: torch.Tensor
    high: torch.Tensor
    total: torch.Tensor
    squares: torch.Tensor
    count: int
    rows: torch.Tensor

    @property
    def mean(self) -> torch.Tensor:
        return self.total / self.count

    @property
    def deviation(self) -> torch.Tensor:
        return (self.squares / self.count - self.mean.square()).clamp(min=0).sqrt()

    def merge(self, other: Channels) -> None:
        """Add the statistics of another call."""
        self.low, self.high = self.low.minimum(other.low), self.high.maximum(other.high)
        self.total, self.squares = self.total + other.total, self.squares + other.squares
        self.count += other.count
        self.rows = torch.cat([self.rows, other.rows])[:_MOST_ROWS]


def measure_channels(
    model: fx.GraphModule, samples: Sequence[Sample | Calls], axes: Mapping[fx.Node, int]
) -> dict[fx.Node, Channels]:
    """Return the statistics of some nodes along an axis each. Only finite nodes have any."""
    found: dict[fx.Node, Channels] = {}

    def visit(node: fx.Node, value: Any) -> Any:
        if node in axes and value.numel():
            rows = value.movedim(axes[node], -1).reshape(-1, value.shape[axes[node]]).float()
            kept = rows[:: len(rows) // _MOST_ROWS + 1].clone()
            sums = (rows.sum(0), rows.square().sum(0))
            new = Channels(rows.amin(0), rows.amax(0), *sums, len(rows), kept)
            if found.setdefault(node, new) is not new:
                found[node].merge(new)
        return value

    with torch.no_grad():
        for _ in run_calls(model, samples, visit):
            pass
    return {node: each for node, each in found.items() if each.squares.isfinite().all()}
