"""Graphs that are not FX: plain data, and ONNX."""
