"""Gives an ipywidgets box that holds views one picture of them all."""

from __future__ import annotations

import base64
import io
import sys
from collections.abc import Iterator
from typing import Any

import ipywidgets

from ..._core.saved_output import display_with_picture, require_jupyterlab

_GAP = 12


def register_box_pictures() -> None:
    """Tell IPython, if it runs, how to save a box. One that holds no view is shown as before."""
    ipython = sys.modules.get("IPython")
    if shell := ipython.get_ipython() if ipython else None:
        formatter = shell.display_formatter
        formatter.formatters["image/png"].for_type(ipywidgets.Box, box_picture)
        formatter.ipython_display_formatter.for_type(ipywidgets.Box, _display)


def box_picture(box: ipywidgets.Box) -> str | None:
    """Return a base64 PNG of the views in a box, or None if it holds none."""
    if not (pictures := list(_pictures(box))):
        return None
    from PIL import Image

    images = [Image.open(io.BytesIO(base64.b64decode(picture))) for picture in pictures]
    height = sum(image.height + _GAP for image in images) - _GAP
    page, top = Image.new("RGB", (max(image.width for image in images), height), "white"), 0
    for image in images:
        page.paste(image, (0, top))
        top += image.height + _GAP
    page.save(file := io.BytesIO(), "PNG")
    return base64.b64encode(file.getvalue()).decode()


def _pictures(widget: Any) -> Iterator[str]:
    if isinstance(widget, ipywidgets.Box):
        for child in widget.children:
            yield from _pictures(child)
    elif type(widget).__module__.startswith("observatory_widgets.") and widget.comm is not None:
        data, _ = widget._repr_mimebundle_()
        if "image/png" in data:
            yield data["image/png"]


def _display(box: ipywidgets.Box) -> None:
    require_jupyterlab()
    if (picture := box_picture(box)) is None:
        raise NotImplementedError
    data = box._repr_mimebundle_()
    display_with_picture(data | {"image/png": picture})
