"""The OpenVINO plug-in. It never imports `openvino` or `nncf`, since that sends telemetry."""

from __future__ import annotations

import contextlib
import io
import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import observatory_widgets as ow

from .._helpers import module_if_instance

_PARTITIONER = "executorch.backends.openvino.partitioner"
_LIBRARY = "OPENVINO_LIB_PATH"
_INSTALL = (
    "Install OpenVINO with `pip install 'executorch[openvino]'`, or set "
    f"{_LIBRARY} to its libopenvino_c library."
)


def _quantize_point(
    target: str, model: str, data: tuple[int, str] | None = None
) -> ow.CapturePoint:
    """A capture point for an NNCF function, which calibrates and converts without torchao.

    Args:
        model: The name of the function's first argument.
        data: The position and the name of its argument that has the calibration samples.
    """

    def after(call: ow.CapturedCall) -> None:
        samples = call.argument(*data) if data else None
        # A data loader is not read, since that could exhaust it or draw random numbers.
        if isinstance(samples, list) and call.argument(6, "transform_fn") is None:
            call.offer(samples)
        call.collect("quantized", call.result, source=call.argument(0, model))

    return ow.CapturePoint(target, after=after)


class OpenVino:
    """Implements `observatory_widgets.Backend`."""

    name = "openvino"
    backend_id = "OpenvinoBackend"
    capture_points = (
        _quantize_point(
            "nncf.experimental.torch.fx.quantization.quantize_pt2e:quantize_pt2e", "model"
        ),
        _quantize_point(
            "executorch.backends.openvino.quantizer.quantizer:quantize_model",
            "captured_model",
            (1, "calibration_dataset"),
        ),
    )

    def running(self, backend_id: str) -> ow.Running:
        """Point the runtime at OpenVINO's C library, which sends no telemetry."""
        spec = None if os.environ.get(_LIBRARY) else find_spec("openvino")
        folders = getattr(spec, "submodule_search_locations", None) or ()
        libraries = [lib for root in folders for lib in Path(root, "libs").glob("*openvino_c.*")]
        environment = {_LIBRARY: str(min(libraries))} if libraries else {}
        return ow.Running("runtime", advice=_INSTALL, environment=environment)

    def ask_partitioner(self, partitioner: Any, node: Any) -> str | None:
        """Repeat the partitioner's check for a node. It prints an op's type, and no node."""
        module = module_if_instance(partitioner, _PARTITIONER, "OpenvinoPartitioner")
        if module is None:
            return None
        check = module.OpenvinoOperatorsSupport(
            partitioner._op_types_to_skip,  # noqa: SLF001
            partitioner._op_names_to_skip,  # noqa: SLF001
            partitioner._enabled_ops_by_name,  # noqa: SLF001
        )
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            if check.is_node_supported({}, node):
                return None
        return "; ".join(printed.getvalue().splitlines()) or None
