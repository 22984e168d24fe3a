"""Finds and describes what changed between two matched graphs."""
