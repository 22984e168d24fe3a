"""A repair as a plot and a table, in HTML that reads well even if a notebook strips its styles."""

from __future__ import annotations

import base64
import math
import re
from collections.abc import Iterator, Sequence
from html import escape
from typing import TYPE_CHECKING

from ..._privacy.redactor import redact
from ..still import palette
from ..still.chart import Axis, badge, dashes, dot
from ..still.marks import Line, Mark, Rect, TextMark, shorten
from ..still.png import write_png
from ..still.svg import write_svg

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
WIDTH = 820
_LEFT, _RIGHT, _TOP, _BELOW, _ROW = 56, 440, 34, 46, 20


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
        f'<img alt="{_TITLE}" src="data:image/png;base64,{png}"></picture>{_table_html(repair)}'
        "<p><b>Code</b> that makes this model from your ep, quantizer and calibration</p>"
        f"<pre>{escape(repair.code)}</pre><p><small>{escape(notes)}</small></p></div>"
    )
    return {"text/html": html, "image/png": png, "text/plain": redact(repr(repair))}


def _table_html(repair: Repair) -> str:
    head = "".join(f"<th>{name}</th>" for name in ("Step", "Change", "SQNR", "Float", "Weights"))
    rows = (
        f"<tr><td>{index}</td><td>{escape(row['change']) if index else 'as given'}</td>"
        f"<td>{row['sqnr_db']:.1f} dB</td><td>{row['float_share']:.1%}</td>"
        f"<td>{_size_text(row['size_bytes'])}</td></tr>"
        for index, row in enumerate(repair.steps.to_dict("records"))
    )
    return f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table>"


def _size_text(count: int) -> str:
    return f"{count / 1e6:,.1f} MB" if count >= 1e6 else f"{count / 1e3:.1f} kB"


def plot(repair: Repair) -> tuple[list[Mark], int]:
    """Return the marks of the plot and its height."""
    steps, target, limit = repair.steps, repair.target_sqnr_db, repair.max_float_share
    bottom = _TOP + max(200, _ROW * len(steps))
    finite = [db for db in (*steps.sqnr_db, target) if math.isfinite(db)]
    y = Axis(min([0, *finite]) // 5 * 5, max([0, *finite]) // 5 * 5 + 10, bottom, _TOP)
    widest = max(limit, steps.float_share.max(), 0.04)
    # The axis starts below 0%, so that points at 0% do not touch the labels.
    x = Axis(-0.06 * widest, 1.08 * widest, _LEFT, _RIGHT)

    marks: list[Mark] = [Rect(0, 0, WIDTH, bottom + _BELOW, fill=palette.CANVAS)]
    marks += [*_axes(x, y), *_goal_lines(x, y, target, limit)]
    points = list(zip(map(x.place, steps.float_share), map(y.place, steps.sqnr_db), strict=True))
    # Steps often share one float share, so their labels stand in a column beside the plot.
    rows = _spread_labels([point[1] for point in points], bottom)
    for index, (point, row) in enumerate(zip(points, rows, strict=True)):
        marks.append(Line((point, (_RIGHT, point[1]), (_RIGHT + 22, row)), palette.BORDER, 0.75))
        marks += badge((_RIGHT + 30, row), index, palette.ACCENT)
        marks += _label(repair, index, row)
    marks.append(Line(tuple(points), palette.ACCENT, 1.5))
    for point in points:
        marks += [dot(point, 5, palette.CANVAS), dot(point, 4, palette.ACCENT)]
    return marks, bottom + _BELOW


def _axes(x: Axis, y: Axis) -> Iterator[Mark]:
    yield TextMark(12, 14, "Output SQNR", palette.TEXT, bold=True)
    # There is no grid, which would be confused with the lines that lead to the labels.
    yield Line(((x.start, y.end), (x.start, y.start), (x.end, y.start)), palette.BORDER)
    for tick in y.ticks():
        yield TextMark(x.start - 6, y.place(tick), f"{tick:g} dB", align="end")
    for tick in x.ticks():
        yield TextMark(x.place(tick), y.start + 13, f"{100 * tick:g}%", align="middle")
    middle = (x.start + x.end) / 2
    yield TextMark(middle, y.start + 32, "Multiplies in float", palette.TEXT, 11, True, "middle")


def _goal_lines(x: Axis, y: Axis, target: float, limit: float) -> Iterator[Mark]:
    height, across = y.place(target), x.place(limit)
    yield from dashes((x.start, height), (x.end, height), palette.DELEGATE)
    yield from dashes((across, y.start), (across, y.end), palette.ERROR)
    # The lines are named in a key, since the last step often lies on the target.
    for left, colour, name in (
        (220, palette.DELEGATE, f"target {target:g} dB"),
        (336, palette.ERROR, f"float limit {100 * limit:g}%"),
    ):
        yield from dashes((left, 14), (left + 20, 14), colour)
        yield TextMark(left + 26, 14, name, colour)


def _label(repair: Repair, index: int, row: float) -> Iterator[Mark]:
    step, last = repair.steps.iloc[index], index == len(repair.steps) - 1
    # The module paths are left out, since the table below the plot has them.
    change = re.sub(r" \([^)]*\)", "", step.change) if index else "as given"
    yield TextMark(_RIGHT + 92, row, f"{step.sqnr_db:.1f} dB", palette.TEXT, 11, last, "end")
    room = WIDTH - _RIGHT - 110
    colour = palette.TEXT if last else palette.MUTED
    yield TextMark(_RIGHT + 102, row, shorten(change, room), colour)


def _spread_labels(heights: Sequence[float], bottom: float) -> list[float]:
    """Return label heights near `heights`, in the same order and a row apart."""
    order = sorted(range(len(heights)), key=lambda index: (heights[index], -index))
    rows, above = list(heights), -math.inf
    for place, index in enumerate(order):
        lowest = bottom - _ROW * (len(order) - 1 - place)
        rows[index] = above = min(max(heights[index], above + _ROW), lowest)
    return rows
