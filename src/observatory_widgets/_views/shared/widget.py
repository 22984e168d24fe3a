"""What every widget that draws has in common."""

from __future__ import annotations

import base64
import warnings
from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from ..._privacy.redactor import redact


class PreviewWidget(anywidget.AnyWidget):
    """A widget that has a still picture, and that others may hold until it closes."""

    _on_close: list[Callable[[], None]]

    def close(self) -> None:
        """Remove the view from the notebook, and let go of all that refers to it."""
        while getattr(self, "_on_close", None):
            self._on_close.pop()()
        # A view whose arguments were refused is collected without ever having been set up.
        if getattr(self, "comm", None) is not None:
            super().close()
            self.layout.close()
            self._closed()

    def _closed(self) -> None:
        """Drop whatever is large."""

    def _preview(self) -> bytes:
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """The widget, and a picture for where widgets do not run, such as GitHub."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is not None:
            bundle[0].update(redact(bundle[0]))
            try:
                bundle[0]["image/png"] = base64.b64encode(self._preview()).decode()
            except Exception as error:  # noqa: BLE001 - The widget is worth showing without it.
                warnings.warn(f"The view's still picture was left out: {error}", stacklevel=2)
        return bundle


class ChoiceError(traitlets.TraitError, ValueError):
    """An attribute was set to something that the view does not offer."""
