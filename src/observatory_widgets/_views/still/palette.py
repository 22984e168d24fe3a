"""The colours of still pictures, which are those of `js/src/shared/theme.ts`."""

from __future__ import annotations

from PIL.ImageColor import getrgb

CANVAS = "#ffffff"
RULE = "#dfe3e9"
GROUP = "#e9edf4"
FRAME = "#f6f7fa"
BORDER = "#b4bcc9"
EDGE = "#8c96a6"
TEXT = "#1a2029"
MUTED = "#525c6b"
ACCENT = "#1560d4"
DELEGATE = "#08635a"
RAMP = ("#fbf3c9", "#fbcb7c", "#f08c52", "#cc4455", "#741a5c")
ERROR = "#c2410c"
IN_THE_DARK = {
    CANVAS: "#121417",
    RULE: "#30353e",
    BORDER: "#4c5563",
    TEXT: "#e9ecf1",
    MUTED: "#b0b8c5",
    ACCENT: "#72b0ff",
    DELEGATE: "#5cd0c0",
    ERROR: "#f59e5b",
}
CATEGORIES = (
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9",
    "#d55e00", "#7a5cc4", "#999933", "#882255", "#8c96a6",
)  # fmt: skip


def mix(first: str, second: str, share: float) -> str:
    """Return the colour that lies `share` of the way from `first` to `second`."""
    pairs = zip(getrgb(first), getrgb(second), strict=False)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def ramp_colour(severity: float) -> str:
    """Return the colour for a severity, which is 0 for good and 1 for bad."""
    place = min(max(severity, 0), 1) * (len(RAMP) - 1)
    stop = min(int(place), len(RAMP) - 2)
    return mix(RAMP[stop], RAMP[stop + 1], place - stop)


def ink_on(colour: str) -> str:
    """Return black or white, whichever has the higher WCAG contrast on `colour`."""
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in getrgb(colour)]
    luminance = sum(c * w for c, w in zip(linear, (0.2126, 0.7152, 0.0722), strict=False))
    return "#000000" if (luminance + 0.05) ** 2 >= 1.05 * 0.05 else "#ffffff"


def category_tint(slot: int) -> str:
    """Return a category's colour, light enough to be the background of text."""
    return mix(CANVAS, CATEGORIES[slot], 0.4)
