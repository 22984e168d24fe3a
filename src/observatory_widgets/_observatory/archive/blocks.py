"""Writes and reads blocks and lens data as JSON, which has no infinity and no integer past 2**53.

Ordered data is stored in lists, so sorting JSON keys is harmless.
"""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal

from ..._core.blocks import Block, Drawing, Failure, Headline, Html, Layer, Table, Text
from ..._core.json_data import Json
from ..._graph.model import Graph
from ..._privacy.credentials import HIDDEN, is_credential
from ..._records.lens import number
from ..._records.record import distinct
from .scrubbing import encodable

_FIELDS: dict[str, tuple[type, tuple[str, ...]]] = {
    "table": (Table, ("title", "columns", "rows", "notes")),
    "layer": (Layer, ("name", "options")),
    "text": (Text, ("title", "text", "alert")),
    "html": (Html, ("title", "html", "height")),
    "headline": (Headline, ("name", "value", "unit", "worst")),
    "drawing": (Drawing, ()),
    "failure": (Failure, ("title", "error", "traceback")),
}
_FLOAT_BITS = 1023
_MOST_HEIGHT = 100_000
EXACT = 2**53


@dataclass(frozen=True)
class UnknownBlock(Text):
    """A block type from a later release. It shows as a note, and is saved again unchanged."""

    saved: Json = field(default=None, kw_only=True)


def write_block(block: Block, clean: Callable[[str], str]) -> Json:
    """A block as strict JSON."""
    if isinstance(block, UnknownBlock):
        return _clean_strings(block.saved, clean)
    name = next(name for name, (kind, _) in _FIELDS.items() if isinstance(block, kind))
    entry = {"type": name} | {key: pack(getattr(block, key), clean) for key in _FIELDS[name][1]}
    if isinstance(block, Html):
        entry["height"] = min(block.height, _MOST_HEIGHT)
    if isinstance(block, Layer):
        entry["values"] = [[encodable(k), pack(v, clean)] for k, v in block.values.items()]
        rows = (row for row in block.values.values() if isinstance(row, dict))
        entry["columns"] = list(dict.fromkeys(clean(key) for row in rows for key in row))
    return entry


def read_block(entry: Json, graph: Graph) -> Block:
    """Build a block from an entry that follows the schema.

    Raises:
        ValueError: If its parts do not fit each other or the graph.
    """
    if entry["type"] not in _FIELDS:
        note = f"This release cannot show a {entry['type']!r} block. Upgrade observatory-widgets."
        title = entry.get("title")
        return UnknownBlock(note, title=title if isinstance(title, str) else "", saved=entry)
    kind, keys = _FIELDS[entry["type"]]
    fields = {key: unpack(entry[key]) for key in keys}
    if kind is Table:
        if any(len(row) != len(fields["columns"]) for row in fields["rows"]):
            raise ValueError("a table has a row that is not as long as its heading")
        fields["rows"] = [[_huge_int_to_text(cell) for cell in row] for row in fields["rows"]]
        table = object.__new__(Table)  # The frozen fields are set directly, as they were saved.
        vars(table).update(fields)
        return table
    if kind is Layer:
        return Layer(fields["name"], _layer_values(entry, graph), **_clamp_ints(fields["options"]))
    return kind(**_clamp_ints(fields))  # type: ignore[no-any-return]


def _layer_values(entry: Json, graph: Graph) -> dict[str, Json]:
    order = {column: index for index, column in enumerate(entry["columns"])}
    values = {}
    for node, packed in entry["values"]:
        if node not in graph:
            raise ValueError(f"a layer names the node {node[:80]!r}, which the graph lacks")
        values[node] = value = _clamp_ints(unpack(packed))
        if isinstance(value, dict):
            values[node] = {k: value[k] for k in sorted(value, key=lambda k: order.get(k, -1))}
    return values


def _exceeds_float_range(value: Json) -> bool:
    return isinstance(value, int) and value.bit_length() > _FLOAT_BITS


def _huge_int_to_text(value: Json) -> Json:
    if not _exceeds_float_range(value):
        return value
    shift = value.bit_length() - 64  # Writing out every digit takes quadratic time.
    power, fraction = divmod(math.log10(abs(value) >> shift) + shift * math.log10(2), 1)
    digits, _, carry = f"{Decimal(10**fraction):.3e}".partition("e")
    sign = "-" if value < 0 else ""
    return f"{sign}{digits}e+{int(power) + int(carry)}"


def _clamp_ints(value: Json) -> Json:
    """Replace integers that are too large for a float by infinity, since views draw floats."""
    if isinstance(value, dict):
        return {key: _clamp_ints(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_clamp_ints(part) for part in value]
    return number(value) if _exceeds_float_range(value) else value


def _clean_strings(value: Json, clean: Callable[[str], str]) -> Json:
    if isinstance(value, dict):
        return {clean(key): _clean_strings(part, clean) for key, part in value.items()}
    if isinstance(value, list):
        return [_clean_strings(part, clean) for part in value]
    return clean(value) if isinstance(value, str) else value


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
