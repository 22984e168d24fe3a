"""Nests the rows of a size table by module, as plain JSON.

`js/src/views/size/wire.ts` has the types.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import pandas as pd

from ..shared.wire import Json

if TYPE_CHECKING:
    from ..._storage.size_frame import SizeSource

_WEIGHTS = ("weight", "state")
# Places in the theme's categories. A dtype keeps its colour from one file to the next.
_SLOTS = {
    "float32 weights": 0, "float16 weights": 4, "bfloat16 weights": 4, "int8 weights": 2,
    "uint8 weights": 2, "int4 weights": 7, "int32 weights": 1, "other weights": 3,
    "delegates and their data": 6, "other methods": 5, "tables and padding": 9,
}  # fmt: skip
_FACTS = ("dtype", "shape", "node", "method", "backend", "shared_with")
_MOST_TEXT = 300


@dataclass
class _TileGroup:
    groups: dict[str, _TileGroup] = field(default_factory=dict)
    leaves: list[Json] = field(default_factory=list)


def encode_size(table: pd.DataFrame, origin: SizeSource) -> Json:
    """Encode rows of a size table as the tree that the browser draws."""
    root = _TileGroup()
    in_use = set()
    for record in table[list(origin.columns)].to_dict("records"):
        row = {str(k): None if v is pd.NA or v != v else v for k, v in record.items()}
        if row["bytes"] and row["bytes"] > 0:
            group = root
            for name in _group_path(row, len(origin.graphs)):
                group = group.groups.setdefault(name, _TileGroup())
            group.leaves.append(_leaf_tile(row, origin))
            in_use.add(_category(row))
    tree, _ = _group_tile(origin.name, "", root)
    legend: dict[int, list[str]] = {}
    for label in (label for label in _SLOTS if label in in_use):
        legend.setdefault(_SLOTS[label], []).append(label)
    return {
        "kind": "size",
        "root": tree,
        "total": origin.bytes,
        "legend": [[slot, ", ".join(labels)] for slot, labels in legend.items()],
        "notes": [str(note) for note in table.attrs.get("notes", ())],
    }


def _group_path(row: dict[str, Any], method_count: int) -> list[str]:
    if row["kind"] not in _WEIGHTS:
        return [] if row["kind"] == "other methods" else [f"({_category(row)})"]
    if row["module"] is not None:
        return [name for name in row["module"].split(".") if name]
    steps = (row["node"] or "").split("/")
    if method_count > 1:  # Different methods use the same node ids.
        steps.insert(0, row["method"])
    return [name for name in steps if name]


def _category(row: dict[str, Any]) -> str:
    if row["kind"] in _WEIGHTS:
        return label if (label := f"{row['dtype']} weights") in _SLOTS else "other weights"
    if row["kind"] in ("delegate", "named data"):
        return "delegates and their data"
    return "other methods" if row["kind"] == "other methods" else "tables and padding"


def _leaf_tile(row: dict[str, Any], origin: SizeSource) -> Json:
    nodes: dict[str, list[str]] = {}
    related: dict[str, list[str]] = {}
    for owner in origin.owners.get((row["method"], row["node"], row["name"]), ()):
        nodes.setdefault(owner.method, []).extend([owner.node] if owner.node else [])
        related.setdefault(owner.method, []).extend(owner.related)
    texts = row | {"shape": "×".join(map(str, row["shape"] or ()))}
    facts = [[key.replace("_", " "), _truncate(str(texts[key]))] for key in _FACTS if texts[key]]
    by_node = row["module"] is None and row["kind"] in _WEIGHTS and row["node"]
    prefix = f"{row['node']}: " if by_node else f"{row['module']}." if row["module"] else ""
    return {
        "name": row["name"],
        "path": prefix + row["name"],
        "bytes": int(row["bytes"]),
        "slot": _SLOTS[_category(row)],
        "children": [],
        "facts": [["kind", row["kind"]], *facts],
        "nodes": nodes,
        "related": related,
    }


def _truncate(text: str) -> str:
    return text if len(text) <= _MOST_TEXT else f"{text[:_MOST_TEXT]}…"


def _group_tile(name: str, path: str, group: _TileGroup) -> tuple[Json, Counter[int]]:
    """Return a group's tile and its bytes by colour. A lone subgroup is merged with it."""
    children, colours = list(group.leaves), Counter[int]()
    for leaf in group.leaves:
        colours[leaf["slot"]] += leaf["bytes"]
    for key, inner in group.groups.items():
        while len(inner.groups) == 1 and not inner.leaves:
            step, inner = next(iter(inner.groups.items()))
            key = f"{key}.{step}"
        child, counted = _group_tile(key, f"{path}.{key}".removeprefix("."), inner)
        children.append(child)
        colours += counted
    tile = {
        "name": name,
        "path": path or name,
        "bytes": sum(colours.values()),
        "slot": max(colours, key=colours.__getitem__, default=0),
        "children": sorted(children, key=lambda child: -child["bytes"]),
    }
    return tile | {"facts": [], "nodes": {}, "related": {}}, colours
