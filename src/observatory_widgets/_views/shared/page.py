"""Writes views as one HTML file that needs no kernel and no network."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from ..._core.io.writing import Content, write_output
from ..._privacy.redactor import redact
from .scripts import STATIC, script_text
from .wire import Json

BUNDLE = STATIC / "widget.js"

_PAGE = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; \
style-src 'unsafe-inline'; script-src 'unsafe-inline' blob:">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
html, body, main {{ height: 100%; margin: 0 }}
main {{ display: flex; flex-direction: column; gap: 6px }}
main > div {{ flex: 2 1 0; min-height: 0 }}
main > div:first-of-type {{ flex-grow: 3 }}
main > div:has(> .ow-view[style*="height"]) {{ flex: none }}
main > div + div {{ min-height: 160px }}
</style>
</head>
<body>
<main><noscript>Turn on JavaScript to see the graphs on this page.</noscript></main>
<script type="application/json" id="parts">{parts}</script>
<script type="module">
const parts = JSON.parse(document.getElementById("parts").textContent);
const main = document.querySelector("main");
const places = parts.map(() => main.appendChild(document.createElement("div")));
for (const [index, {{ bundle, state }}] of parts.entries()) {{
  const url = URL.createObjectURL(new Blob([bundle], {{ type: "text/javascript" }}));
  await (await import(url)).showPage(places[index], state);
}}
</script>
</body>
</html>
"""


class PageSection(NamedTuple):
    """One view of a page: its bundle, and what that bundle's `showPage` is given."""

    bundle: Path
    state: Json


def write_page(path: str | os.PathLike[str], title: str, parts: Sequence[PageSection]) -> Path:
    """Write a page of views, one below the other, and return its path."""
    embedded = [{"bundle": script_text(p.bundle), "state": p.state} for p in parts]
    # With no "<" left, no text can end the script element.
    data = json.dumps(embedded, allow_nan=False, separators=(",", ":")).replace("<", "\\u003c")
    page = _PAGE.format(title=escape(redact(title)), parts=data)
    # A title that comes from a file name may contain a lone surrogate.
    return write_output(path, page.encode(errors="replace"), Content.PAGE)


def static_page(title: str, body: str) -> str:
    """Return a page of markup that needs no script. It starts as every page of ours does."""
    head = _PAGE[: _PAGE.index("<style>")].format(title=escape(redact(title)))
    return f"{head}</head>\n<body>\n{body}\n</body>\n</html>\n"
