"""The base classes of all widgets."""

from __future__ import annotations

import base64
import inspect
import uuid
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import anywidget
import ipywidgets
import traitlets

from ..._core.saved_output import SavedWithPicture
from ..._privacy.redactor import redact
from .boxes import register_box_pictures
from .scripts import STATIC, is_in_marimo, script_text, shared_bundle


class ChoiceError(traitlets.TraitError, ValueError):
    """An attribute was set to a value that the view does not offer."""


def _has_attribute(widget_class: type, name: str) -> bool:
    """Return whether a class or one of its bases defines or annotates an attribute."""
    annotated = (inspect.get_annotations(base) for base in widget_class.__mro__)
    return hasattr(widget_class, name) or any(name in names for names in annotated)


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

    if not TYPE_CHECKING:  # A type checker would take this to mean that any attribute may be set.

        def __setattr__(self, name: str, value: Any) -> None:
            # ipywidgets, marimo and IPython keep private attributes of their own on a widget.
            if not name.startswith("_") and not _has_attribute(type(self), name):
                raise AttributeError(self._unknown_attribute_message(name))
            super().__setattr__(name, value)

    def _unknown_attribute_message(self, name: str) -> str:
        own = set(self.trait_names()) - set(anywidget.AnyWidget.class_trait_names())
        settable = sorted(trait for trait in own if not trait.startswith("_"))
        offer = f" You can set {', '.join(settable)}." if settable else ""
        return f"{type(self).__name__} has no attribute {name!r}.{offer}"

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
