"""Removes from text what must not be in a file that is shared."""
