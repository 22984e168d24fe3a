"""The XNNPACK plug-in."""

from . import blob, kernels, options, reasons


class Xnnpack:
    """Implements `observatory_widgets.Backend`."""

    name = "xnnpack"
    backend_id = "XnnpackBackend"
    clock_units = ("ns",)
    partition_loggers = reasons.LOGGERS
    quantizer_options = staticmethod(options.quantizer_options)
    decode = staticmethod(blob.decode)
    align_kernels = staticmethod(kernels.align_kernels)
    read_rejections = staticmethod(reasons.read_rejections)
    explain_fallback = staticmethod(reasons.explain_fallback)
