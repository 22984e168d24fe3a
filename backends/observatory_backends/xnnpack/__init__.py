"""The XNNPACK plug-in."""

from __future__ import annotations

import importlib
import logging
from typing import Any

from .._helpers import module_if_instance
from . import blob, kernel_alignment, options

LOGGERS = ("executorch.backends.xnnpack.partition",)
_PARTITIONER = "executorch.backends.xnnpack.partition.xnnpack_partitioner"


def read_rejections(record: logging.LogRecord) -> list[tuple[Any, str]]:
    """Read a `WhyNoPartition` message now, since the next rejection overwrites the same object."""
    node, reason = getattr(record.msg, "node", None), getattr(record.msg, "reason", None)
    return [(node, reason)] if node is not None and reason else []


def explain_fallback(partitioner: Any, node: Any) -> str | None:
    """Explain an op that the partitioner has no config for. It logs nothing about such an op."""
    if not module_if_instance(partitioner, _PARTITIONER, "XnnpackPartitioner"):
        return None
    from executorch.exir.backend.canonical_partitioners.config_partitioner import format_target_name

    name, ops = format_target_name(node.target.__name__), partitioner.target_partitioner_configs
    if name in ops:
        return None
    if overloads := sorted(op for op in ops if op.split(".")[0] == name.split(".")[0]):
        return f"The XNNPACK partitioner has no config for {name}, only for {', '.join(overloads)}."
    return "The XNNPACK partitioner has no config for this op."


def explain_dtype(dtype: str) -> str | None:
    """The partitioner takes float32 and float16 unless it is told otherwise."""
    if dtype == "bfloat16":
        return "XNNPACK takes no bfloat16 op without XnnpackPartitioner(enable_bf16=True)."
    return None


def partitioner(quantizer: Any) -> Any:
    """Return the partitioner with its defaults, which takes every kind of quantized op."""
    return importlib.import_module(_PARTITIONER).XnnpackPartitioner()


class Xnnpack:
    """Implements `observatory_widgets.Backend`."""

    name = "xnnpack"
    backend_id = "XnnpackBackend"
    clock_units = ("ns",)
    partition_loggers = LOGGERS
    quantizer_options = staticmethod(options.quantizer_options)
    partitioner = staticmethod(partitioner)
    finer_activation = staticmethod(options.finer_activation)
    dynamic_quantizer = staticmethod(options.dynamic_quantizer)
    explain_dtype = staticmethod(explain_dtype)
    decode = staticmethod(blob.decode)
    align_kernels = staticmethod(kernel_alignment.align_kernels)
    read_rejections = staticmethod(read_rejections)
    explain_fallback = staticmethod(explain_fallback)
