"""Graphs as plain data, and what can be worked out from structure alone."""
