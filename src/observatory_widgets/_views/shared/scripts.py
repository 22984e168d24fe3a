"""Gives widgets their JavaScript. A notebook is sent, and saves, one copy for all of its views."""

from __future__ import annotations

import base64
import functools
import sys
import zlib
from pathlib import Path

import ipywidgets

STATIC = Path(__file__).parents[1] / "static"

_holders: list[ipywidgets.Label] = []


@functools.cache
def script_text(path: Path) -> str:
    """Return a built script. Given a path, anywidget would watch it, and keep every view alive."""
    return path.read_text(encoding="utf-8")


def is_in_marimo() -> bool:
    """Whether marimo runs this code. It sends equal scripts once, and has no widget manager."""
    marimo = sys.modules.get("marimo")
    return bool(marimo and marimo.running_in_notebook())


def shared_bundle() -> ipywidgets.Label:
    """Return the widget, never shown, whose value is the bundle that `js/src/loader.ts` imports."""
    if not _holders or _holders[0].comm is None:
        packed = zlib.compress((STATIC / "notebook.js").read_bytes())
        _holders[:] = [ipywidgets.Label(base64.b64encode(packed).decode())]
    return _holders[0]
