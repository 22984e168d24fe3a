"""Searches for the smallest change to a quantizer that makes a model accurate."""

from .._core.quiet_imports import quiet_imports

with quiet_imports():  # Ahead of the modules here, several of which import it.
    import torchao.quantization.pt2e.quantize_pt2e  # noqa: F401
