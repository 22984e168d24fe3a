"""Finds why a finished program is slow or large, and measures what changing that saves."""
