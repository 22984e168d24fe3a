"""Reads FX graphs into a Graph, and edits copies of them."""
