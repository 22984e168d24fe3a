"""Paints marks with Pillow."""

from __future__ import annotations

import io
from collections.abc import Iterable

from PIL import Image, ImageDraw

from .marks import Bend, Line, Mark, Point, Rect, TextMark, drawable, font, redacted
from .palette import CANVAS

_OVERSAMPLING = 2  # Pillow does not antialias, so the image is painted larger and then shrunk.
_STEPS = 16
_DASH = 3


def write_png(marks: Iterable[Mark], width: int, height: int, scale: float) -> bytes:
    """Return a PNG file of the marks on the canvas colour, enlarged by `scale`."""
    size = (round(width * scale) * _OVERSAMPLING, round(height * scale) * _OVERSAMPLING)
    image = Image.new("RGB", size, CANVAS)
    draw, zoom = ImageDraw.Draw(image), scale * _OVERSAMPLING

    def scaled(*points: Point) -> list[Point]:
        return [(x * zoom, y * zoom) for x, y in points]

    for mark in redacted(marks):
        if isinstance(mark, Rect):
            corners = scaled((mark.x, mark.y), (mark.x + mark.width, mark.y + mark.height))
            line = max(1, round(mark.thickness * zoom))
            draw.rounded_rectangle(corners, mark.radius * zoom, mark.fill, mark.stroke, line)
            if mark.dashed:
                for gap in _gaps(mark):
                    draw.line(scaled(*gap), mark.fill, 3 * line)
        elif isinstance(mark, TextMark):
            anchor = {"start": "lm", "middle": "mm", "end": "rm"}[mark.align]
            face = font(mark.size * zoom, mark.bold)
            draw.text(scaled((mark.x, mark.y))[0], drawable(mark.text), mark.colour, face, anchor)
        elif isinstance(mark, Bend):
            draw.line(scaled(mark.start, *_curve(mark)), mark.colour, max(1, round(zoom)), "curve")
        elif isinstance(mark, Line):
            draw.line(scaled(*mark.points), mark.colour, max(1, round(mark.thickness * zoom)))
        else:
            draw.polygon(scaled(*mark.points), mark.colour)

    file = io.BytesIO()
    # A palette cuts the file to a third, which matters since notebooks save it in each output.
    small = image.reduce(_OVERSAMPLING)
    small.quantize(method=Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE).save(file, "PNG")
    return file.getvalue()


def _curve(bend: Bend) -> list[Point]:
    (x, a), (_, b), _, (end_x, c) = bend.controls
    shares = (step / _STEPS for step in range(_STEPS + 1))
    return [
        (x + (end_x - x) * t * t * (3 - 2 * t), a * (1 - t) ** 3 + 3 * b * t * (1 - t) + c * t**3)
        for t in shares
    ]


def _gaps(rect: Rect) -> list[tuple[Point, Point]]:
    """Return the parts of an outline to paint over, since Pillow cannot draw dashes."""
    left, top, right, bottom = rect.x, rect.y, rect.x + rect.width, rect.y + rect.height
    xs = range(round(left + rect.radius), round(right - rect.radius), 2 * _DASH)
    ys = range(round(top + rect.radius), round(bottom - rect.radius), 2 * _DASH)
    across = [((x, y), (x + _DASH, y)) for x in xs for y in (top, bottom)]
    return [*across, *(((x, y), (x, y + _DASH)) for y in ys for x in (left, right))]
