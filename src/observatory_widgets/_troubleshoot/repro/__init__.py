"""Writes a standalone script that reproduces a failure."""
