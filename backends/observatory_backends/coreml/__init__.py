"""The Core ML plug-in."""

from __future__ import annotations

import re
import sys
from typing import Any

import observatory_widgets as ow

_PARTITIONER = "executorch.backends.apple.coreml.partition.coreml_partitioner"
_PREAMBLE = "Skipping op for CoreML delegation because "
_POSTSCRIPTS = ("Overriding support.", "Overriding op support.")
# The name of an op's result in the Core ML model, and its operator, as in `var_3_cast_fp16:relu`.
_EVENT = re.compile(r"[^\s:]+:([a-z][a-z0-9_]*)")
_ESTIMATED = (
    "Core ML's times by op are estimates: it times the whole prediction, and divides that time by "
    "the costs in its compute plan."
)


class CoreML:
    """Implements `observatory_widgets.Backend`."""

    name = "coreml"
    backend_id = "CoreMLBackend"
    clock_units = ("ns",)

    def running(self, backend_id: str) -> ow.Running:
        """Core ML is part of Apple's systems."""
        advice = "To run it, use a Mac with ExecuTorch's wheel for macOS."
        if sys.platform == "darwin":
            return ow.Running("runtime", advice=advice)
        return ow.Running("simulation", "Core ML needs macOS", advice=advice)

    def read_event(self, event: str | int) -> ow.DelegateEvent:
        """Its events count from when the device started, and the runtime's from when that did."""
        found = _EVENT.fullmatch(str(event))
        op = found[1] if found else None
        return ow.DelegateEvent(str(event), op=op, track="Core ML, estimated", note=_ESTIMATED)

    def backend_of_event(self, event: str) -> str | None:
        """Its events name a result and an operator."""
        return self.backend_id if _EVENT.fullmatch(event) else None

    def ask_partitioner(self, partitioner: Any, node: Any) -> str | None:
        """Its log has each message once, and no node, so its check is made again for this one."""
        module = sys.modules.get(_PARTITIONER)
        if module is None or not isinstance(partitioner, module.CoreMLPartitioner):
            return None
        said: list[str] = []
        check = module._OperatorsSupportedForCoreMLBackend(
            partitioner.skip_ops_for_coreml_delegation
        )
        check.log_once = said.append
        if check.is_node_supported({}, node) or not said:
            return None
        # A particular reason is followed by the general one, which would blame the op's type.
        reason = said[0].removeprefix(_PREAMBLE)
        for postscript in _POSTSCRIPTS:
            reason = reason.removesuffix(postscript)
        return reason.replace(str(node.target), node.target.__name__).rstrip(". ")
