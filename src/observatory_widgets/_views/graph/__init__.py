"""The view of a graph."""
