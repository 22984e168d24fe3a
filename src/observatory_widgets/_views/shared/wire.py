"""The one way in which layers and tables spell the names of a DataFrame's columns."""

from __future__ import annotations

import base64
import json
import math
import zlib
from typing import Any

from ..._privacy.redactor import Redactor

Json = Any


def column_name(key: object) -> str:
    """Text for any key. The levels of a MultiIndex are joined by spaces."""
    return " ".join(map(str, key)).strip() if isinstance(key, tuple) else str(key)


def pack(value: Json, redactor: Redactor | None = None) -> str:
    """Deflated JSON as text. It is a tenth of the size, and ipywidgets need not walk it.

    Pages and notebooks store the result, so its texts are redacted.
    """
    clean = (redactor or Redactor()).data(value)
    text = json.dumps(clean, allow_nan=False, separators=(",", ":"), check_circular=False)
    return base64.b64encode(zlib.compress(text.encode(), 4)).decode()


def unpack(packed: str) -> Json:
    """The inverse of `pack`."""
    return json.loads(zlib.decompress(base64.b64decode(packed)))


def encode_number(value: float | None) -> float | str | None:
    """JSON has no infinity, so it goes as the text that JavaScript's `Number` reads."""
    if value is None or math.isnan(value):
        return None
    if math.isinf(value):
        return "Infinity" if value > 0 else "-Infinity"
    return value
