"""Finds which nodes of two graphs correspond."""
