"""Writes the view of a run as one HTML file."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path

from ..._privacy.redactor import Redactor
from ..._records.run import Run
from ..shared.page import BUNDLE, PageSection, write_page
from ..shared.wire import Json
from .encoder import RunEncoder

RUN_BUNDLE = BUNDLE.with_name("run.js")


def write_run(
    run: Run,
    path: str | os.PathLike[str],
    title: str | None = None,
    *,
    lens: str | None = None,
    choices: Mapping[str, Json] | None = None,
) -> Path:
    """Write a page that works offline, and return its path. Equal runs give equal bytes.

    Args:
        run: What to show. Credentials and devices are hidden here, and paths stay as they are.
        path: The file to write. An existing file is replaced only once the new one is complete.
        title: The page's heading. Defaults to the run's.
        lens: The one lens to show.
        choices: The traits of a view, so that the page opens in the same state as that view.
    """
    if not isinstance(title, str | None):
        raise TypeError(f"The title must be text, not {type(title).__name__}.")
    title = Redactor(absolute_paths=True)(title or run.title or "Observatory")
    encoder = RunEncoder(run, lens, absolute_paths=True)
    traits: Json = {"_part_0": encoder.advance(), "_parts": 1, "_lens": lens, "_title": title}
    traits |= {"ticked": [], "_comparing": False, "_state": {}}
    traits["selected"] = encoder.initial_record()
    return write_page(path, title, [PageSection(RUN_BUNDLE, traits | dict(choices or {}))])
