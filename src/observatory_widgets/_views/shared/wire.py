"""Helpers for the JSON that views send to the browser."""

from __future__ import annotations

import base64
import json
import math
import zlib
from typing import Any

from ..._core.numerals import significant
from ..._privacy.redactor import Redactor

Json = Any


def column_name(key: object) -> str:
    """Return a DataFrame's column key as text. A MultiIndex's levels are joined by spaces."""
    return " ".join(map(str, key)).strip() if isinstance(key, tuple) else str(key)


def rounded_text(value: float) -> str:
    """Write six digits, or more for a value just under 1, since a cosine of 1 means no error."""
    digits = 6
    while abs(value) < 1 and abs(float(significant(value, digits))) == 1:
        digits += 1
    return significant(value, digits)


def pack(value: Json, redactor: Redactor | None = None) -> str:
    """Return deflated JSON in base64, which is small and which ipywidgets need not traverse.

    Pages and notebooks store the result, so its texts are redacted.
    """
    clean = (redactor or Redactor()).data(value)
    text = json.dumps(clean, allow_nan=False, separators=(",", ":"), check_circular=False)
    return base64.b64encode(zlib.compress(text.encode(), 4)).decode()


def encode_number(value: float | None) -> float | str | None:
    """Encode NaN as None, and an infinity as the text that JavaScript's `Number` reads."""
    if value is None or math.isnan(value):
        return None
    if math.isinf(value):
        return "Infinity" if value > 0 else "-Infinity"
    return value
