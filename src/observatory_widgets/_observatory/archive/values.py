"""Plain data as strict JSON, which has no infinity and no exact integer past 2**53."""

from __future__ import annotations

import math
import re
from collections.abc import Callable

from ..._core.json_data import Json
from ..._privacy.credentials import HIDDEN, is_credential
from ..._records.record import distinct

EXACT = 2**53


def pack(value: Json, clean: Callable[[str], str]) -> Json:
    """Write large integers and infinities as tagged objects, and escape a key's leading `$`."""
    if isinstance(value, str):
        return clean(value)
    if isinstance(value, float) and not math.isfinite(value):
        return None if math.isnan(value) else {"$float": str(value)}
    if isinstance(value, int) and abs(value) > EXACT:
        return {"$int": hex(value)}
    if isinstance(value, list | tuple):
        return [pack(part, clean) for part in value]
    if isinstance(value, dict):
        packed: dict[str, Json] = {}
        for key, part in value.items():
            escape = "$" if key.startswith("$") else ""
            name = distinct(escape + clean(key), packed)
            is_secret = isinstance(part, str) and is_credential(key, part)
            packed[name] = HIDDEN if is_secret else pack(part, clean)
        return packed
    return value


def unpack(value: Json) -> Json:
    """Undo `pack`."""
    if isinstance(value, list):
        return [unpack(part) for part in value]
    if not isinstance(value, dict):
        return value
    if value in ({"$float": "inf"}, {"$float": "-inf"}):
        return float(value["$float"])
    if value.keys() == {"$int"} and re.fullmatch(r"-?0x[0-9a-f]+", str(value["$int"])):
        return int(value["$int"], 16)
    if tags := [key for key in value if key.startswith("$") and not key.startswith("$$")]:
        raise ValueError(f"{tags[0][:40]!r} does not tag a number")
    return {key.removeprefix("$"): unpack(part) for key, part in value.items()}
