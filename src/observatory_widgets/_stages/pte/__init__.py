"""Turns a method of a .pte file into a Graph, using only the file."""
