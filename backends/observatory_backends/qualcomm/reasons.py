"""Why Qualcomm's partitioner leaves an op out."""

from __future__ import annotations

import logging
import re
from typing import Any

from .._helpers import logging_function_locals, module_if_instance
from .sdk import PARTITIONER

_VERDICT = re.compile(r"\[QnnPartitioner\] (\S+) \| (.+)", re.DOTALL)
_ACCEPTED = ("True", "Forced Passed")
_REASONS = {
    "False": "QNN's validation rejects it with these shapes, types or quantization",
    "Forced Fallback": "a pass marked it to fall back",
    "No node visitor, unsupported": "the backend has no QNN builder for this op",
    "Skipped, data-dependent shape": "its shape depends on the data",
    "Skipped, unsupported dtype": "QNN does not support its dtype",
    "Skipped": "it is in skip_node_id_set or skip_node_op_set",
}


def read_rejections(record: logging.LogRecord) -> list[tuple[Any, str]]:
    """Take the node from the logging function, since the message names only the operator."""
    found = _VERDICT.fullmatch(record.getMessage())
    if found is None or found[2] in _ACCEPTED:
        return []
    node = logging_function_locals(record).get("node")
    is_same_op = getattr(getattr(node, "target", None), "__name__", None) == found[1]
    reason = _REASONS.get(found[2], found[2])
    if "can be supported" in reason:
        reason = "its QNN builder has not been written yet"
    return [(node if is_same_op else found[1], reason)]


def explain_fallback(partitioner: Any, node: Any) -> str | None:
    """Explain an op that the partitioner lists as unsupported. It logs nothing about such an op."""
    module = module_if_instance(partitioner, PARTITIONER, "QnnPartitioner")
    if module and node.target in module.not_supported_operator:
        return "Qualcomm's partitioner lists this op as not supported."
    return None
