"""The functions of torch, torchao and ExecuTorch that make stages, and what to take from each."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol

from ..._core.backend import CapturedCall, CapturePoint
from .programs import etrecord_programs, modules_of

_EXPORTED = "torch.export.exported_program:ExportedProgram"
_PT2E = "torchao.quantization.pt2e.quantize_pt2e"
_EXIR = "executorch.exir.program._program"


class Call(CapturedCall, Protocol):
    """What the built-in points need beyond what a backend's get."""

    def knows(self, artifact: Any) -> bool:
        """Whether it is, or was made from, a stage that was collected."""

    def collect_model(self, name: str, artifact: Any) -> None:
        """Collect the export of an eager module."""

    def collect_unknown(self, artifact: Any) -> None:
        """Collect a stage that was made out of sight, for the next to be measured against."""

    def collect_new(self, name: str, artifact: Any) -> None:
        """Collect a program, unless a record has the same ops and weights."""

    def watch_calibration(self, prepared: Any) -> None:
        """Copy the first samples that a module is called with."""

    def end_calibration(self, prepared: Any) -> None:
        """Measure later stages on those."""

    def gather_reasons(self) -> None:
        """Overhear the partitioners until the call ends."""


def _point(
    target: str,
    before: Callable[[Any], None] | None = None,
    after: Callable[[Any], None] | None = None,
    **options: bool,
) -> CapturePoint:
    return CapturePoint(target, before=before, after=after, **options)


def _step(target: str, name: str, source: tuple[int, str], *, lowers: bool = False) -> CapturePoint:
    """A function that makes the stage `name` of the one in an argument."""

    def before(call: Call) -> None:
        call.collect_unknown(call.argument(*source))
        if lowers:
            call.gather_reasons()

    def after(call: Call) -> None:
        if modules_of(call.result):
            call.collect(name, call.result, source=call.argument(*source))
        if name == "annotated":
            call.watch_calibration(call.result)

    return _point(target, before, after)


def _exported(call: Call) -> None:
    if call.knows(module := call.argument(0, "mod")):
        call.collect("re-exported", call.result, source=module)
    else:
        call.collect_model("exported", call.result)


def _calibrated(call: Call) -> None:
    if modules_of(prepared := call.argument(0, "model")):
        call.end_calibration(prepared)
        call.collect("calibrated", prepared, source=prepared)


def _quantized(call: Call) -> None:
    call.collect("quantized", call.result, source=call.argument(0, "model"))


def _lowering(call: Call) -> None:
    call.gather_reasons()


def _saving(call: Call) -> None:
    for name, program in etrecord_programs(call.args[0]):
        call.collect_new(f"ETRecord {name.removesuffix('/forward')}", program)


def _derived(call: Call) -> None:
    call.link(call.result, call.args[0])


POINTS = (
    _point("torch.export:export", after=_exported),
    _point("torch.export:draft_export", after=_exported),
    _point(f"{_EXPORTED}.module", after=_derived, anywhere=True),
    _point(f"{_EXPORTED}.run_decompositions", after=_derived, anywhere=True),
    _point("torch.fx.graph_module:GraphModule.__deepcopy__", after=_derived, anywhere=True),
    _step(f"{_PT2E}:prepare_pt2e", "annotated", (0, "model")),
    _step(f"{_PT2E}:prepare_qat_pt2e", "annotated", (0, "model")),
    _point(f"{_PT2E}:convert_pt2e", _calibrated, _quantized),
    _step(f"{_EXIR}:to_edge", "edge", (0, "programs")),
    # It calls the next three in turn.
    _point(f"{_EXIR}:to_edge_transform_and_lower", _lowering, helper=True),
    _step(f"{_EXIR}:_gen_edge_manager_for_partitioners", "edge", (1, "aten_programs")),
    _step(f"{_EXIR}:EdgeProgramManager.transform", "transformed edge", (0, "self")),
    _step(f"{_EXIR}:EdgeProgramManager.to_backend", "delegated", (0, "self"), lowers=True),
    _step("executorch.exir.backend.backend_api:to_backend", "delegated", (0, ""), lowers=True),
    _step(f"{_EXIR}:EdgeProgramManager.to_executorch", "final program", (0, "self")),
    _point("executorch.devtools.etrecord._etrecord:ETRecord.save", _saving),
)
