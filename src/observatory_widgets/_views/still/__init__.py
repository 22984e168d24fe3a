"""Still pictures of graphs, drawn with no browser.

A Picture holds a Panel for each graph, and writes itself with `svg()` or `png()`.
"""

from .opening import to_depth
from .page import Legend, Picture
from .palette import ramp_colour
from .panel import Panel, Swatch

__all__ = ["Legend", "Panel", "Picture", "Swatch", "ramp_colour", "to_depth"]
