"""What all views have in common."""

from __future__ import annotations

import anywidget
import traitlets

from .page import BUNDLE


class View(anywidget.AnyWidget):
    """A widget that the bundle draws from one document.

    Attributes:
        height: The height in pixels.
    """

    _esm = BUNDLE
    _document = traitlets.Dict().tag(sync=True)
    height = traitlets.Int(600, min=200).tag(sync=True)

    def close(self) -> None:
        """Remove the view from the notebook."""
        # A view whose arguments were refused is collected without ever having been set up.
        if getattr(self, "comm", None) is not None:
            super().close()
