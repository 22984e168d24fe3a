"""Removes private data from text: what a Redactor removes, memory addresses and tensor values."""

from __future__ import annotations

import re

from ..._privacy.paths import PathShortener
from ..._privacy.redactor import Redactor

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]{6,16}\b")
# With a dot in front it is a line of code, not a value that was printed.
_TENSOR = re.compile(r"(?<![\w.])(tensor|array)\(\[(?:[-+\d\s.,\[\]ej]|nan|inf|True|False)*")
# As NumPy prints an array in an f-string: with no name in front, and no commas.
_BARE = re.compile(
    r"(?<![\w\[])\[+ *-?\d[\d.]*(?:e[-+]\d+)? +-?\d(?:\s*(?:[-\d.\[\]]|e[-+]\d|nan|inf))*"
)


class Scrubber(Redactor):
    """Cleans the texts of one run. Cleaning a text again changes nothing."""

    # All node ids of a run are known, so anything else that has the form of a path is one.
    _shortener = PathShortener

    def __call__(self, text: str) -> str:
        return encodable(super().__call__(text))

    def _clean(self, text: str) -> str:
        clean = _TENSOR.sub(_without_values, _ADDRESS.sub("", encodable(text)))
        clean = _BARE.sub(lambda match: "[…]" if "]" in match[0] else match[0], clean)
        return super()._clean(clean)


def encodable(text: str) -> str:
    """Escape lone surrogates, which a file name may contain and UTF-8 cannot encode."""
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


def _without_values(match: re.Match[str]) -> str:
    comma = ", " if match[0].rstrip().endswith(",") else ""
    return f"{match[1]}(…{comma}"
