"""Why XNNPACK's partitioner leaves an op out."""

from __future__ import annotations

import logging
import sys
from typing import Any

LOGGERS = ("executorch.backends.xnnpack.partition",)


def read_rejections(record: logging.LogRecord) -> list[tuple[Any, str]]:
    """The message is a `WhyNoPartition`, which the next rejection overwrites."""
    node, reason = getattr(record.msg, "node", None), getattr(record.msg, "reason", None)
    return [(node, reason)] if node is not None and reason else []


def explain_fallback(partitioner: Any, node: Any) -> str | None:
    """The partitioner passes over an op that it has no config for, without a word."""
    module = sys.modules.get(f"{LOGGERS[0]}.xnnpack_partitioner")
    if module is None or not isinstance(partitioner, module.XnnpackPartitioner):
        return None
    from executorch.exir.backend.canonical_partitioners.config_partitioner import format_target_name

    name, known = format_target_name(node.target.__name__), partitioner.target_partitioner_configs
    if name in known:
        return None
    if kin := sorted(other for other in known if other.split(".")[0] == name.split(".")[0]):
        return f"The XNNPACK partitioner has no config for {name}, only for {', '.join(kin)}."
    return "The XNNPACK partitioner has no config for this op."


def explain_dtype(dtype: str) -> str | None:
    """The partitioner takes float32 and float16 unless it is told otherwise."""
    if dtype == "bfloat16":
        return "XNNPACK takes no bfloat16 op without XnnpackPartitioner(enable_bf16=True)."
    return None
