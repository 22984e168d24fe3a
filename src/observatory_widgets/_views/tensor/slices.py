"""Parses a typed slice such as `[0, :, 3:9]`, without `eval`, and lays it out as a grid."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..._core.tensors.lazy_array import Array, LazyArray
from ..._core.tensors.statistics import ValueSummary, as_real

SliceEntry = int | slice | None

_LONGEST = 1000
_NUMBER = r"\s*([+-]?[0-9]+)?\s*"
_RANGE = re.compile(rf"{_NUMBER}:{_NUMBER}(?::{_NUMBER})?")
_FORMS = "Use integers, start:stop:step and ..., as in [0, :, 3:9]."
# Shades run from 0 (most negative) through NEUTRAL to twice NEUTRAL, as in the browser.
NEUTRAL, INFINITE, NAN = 125, 254, 255
_MOST_TILES = 160  # Along each side, so that a tile is never less than a pixel.


class TensorSlice(NamedTuple):
    """A part of a tensor.

    Attributes:
        entries: What numpy takes as the index, with an entry for each axis.
        axes: For each axis of the tensor, the one place or the places that are taken.
    """

    entries: tuple[SliceEntry, ...]
    axes: tuple[int | range, ...]


def parse_slice(text: str, shape: Sequence[int]) -> TensorSlice:
    """Read numpy's basic indexing. The brackets are optional, and no text means everything."""
    if not isinstance(text, str):
        raise TypeError(f"A slice is text, such as '[0, :, 3:9]', not {type(text).__name__}.")
    words = _split(text)
    count = sum(word not in ("...", "None") for word in words)
    if words.count("...") > 1:
        raise ValueError("A slice can have only one '...'.")
    if count > len(shape):
        raise ValueError(f"Too many indices: {count} for a tensor of shape {list(shape)}.")
    ellipsis = words.index("...") if "..." in words else len(words)
    words[ellipsis : ellipsis + 1] = [":"] * (len(shape) - count)
    entries = tuple(map(_parse_entry, words))
    taken = (entry for entry in entries if entry is not None)
    return TensorSlice(entries, tuple(_take(e, axis, shape) for axis, e in enumerate(taken)))


def plane_of(shape: Sequence[int], flat: int) -> str:
    """Return the slice through an element that keeps the last two axes longer than 1."""
    plane_axes = [axis for axis, size in enumerate(shape) if size != 1][-2:]
    words = []
    for axis, size in reversed(list(enumerate(shape))):
        flat, place = divmod(flat, size or 1)
        words.append(":" if axis in plane_axes or not size else str(place))
    return f"[{', '.join(reversed(words))}]"


def _split(text: str) -> list[str]:
    if len(text) > _LONGEST:
        raise ValueError(f"A slice has at most {_LONGEST:,} characters. {_FORMS}")
    inner = " ".join(text.replace("−", "-").replace("…", "...").split())
    if inner.startswith("[") and inner.endswith("]"):
        inner = inner[1:-1].strip()
    return [word.strip() for word in inner.removesuffix(",").split(",")] if inner else []


def _parse_entry(word: str) -> SliceEntry:
    if word == "None":
        return None
    if re.fullmatch(r"[+-]?[0-9]+", word):
        return int(word)
    if not (match := _RANGE.fullmatch(word)):
        what = f"Cannot read {word[:40]!r}" if word else "An index is missing before a comma"
        raise ValueError(f"{what}. {_FORMS}")
    start, stop, step = (None if part is None else int(part) for part in match.groups())
    if step == 0:
        raise ValueError(f"The step of {word!r} cannot be zero.")
    return slice(start, stop, step)


def _take(entry: int | slice, axis: int, shape: Sequence[int]) -> int | range:
    size = shape[axis]
    if isinstance(entry, int) and not -size <= entry < size:
        raise ValueError(f"Index {entry} is out of range for axis {axis}, which has size {size}.")
    return range(size)[entry]


class HeatMap(NamedTuple):
    """A shade for each tile, and how many rows and columns a tile stands for."""

    shades: Array
    steps: tuple[int, int]


class SliceGrid:
    """A slice as a grid. Its last axis makes the columns, and all others make the rows."""

    def __init__(self, selection: TensorSlice) -> None:
        self._axes = selection.axes
        self._index = tuple(entry for entry in selection.entries if entry is not None)
        self._sliced_axes = [i for i, taken in enumerate(self._axes) if isinstance(taken, range)]
        self._ranges = [places for places in self._axes if isinstance(places, range)]
        self._sizes = tuple(map(len, self._ranges))
        self.rows, self.columns = math.prod(self._sizes[:-1]), math.prod(self._sizes[-1:])

    def of(self, values: LazyArray) -> LazyArray:
        """Return the part of a whole tensor's values that is in the slice."""
        return values[self._index]

    def place(self, flat: int) -> list[int]:
        """Return the tensor's index of the element at a flat index of the grid."""
        index = [places if isinstance(places, int) else 0 for places in self._axes]
        for axis, places in zip(self._sliced_axes[::-1], self._ranges[::-1], strict=True):
            flat, within = divmod(flat, len(places))
            index[axis] = places[within]
        return index

    def window(self, values: LazyArray, rows: range, columns: range) -> Array:
        """Read some rows and columns of the grid from a whole tensor's values."""
        part = self.of(values)
        if not self._sizes:
            return part.read().reshape(1, 1)
        if len(self._sizes) == 1:
            return part[(slice(columns.start, columns.stop),)].read().reshape(1, -1)
        # A row of the grid stands for one index on every axis but the last.
        row_indices = np.unravel_index(np.array(rows)[:, None], self._sizes[:-1])
        return part[(*row_indices, np.array(columns))].read()

    def headings(self, rows: range, columns: range) -> dict[str, Any]:
        """Return the tensor's indices of some rows and columns, and the slice's axes."""
        across = self._ranges[-1] if self._ranges else range(1)
        return {
            "starts": [self.place(row * self.columns) for row in rows],
            "across": [across[column] for column in columns],
            "axes": self._sliced_axes,
        }

    def heat(self, values: LazyArray, scale: ValueSummary) -> HeatMap:
        """Return the heat map. A tile shows its most extreme element, so that any NaN shows."""
        down, across = (math.ceil(size / _MOST_TILES) for size in (self.rows, self.columns))
        shape = math.ceil(self.rows / down), math.ceil(self.columns / across)
        low, high = np.full(shape, NEUTRAL, np.uint8), np.full(shape, NEUTRAL, np.uint8)
        for offset, piece in self.of(values).pieces():
            row, column = divmod(offset, self.columns)
            block = as_real(piece).reshape(-1, min(self.columns, piece.size))
            tops, lefts = (
                _starts(row, block.shape[0], down),
                _starts(column, block.shape[1], across),
            )
            area = np.s_[row // down :, column // across :]
            for extreme, tiles in ((np.minimum, low), (np.maximum, high)):
                with np.errstate(invalid="ignore"):
                    pooled = extreme.reduceat(extreme.reduceat(block, lefts, axis=1), tops, axis=0)
                shades, area_of = shade(pooled, scale), np.s_[: len(tops), : len(lefts)]
                extreme(tiles[area][area_of], shades, out=tiles[area][area_of])
                # A negative infinity is the least of its tile, but its shade is a high one.
                np.maximum(high[area][area_of], shades, out=high[area][area_of])
        return HeatMap(np.where(high - NEUTRAL >= NEUTRAL - low, high, low), (down, across))


def _starts(first: int, count: int, step: int) -> Array:
    """Return the offsets at which tiles begin, among `count` positions from `first` on."""
    return np.arange(-(first % step), count, step).clip(0)


def scale_ends(scale: ValueSummary) -> tuple[Any, Any, int, int]:
    """Return the values and shades at both ends of the scale. With both signs, 0 is neutral."""
    if scale.low < 0 < scale.high:
        reach = max(-float(scale.low), float(scale.high))
        first, last = (round(NEUTRAL * (1 + float(e) / reach)) for e in (scale.low, scale.high))
        return scale.low, scale.high, first, last
    if scale.low < 0:
        return scale.low, scale.high, 0, NEUTRAL if scale.span else 0
    flat = NEUTRAL * (2 if scale.high else 1)
    return scale.low, scale.high, NEUTRAL if scale.span else flat, flat


def shade(numbers: Array, scale: ValueSummary) -> Array:
    """Return the shade of each of some real numbers."""
    with np.errstate(all="ignore"):
        shades: Any = NEUTRAL
        if scale.low is not None:
            *_, first, last = scale_ends(scale)
            shades = np.rint(first + (last - first) * scale.above_low(numbers) / (scale.span or 1))
        nonfinite = np.where(np.isnan(numbers), NAN, INFINITE)
        shades = np.clip(shades, 0, 2 * NEUTRAL)
        return np.where(np.isfinite(numbers), shades, nonfinite).astype(np.uint8)
