"""Reads any tensor with NumPy and computes its statistics, for TensorView and the debugger."""
