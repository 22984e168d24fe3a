"""The base classes of all widgets."""

from __future__ import annotations

import base64
import uuid
import warnings
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import ipywidgets
import traitlets

from ..._core.saved_output import SavedWithPicture
from ..._privacy.redactor import redact
from .boxes import register_box_pictures
from .scripts import STATIC, is_in_marimo, script_text, shared_bundle


class ChoiceError(traitlets.TraitError, ValueError):
    """An attribute was set to a value that the view does not offer."""


class BaseWidget(SavedWithPicture, anywidget.AnyWidget):
    """A widget that shares its script, and frees its layout and its data when it is closed."""

    _bundle: ClassVar[Path]  # The script of this kind of view alone.
    # These three traits are for `js/src/loader.ts`.
    _script = traitlets.Any().tag(sync=True, **ipywidgets.widget_serialization)
    _entry = traitlets.Unicode().tag(sync=True)
    _own_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        if is_in_marimo():
            self._esm = script_text(self._bundle)
        else:
            self._esm, own_id = script_text(STATIC / "loader.js"), uuid.uuid4().hex
            traits |= {"_script": shared_bundle(), "_entry": self._bundle.stem}
            traits |= {"_own_id": own_id, "model_id": own_id}
            register_box_pictures()
        super().__init__(**traits)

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
