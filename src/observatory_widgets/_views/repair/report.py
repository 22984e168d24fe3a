"""A repair as HTML that still reads well once a notebook has stripped its styles."""

from __future__ import annotations

import base64
from html import escape
from typing import TYPE_CHECKING

from ..._privacy.redactor import redact
from ..still import palette
from ..still.png import write_png
from ..still.svg import write_svg
from .plot import WIDTH, plot

if TYPE_CHECKING:
    from ..._repair.result import Repair

_TITLE = "Output SQNR against the share of multiplies in float, for each step"
# Text inherits the notebook's colour. The plot is an image, which follows `color-scheme`.
_STYLE = """\
.ow-repair { max-width: 820px; border: 1px solid #8884; border-radius: 6px; overflow: hidden;
  font: 12px/1.45 Inter, system-ui, -apple-system, "Segoe UI", sans-serif }
[data-jp-theme-light=true] .ow-repair, [data-theme=light] .ow-repair { color-scheme: light }
[data-jp-theme-light=false] .ow-repair, [data-theme=dark] .ow-repair,
.vscode-dark .ow-repair { color-scheme: dark }
div.ow-repair > p { margin: 0; padding: 6px 12px; background: #8881 }
div.ow-repair > p:first-child { font-size: 13px }
div.ow-repair > p > small { font-size: 11px; opacity: .8 }
div.ow-repair img { display: block; max-width: 100%; height: auto; margin: 0 }
div.ow-repair table { width: 100%; margin: 0; border-collapse: collapse; table-layout: auto;
  font: inherit; font-variant-numeric: tabular-nums }
div.ow-repair table :is(thead, tbody) tr:nth-child(n) { border: 0; background: none }
div.ow-repair table :is(th, td) { padding: 3px 12px; border-block: 1px solid #8884;
  text-align: right; vertical-align: top; white-space: nowrap }
div.ow-repair table tr > :nth-child(2) { width: 100%; text-align: left; white-space: normal;
  overflow-wrap: anywhere }
div.ow-repair > pre:nth-child(n) { margin: 0; padding: 8px 12px; overflow: auto; background: none;
  font: 12px/1.5 ui-monospace, Menlo, Consolas, monospace; user-select: all }
"""


def mime_bundle(repair: Repair) -> dict[str, str]:
    """Return the report as HTML, as a PNG of its plot, and as plain text."""
    marks, height = plot(repair)
    png = base64.b64encode(write_png(marks, WIDTH, height, 1)).decode()
    svg = base64.b64encode(write_svg(marks, WIDTH, height, _TITLE, palette.IN_THE_DARK).encode())
    summary = redact(repair.summary)
    notes = redact(" ".join(repair.steps.attrs["notes"]))
    # Where a notebook is not trusted, the sanitizer drops the source and leaves the PNG.
    html = (
        f'<style>{_STYLE}</style><div class="ow-repair"><p><b>{escape(summary)}</b></p>'
        f'<picture><source srcset="data:image/svg+xml;base64,{svg.decode()}">'
        f'<img alt="{_TITLE}" src="data:image/png;base64,{png}"></picture>{_table(repair)}'
        "<p><b>Code</b> that makes this model from your ep, quantizer and calibration</p>"
        f"<pre>{escape(repair.code)}</pre><p><small>{escape(notes)}</small></p></div>"
    )
    return {"text/html": html, "image/png": png, "text/plain": redact(repr(repair))}


def _table(repair: Repair) -> str:
    head = "".join(f"<th>{name}</th>" for name in ("Step", "Change", "SQNR", "Float", "Weights"))
    rows = (
        f"<tr><td>{index}</td><td>{escape(row['change']) if index else 'as given'}</td>"
        f"<td>{row['sqnr_db']:.1f} dB</td><td>{row['float_share']:.1%}</td>"
        f"<td>{_size(row['size_bytes'])}</td></tr>"
        for index, row in enumerate(repair.steps.to_dict("records"))
    )
    return f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table>"


def _size(count: int) -> str:
    return f"{count / 1e6:,.1f} MB" if count >= 1e6 else f"{count / 1e3:.1f} kB"
