"""The NXP plug-in. It never imports NXP's package, which needs the eIQ Neutron SDK."""

from __future__ import annotations

import observatory_widgets as ow


class Nxp:
    """Implements `observatory_widgets.Backend`."""

    name = "nxp"
    backend_id = "NeutronBackend"
    clock_units = ("cycles", "us", "ns")  # Each board's own SDK supplies the clock.

    def running(self, backend_id: str) -> ow.Running:
        """ExecuTorch's Python runtime has no Neutron backend."""
        advice = "To run it, use NXP's executor runner on a board or on NXP's simulator."
        return ow.Running("simulation", "it needs a Neutron NPU", advice=advice)
