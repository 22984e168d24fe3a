"""Gives the costliest ops, or backends, a colour each."""

from __future__ import annotations

from collections import Counter

import numpy as np

from ..._trace.spans import Label
from ..graph.overlays.layers import PALETTE
from ..graph.wire import Json
from .chart import Chart

SCOPE = PALETTE + 1
"""The slot of spans that only hold others. It follows the grey that the rest share."""


def colourings(chart: Chart) -> Json:
    """For `op` and for `backend`, the slot of each label and a legend."""
    labels = chart.spans.labels
    weights = np.zeros(len(labels))
    is_kernel = np.array([label.role == "kernel" for label in labels], bool)
    for ticks in chart.own_ticks.values():
        own = np.where(is_kernel, ticks, 0.0)
        weights += own / (own.sum() or 1)  # As shares, since cycles and time do not add up.
    used = np.flatnonzero(np.bincount(chart.spans.label, minlength=len(labels))).tolist()
    scopes = any(labels[index].role != "kernel" for index in used)
    kernels = [(index, weights[index]) for index in used if labels[index].role == "kernel"]

    def colouring(by: str, unknown: str) -> Json:
        costs: Counter[str | None] = Counter()
        for index, weight in kernels:
            costs[_category(labels[index], by)] += weight
        ranked = [name for name, _ in costs.most_common() if name]
        slot = {name: place for place, name in enumerate(ranked[:PALETTE])}
        legend = [[place, name] for name, place in slot.items()]
        if len(costs) > len(slot):
            legend.append([PALETTE, "others" if len(ranked) > PALETTE else unknown])
        slots = [
            slot.get(_category(x, by) or "", PALETTE) if x.role == "kernel" else SCOPE
            for x in labels
        ]
        return {"slots": slots, "legend": legend + [[SCOPE, "scope"]] * scopes}

    return {"op": colouring("op", "no name"), "backend": colouring("backend", "backend not known")}


def _category(label: Label, by: str) -> str | None:
    return label.runs_on if by == "backend" else label.op or label.name
