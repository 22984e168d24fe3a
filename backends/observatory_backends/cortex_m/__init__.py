"""The Cortex-M plug-in. Its passes replace ops with CMSIS-NN kernels, and make no delegate."""

from __future__ import annotations

import observatory_widgets as ow

_QUANTIZER = ("input", "scale", "zero_point", "quant_min", "quant_max", "dtype")
_CONVOLUTIONS = {
    "quantized_conv2d": ow.Kernel("conv2d", weight_layout="OHWI"),
    "quantized_depthwise_conv2d": ow.Kernel("conv2d", weight_layout="IHWO"),
    "quantized_transpose_conv2d": ow.Kernel("conv_transpose2d", weight_layout="OHWI"),
}
_POOLS = {
    "quantized_avg_pool2d": ow.Kernel("avg_pool2d"),
    "quantized_max_pool2d": ow.Kernel("max_pool2d"),
}
# An op that is not listed keeps its own name, and still counts as this backend's.
_KERNELS = {
    "quantize_per_tensor": ow.Kernel("quantize_per_tensor", arguments=_QUANTIZER),
    "dequantize_per_tensor": ow.Kernel("dequantize_per_tensor", arguments=_QUANTIZER),
    "quantized_add": ow.Kernel("add"),
    "quantized_mul": ow.Kernel("mul"),
    "quantized_div": ow.Kernel("div"),
    "quantized_linear": ow.Kernel("linear"),
    "quantized_batch_matmul": ow.Kernel("bmm"),
    "transpose": ow.Kernel("permute"),
    **_CONVOLUTIONS,
    **_POOLS,
    **{f"{name}_nhwc": kernel for name, kernel in (_CONVOLUTIONS | _POOLS).items()},
}
_EVENTS = {f"native_call_{name}.out" for name in _KERNELS if name.startswith("quantized_")}


class CortexM:
    """Implements `observatory_widgets.Backend`."""

    name = "cortex_m"
    backend_id = "cortex_m"
    kernels = _KERNELS
    clock_units = ("cycles",)  # ExecuTorch's Arm runner reads the CPU's 32-bit cycle counter.

    def running(self, backend_id: str) -> ow.Running:
        """ExecuTorch's Python runtime has none of these kernels."""
        advice = "To run it, use ExecuTorch's Arm runner on a board or on a Corstone simulator."
        return ow.Running("simulation", "its kernels need a Cortex-M CPU", advice=advice)

    def backend_of_event(self, event: str) -> str | None:
        """Recognize a kernel by its name alone, since an ETDump leaves out the namespace."""
        return self.backend_id if event in _EVENTS else None
