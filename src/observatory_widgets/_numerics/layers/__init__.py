"""Compares stages layer by layer."""
