"""Searches for the smallest change to a quantizer that makes a model accurate."""

from .._core.quiet_imports import quiet_imports

with quiet_imports():  # Several modules in this package import torchao.
    import torchao.quantization.pt2e.quantize_pt2e  # noqa: F401
