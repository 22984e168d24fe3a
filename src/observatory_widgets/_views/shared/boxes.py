"""Gives an ipywidgets box that holds views one picture of them all."""

from __future__ import annotations

import base64
import io
import sys
from collections.abc import Iterator
from typing import Any

import ipywidgets

from ..._core.saved_output import (
    SavedWithPicture,
    display_with_picture,
    is_in_jupyterlab,
    mime_data,
)

_GAP = 12
_PNG, _HTML = "image/png", "text/html"


def register_box_pictures() -> None:
    """Tell IPython, if it runs, how to save a box. A formatter of the user's own is kept."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    if shell is None:
        return
    formatters = shell.display_formatter
    for formatter, function in (
        (formatters.formatters[_PNG], _box_png),
        (formatters.ipython_display_formatter, _display),
    ):
        if ipywidgets.Box not in formatter:
            formatter.for_type(ipywidgets.Box, function)


def _box_png(box: ipywidgets.Box) -> str | None:
    """Return a base64 PNG of the views in a box, or None if it holds none."""
    pictures = [data[_PNG] for data in _view_data(box) if _PNG in data]
    return _stack(pictures) if pictures else None


def _stack(pictures: list[str]) -> str:
    from PIL import Image

    images = [Image.open(io.BytesIO(base64.b64decode(picture))) for picture in pictures]
    height = sum(image.height + _GAP for image in images) - _GAP
    page, top = Image.new("RGB", (max(image.width for image in images), height), "white"), 0
    for image in images:
        page.paste(image, (0, top))
        top += image.height + _GAP
    page.save(file := io.BytesIO(), "PNG")
    return base64.b64encode(file.getvalue()).decode()


def _view_data(widget: Any) -> Iterator[dict[str, Any]]:
    if isinstance(widget, ipywidgets.Box) and widget.comm is not None:
        for child in widget.children:
            yield from _view_data(child)
    elif isinstance(widget, SavedWithPicture):
        yield mime_data(widget)


def _saved_form(box: ipywidgets.Box) -> dict[str, str]:
    """Return one PNG of a box's views, or HTML if a view is saved as HTML."""
    views = [data for data in _view_data(box) if _PNG in data or _HTML in data]
    if not views:
        return {}
    if all(_PNG in data for data in views):
        return {_PNG: _stack([data[_PNG] for data in views])}
    parts = [data.get(_HTML) or f'<img src="data:{_PNG};base64,{data[_PNG]}">' for data in views]
    return {_HTML: "\n".join(parts)}


def _display(box: ipywidgets.Box) -> None:
    if hasattr(box, "_ipython_display_"):  # A subclass of the box displays itself.
        box._ipython_display_()
    elif is_in_jupyterlab() and (data := mime_data(box)) and (saved := _saved_form(box)):
        display_with_picture(data | saved)
    else:
        raise NotImplementedError  # IPython then makes one ordinary output.
