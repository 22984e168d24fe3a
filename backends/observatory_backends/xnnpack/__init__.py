"""The XNNPACK plug-in."""

from . import blob, dynamic_quantization, kernel_alignment, options, reasons


class Xnnpack:
    """Implements `observatory_widgets.Backend`."""

    name = "xnnpack"
    backend_id = "XnnpackBackend"
    clock_units = ("ns",)
    partition_loggers = reasons.LOGGERS
    quantizer_options = staticmethod(options.quantizer_options)
    finer_activation = staticmethod(dynamic_quantization.finer_activation)
    dynamic_quantizer = staticmethod(dynamic_quantization.dynamic_quantizer)
    explain_dtype = staticmethod(reasons.explain_dtype)
    decode = staticmethod(blob.decode)
    align_kernels = staticmethod(kernel_alignment.align_kernels)
    read_rejections = staticmethod(reasons.read_rejections)
    explain_fallback = staticmethod(reasons.explain_fallback)
