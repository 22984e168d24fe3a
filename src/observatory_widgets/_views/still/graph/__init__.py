"""Lays out and draws graphs for still pictures."""
