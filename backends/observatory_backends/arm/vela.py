"""Compiles a TOSA graph with Vela, and reads what it reports."""

from __future__ import annotations

import csv
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .tools import run_module

_TABLE = re.compile(r'<table name="(\w+)">\s*<!\[CDATA\[\s*(.*?)\]\]>', re.DOTALL)
_WANTED = ("perf", "source", "group")


class Report(NamedTuple):
    """What Vela says of one graph.

    Attributes:
        summary: Its totals and its settings.
        tables: From its debug database, `perf` has the scheduled ops, `source` the TOSA operators
            and `group` the ops that are chained to another.
        commands: The command stream for the NPU.
    """

    summary: dict[str, str]
    tables: dict[str, list[dict[str, str]]]
    commands: bytes


def compile_tosa(tosa: bytes, flags: Sequence[str]) -> Report:
    """Run Vela with the flags that a delegate was compiled with.

    Raises:
        RuntimeError: If it fails, or reports nothing for each op.
    """
    with tempfile.TemporaryDirectory(prefix="observatory-") as name:
        folder = Path(name)
        (folder / "out.tosa").write_bytes(tosa)
        options = [*filter(None, flags), "--enable-debug-db", f"--output-dir={folder}"]
        run_module("Vela", "ethosu.vela", *options, str(folder / "out.tosa"))
        found = dict(_TABLE.findall((folder / "out_debug.xml").read_text(encoding="utf-8")))
        if "perf" not in found:
            raise RuntimeError("Vela gave no estimates. Leave out --debug-force-legacy-core.")
        (summary,) = _rows(next(folder.glob("out_summary_*.csv")).read_text(encoding="utf-8"))
        with np.load(folder / "out_vela.npz") as compiled:
            commands = compiled["cmd_data"].tobytes()
    return Report(summary, {key: _rows(found.get(key, "")) for key in _WANTED}, commands)


def _rows(text: str) -> list[dict[str, str]]:
    return list(csv.DictReader(text.splitlines()))
