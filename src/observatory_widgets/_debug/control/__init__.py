"""Starts, stops and steps a debugging session."""
