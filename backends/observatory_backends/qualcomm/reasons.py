"""Why Qualcomm's partitioner leaves an op out."""

from __future__ import annotations

import logging
import re
import sys
from typing import Any

from .._callers import variables_of
from .sdk import PACKAGE

LOGGERS = (f"{PACKAGE}.partition.qnn_partitioner",)

_VERDICT = re.compile(r"\[QnnPartitioner\] (\S+) \| (.+)", re.DOTALL)
_ACCEPTED = ("True", "Forced Passed")
_WORDS = {
    "False": "QNN's validation rejects it with these shapes, types or quantization",
    "Forced Fallback": "a pass marked it to fall back",
    "No node visitor, unsupported": "the backend has no QNN builder for this op",
    "Skipped, data-dependent shape": "its shape depends on the data",
    "Skipped, unsupported dtype": "QNN does not support its dtype",
    "Skipped": "it is in skip_node_id_set or skip_node_op_set",
}


def read_rejections(record: logging.LogRecord) -> list[tuple[Any, str]]:
    """The log names only the operator, but the function that logs is still judging the node."""
    found = _VERDICT.fullmatch(record.getMessage())
    if found is None or found[2] in _ACCEPTED:
        return []
    node = variables_of(record).get("node")
    is_it = getattr(getattr(node, "target", None), "__name__", None) == found[1]
    reason = _WORDS.get(found[2], found[2])
    if "can be supported" in reason:
        reason = "its QNN builder has not been written yet"
    return [(node if is_it else found[1], reason)]


def explain_fallback(partitioner: Any, node: Any) -> str | None:
    """The partitioner passes over some ops without a word."""
    module = sys.modules.get(LOGGERS[0])
    if module is None or not isinstance(partitioner, module.QnnPartitioner):
        return None
    if node.target in module.not_supported_operator:
        return "Qualcomm's partitioner lists this op as not supported."
    return None
