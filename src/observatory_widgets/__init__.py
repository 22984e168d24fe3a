"""See, compare and measure the stages of an ExecuTorch model in a notebook."""

import lazy_loader as _lazy_loader

# The names are listed in __init__.pyi. Each loads on first use, since importing torch is slow.
__getattr__, __dir__, __all__ = _lazy_loader.attach_stub(__name__, __file__)
