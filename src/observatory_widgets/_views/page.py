"""Writes a view as one HTML file that needs no kernel and no network."""

from __future__ import annotations

import json
import os
from html import escape
from pathlib import Path

from .wire import Json

BUNDLE = Path(__file__).parent / "static" / "widget.js"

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
<style>html, body, main {{ height: 100%; margin: 0 }}</style>
</head>
<body>
<main><noscript>Turn on JavaScript to see the graphs on this page.</noscript></main>
<script type="application/json" id="state">{state}</script>
<script type="application/json" id="bundle">{bundle}</script>
<script type="module">
const read = (id) => JSON.parse(document.getElementById(id).textContent);
const url = URL.createObjectURL(new Blob([read("bundle")], {{ type: "text/javascript" }}));
(await import(url)).showPage(document.querySelector("main"), read("state"));
</script>
</body>
</html>
"""


def write_page(path: str | os.PathLike[str], title: str, document: Json, selection: Json) -> Path:
    """Write the page and return its path."""
    page = _PAGE.format(
        title=escape(title),
        state=_embed({"document": document, "selection": selection}),
        bundle=_embed(BUNDLE.read_text(encoding="utf-8")),
    )
    file = Path(path)
    file.write_text(page, encoding="utf-8")
    return file


def _embed(value: Json) -> str:
    # With no "<" left, no text can end the script element.
    return json.dumps(value, allow_nan=False, separators=(",", ":")).replace("<", "\\u003c")
