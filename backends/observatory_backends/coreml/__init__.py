"""The Core ML plug-in."""

from __future__ import annotations

import re
from typing import Any

import observatory_widgets as ow

from .._helpers import module_if_instance, running_on_macos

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
        """Core ML runs only on Apple's systems."""
        advice = "To run it, use a Mac with ExecuTorch's wheel for macOS."
        return running_on_macos("Core ML", advice)

    def read_event(self, event: str | int) -> ow.DelegateEvent:
        """Put Core ML's events on their own track, since its clock is not the runtime's."""
        match = _EVENT.fullmatch(str(event))
        op = match[1] if match else None
        return ow.DelegateEvent(str(event), op=op, track="Core ML, estimated", note=_ESTIMATED)

    def backend_of_event(self, event: str) -> str | None:
        """Recognize Core ML's events, which name a result and an operator."""
        return self.backend_id if _EVENT.fullmatch(event) else None

    def ask_partitioner(self, partitioner: Any, node: Any) -> str | None:
        """Repeat the partitioner's check for a node. Its log has each message once, and no node."""
        module = module_if_instance(partitioner, _PARTITIONER, "CoreMLPartitioner")
        if module is None:
            return None
        messages: list[str] = []
        check = module._OperatorsSupportedForCoreMLBackend(  # noqa: SLF001
            partitioner.skip_ops_for_coreml_delegation
        )
        check.log_once = messages.append
        if check.is_node_supported({}, node) or not messages:
            return None
        # The first message is the specific reason. A later one only names the op's type.
        reason = messages[0].removeprefix(_PREAMBLE)
        for postscript in _POSTSCRIPTS:
            reason = reason.removesuffix(postscript)
        return reason.replace(str(node.target), node.target.__name__).rstrip(". ")
