"""Reads samples and fits them to stages."""
