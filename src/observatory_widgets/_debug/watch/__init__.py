"""Watchpoints and their conditions."""
