"""The widget of a Repair, in which another candidate can be picked."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import traitlets

from ..._privacy.redactor import redact
from ..._repair.result import Repair
from ..shared.page import BUNDLE, PageSection, write_page
from ..shared.widget import PreviewWidget
from ..shared.wire import pack
from .wire import encode_report

_BUNDLE = BUNDLE.with_name("repair.js")


class RepairView(PreviewWidget):
    """Plots accuracy against size for each candidate, above their table and the code."""

    _bundle = _BUNDLE
    _report = traitlets.Unicode().tag(sync=True)
    # The browser sets the row to build. The kernel clears it when that is done or has failed.
    _picked = traitlets.Int(None, allow_none=True).tag(sync=True)
    _error = traitlets.Unicode().tag(sync=True)

    def __init__(self, repair: Repair) -> None:
        self._repair = repair
        super().__init__(_report=pack(encode_report(repair)))

    def __repr__(self) -> str:
        return repr(self._repair)

    def refresh(self) -> None:
        """Show the result as it is now."""
        self._report = pack(encode_report(self._repair))

    def to_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the view as an offline page, and return its path."""
        return write_page(path, "Repair", [PageSection(_BUNDLE, {"_report": self._report})])

    def _preview(self) -> bytes:
        from .still import still

        return still(encode_report(self._repair))

    @traitlets.observe("_picked")
    def _pick(self, change: Any) -> None:
        if change.new is None:
            return
        try:
            self._repair.pick(change.new)
            self._error = ""
        except Exception as error:  # noqa: BLE001  An exception would leave the browser waiting.
            self._error = redact(f"{type(error).__name__}: {error}")
        finally:
            self._picked = None
