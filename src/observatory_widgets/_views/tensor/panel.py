"""The kernel's half of a tensor panel, which TensorView and the debugger share."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..graph.wire import Json
from .sight import Choice, Sight, Subject
from .wire import encode_cells, encode_sight

_SAVED_CELLS, _SAVED_COLUMNS = 1 << 14, 128


def complaint(error: Exception) -> str:
    """An error in words. Ours name their cause, and another needs its type to make sense."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    if isinstance(error, ValueError | TypeError | LookupError) and len(error.args) == 1:
        return str(error.args[0])
    return f"{type(error).__name__}: {error}"


class Panel:
    """Keeps the user's choice, and writes a widget's `_tensor` and `_cells`."""

    def __init__(self) -> None:
        self.sight: Sight | None = None
        self._choice = Choice()
        self._shape: tuple[int, ...] | None = None
        self._corner = (0, 0)
        self._serial = 0  # By which the browser knows the cells of an earlier sight.

    def show(self, subject: Subject, choice: Choice) -> Json:
        """The traits for a subject. If the choice does not fit, this raises and changes nothing."""
        sight, before = Sight(subject, choice), self.sight
        encoded = encode_sight(sight)
        if not before or before.selection.axes != sight.selection.axes:
            self._corner = (0, 0)
        self.sight, self._choice, self._shape = sight, choice, subject.tensor.raw.shape
        self._serial += 1
        return {"_tensor": encoded | {"serial": self._serial}} | self._cells()

    def follow(self, subject: Subject, against: str | None = None) -> Json:
        """The traits for another subject, under as much of the last choice as fits it."""
        choice = replace(self._choice, against=against or self._choice.against)
        if subject.tensor.raw.shape != self._shape:
            choice = replace(choice, slice=None)
        try:
            return self.show(subject, choice)
        except (ValueError, LookupError) as error:
            if choice.against is None:
                raise
            traits = self.show(subject, replace(choice, against=None))
            self._choice = choice  # The next tensor may have what this one lacks.
            if choice.against in subject.others:
                traits["_tensor"]["note"] = complaint(error)
            return traits

    def clear(self, message: str) -> Json:
        """The traits for when there is no tensor, with the reason."""
        self.sight = None
        return {"_tensor": {"message": message}, "_cells": None}

    def choose(self, **changes: Any) -> Json:
        """The traits after a change to some of the controls."""
        sight = self.shown
        return self.show(sight.subject, replace(sight.choice, **changes))

    def save(self, path: str | os.PathLike[str], *, sliced: bool) -> Path:
        """Write the values that are shown as a .npy file."""
        sight = self.shown
        return (sight.values[sight.selection.entries] if sliced else sight.values).save(path)

    def for_page(self, tensor: Json) -> Json:
        """The traits for a saved page, which has more numbers since it cannot ask for any."""
        if self.sight is None:
            return {"_tensor": tensor, "_cells": None}
        sheet = self.sight.sheet
        width = min(sheet.columns, max(_SAVED_COLUMNS, _SAVED_CELLS // max(sheet.rows, 1)))
        height = min(sheet.rows, _SAVED_CELLS // max(width, 1))
        if height * width < sheet.rows * sheet.columns:
            note = f"This page has the slice's first {height:,} rows and {width:,} columns."
            tensor = tensor | {"note": f"{tensor.get('note', '')} {note}".strip()}
        cells = encode_cells(self.sight, 0, 0, height, width)
        return {"_tensor": tensor, "_cells": cells and cells | {"serial": self._serial}}

    def answer(self, request: Json) -> tuple[Json, str]:
        """Do what the browser asks, and return the traits that change and what to tell it."""
        if request["do"] == "choose":
            return self.choose(**request["changes"]), ""
        if request["do"] == "scroll":
            self._corner = (int(request["row"]), int(request["column"]))
            return self._cells() if self.sight else {}, ""
        path = Path(request["path"].strip()).expanduser()
        if path.exists():
            raise ValueError(f"{path} is there already. Pick another name.")
        return {}, f"Saved {self.save(path, sliced=request['sliced']).resolve()}"

    @property
    def shown(self) -> Sight:
        if self.sight is None:
            raise ValueError("No tensor is shown, or the view has been closed.")
        return self.sight

    def _cells(self) -> Json:
        cells = encode_cells(self.shown, *self._corner)
        return {"_cells": cells and cells | {"serial": self._serial}}
