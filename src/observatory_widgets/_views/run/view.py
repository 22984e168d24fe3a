"""The widget of an Observatory."""

from __future__ import annotations

import os
import warnings
from pathlib import Path
from typing import Any, Protocol

import anywidget
import traitlets

from ..._core.blocks import Failure
from ..._privacy.redactor import Redactor
from ..._records.device_identifiers import devices_used
from ..._records.run import Run
from ..shared.widget import ChoiceError
from .blocks import attempt
from .encoder import RunEncoder
from .page import RUN_BUNDLE, write_run
from .still import still


class RunRedactor(Protocol):
    """Gives a run without what must not leave this machine."""

    def __call__(self, run: Run, /, *, absolute_paths: bool) -> Run: ...


class RunView(anywidget.AnyWidget):
    """Shows the records of a run, the blocks of one, and a comparison of several. It stays live.

    Args:
        run: What to show.
        lens: The one lens to show. By default, all.
        scrub: What `to_html` passes the run through.

    Attributes:
        selected: The name of the selected record. Setting it shows that record.
        ticked: The names of the ticked records. Setting two or more shows their comparison.
        height: The height in pixels. A lens that draws no graph takes only what it needs of it.
    """

    _esm = RUN_BUNDLE.read_text(encoding="utf-8")
    _lens = traitlets.Unicode(None, allow_none=True).tag(sync=True)
    # How many parts there are. Each is state of its own, `_part_0` and so on: a list would be sent
    # whole each time it grew, and a message is lost on a browser that is still loading the bundle.
    _parts = traitlets.Int().tag(sync=True)
    # Pairs of graphs that the browser would like to have matched.
    _asked = traitlets.List(traitlets.List(traitlets.Int(), minlen=2, maxlen=2)).tag(sync=True)
    _comparing = traitlets.Bool().tag(sync=True)
    # Cameras, sorts, tabs and so on. Only the browser reads it.
    _state = traitlets.Dict().tag(sync=True)
    selected = traitlets.Unicode(None, allow_none=True).tag(sync=True)
    ticked = traitlets.List(traitlets.Unicode()).tag(sync=True)
    height = traitlets.Int(820, min=200).tag(sync=True)

    def __init__(
        self, run: Run, *, lens: str | None = None, scrub: RunRedactor | None = None
    ) -> None:
        self._run, self._scrub, self._encoder = run, scrub, RunEncoder(run, lens)
        self._sent = {"_part_0": self._encoder.advance()}
        super().__init__(_lens=lens, _parts=1, selected=self._encoder.initial_record())
        run.listeners.append(self._update)

    def __repr__(self) -> str:
        clean = Redactor(devices=devices_used(self._run))  # A notebook stores this text.
        names = [repr(clean(record.name)) for record in self._run.records]
        return f"RunView({', '.join(names + [f'lens={self._lens!r}'] * bool(self._lens))})"

    def to_html(
        self,
        path: str | os.PathLike[str],
        title: str | None = None,
        *,
        absolute_paths: bool = False,
    ) -> Path:
        """Write what `Observatory.to_html` does, but with this view's lens, ticks and cameras.

        Returns:
            The path that was written.
        """
        if self._scrub is None:
            raise ValueError("This view cannot tell what is private. Take one from obs.view().")
        names = ("selected", "ticked", "_comparing", "_state")
        choices = {name: getattr(self, name) for name in names}
        run = self._scrub(self._run, absolute_paths=absolute_paths)
        return write_run(run, path, title, lens=self._lens, choices=choices)

    def close(self) -> None:
        """Remove the view from the notebook, and stop following the run."""
        if getattr(self, "comm", None) is not None:
            if self._update in self._run.listeners:
                self._run.listeners.remove(self._update)
            super().close()
            self.layout.close()
            self._sent = {}

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> dict[str, Any]:
        """The traits and the parts, so that a browser which joins late gets them all."""
        if isinstance(key, str) and key in self._sent:
            return {key: self._sent[key]}
        state: dict[str, Any] = super().get_state(key, drop_defaults)
        return state | self._sent if key is None else state

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """The widget, and a table for where widgets do not run, such as GitHub."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is not None:
            bundle[0]["text/html"] = still(self._run, self._lens)
        return bundle

    def _update(self) -> None:
        # This runs inside the user's `collect`, or their export, which must go on.
        part = attempt("The view could not be updated", self._encoder.advance)
        if isinstance(part, Failure):
            # Parts refer to earlier ones by number, so none can follow one that was lost.
            self._run.listeners.remove(self._update)
            warnings.warn(f"{part.title}, and has stopped. {part.error}", stacklevel=2)
            return
        self._publish(part)
        if self.selected is None:
            self.selected = self._encoder.initial_record()

    def _publish(self, part: str) -> None:
        key = f"_part_{len(self._sent)}"
        self._sent[key] = part
        self.send_state(key)
        self._parts = len(self._sent)

    @traitlets.observe("_asked")
    def _answer(self, change: Any) -> None:
        if part := self._encoder.link(change.new):
            self._publish(part)

    @traitlets.validate("selected", "ticked")
    def _check_names(self, proposal: Any) -> Any:
        several, keys = proposal.trait.name == "ticked", self._encoder.keys
        for name in proposal.value if several else [proposal.value]:
            if name is not None and name not in keys:
                raise ChoiceError(f"There is no record {name!r}. The records are {keys}.")
        # Here, since an observer is not told of the same value again. The browser says for itself.
        if proposal.trait.name not in self._property_lock:
            self._comparing = several
        return [key for key in keys if key in proposal.value] if several else proposal.value
