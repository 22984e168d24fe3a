"""Reads a typed slice such as `[0, :, 3:9]`. The text is matched, and never evaluated."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

SliceEntry = int | slice | None

_LONGEST = 1000
_NUMBER = r"\s*([+-]?[0-9]+)?\s*"
_RANGE = re.compile(rf"{_NUMBER}:{_NUMBER}(?::{_NUMBER})?")
_FORMS = "Use integers, start:stop:step and ..., as in [0, :, 3:9]."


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
    given = sum(word not in ("...", "None") for word in words)
    if words.count("...") > 1:
        raise ValueError("A slice can have only one '...'.")
    if given > len(shape):
        raise ValueError(f"Too many indices: {given} for a tensor of shape {list(shape)}.")
    at = words.index("...") if "..." in words else len(words)
    words[at : at + 1] = [":"] * (len(shape) - given)
    entries = tuple(map(_entry, words))
    taken = (entry for entry in entries if entry is not None)
    return TensorSlice(entries, tuple(_places(e, axis, shape) for axis, e in enumerate(taken)))


def plane_of(shape: Sequence[int], flat: int) -> str:
    """The slice through an element that keeps the last two axes with more than one place."""
    kept, words = [axis for axis, size in enumerate(shape) if size != 1][-2:], []
    for axis, size in reversed(list(enumerate(shape))):
        flat, place = divmod(flat, size or 1)
        words.append(":" if axis in kept or not size else str(place))
    return f"[{', '.join(reversed(words))}]"


def _split(text: str) -> list[str]:
    if len(text) > _LONGEST:
        raise ValueError(f"A slice has at most {_LONGEST:,} characters. {_FORMS}")
    inner = " ".join(text.replace("−", "-").replace("…", "...").split())
    if inner.startswith("[") and inner.endswith("]"):
        inner = inner[1:-1].strip()
    return [word.strip() for word in inner.removesuffix(",").split(",")] if inner else []


def _entry(word: str) -> SliceEntry:
    if word == "None":
        return None
    if re.fullmatch(r"[+-]?[0-9]+", word):
        return int(word)
    if not (found := _RANGE.fullmatch(word)):
        what = f"Cannot read {word[:40]!r}" if word else "An index is missing before a comma"
        raise ValueError(f"{what}. {_FORMS}")
    start, stop, step = (None if part is None else int(part) for part in found.groups())
    if step == 0:
        raise ValueError(f"The step of {word!r} cannot be zero.")
    return slice(start, stop, step)


def _places(entry: int | slice, axis: int, shape: Sequence[int]) -> int | range:
    size = shape[axis]
    if isinstance(entry, int) and not -size <= entry < size:
        raise ValueError(f"Index {entry} is out of range for axis {axis}, which has size {size}.")
    return range(size)[entry]
