"""Encodes a TensorDisplay. Numbers are sent as text, which keeps NaN and all digits of an int64."""

from __future__ import annotations

import base64
from typing import Any

import numpy as np

from ..._core.numerals import significant
from ..._core.tensors.statistics import COUNTS, ValueSummary, as_real
from ..shared.wire import Json
from .display import TensorDisplay
from .slices import scale_ends, shade

ROWS, COLUMNS = 48, 24
"""The size of the window of numbers that is sent, which is a little larger than the screen."""


def number_text(number: Any, digits: int | None = None) -> str:
    """Write a number in full, or a float to `digits` significant digits."""
    if isinstance(number, np.bool_ | np.integer):
        return str(number.item())
    if isinstance(number, np.complexfloating):
        real, imaginary = number_text(number.real, digits), number_text(number.imag, digits)
        return f"{real}{'' if imaginary.startswith('-') else '+'}{imaginary}j"
    if np.isnan(number):
        return "NaN"
    if digits:
        return significant(float(number), digits)
    plain = number == 0 or 1e-4 <= abs(float(number)) < 1e15
    # numpy writes the fewest digits that identify a number in its dtype, and pads them with zeros.
    if plain and number == np.rint(number):
        return f"{float(number):.0f}"
    if isinstance(number, np.float16):
        number = np.float32(number)  # The statistics use float32 for these too.
    # numpy's str() follows the user's print options, which may cut digits.
    write: Any = np.format_float_positional if plain else np.format_float_scientific
    return str(write(number, trim="-"))


def _label(number: Any) -> str:
    """Write the end of an axis, which has no room for a long integer."""
    return number_text(number if abs(float(number)) < 1e7 else float(number), 4)


def encode_display(display: TensorDisplay) -> Json:
    """Encode everything except the numbers in the grid."""
    named, controls, grid = display.named, display.controls, display.grid
    shape = named.tensor.raw.shape
    whole, part = display.summary(sliced=False), display.summary(sliced=True)

    def encode(summary: ValueSummary, sliced: bool) -> Json:
        places = {
            name: grid.place(flat) if sliced else list(map(int, np.unravel_index(flat, shape)))
            for name, flat in summary.places.items()
        }
        differing = display.differing(sliced=sliced) if display.reference else None
        return _encode_summary(summary) | {"places": places, "differing": differing}

    return {
        "name": named.name,
        "dtype": named.tensor.dtype,
        "shape": shape,
        "scheme": named.tensor.scheme,
        "complex": display.values.dtype.kind == "c",
        "others": list(named.others),
        "canBeRaw": display.can_be_raw,
        "slice": display.slice,
        "dequantized": not display.raw,
        "against": controls.against,
        "atol": float(controls.atol),
        "rtol": float(controls.rtol),
        "whole": encode(whole, False),
        "part": None if part is whole else encode(part, True),
        "rows": grid.rows,
        "columns": grid.columns,
        "heat": _encode_heat(display),
    }


def _encode_summary(summary: ValueSummary) -> Json:
    numbers = {"min": summary.low, "max": summary.high, "mean": summary.mean, "std": summary.std}
    figures = {} if summary.low is None else numbers
    return {
        "size": summary.size,
        "figures": {
            name: [number_text(value, 5), number_text(value)] for name, value in figures.items()
        },
        "counts": {name: summary.counts[name] for name in COUNTS},
        "ends": [_label(summary.low), _label(summary.high)] if figures else [],
        "bins": summary.bins,
        "width": summary.width,
        "integers": summary.whole_numbers,
    }


def _encode_heat(display: TensorDisplay) -> Json:
    if display.heat is None:
        return None
    legend = None
    if display.scale.low is not None:
        low, high, first, last = scale_ends(display.scale)
        legend = [_label(low), _label(high), first, last]
    shades, steps = display.heat
    data = base64.b64encode(shades.tobytes()).decode()
    return {"shades": data, "shape": shades.shape, "steps": steps, "legend": legend}


def encode_cells(
    display: TensorDisplay, row: int, column: int, height: int = ROWS, width: int = COLUMNS
) -> Json:
    """Encode the window of numbers whose corner is nearest to `row` and `column`."""
    grid = display.grid
    row = max(0, min(row, grid.rows - height))
    column = max(0, min(column, grid.columns - width))
    rows = range(grid.rows)[row : row + height]
    columns = range(grid.columns)[column : column + width]
    if not (rows and columns):
        return None
    numbers, coloured = (grid.window(v, rows, columns) for v in (display.values, display.coloured))
    sides = (display.actual, display.reference) if display.reference else ()
    return grid.headings(rows, columns) | {
        "row": row,
        "column": column,
        "brief": [number_text(number, 4) for number in numbers.flat],
        "exact": [number_text(number) for number in numbers.flat],
        "shades": shade(as_real(coloured), display.scale).ravel().tolist(),
        "within": (coloured == 0).ravel().tolist() if sides else [],
        "sides": [
            [number_text(n) for n in grid.window(side, rows, columns).flat] for side in sides
        ],
    }
