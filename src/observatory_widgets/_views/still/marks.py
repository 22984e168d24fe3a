"""The few shapes that a picture is made of, and the width of text."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from PIL import ImageFont

from ..._privacy.redactor import Redactor

Point = tuple[float, float]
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
    """One line, whose middle is at the height `y`."""

    x: float
    y: float
    text: str
    colour: str
    size: float = 11
    bold: bool = False
    align: Literal["start", "middle", "end"] = "start"


class Bend(NamedTuple):
    """Runs down from `start`, bends sideways from the height `top`, and ends going down."""

    start: Point
    top: float
    end: Point
    colour: str

    @property
    def controls(self) -> tuple[Point, Point, Point, Point]:
        """The points of its cubic Bezier curve."""
        (x, _), (other, bottom) = self.start, self.end
        middle = (self.top + bottom) / 2
        return (x, self.top), (x, middle), (other, middle), self.end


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
    """A sans-serif font of this machine, or else the one that Pillow brings."""
    face = _face()
    return ImageFont.truetype(face[bold], size) if face else ImageFont.load_default(size)


def drawable(text: str) -> str:
    """One line of text, without the signs that Pillow's own font lacks if that is in use."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    return text if _face() else text.translate(_TO_ASCII)


@functools.lru_cache(maxsize=4096)
def text_width(text: str, size: float = 11, bold: bool = False) -> float:
    """The room that a text takes."""
    return font(_MEASURED_AT, bold).getlength(drawable(text)) * size / _MEASURED_AT


def redacted(marks: Iterable[Mark]) -> Iterator[Mark]:
    """The marks, with no credentials or absolute paths in their text."""
    clean = Redactor()
    for mark in marks:
        yield mark._replace(text=clean(mark.text)) if isinstance(mark, TextMark) else mark


def shorten(text: str, room: float, size: float = 11, bold: bool = False) -> str:
    """Cut from the middle, since names tend to differ at their ends."""
    if len(text) < 200 and text_width(text, size, bold) <= room + 0.5:
        return text
    text = Redactor()(text)  # A part of a path or of a token could not be recognised later.
    if len(text) < 200 and text_width(text, size, bold) <= room + 0.5:
        return text
    for kept in range(min(len(text) - 1, 60), 2, -1):
        cut = f"{text[: kept // 2]}…{text[-((kept + 1) // 2) :]}"
        if text_width(cut, size, bold) <= room:
            return cut
    return ""
