"""The Arm plug-in, for TOSA and Ethos-U."""

from __future__ import annotations

import logging
from importlib.util import find_spec
from typing import Any

import observatory_widgets as ow

from .._helpers import logging_function_locals, module_if_instance

_PARTITIONER = "executorch.backends.arm.tosa.partitioner"
_INSTALL = "Install Arm's tools with `pip install 'executorch[ethos-u]'`."
_ETHOS_U = (
    "For the numbers of Arm's integer arithmetic, lower it with TOSAPartitioner, which runs on "
    "the TOSA reference model."
)


class Arm:
    """Implements `observatory_widgets.Backend`."""

    name = "arm"
    backend_id = ("TOSABackend", "EthosUBackend")
    partition_loggers = (_PARTITIONER,)
    clock_units = ("cycles", "ns")  # An Ethos-U is driven by a Cortex-M, or by Linux on a Cortex-A.

    def backend_of_event(self, event: str) -> str | None:
        """Recognize the event with which an Ethos-U delegate times its own `execute`."""
        return "EthosUBackend" if event == "EthosUBackend::execute()" else None

    def running(self, backend_id: str) -> ow.Running:
        """No runtime executes TOSA, so each TOSA delegate runs on Arm's reference model."""
        if backend_id == "EthosUBackend":
            return ow.Running("simulation", "it needs an Ethos-U NPU", advice=_ETHOS_U)
        if not (find_spec("tosa_reference_model") and find_spec("tosa")):
            return ow.Running("simulation", "tosa-tools is not installed", advice=_INSTALL)
        from .reference_model import run

        return ow.Running("simulator", "the TOSA reference model", run=run)

    def read_rejections(self, record: logging.LogRecord) -> list[tuple[Any, str]]:
        """Read the partitioner's reporter, since its logged table breaks names across lines."""
        if not str(record.msg).startswith("The following nodes were rejected"):
            return []
        reporter = logging_function_locals(record).get("reporter")
        return list(getattr(reporter, "_rejected_nodes", {}).items())

    def explain_fallback(self, partitioner: Any, node: Any) -> str | None:
        """Explain a quantizer at a delegate's border, which the partitioner leaves out silently."""
        if not module_if_instance(partitioner, _PARTITIONER, "TOSAPartitioner"):
            return None
        op = getattr(node.target, "__name__", "")
        entering = node.users if ".quantize_per" in op else ()
        leaving = node.all_input_nodes[:1] if ".dequantize_per" in op else ()
        if any("delegation_tag" in neighbour.meta for neighbour in (*entering, *leaving)):
            return "An Arm delegate takes and returns integers, so this stays outside it."
        return None

    def estimate(self, lowered_module: Any) -> Any:
        """Vela's estimates for an Ethos-U delegate."""
        if lowered_module.backend_id != "EthosUBackend":
            return None
        if not (find_spec("ethosu") and find_spec("tosa")):
            raise ImportError(f"Estimates for Ethos-U need Vela. {_INSTALL}")
        from .estimates import estimate

        return estimate(lowered_module)
