"""The MLX plug-in."""

from __future__ import annotations

import observatory_widgets as ow

from .._helpers import running_on_macos


class Mlx:
    """Implements `observatory_widgets.Backend`."""

    name = "mlx"
    backend_id = "MLXBackend"

    def running(self, backend_id: str) -> ow.Running:
        """MLX runs on the GPU of a Mac, in a runtime that was built with it."""
        advice = "To run it, use a Mac with Apple silicon and ExecuTorch's MLX backend."
        return running_on_macos("MLX", advice)
