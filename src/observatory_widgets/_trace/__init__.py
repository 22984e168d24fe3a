"""Timed spans, and the text formats that hold them. This needs no torch."""
