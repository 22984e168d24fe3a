"""A slice laid out in rows and columns: its heat map, and the numbers of any window on it."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np

from ..._core.tensors.lazy_array import Array, LazyArray
from ..._core.tensors.statistics import ValueSummary, as_real
from .slices import TensorSlice

# Shades run from 0 at the most negative, by way of NEUTRAL, to twice that. js/src/views/tensor has
# these.
NEUTRAL, INFINITE, NAN = 125, 254, 255
_MOST_TILES = 160  # Along each side, so that a tile is never less than a pixel.


class HeatMap(NamedTuple):
    """A shade for each tile, and how many rows and columns a tile stands for."""

    shades: Array
    steps: tuple[int, int]


class SliceGrid:
    """The last axis of a slice goes across, and all of its other axes go down."""

    def __init__(self, selection: TensorSlice) -> None:
        self._axes = selection.axes
        self._index = tuple(entry for entry in selection.entries if entry is not None)
        self._kept = [axis for axis, places in enumerate(self._axes) if isinstance(places, range)]
        self._ranges = [places for places in self._axes if isinstance(places, range)]
        self._sizes = tuple(map(len, self._ranges))
        self.rows, self.columns = math.prod(self._sizes[:-1]), math.prod(self._sizes[-1:])

    def of(self, values: LazyArray) -> LazyArray:
        """The part of a whole tensor's values that is on the sheet."""
        return values[self._index]

    def place(self, flat: int) -> list[int]:
        """The index in the tensor of an element of the sheet."""
        index = [places if isinstance(places, int) else 0 for places in self._axes]
        for axis, places in zip(self._kept[::-1], self._ranges[::-1], strict=True):
            flat, within = divmod(flat, len(places))
            index[axis] = places[within]
        return index

    def window(self, values: LazyArray, rows: range, columns: range) -> Array:
        """Some rows and columns of a whole tensor's values. No others are read."""
        part = self.of(values)
        if len(self._sizes) < 2:
            across = (slice(columns.start, columns.stop),) * len(self._sizes)
            return part[across].read().reshape(1, -1)
        down = np.unravel_index(np.array(rows), self._sizes[:-1])
        return part[(*(index[:, None] for index in down), np.array(columns))].read()

    def headings(self, rows: range, columns: range) -> dict[str, Any]:
        """The tensor's own indices of some rows and columns, and the axes that they count."""
        across = self._ranges[-1] if self._ranges else range(1)
        return {
            "starts": [self.place(row * self.columns) for row in rows],
            "across": [across[column] for column in columns],
            "axes": self._kept,
        }

    def heat(self, values: LazyArray, scale: ValueSummary) -> HeatMap:
        """Each tile shows its most extreme element, so one NaN among millions is still seen."""
        down, across = (math.ceil(size / _MOST_TILES) for size in (self.rows, self.columns))
        shape = math.ceil(self.rows / down), math.ceil(self.columns / across)
        low, high = np.full(shape, NEUTRAL, np.uint8), np.full(shape, NEUTRAL, np.uint8)
        for offset, piece in self.of(values).pieces():
            row, column = divmod(offset, self.columns)
            block = as_real(piece).reshape(-1, min(self.columns, piece.size))
            tops, lefts = _cuts(row, block.shape[0], down), _cuts(column, block.shape[1], across)
            area = np.s_[row // down :, column // across :]
            for extreme, tiles in ((np.minimum, low), (np.maximum, high)):
                with np.errstate(invalid="ignore"):
                    pooled = extreme.reduceat(extreme.reduceat(block, lefts, axis=1), tops, axis=0)
                shades, area_of = shade(pooled, scale), np.s_[: len(tops), : len(lefts)]
                extreme(tiles[area][area_of], shades, out=tiles[area][area_of])
                # A negative infinity is the least of its tile, but its shade is a high one.
                np.maximum(high[area][area_of], shades, out=high[area][area_of])
        return HeatMap(np.where(high - NEUTRAL >= NEUTRAL - low, high, low), (down, across))


def _cuts(first: int, count: int, step: int) -> Array:
    """Where tiles begin, among `count` places from `first` on."""
    return np.arange(-(first % step), count, step).clip(0)


def scale_ends(scale: ValueSummary) -> tuple[Any, Any, int, int]:
    """The values and the shades at the ends of the scale. With both signs, zero is neutral."""
    if scale.low < 0 < scale.high:
        reach = max(-float(scale.low), float(scale.high))
        first, last = (round(NEUTRAL * (1 + float(e) / reach)) for e in (scale.low, scale.high))
        return scale.low, scale.high, first, last
    if scale.low < 0:
        return scale.low, scale.high, 0, NEUTRAL if scale.span else 0
    flat = NEUTRAL * (2 if scale.high else 1)
    return scale.low, scale.high, NEUTRAL if scale.span else flat, flat


def shade(numbers: Array, scale: ValueSummary) -> Array:
    """The shade of each of some real numbers."""
    with np.errstate(all="ignore"):
        shades: Any = NEUTRAL
        if scale.low is not None:
            *_, first, last = scale_ends(scale)
            shades = np.rint(first + (last - first) * scale.above_low(numbers) / (scale.span or 1))
        odd = np.where(np.isnan(numbers), NAN, INFINITE)
        return np.where(np.isfinite(numbers), np.clip(shades, 0, 2 * NEUTRAL), odd).astype(np.uint8)
