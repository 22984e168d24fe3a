"""Displays a widget so that a saved notebook shows its picture once the kernel is gone.

JupyterLab shows an error for a widget that it cannot find, even if the same output has a picture.
So there the picture is an output of its own, and a style sheet shows only one of the two.
"""

from __future__ import annotations

import sys
from typing import Any

WIDGET_TYPE = "application/vnd.jupyter.widget-view+json"

# The three outputs are the widget, its picture and this. A closed widget is `lm-mod-hidden`.
_SWITCH = """\
<style>
.jp-OutputArea-child:has(+ * + * .ow-saved):not(:has(.ow-host, .lm-mod-hidden)),
.jp-OutputArea-child:has(.ow-host, .lm-mod-hidden) + :has(+ * .ow-saved),
.jp-OutputArea-child:has(.ow-host, .lm-mod-hidden) + * + :has(.ow-saved) {
  display: none !important;
}
</style>
<small class="ow-saved">This is a saved picture. Run the cell to use the view.</small>"""


class SavedWithPicture:
    """A base class for what has a `_repr_mimebundle_` with a widget and a picture."""

    def _ipython_display_(self) -> None:
        require_jupyterlab()
        display_with_picture(self._repr_mimebundle_())  # type: ignore[attr-defined]


def kernel_request() -> dict[str, Any]:
    """Return the message that the kernel is serving, in which front ends name the cell."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return dict(getattr(shell, "parent_header", None) or {})


def require_jupyterlab() -> None:
    """Raise the error that makes IPython use one ordinary output, in any other front end."""
    # JupyterLab and Notebook 7 send this key with each cell that they run.
    if "deletedCells" not in kernel_request().get("metadata", {}):
        raise NotImplementedError


def display_with_picture(bundle: Any) -> None:
    """Display the result of a `_repr_mimebundle_`, which may be None or lack a picture."""
    from IPython.display import publish_display_data

    data = bundle[0] if isinstance(bundle, tuple) else bundle
    if not data:
        raise NotImplementedError
    picture = {kind: value for kind, value in data.items() if kind != WIDGET_TYPE}
    outputs = [data]
    if WIDGET_TYPE in data and picture.keys() - {"text/plain"}:
        outputs = [{WIDGET_TYPE: data[WIDGET_TYPE]}, picture, {"text/html": _SWITCH}]
    for output in outputs:
        publish_display_data({"text/plain": ""} | output)  # type: ignore[no-untyped-call]
