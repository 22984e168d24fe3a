"""The Qualcomm plug-in."""

from typing import Any

from observatory_widgets import OpenedDelegate

from . import encodings, options, profiling, reasons, sdk
from .adb import ADB_POINTS
from .capture_points import CAPTURE_POINTS
from .checking import check

__all__ = ["check"]


class Qualcomm:
    """Implements `observatory_widgets.Backend`."""

    name = "qualcomm"
    backend_id = sdk.BACKEND_ID
    partition_loggers = (sdk.PARTITIONER,)
    capture_points = (*CAPTURE_POINTS, *ADB_POINTS)
    running = staticmethod(sdk.running)
    quantizer_options = staticmethod(options.quantizer_options)
    finer_activation = staticmethod(options.finer_activation)
    folded_quantizer = staticmethod(encodings.folded_quantizer)
    op_of_event = staticmethod(profiling.op_of_event)
    profiling_specs = staticmethod(profiling.profiling_specs)
    read_rejections = staticmethod(reasons.read_rejections)
    explain_fallback = staticmethod(reasons.explain_fallback)

    def open_delegate(self, lowered: Any, method: str, may_compile: bool) -> OpenedDelegate:
        """Read the values inside a delegate through QNN's intermediate dump."""
        # The import is local because the module imports torch.
        from .intermediate_dump import open_delegate

        return open_delegate(lowered, method, may_compile)
