"""The kernel's half of a tensor panel, which TensorView and the debugger share."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

import traitlets

from ..._privacy.redactor import redact
from ..shared.widget import PreviewWidget
from ..shared.wire import Json
from .display import NamedTensor, TensorControls, TensorDisplay
from .wire import encode_cells, encode_display

_SAVED_CELLS, _SAVED_COLUMNS = 1 << 14, 128


def error_text(error: Exception) -> str:
    """Return an error's message. An unexpected error is prefixed with its type."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    if isinstance(error, ValueError | TypeError | LookupError) and len(error.args) == 1:
        return str(error.args[0])
    return f"{type(error).__name__}: {error}"


class TensorPanel:
    """Keeps the user's controls, and computes a widget's `_tensor` and `_cells` traits."""

    def __init__(self) -> None:
        self.display: TensorDisplay | None = None
        self._controls = TensorControls()
        self._shape: tuple[int, ...] | None = None
        self._corner = (0, 0)
        self._serial = 0  # The browser uses this number to ignore cells of an earlier tensor.

    def show(self, named: NamedTensor, controls: TensorControls) -> Json:
        """Return the traits for a tensor. Controls that do not fit raise and change nothing."""
        display = TensorDisplay(named, controls)
        encoded = encode_display(display)
        if not self.display or self.display.selection.axes != display.selection.axes:
            self._corner = (0, 0)
        self.display, self._controls, self._shape = display, controls, named.tensor.raw.shape
        self._serial += 1
        return {"_tensor": encoded | {"serial": self._serial}} | self._cells()

    def follow(self, named: NamedTensor, against: str | None = None) -> Json:
        """Return the traits for another tensor, keeping the controls that fit it."""
        controls = replace(self._controls, against=against or self._controls.against)
        if named.tensor.raw.shape != self._shape:
            controls = replace(controls, slice=None)
        try:
            return self.show(named, controls)
        except (ValueError, LookupError) as error:
            if controls.against is None:
                raise
            traits = self.show(named, replace(controls, against=None))
            self._controls = controls  # The comparison may fit the next tensor again.
            if controls.against in named.others:
                traits["_tensor"]["note"] = error_text(error)
            return traits

    def clear(self, message: str) -> Json:
        """Return the traits that show a message in place of a tensor."""
        self.display = None
        return {"_tensor": {"message": message}, "_cells": None}

    def choose(self, **changes: Any) -> Json:
        """Change some controls, and return the new traits."""
        display = self.shown
        return self.show(display.named, replace(display.controls, **changes))

    def save(self, path: str | os.PathLike[str], *, sliced: bool) -> Path:
        """Write the values that are shown as a .npy file."""
        display = self.shown
        return (display.values[display.selection.entries] if sliced else display.values).save(path)

    def for_page(self, tensor: Json) -> Json:
        """Return the traits for a saved page, with more numbers since it has no kernel."""
        if self.display is None:
            return {"_tensor": tensor, "_cells": None}
        grid = self.display.grid
        width = min(grid.columns, max(_SAVED_COLUMNS, _SAVED_CELLS // max(grid.rows, 1)))
        height = min(grid.rows, _SAVED_CELLS // max(width, 1))
        if height * width < grid.rows * grid.columns:
            note = f"This page has the slice's first {height:,} rows and {width:,} columns."
            tensor = tensor | {"note": f"{tensor.get('note', '')} {note}".strip()}
        cells = encode_cells(self.display, 0, 0, height, width)
        return {"_tensor": tensor, "_cells": cells and cells | {"serial": self._serial}}

    def answer(self, request: Json) -> tuple[Json, str]:
        """Serve a request of the browser. Return the changed traits and a message."""
        if request["do"] == "choose":
            return self.choose(**request["changes"]), ""
        if request["do"] == "scroll":
            self._corner = (int(request["row"]), int(request["column"]))
            return self._cells() if self.display else {}, ""
        path = Path(request["path"].strip()).expanduser()
        if path.exists():
            raise ValueError(f"{path} is there already. Pick another name.")
        return {}, f"Saved {self.save(path, sliced=request['sliced']).resolve()}"

    @property
    def shown(self) -> TensorDisplay:
        if self.display is None:
            raise ValueError("No tensor is shown, or the view has been closed.")
        return self.display

    def _cells(self) -> Json:
        cells = encode_cells(self.shown, *self._corner)
        return {"_cells": cells and cells | {"serial": self._serial}}


class TensorPanelWidget(PreviewWidget):
    """A widget with a tensor panel. It replies to every request, also with an error."""

    _tensor = traitlets.Dict().tag(sync=True)
    _cells = traitlets.Dict(None, allow_none=True).tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(TensorPanelWidget._receive)

    @traitlets.validate("_tensor")
    def _redact_tensor(self, proposal: Any) -> Json:
        return redact(proposal.value)

    def _answer(self, request: Json) -> str:
        raise NotImplementedError

    def _publish(self, traits: Json) -> None:
        with self.hold_sync():
            for name, value in traits.items():
                setattr(self, name, value)

    def _receive(self, content: Any, buffers: Any) -> None:
        if not (isinstance(content, dict) and "ticket" in content):
            return
        try:
            reply = {"said": self._answer(content)}
        except Exception as error:  # noqa: BLE001 - The browser waits for a reply.
            reply = {"error": error_text(error)}
        self.send(reply | {"ticket": content["ticket"]})
