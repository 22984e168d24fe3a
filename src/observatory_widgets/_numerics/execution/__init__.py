"""Runs a Program in Python."""
