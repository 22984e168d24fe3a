"""A debugger as a PNG, for where widgets do not run."""

from __future__ import annotations

import io
import math
from typing import TYPE_CHECKING

from PIL import Image

from ..still import palette
from ..still.chart import MARGIN, WIDTH, wrap
from ..still.marks import Line, Mark, Rect, TextMark
from ..still.png import write_png
from ..tensor.still import HEIGHT, panel
from .lists import describe_hit

if TYPE_CHECKING:
    from .view import DebuggerView

_MOST_ROWS = 6


def still(view: DebuggerView) -> bytes:
    """The lists and the tensor, above the graph with its marks, which may be long."""
    parts = [Image.open(io.BytesIO(png)) for png in (_lists(view), view._picture().png())]
    width, top, file = max(part.width for part in parts), 0, io.BytesIO()
    image = Image.new("RGB", (width, sum(part.height for part in parts)), palette.CANVAS)
    for part in parts:
        image.paste(part, ((width - part.width) // 2, top))
        top += part.height
    image.quantize(dither=Image.Dither.NONE).save(file, "PNG")
    return file.getvalue()


def _lists(view: DebuggerView) -> bytes:
    """The position, the watchpoints, the first hits and the tensor that is shown."""
    marks: list[Mark] = []
    y, session = 20.0, view._session

    def say(text: str, colour: str = palette.TEXT, size: float = 12, bold: bool = False) -> None:
        nonlocal y
        for line in wrap(text, WIDTH - 2 * MARGIN, size, bold)[:3]:
            marks.append(TextMark(MARGIN, y, line, colour, size, bold))
            y += size + 6

    def section(title: str, rows: list[str], count: int) -> None:
        nonlocal y
        y += 6
        say(f"{title} ({count:,})", bold=True)
        for row in rows:
            say(row)
        if count > len(rows):
            say(f"{count - len(rows):,} more in .{title.lower()}", palette.MUTED)

    say(f"{session.name}: {' · '.join(filter(None, view._run['words']))}", size=13, bold=True)
    say(view._run["error"], palette.ERROR)
    points = view._watching["watchpoints"]
    rows = [
        " ".join(
            [
                f"{p['id']}. {p['condition']}",
                *(f"{k}={v}" for k, v in p["thresholds"].items() if v != "true"),
            ]
        )
        + f" on {p['nodes'] or 'all nodes'}"
        for p in points[:_MOST_ROWS]
    ]
    section("Watchpoints", rows, len(points))
    rows = [
        f"step {hit.step} · {hit.node}"
        + f" ({hit.module})" * bool(hit.module)
        + f" · {describe_hit(hit)}"
        + f" · made by {hit.origin}" * bool(hit.origin)
        + " · outdated" * session.is_outdated(hit)
        for hit in session.hits[:_MOST_ROWS]
    ]
    section("Hits", rows, len(session.hits))
    if "serial" in view._tensor:
        marks += [Line(((0, y), (WIDTH, y)), palette.RULE), *panel(view._tensor, view._cells, y)]
        y += HEIGHT + 6
    for note in view._run["notes"]:
        say(note, palette.MUTED, 11)
    height = math.ceil(y)
    return write_png([Rect(0, 0, WIDTH, height, fill=palette.CANVAS), *marks], WIDTH, height, 1)
