"""The OpenVINO plug-in. It never imports `openvino` or `nncf`, since that sends telemetry."""

from __future__ import annotations

import contextlib
import io
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import observatory_widgets as ow

_PARTITIONER = "executorch.backends.openvino.partitioner"
_LIBRARY = "OPENVINO_LIB_PATH"
_INSTALL = (
    "Install OpenVINO with `pip install 'executorch[openvino]'`, or set "
    f"{_LIBRARY} to its libopenvino_c library."
)


def _quantizing(target: str, model: str, data: tuple[int, str] | None = None) -> ow.CapturePoint:
    """NNCF calibrates and converts in one call, without torchao's functions."""

    def after(call: ow.CapturedCall) -> None:
        samples = call.argument(*data) if data else None
        # A loader is left alone: reading it again could use it up, or draw random numbers.
        if isinstance(samples, list) and call.argument(6, "transform_fn") is None:
            call.offer(samples)
        call.collect("quantized", call.result, source=call.argument(0, model))

    return ow.CapturePoint(target, after=after)


class OpenVino:
    """Implements `observatory_widgets.Backend`."""

    name = "openvino"
    backend_id = "OpenvinoBackend"
    capture_points = (
        _quantizing("nncf.experimental.torch.fx.quantization.quantize_pt2e:quantize_pt2e", "model"),
        _quantizing(
            "executorch.backends.openvino.quantizer.quantizer:quantize_model",
            "captured_model",
            (1, "calibration_dataset"),
        ),
    )

    def running(self, backend_id: str) -> ow.Running:
        """The runtime opens OpenVINO's C library, which has no telemetry."""
        spec = None if os.environ.get(_LIBRARY) else find_spec("openvino")
        folders = (spec and spec.submodule_search_locations) or ()
        found = sorted(path for f in folders for path in Path(f, "libs").glob("*openvino_c.*"))
        environment = {_LIBRARY: str(found[0])} if found else {}
        return ow.Running("runtime", advice=_INSTALL, environment=environment)

    def ask_partitioner(self, partitioner: Any, node: Any) -> str | None:
        """It prints an op's type and no node, so its check is made again for this one."""
        module = sys.modules.get(_PARTITIONER)
        if module is None or not isinstance(partitioner, module.OpenvinoPartitioner):
            return None
        check = module.OpenvinoOperatorsSupport(
            partitioner._op_types_to_skip,
            partitioner._op_names_to_skip,
            partitioner._enabled_ops_by_name,
        )
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            supported = check.is_node_supported({}, node)
        return None if supported else "; ".join(printed.getvalue().splitlines()) or None
