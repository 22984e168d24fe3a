"""A Sight as strict JSON. Numbers go as text, which keeps NaN and every digit of an int64."""

from __future__ import annotations

import base64
from typing import Any

import numpy as np

from ..._core.numerals import significant
from ..graph.wire import Json
from .sheet import ends, shade
from .sight import Sight
from .summary import COUNTS, Summary, as_real

ROWS, COLUMNS = 48, 24
"""The most that is sent at once. It is some more than fits on the screen."""


def spell(number: Any, digits: int | None = None) -> str:
    """A number in full, or a float to some significant digits. An integer is always in full."""
    if isinstance(number, np.bool_ | np.integer):
        return str(number.item())
    if isinstance(number, np.complexfloating):
        real, imaginary = spell(number.real, digits), spell(number.imag, digits)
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
        number = np.float32(number)  # The statistics have it in that dtype too.
    # numpy's str() follows the user's print options, which may cut digits.
    write: Any = np.format_float_positional if plain else np.format_float_scientific
    return str(write(number, trim="-"))


def _label(number: Any) -> str:
    """For the end of an axis, which has no room for a long integer."""
    return spell(number if abs(float(number)) < 1e7 else float(number), 4)


def encode_sight(sight: Sight) -> Json:
    """All but the numbers of the grid."""
    subject, choice, sheet = sight.subject, sight.choice, sight.sheet
    shape = subject.tensor.raw.shape
    whole, part = sight.summary(sliced=False), sight.summary(sliced=True)

    def encode(summary: Summary, sliced: bool) -> Json:
        places = {
            name: sheet.place(flat) if sliced else list(map(int, np.unravel_index(flat, shape)))
            for name, flat in summary.places.items()
        }
        differing = sight.differing(sliced=sliced) if sight.theirs else None
        return _encode_summary(summary) | {"places": places, "differing": differing}

    return {
        "name": subject.name,
        "dtype": subject.tensor.dtype,
        "shape": shape,
        "scheme": subject.tensor.scheme,
        "complex": sight.values.dtype.kind == "c",
        "others": list(subject.others),
        "canBeRaw": sight.can_be_raw,
        "slice": sight.slice,
        "dequantized": not sight.raw,
        "against": choice.against,
        "atol": float(choice.atol),
        "rtol": float(choice.rtol),
        "whole": encode(whole, False),
        "part": None if part is whole else encode(part, True),
        "rows": sheet.rows,
        "columns": sheet.columns,
        "heat": _encode_heat(sight),
    }


def _encode_summary(summary: Summary) -> Json:
    found = {"min": summary.low, "max": summary.high, "mean": summary.mean, "std": summary.std}
    figures = {} if summary.low is None else found
    return {
        "size": summary.size,
        "figures": {name: [spell(value, 5), spell(value)] for name, value in figures.items()},
        "counts": {name: summary.counts[name] for name in COUNTS},
        "ends": [_label(summary.low), _label(summary.high)] if figures else [],
        "bins": summary.bins,
        "width": summary.width,
        "integers": summary.whole_numbers,
    }


def _encode_heat(sight: Sight) -> Json:
    if sight.heat is None:
        return None
    legend = None
    if sight.scale.low is not None:
        low, high, first, last = ends(sight.scale)
        legend = [_label(low), _label(high), first, last]
    shades, steps = sight.heat
    data = base64.b64encode(shades.tobytes()).decode()
    return {"shades": data, "shape": shades.shape, "steps": steps, "legend": legend}


def encode_cells(
    sight: Sight, row: int, column: int, height: int = ROWS, width: int = COLUMNS
) -> Json:
    """The window whose corner is at a row and a column, or as near as it can be."""
    sheet = sight.sheet
    row, column = (
        max(0, min(row, sheet.rows - height)),
        max(0, min(column, sheet.columns - width)),
    )
    rows, columns = (
        range(sheet.rows)[row : row + height],
        range(sheet.columns)[column : column + width],
    )
    if not (rows and columns):
        return None
    numbers, marked = (sheet.window(v, rows, columns) for v in (sight.values, sight.marked))
    sides = (sight.ours, sight.theirs) if sight.theirs else ()
    return sheet.headings(rows, columns) | {
        "row": row,
        "column": column,
        "brief": [spell(number, 4) for number in numbers.flat],
        "exact": [spell(number) for number in numbers.flat],
        "shades": shade(as_real(marked), sight.scale).ravel().tolist(),
        "within": (marked == 0).ravel().tolist() if sides else [],
        "sides": [[spell(n) for n in sheet.window(side, rows, columns).flat] for side in sides],
    }
