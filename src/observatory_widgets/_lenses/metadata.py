"""The lenses that record a stage's environment and the code that collected it."""

from __future__ import annotations

import contextlib
import functools
import os
import platform
import re
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timezone
from importlib import metadata
from pathlib import Path

from .._core.blocks import Block, Table
from .._core.json_data import Json
from .._records.record import Record

_PACKAGES = ("observatory-widgets", "torch", "torchao", "executorch")
_PACKAGE_FOLDER = str(Path(__file__).parents[1]) + os.sep
_LAUNCHERS = re.compile(
    r"^<frozen "
    r"|[\\/](IPython|ipykernel|tornado|traitlets|asyncio|_pytest|pluggy|execnet|xdist)[\\/]"
    r"|[\\/](runpy|contextlib|ipykernel_launcher)\.py$|[\\/]bin[\\/](observatory|pytest)$"
)


@dataclass
class MetadataLens:
    """Records versions, counts and the machine type, but no host name, user name or variable."""

    name: str = "metadata"

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """Describe the stage and the environment."""
        kinds = Counter(node.kind for node in record.graph)
        counts = {
            "nodes": len(record.graph),
            "ops": sum(node.kind == "op" and not node.inline for node in record.graph),
            "weights": kinds["weight"],
            "parameters": record.graph.parameters,
            "quantizers": kinds["quantize"] + kinds["observer"],
            "delegates": sum(bool(node.backend) for node in record.graph),
        }
        when = datetime.now(timezone.utc).isoformat(timespec="seconds")
        stage = {"kind": record.kind, "method": record.method, "collected": when}
        return {"stage": stage, "counts": counts, **_environment()}

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """Show all fields in one table."""
        parts = record.data["metadata"].values()
        facts = {key: value for part in parts for key, value in part.items()}
        yield Table({k: f"{v:,}" if isinstance(v, int) else v for k, v in facts.items()})


@functools.cache
def _environment() -> dict[str, Json]:
    versions = {"python": platform.python_version()}
    for package in _PACKAGES:
        with contextlib.suppress(metadata.PackageNotFoundError):
            versions[package] = metadata.version(package)
    machine = {"system": platform.system(), "machine": platform.machine(), "cpus": os.cpu_count()}
    return {"versions": versions, "environment": machine}


@dataclass
class StackTraceLens:
    """Notes the calls that led to a stage being collected.

    Args:
        depth: How many of the innermost frames to keep.
    """

    name: str = "stack_trace"
    depth: int = 12

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """Return the user's frames, outermost first, without this package's or a launcher's."""
        frames = [
            {"file": call.filename, "line": call.lineno, "function": call.name, "code": call.line}
            for call in traceback.extract_stack()
            if not (call.filename.startswith(_PACKAGE_FOLDER) or _LAUNCHERS.search(call.filename))
        ]
        return {"frames": frames[max(len(frames) - self.depth, 0) :]}

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """Show a row for each frame."""
        frames = record.data["stack_trace"]["frames"]
        yield Table([frame | {"line": str(frame["line"])} for frame in frames])
