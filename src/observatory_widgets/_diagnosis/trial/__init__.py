"""Runs the candidate with changes, and judges its outputs."""
