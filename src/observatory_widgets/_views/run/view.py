"""The widget of an Observatory."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

import pandas as pd
import traitlets

from ..._core.blocks import Failure
from ..._core.numerals import brief, with_unit
from ..._privacy.redactor import Redactor
from ..._records.run import Figure, Run, devices_used
from ..shared.widget import BaseWidget, ChoiceError
from .blocks import attempt
from .encoder import RUN_BUNDLE, RunEncoder, write_run


class RunView(BaseWidget):
    """Shows the records of a run, the blocks of one, and a comparison of several. It stays live.

    Args:
        run: What to show.
        lens: The one lens to show. By default, all.
        scrub: The function that removes private data for `to_html`.

    Attributes:
        selected: The name of the selected record. Setting it shows that record.
        ticked: The names of the ticked records. Setting two or more shows their comparison.
        height: The height in pixels. A lens that draws no graph takes only what it needs of it.
    """

    _bundle = RUN_BUNDLE
    _lens = traitlets.Unicode(None, allow_none=True).tag(sync=True)
    # The number of parts. Each part has its own state key, `_part_0` and so on. A list would be
    # sent whole each time it grew, and a browser that is still loading would miss a message.
    _parts = traitlets.Int().tag(sync=True)
    # Pairs of graphs that the browser would like to have matched.
    _asked = traitlets.List(traitlets.List(traitlets.Int(), minlen=2, maxlen=2)).tag(sync=True)
    _comparing = traitlets.Bool().tag(sync=True)
    # Cameras, sort orders and tabs. Only the browser reads this trait.
    _state = traitlets.Dict().tag(sync=True)
    selected = traitlets.Unicode(None, allow_none=True).tag(sync=True)
    ticked = traitlets.List(traitlets.Unicode()).tag(sync=True)
    height = traitlets.Int(820, min=200).tag(sync=True)

    def __init__(
        self, run: Run, *, lens: str | None = None, scrub: Callable[..., Run] | None = None
    ) -> None:
        self._run, self._scrub = run, scrub
        self._encoder = RunEncoder(run, lens)
        self._sent = {"_part_0": self._encoder.advance()}
        super().__init__(_lens=lens, _parts=1, selected=self._encoder.initial_record())
        run.listeners.append(self._update)

    def __repr__(self) -> str:
        clean = Redactor(devices=devices_used(self._run))  # A notebook stores this text.
        names = [repr(clean(record.name)) for record in self._run.records]
        if self._lens:
            names.append(f"lens={self._lens!r}")
        return f"RunView({', '.join(names)})"

    def to_html(
        self,
        path: str | os.PathLike[str],
        title: str | None = None,
        *,
        absolute_paths: bool = False,
    ) -> Path:
        """Write the report with this view's lens, ticks and cameras, and return its path."""
        if self._scrub is None:
            raise ValueError("This view cannot tell what is private. Take one from obs.view().")
        choices = self._get_traits("selected", "ticked", "_comparing", "_state")
        run = self._scrub(self._run, absolute_paths=absolute_paths)
        return write_run(run, path, title, lens=self._lens, choices=choices)

    def _release(self) -> None:
        if self._update in self._run.listeners:
            self._run.listeners.remove(self._update)
        self._sent = {}

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> dict[str, Any]:
        """Return the traits and all parts, so that a browser which connects late gets them."""
        if isinstance(key, str) and key in self._sent:
            return {key: self._sent[key]}
        state: dict[str, Any] = super().get_state(key, drop_defaults)
        return state | self._sent if key is None else state

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """Return the widget, and a table for where widgets do not run, such as GitHub."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is not None:
            bundle[0]["text/html"] = still(self._run, self._lens)
        return bundle

    def _update(self) -> None:
        # This runs inside the user's `collect` or export, so it must not raise.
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
        is_list = proposal.trait.name == "ticked"
        keys = self._encoder.keys
        for name in proposal.value if is_list else [proposal.value]:
            if name is not None and name not in keys:
                raise ChoiceError(f"There is no record {name!r}. The records are {keys}.")
        # An observer would miss an assignment of the same value. The browser sets this itself.
        if proposal.trait.name not in self._property_lock:
            self._comparing = is_list
        return [key for key in keys if key in proposal.value] if is_list else proposal.value


def still(run: Run, lens: str | None) -> str:
    """Return HTML with the errors, the alerts and each record's headline numbers."""
    lines = [f"{error.title}: {error.error}" for error in run.errors]
    lines += [f"{r.name}: {text.text}" for r, name, text in run.alerts() if lens in (None, name)]
    rows = []
    for record, figures in zip(run.records, run.figures(), strict=False):
        cells = {("", "record"): " / ".join([*record.region, record.name])}
        cells |= {(f.lens, f.headline.name): _text(f) for f in figures if lens in (None, f.lens)}
        failed = [
            name
            for name, blocks in record.blocks.items()
            if lens in (None, name) and any(isinstance(block, Failure) for block in blocks)
        ]
        rows.append(cells | ({("", "failed"): ", ".join(failed)} if failed else {}))
    keys = list(dict.fromkeys(key for row in rows for key in row))
    cells_by_row = [[row.get(key, "") for key in keys] for row in rows]
    clean = Redactor(devices=devices_used(run))
    table = pd.DataFrame(clean.data(cells_by_row), columns=[name for _, name in keys])
    body = table.to_html(index=False, border=0) if rows else "<p>Nothing is collected yet.</p>"
    return "".join(f"<p>{escape(clean(line))}</p>" for line in lines) + body


def _text(figure: Figure) -> str:
    def number(value: float, unit: str) -> str:
        is_count = isinstance(value, int) and unit != "B"
        return with_unit(f"{value:,}" if is_count else brief(value, 3, unit), unit)

    value, unit, change = figure.headline.value, figure.headline.unit, figure.change
    if value is None:
        return "not measured"
    if not change:
        return number(value, unit)
    step = number(change, "pt" if unit == "%" else unit)
    return f"{number(value, unit)} ({'+' if change > 0 else ''}{step})"
