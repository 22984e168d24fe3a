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
    """An error in words. Ours name their cause, and another needs its type to make sense."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    if isinstance(error, ValueError | TypeError | LookupError) and len(error.args) == 1:
        return str(error.args[0])
    return f"{type(error).__name__}: {error}"


class TensorPanel:
    """Keeps the user's choice, and writes a widget's `_tensor` and `_cells`."""

    def __init__(self) -> None:
        self.display: TensorDisplay | None = None
        self._controls = TensorControls()
        self._shape: tuple[int, ...] | None = None
        self._corner = (0, 0)
        self._serial = 0  # By which the browser knows the cells of an earlier sight.

    def show(self, named: NamedTensor, controls: TensorControls) -> Json:
        """The traits for a subject. If the choice does not fit, this raises and changes nothing."""
        display, before = TensorDisplay(named, controls), self.display
        encoded = encode_display(display)
        if not before or before.selection.axes != display.selection.axes:
            self._corner = (0, 0)
        self.display, self._controls, self._shape = display, controls, named.tensor.raw.shape
        self._serial += 1
        return {"_tensor": encoded | {"serial": self._serial}} | self._cells()

    def follow(self, named: NamedTensor, against: str | None = None) -> Json:
        """The traits for another subject, under as much of the last choice as fits it."""
        controls = replace(self._controls, against=against or self._controls.against)
        if named.tensor.raw.shape != self._shape:
            controls = replace(controls, slice=None)
        try:
            return self.show(named, controls)
        except (ValueError, LookupError) as error:
            if controls.against is None:
                raise
            traits = self.show(named, replace(controls, against=None))
            self._controls = controls  # The next tensor may have what this one lacks.
            if controls.against in named.others:
                traits["_tensor"]["note"] = error_text(error)
            return traits

    def clear(self, message: str) -> Json:
        """The traits for when there is no tensor, with the reason."""
        self.display = None
        return {"_tensor": {"message": message}, "_cells": None}

    def choose(self, **changes: Any) -> Json:
        """The traits after a change to some of the controls."""
        display = self.shown
        return self.show(display.named, replace(display.controls, **changes))

    def save(self, path: str | os.PathLike[str], *, sliced: bool) -> Path:
        """Write the values that are shown as a .npy file."""
        display = self.shown
        return (display.values[display.selection.entries] if sliced else display.values).save(path)

    def for_page(self, tensor: Json) -> Json:
        """The traits for a saved page, which has more numbers since it cannot ask for any."""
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
        """Do what the browser asks, and return the traits that change and what to tell it."""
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
    """Has a tensor panel's traits, and replies to every request, if only with an error."""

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
        except Exception as error:  # noqa: BLE001 - Raised here, it would leave the browser waiting.
            reply = {"error": error_text(error)}
        self.send(reply | {"ticket": content["ticket"]})
