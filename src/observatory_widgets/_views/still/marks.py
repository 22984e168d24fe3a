"""The shapes that a picture is made of, and the measuring of text."""

from __future__ import annotations

import contextlib
import functools
import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from PIL import ImageFont

from ..._privacy.redactor import Redactor
from .palette import MUTED

Point = tuple[float, float]
# An op's namespace is dropped before its name is cut, so `dequantize` keeps its start.
_NAMESPACE = re.compile(r"^(\S*/)?(aten|quantized_decomposed|dim_order_ops|torchao)(_|\.|::)")
Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

_FACES = (
    ("Inter-Regular.otf", "Inter-SemiBold.otf"),
    ("segoeui.ttf", "seguisb.ttf"),
    ("Arial.ttf", "Arial Bold.ttf"),
    ("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"),
    ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
)
_MEASURED_AT = 64
_TO_ASCII = str.maketrans(
    {"×": "x", "·": "-", "…": "...", "≥": ">=", "≤": "<=", "∞": "inf", "−": "-"}
)


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    radius: float = 0
    fill: str | None = None
    stroke: str | None = None
    thickness: float = 1
    dashed: bool = False


class TextMark(NamedTuple):
    """One line of text, which is centred on the height `y`."""

    x: float
    y: float
    text: str
    colour: str = MUTED
    size: float = 11
    bold: bool = False
    align: Literal["start", "middle", "end"] = "start"


class Bend(NamedTuple):
    """An edge that runs down from `start`, and curves towards `end` from the height `top`."""

    start: Point
    top: float
    end: Point
    colour: str

    @property
    def controls(self) -> tuple[Point, Point, Point, Point]:
        """The points of its cubic Bezier curve."""
        (x, _), (end_x, bottom) = self.start, self.end
        middle = (self.top + bottom) / 2
        return (x, self.top), (x, middle), (end_x, middle), self.end


class Triangle(NamedTuple):
    points: tuple[Point, Point, Point]
    colour: str


class Line(NamedTuple):
    points: tuple[Point, ...]
    colour: str
    thickness: float = 1


Mark = Rect | TextMark | Bend | Triangle | Line


@functools.cache
def _face() -> tuple[str, str] | None:
    for names in _FACES:
        with contextlib.suppress(OSError):
            regular, bold = (str(ImageFont.truetype(name).path) for name in names)
            return regular, bold
    return None


@functools.lru_cache(maxsize=32)
def font(size: float, bold: bool) -> Font:
    """Return a sans-serif font of this machine, or else Pillow's default font."""
    if (face := _face()) is None:
        return ImageFont.load_default(size)
    return ImageFont.truetype(face[1] if bold else face[0], size)


def drawable(text: str) -> str:
    """Return the text on one line, without the characters that the font lacks."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    return text if _face() else text.translate(_TO_ASCII)


@functools.lru_cache(maxsize=4096)
def text_width(text: str, size: float = 11, bold: bool = False) -> float:
    """Return the width of a text in pixels."""
    return font(_MEASURED_AT, bold).getlength(drawable(text)) * size / _MEASURED_AT


def redacted(marks: Iterable[Mark]) -> Iterator[Mark]:
    """Yield the marks, with credentials and absolute paths removed from their text."""
    clean = Redactor()
    for mark in marks:
        yield mark._replace(text=clean(mark.text)) if isinstance(mark, TextMark) else mark


def shorten(text: str, room: float, size: float = 11, bold: bool = False) -> str:
    """Shorten a text to fit `room`. The middle is cut, since names often differ at the ends."""
    if len(text) < 200 and text_width(text, size, bold) <= room + 0.5:
        return text
    text = Redactor()(text)  # A path or token would not be recognised once it is cut.
    text = _NAMESPACE.sub("", text)
    if len(text) < 200 and text_width(text, size, bold) <= room + 0.5:
        return text
    for length in range(min(len(text) - 1, 60), 2, -1):
        cut = f"{text[: length // 2]}…{text[-((length + 1) // 2) :]}"
        if text_width(cut, size, bold) <= room:
            return cut
    return ""
