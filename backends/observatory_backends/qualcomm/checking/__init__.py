"""Finds what would stop a lowering to QNN, or its run, and compiles nothing."""

from .check import check

__all__ = ["check"]
