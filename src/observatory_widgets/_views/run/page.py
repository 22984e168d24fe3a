"""Writes the view of a run as one HTML file."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path

from ..._core.run import Run
from ..._privacy.redactor import Redactor
from ..graph.wire import Json
from ..shared.page import BUNDLE, Part, write_page
from .feed import Feed

RUN_BUNDLE = BUNDLE.with_name("run.js")


def write_run(
    run: Run,
    path: str | os.PathLike[str],
    title: str | None = None,
    *,
    lens: str | None = None,
    choices: Mapping[str, Json] | None = None,
) -> Path:
    """Write a page that needs no kernel and no network. Equal runs give equal bytes.

    Args:
        run: What to show. Credentials and devices are hidden here, and paths stay as they are.
        path: The file. An earlier one is replaced only once this is whole.
        title: The page's heading. Defaults to the run's.
        lens: The one lens to show.
        choices: The traits of a view, for the page to open as that view stands.

    Returns:
        The path that was written.
    """
    if not isinstance(title, str | None):
        raise TypeError(f"The title must be text, not {type(title).__name__}.")
    title = Redactor(absolute_paths=True)(title or run.title or "Observatory")
    feed = Feed(run, lens, absolute_paths=True)
    traits: Json = {"_part_0": feed.advance(), "_parts": 1, "_lens": lens, "_title": title}
    traits |= {"selected": feed.opening(), "ticked": [], "_comparing": False, "_state": {}}
    return write_page(path, title, [Part(RUN_BUNDLE, traits | dict(choices or {}))])
