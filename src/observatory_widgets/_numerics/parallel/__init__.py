"""Runs a measurement sample by sample, here or on the workers of an executor."""
