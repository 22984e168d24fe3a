"""The MLX plug-in."""

from __future__ import annotations

import sys

import observatory_widgets as ow


class Mlx:
    """Implements `observatory_widgets.Backend`."""

    name = "mlx"
    backend_id = "MLXBackend"

    def running(self, backend_id: str) -> ow.Running:
        """MLX runs on the GPU of a Mac, in a runtime that was built with it."""
        advice = "To run it, use a Mac with Apple silicon and ExecuTorch's MLX backend."
        if sys.platform == "darwin":
            return ow.Running("runtime", advice=advice)
        return ow.Running("simulation", "MLX needs macOS", advice=advice)
