"""A debugger as a PNG, for where widgets do not run."""

from __future__ import annotations

import functools
import io

from PIL import Image

from ..._debug.control.session import DebugSession
from ..._debug.watch.watchpoints import Hit
from ..shared.wire import Json
from ..still import palette
from ..still.chart import WIDTH, TextFlow
from ..still.marks import Line
from ..tensor.still import HEIGHT, panel_marks
from .lists import describe_hit

_MOST_ROWS = 6


def still(session: DebugSession, traits: Json, graph_png: bytes) -> bytes:
    """Return a PNG of the lists and the tensor, above the picture of the graph."""
    parts = [Image.open(io.BytesIO(png)) for png in (_lists_png(session, traits), graph_png)]
    width = max(part.width for part in parts)
    image = Image.new("RGB", (width, sum(part.height for part in parts)), palette.CANVAS)
    top = 0
    for part in parts:
        image.paste(part, ((width - part.width) // 2, top))
        top += part.height
    file = io.BytesIO()
    image.quantize(dither=Image.Dither.NONE).save(file, "PNG")
    return file.getvalue()


def _lists_png(session: DebugSession, traits: Json) -> bytes:
    """Return a PNG of the position, the watchpoints, the first hits and the shown tensor."""
    page = TextFlow()
    write = functools.partial(page.write, max_lines=3)

    def section(title: str, rows: list[str], count: int) -> None:
        page.y += 6
        write(f"{title} ({count:,})", bold=True)
        for row in rows:
            write(row)
        if count > len(rows):
            write(f"{count - len(rows):,} more in .{title.lower()}", palette.MUTED)

    run, points, hits = traits["_run"], traits["_watching"]["watchpoints"], session.hits
    write(f"{session.name}: {' · '.join(filter(None, run['words']))}", size=13, bold=True)
    write(run["error"], palette.ERROR)
    section("Watchpoints", [_watchpoint_row(point) for point in points[:_MOST_ROWS]], len(points))
    section("Hits", [_hit_row(session, hit) for hit in hits[:_MOST_ROWS]], len(hits))
    if "serial" in traits["_tensor"]:
        page.marks.append(Line(((0, page.y), (WIDTH, page.y)), palette.RULE))
        page.marks += panel_marks(traits["_tensor"], traits["_cells"], page.y)
        page.y += HEIGHT + 6
    for note in run["notes"]:
        write(note, palette.MUTED, 11)
    return page.png()


def _watchpoint_row(point: Json) -> str:
    limits = "".join(f" {k}={v}" for k, v in point["thresholds"].items() if v != "true")
    return f"{point['id']}. {point['condition']}{limits} on {point['nodes'] or 'all nodes'}"


def _hit_row(session: DebugSession, hit: Hit) -> str:
    node = f"{hit.node} ({hit.module})" if hit.module else hit.node
    parts = [f"step {hit.step}", node, describe_hit(hit)]
    if hit.origin:
        parts.append(f"made by {hit.origin}")
    if session.is_outdated(hit):
        parts.append("outdated")
    return " · ".join(parts)
