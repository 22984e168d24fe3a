"""Turns a method of a .pte file into a Graph, with nothing else at hand."""
