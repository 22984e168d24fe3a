"""The Qualcomm plug-in."""

from __future__ import annotations

import copy
import logging
import re
from collections.abc import Sequence
from typing import Any

from observatory_widgets import OpenedDelegate

from .._helpers import logging_function_locals, module_if_instance
from . import encodings, options, sdk
from .adb import ADB_POINTS
from .capture_points import CAPTURE_POINTS
from .checking import check
from .sdk import PARTITIONER

__all__ = ["check"]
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
# A QNN op is named after its FX node. The ops `Input` and `Output` have no FX node.
_EVENT = re.compile(r"(.+?)[: ]OpId_\d+ \(cycles\)")


def op_of_event(event: str | int) -> str | None:
    """The name of the op that an event times, or None for a total or a counter."""
    match = _EVENT.fullmatch(str(event))
    return match[1] if match else None


def profiling_specs(compile_specs: Sequence[Any]) -> Sequence[Any] | None:
    """Return specs with detailed profiling on, or None to leave them. No recompiling is needed."""
    if not sdk.is_safe_to_import():  # Reading the specs imports QNN, which may download its SDK.
        return None
    options = sdk.options_of(compile_specs)
    detailed = type(options.profile_level).kProfileDetailed
    if options.profile_level >= detailed:  # The delegate already reports each op.
        return None
    options.profile_level = detailed
    return sdk.with_options(compile_specs, options)


def read_rejections(record: logging.LogRecord) -> list[tuple[Any, str]]:
    """Take the node from the logging function, since the message names only the operator."""
    match = _VERDICT.fullmatch(record.getMessage())
    if match is None or match[2] in _ACCEPTED:
        return []
    node = logging_function_locals(record).get("node")
    is_same_op = getattr(getattr(node, "target", None), "__name__", None) == match[1]
    reason = _REASONS.get(match[2], match[2])
    if "can be supported" in reason:
        reason = "its QNN builder has not been written yet"
    return [(node if is_same_op else match[1], reason)]


def explain_fallback(partitioner: Any, node: Any) -> str | None:
    """Explain an op that the partitioner lists as unsupported. It logs nothing about such an op."""
    module = module_if_instance(partitioner, PARTITIONER, "QnnPartitioner")
    if module and node.target in module.not_supported_operator:
        return "Qualcomm's partitioner lists this op as not supported."
    return None


def without_nodes(partitioner: Any, nodes: Sequence[Any]) -> Any:
    """Have the partitioner skip some nodes. It checks a node by building it, which may raise."""
    if not module_if_instance(partitioner, PARTITIONER, "QnnPartitioner"):
        return None
    skipping = copy.copy(partitioner)
    skipping.skip_node_id_set = partitioner.skip_node_id_set | {node.name for node in nodes}
    return skipping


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
    op_of_event = staticmethod(op_of_event)
    profiling_specs = staticmethod(profiling_specs)
    read_rejections = staticmethod(read_rejections)
    without_nodes = staticmethod(without_nodes)
    explain_fallback = staticmethod(explain_fallback)

    def open_delegate(self, lowered: Any, method: str, may_compile: bool) -> OpenedDelegate:
        """Read the values inside a delegate through QNN's intermediate dump."""
        # The import is local because the module imports torch.
        from .intermediate_dump import open_delegate

        return open_delegate(lowered, method, may_compile)
