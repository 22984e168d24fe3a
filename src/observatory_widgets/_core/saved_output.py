"""Displays a widget so that a saved notebook shows its picture once the kernel is gone.

JupyterLab shows an error for a widget that it cannot find, even if the same output has a picture.
So there the picture is an output of its own, and a style sheet shows only one of the two.
"""

from __future__ import annotations

import sys
from typing import Any

WIDGET_TYPE = "application/vnd.jupyter.widget-view+json"

# An output with a view, a box of widgets or a closed widget in it.
_LIVE = ":has(.ow-host, .widget-container, .lm-mod-hidden)"
# The depth is fixed, so that the outputs inside an `ipywidgets.Output` do not count.
_MARKER = "> .jp-OutputArea-output > .ow-saved"
# The three outputs are the widget, its picture and this.
_SWITCH = f"""\
<style>
.jp-OutputArea-child:has(+ * + * {_MARKER}):not({_LIVE}),
.jp-OutputArea-child{_LIVE} + :has(+ * {_MARKER}),
.jp-OutputArea-child{_LIVE} + * + :has({_MARKER}) {{
  display: none !important;
}}
</style>
<small class="ow-saved">This is a saved picture. Run the cell to use the view.</small>"""


class SavedWithPicture:
    """A base class for what has a `_repr_mimebundle_` with a widget and a picture."""

    def _ipython_display_(self) -> None:
        # IPython takes this error to mean that it should make one ordinary output.
        if not is_in_jupyterlab() or not (data := mime_data(self)):
            raise NotImplementedError
        display_with_picture(data)


def kernel_request() -> dict[str, Any]:
    """Return the message that the kernel is serving, in which front ends name the cell."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return dict(getattr(shell, "parent_header", None) or {})


def is_in_jupyterlab() -> bool:
    """Return whether JupyterLab or Notebook 7 runs the cell. Only they send this key."""
    return "deletedCells" in kernel_request().get("metadata", {})


def mime_data(shown: Any) -> dict[str, Any]:
    """Return an object's data by MIME type. A closed widget has none."""
    if shown._repr_mimebundle_ is None:
        return {}
    bundle = shown._repr_mimebundle_()
    return dict(bundle[0] if isinstance(bundle, tuple) else bundle or {})


def display_with_picture(data: dict[str, Any]) -> None:
    """Display a widget's data by MIME type, which may lack a picture."""
    from IPython.display import publish_display_data

    picture = {kind: value for kind, value in data.items() if kind != WIDGET_TYPE}
    outputs = [data]
    if WIDGET_TYPE in data and picture.keys() - {"text/plain"}:
        outputs = [{WIDGET_TYPE: data[WIDGET_TYPE]}, picture, {"text/html": _SWITCH}]
    for output in outputs:
        publish_display_data({"text/plain": ""} | output)  # type: ignore[no-untyped-call]
