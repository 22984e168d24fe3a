"""Compares the outputs of stages."""
