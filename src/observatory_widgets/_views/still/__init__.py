"""Still pictures: shapes and text that are written as PNG or SVG, with no browser."""
