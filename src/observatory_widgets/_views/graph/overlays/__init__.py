"""Layers of values that are drawn on a graph."""
