"""Writes marks as SVG."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element, SubElement, tostring

from ..._privacy.redactor import redact
from .marks import Bend, Line, Mark, Rect, TextMark, drawable, redacted, text_width

_FAMILY = 'Inter, system-ui, -apple-system, "Segoe UI", Arial, sans-serif'


def write_svg(
    marks: Iterable[Mark],
    width: int,
    height: int,
    title: str,
    dark: Mapping[str, str] | None = None,
) -> str:
    """Return the document, in which text stays text. `dark` swaps colours in a dark theme."""
    root = Element("svg", _attributes(width=width, height=height, font_family=_FAMILY, role="img"))
    root.attrib |= {"xmlns": "http://www.w3.org/2000/svg", "viewBox": f"0 0 {width} {height}"}
    SubElement(root, "title").text = drawable(redact(title))
    if dark:
        rules = (f'[{p}="{a}"]{{{p}:{b}}}' for a, b in dark.items() for p in ("fill", "stroke"))
        SubElement(root, "style").text = f"@media (prefers-color-scheme:dark){{{''.join(rules)}}}"
    root.extend(_element(mark) for mark in redacted(marks))
    return tostring(root, encoding="unicode")


def _element(mark: Mark) -> Element:
    if isinstance(mark, Rect):
        place = _attributes(x=mark.x, y=mark.y, width=mark.width, height=mark.height)
        line = _attributes(stroke_width=mark.thickness, stroke_dasharray=mark.dashed and "3 3")
        look = _attributes(rx=mark.radius, fill=mark.fill or "none", stroke=mark.stroke)
        return Element("rect", place | line | look)
    if isinstance(mark, TextMark):
        # Not every SVG reader knows `dominant-baseline`.
        place = _attributes(x=mark.x, y=mark.y + 0.35 * mark.size, text_anchor=mark.align)
        look = _attributes(fill=mark.colour, font_size=mark.size, font_weight=mark.bold and "600")
        # The reader's font may be wider than the one that the boxes were measured with.
        text = drawable(mark.text)
        length = text_width(" ".join(text.split()), mark.size, mark.bold)
        fit = _attributes(textLength=length, lengthAdjust="spacingAndGlyphs")
        element = Element("text", place | look | fit)
        element.text = text
        return element
    if isinstance(mark, Bend):
        start, first, *curve = (f"{x:.1f} {y:.1f}" for x, y in (mark.start, *mark.controls))
        path = f"M{start}L{first}C{' '.join(curve)}"
        return Element("path", _attributes(d=path, fill="none", stroke=mark.colour))
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in mark.points)
    if isinstance(mark, Line):
        look = _attributes(fill="none", stroke=mark.colour, stroke_width=mark.thickness)
        return Element("polyline", look | {"points": points})
    return Element("polygon", _attributes(points=points, fill=mark.colour))


def _attributes(**values: object) -> dict[str, str]:
    return {
        name.replace("_", "-"): str(round(value, 1) if isinstance(value, float) else value)
        for name, value in values.items()
        if value is not None and value is not False
    }
