"""Compares runs, and decides whether they pass their limits."""
