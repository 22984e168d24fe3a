"""The base classes of all widgets."""

from __future__ import annotations

import base64
import warnings
from typing import Any

import anywidget
import traitlets

from ..._privacy.redactor import redact


class ChoiceError(traitlets.TraitError, ValueError):
    """An attribute was set to a value that the view does not offer."""


class BaseWidget(anywidget.AnyWidget):
    """A widget that frees its layout and its data when it is closed."""

    def close(self) -> None:
        """Remove the view from the notebook, and unlink it from other views."""
        # `close` is also called when a view whose constructor raised is garbage-collected.
        if getattr(self, "comm", None) is not None:
            super().close()
            self.layout.close()
            self._release()

    def _release(self) -> None:
        """Drop large data and stop listening to other objects."""

    def _get_traits(self, *names: str) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names}


class PreviewWidget(BaseWidget):
    """A widget that also gives a PNG, for where widgets do not run, such as GitHub."""

    def _preview(self) -> bytes:
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is not None:
            bundle[0].update(redact(bundle[0]))
            try:
                bundle[0]["image/png"] = base64.b64encode(self._preview()).decode()
            except Exception as error:  # noqa: BLE001 - The widget is useful without its picture.
                warnings.warn(f"The view's still picture was left out: {error}", stacklevel=2)
        return bundle
