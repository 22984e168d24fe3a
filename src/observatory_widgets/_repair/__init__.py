"""Searches for the smallest change to a quantizer that makes a model accurate."""
