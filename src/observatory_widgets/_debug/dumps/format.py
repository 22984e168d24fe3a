"""The files of a dump, and their checked reading.

    <folder>/<graph>/rank-<r>/
        index.json                       the format's version, and what was dumped
        graph.json
        steps.jsonl                      a line per step, added once its files are on disk
        step-<n>.json                    the step's tensors in execution order
        step-<n>-<part>.safetensors

No file names another: names are made from numbers, so an index cannot point out of its folder.
"""

from __future__ import annotations

import functools
import json
import math
import re
import zlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import fastjsonschema

from ..steps.node_selection import TensorSelection
from ..watch.watchpoints import Watchpoint

FORMAT, VERSION = "observatory-widgets dump", 1
INDEX, GRAPH, STEPS = "index.json", "graph.json", "steps.jsonl"
RANK = re.compile(r"rank-(0|[1-9][0-9]{0,8})")
DUMP_FILE = re.compile(r"index\.json|graph\.json|steps\.jsonl|step-\d+(\.json|-\d+\.safetensors)")
SCHEMA = Path(__file__).with_name("dump.schema.json")
MOST_BYTES = 256 << 20


def part_folder(folder: Path, graph: str, rank: int) -> Path:
    """Return the folder of one rank of one graph. Different names never share a folder."""
    safe_name = re.sub(r"[^a-z0-9_-]", "_", graph.lower())[:60]
    suffix = "" if safe_name == graph else f"-{zlib.crc32(graph.encode(errors='replace')):08x}"
    return folder / (safe_name + suffix) / f"rank-{rank}"


def step_file(step: int, part: int | None = None) -> str:
    """Return the name of a step's table, or of one part of its tensors."""
    return f"step-{step:06d}" + (".json" if part is None else f"-{part}.safetensors")


def damaged(path: Path, why: object) -> ValueError:
    """Return the error for a file that cannot be used."""
    return ValueError(f"{path} is damaged: {str(why).rstrip('.')}. Copy or dump it again.")


def read_json(path: Path, kind: str | None = None) -> Any:
    """Read a file, and check it against one of the schema's definitions."""
    if not path.is_file():  # Reading a pipe might never end.
        raise damaged(path, "it is missing, or no regular file")
    if path.stat().st_size > MOST_BYTES:
        raise damaged(path, f"it is larger than {MOST_BYTES >> 20} MiB")
    return parse(path.read_bytes(), kind, path)


def parse(text: bytes, kind: str | None, path: Path) -> Any:
    """Parse JSON, and check it against one of the schema's definitions."""
    try:
        data = json.loads(text, parse_float=_parse_float)
    except (ValueError, RecursionError) as error:
        raise damaged(path, error) from None
    version = data.get("version") if kind == "index" and isinstance(data, dict) else None
    if isinstance(version, int) and version > VERSION:
        raise ValueError(
            f"{path} has format version {version}, and this release reads up to {VERSION}. "
            "Upgrade observatory-widgets."
        )
    try:
        return _validator(kind)(data) if kind else data
    except fastjsonschema.JsonSchemaValueException as error:
        raise damaged(path, error.message) from None


def _parse_float(text: str) -> float:
    """Parse a JSON float. The schema accepts 1.0 as an integer, so it must become an int."""
    number = float(text)
    return int(number) if number.is_integer() else number


@functools.cache
def _validator(kind: str) -> Callable[[Any], Any]:
    schema = json.loads(SCHEMA.read_text(encoding="utf-8")) | {"$ref": f"#/definitions/{kind}"}
    return fastjsonschema.compile(schema)  # type: ignore[no-any-return]


class SavedWatchpoint(NamedTuple):
    """The id of a watchpoint, and the arguments of `watch` that make it again."""

    id: int
    condition: str
    nodes: tuple[str, ...] | None
    thresholds: dict[str, float]


def encode_watchpoints(watchpoints: Iterable[Watchpoint]) -> list[dict[str, Any]]:
    """Encode the watchpoints with built-in conditions. A dump never stores functions."""
    return [
        {
            "id": watchpoint.id,
            "condition": watchpoint.condition,
            "nodes": watchpoint.nodes,
            "thresholds": {
                name: value if math.isfinite(value) else str(value)
                for name, value in watchpoint.thresholds.items()
            },
        }
        for watchpoint in watchpoints
        if watchpoint.predicate is None
    ]


def decode_watchpoint(row: Mapping[str, Any]) -> SavedWatchpoint:
    """Read an entry that the schema has accepted."""
    thresholds = {
        name: float(value) if isinstance(value, str) else value
        for name, value in row["thresholds"].items()
    }
    nodes = None if row["nodes"] is None else tuple(row["nodes"])
    return SavedWatchpoint(row["id"], row["condition"], nodes, thresholds)


def watchpoint_notes(watchpoints: Iterable[Watchpoint], dumped: TensorSelection) -> list[str]:
    """Return notes on the watchpoints that will check less in the dump than in the run."""
    in_dump = {(key.node, key.gradient) for key in dumped.labels}
    notes = []
    for watchpoint in watchpoints:
        keys = watchpoint.selection.labels
        if watchpoint.predicate is not None:
            notes.append(
                f"Watchpoint {watchpoint.id} was the function {watchpoint.condition}, which a dump "
                "cannot hold. Add it again with watch()."
            )
        elif missing := [key for key in keys if (key.node, key.gradient) not in in_dump]:
            notes.append(
                f"The dump lacks {len(missing):,} of the {len(keys):,} tensors of watchpoint "
                f"{watchpoint.id}, such as {missing[0].node}, so they are not checked."
            )
    return notes
