"""Computes steps by running a stage in Python."""
