"""The functions of torch, torchao and ExecuTorch that make stages, and what to take from each."""

from __future__ import annotations

import copy
import functools
import inspect
import sys
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..._core.plugins.interface import CapturePoint
from ..._stages.capture.call_watcher import etrecord_programs, is_module, modules_of

if TYPE_CHECKING:
    from .session import BuiltInCall

_EXPORTED = "torch.export.exported_program:ExportedProgram"
_PT2E = "torchao.quantization.pt2e.quantize_pt2e"
_EXIR = "executorch.exir.program._program"
_MODULE = "torch.nn.modules.module:Module"
_LLAMA = "executorch.examples.models.llama.source_transformation.quantize"

# Like `quantize_`, these quantize an eager model in place.
_QUANTIZER_METHODS = (
    "torchao.quantization.linear_quant_modules:Int4WeightOnlyQuantizer.quantize",
    "torchao.quantization.linear_quant_modules:Int8DynActInt4WeightQuantizer.quantize",
    "torchao.quantization.qat.linear:Int4WeightOnlyQATQuantizer.convert",
    "torchao.quantization.qat.linear:Int8DynActInt4WeightQATQuantizer.convert",
    "torchao.quantization.qat.embedding:Int4WeightOnlyEmbeddingQATQuantizer.convert",
    "torchao.prototype.quantization.embedding.api:EmbeddingQuantizer.quantize",
    "torchao.prototype.quantization.embedding.api:TiedEmbeddingQuantizer.quantize",
)
_LLAMA_HANDLERS = (
    f"{_LLAMA}:WeightOnlyInt8QuantHandler.quantized_model",
    f"{_LLAMA}:EmbeddingQuantHandler.quantized_model",
)


def _point(
    target: str,
    before: Callable[[Any], None] | None = None,
    after: Callable[[Any], None] | None = None,
    **options: bool,
) -> CapturePoint:
    return CapturePoint(target, before=before, after=after, **options)


def _stage_point(
    target: str, name: str, source: tuple[int, str], *, lowers: bool = False
) -> CapturePoint:
    """The point for a function that makes the stage `name` from the stage in argument `source`."""

    def before(call: BuiltInCall) -> None:
        call.tracker.collect_unknown(call.argument(*source))
        if lowers:
            call.gather_reasons()

    def after(call: BuiltInCall) -> None:
        if modules_of(call.result):
            call.collect(name, call.result, source=call.argument(*source))

    return _point(target, before, after)


def _before_prepare(call: BuiltInCall) -> None:
    call.tracker.collect_unknown(call.argument(0, "model"))


def _before_prepare_qat(call: BuiltInCall) -> None:
    model = call.argument(0, "model")
    call.tracker.collect_unknown(model)
    call.tracker.start_qat(model)


def _after_prepare(call: BuiltInCall) -> None:
    model = call.argument(0, "model")
    call.tracker.note_quantizer(model, call.argument(1, "quantizer"))
    call.tracker.collect_for_inference("annotated", call.result, source=model)
    call.sampler.watch(call.result, call.tracker.root(call.result))


def _export_point(function: str) -> CapturePoint:
    """The point for a function of `torch.export` that exports the module in its first argument."""

    def after(call: BuiltInCall) -> None:
        def export(model: Any) -> Any:
            options = {name: value for name, value in call.kwargs.items() if name != "mod"}
            return getattr(sys.modules["torch.export"], function)(model, *call.args[1:], **options)

        if call.tracker.root(module := call.argument(0, "mod")):
            call.tracker.collect_trained(module)
            call.collect("re-exported", call.result, source=module)
        else:
            call.tracker.collect_model("exported", call.result, module, export)

    return _point(f"torch.export:{function}", after=after)


def _in_place_point(
    target: str, model_of: Callable[[BuiltInCall], Any], **options: bool
) -> CapturePoint:
    """The point for a function that quantizes an eager model in place."""

    def before(call: BuiltInCall) -> None:
        if is_module(model := model_of(call)):
            finish = call.tracker.originals.before_quantizing(model)
            call.afterwards(lambda _: finish())

    return _point(target, before, None, **options)


def _after_setstate(call: BuiltInCall) -> None:
    """Give a copied module its source's original. Only `copy._reconstruct` knows that source."""
    for frame, _ in traceback.walk_stack(inspect.currentframe()):
        if frame.f_globals is vars(copy) and frame.f_code.co_name == "_reconstruct":
            duplicate: Any = frame.f_locals.get("y")
            if duplicate is call.args[0] and is_module(source := frame.f_locals["x"]):
                call.tracker.originals.follow(duplicate, source)
            return


def _before_convert(call: BuiltInCall) -> None:
    if modules_of(prepared := call.argument(0, "model")):
        call.sampler.finish(prepared)
        call.tracker.collect_trained(prepared)
        call.tracker.collect_for_inference("calibrated", prepared, source=prepared)


def _after_convert(call: BuiltInCall) -> None:
    call.tracker.collect_for_inference("quantized", call.result, source=call.argument(0, "model"))


def _before_lowering(call: BuiltInCall) -> None:
    call.gather_reasons()
    _start_lowering("to_edge_transform_and_lower", call)


def _start_lowering(function: str, call: BuiltInCall) -> None:
    lower, args = getattr(sys.modules[_EXIR], function), call.args[1:]
    others = {name: value for name, value in call.kwargs.items() if name != "programs"}
    latest = call.latest
    latest.lowering = call.argument(0, "programs"), lambda ep: lower(ep, *args, **others)
    latest.finished, latest.is_lowering = None, True
    call.afterwards(lambda _: setattr(latest, "is_lowering", False))


def _continue_lowering(method: str, call: BuiltInCall) -> None:
    """Add a call on the edge program to the function that repeats the script's lowering."""
    if call.latest.lowering and not call.latest.is_lowering:
        (source, before), args, kwargs = call.latest.lowering, call.args[1:], call.kwargs
        call.latest.lowering = source, lambda ep: getattr(before(ep), method)(*args, **kwargs)


def _after_finishing(call: BuiltInCall) -> None:
    call.latest.finished = call.result


def _before_etrecord_save(call: BuiltInCall) -> None:
    for name, program in etrecord_programs(call.args[0]):
        call.tracker.collect_new(f"ETRecord {name.removesuffix('/forward')}", program)


def _link_to_source(call: BuiltInCall) -> None:
    call.link(call.result, call.args[0])


POINTS = (
    _export_point("export"),
    _export_point("draft_export"),
    _in_place_point(
        "torchao.quantization.quant_api:quantize_",
        lambda call: call.argument(0, "model"),
        anywhere=True,
    ),
    *(_in_place_point(each, lambda call: call.argument(1, "model")) for each in _QUANTIZER_METHODS),
    *(_in_place_point(each, lambda call: call.args[0].mod) for each in _LLAMA_HANDLERS),
    _point(f"{_MODULE}.__setstate__", after=_after_setstate, anywhere=True),
    _point(f"{_EXPORTED}.module", after=_link_to_source, anywhere=True),
    _point(f"{_EXPORTED}.run_decompositions", after=_link_to_source, anywhere=True),
    _point("torch.fx.graph_module:GraphModule.__deepcopy__", after=_link_to_source, anywhere=True),
    _point(f"{_PT2E}:prepare_pt2e", _before_prepare, _after_prepare),
    _point(f"{_PT2E}:prepare_qat_pt2e", _before_prepare_qat, _after_prepare),
    _point(f"{_PT2E}:convert_pt2e", _before_convert, _after_convert),
    _stage_point(f"{_EXIR}:to_edge", "edge", (0, "programs")),
    # This helper calls the functions of the next three points.
    _point(f"{_EXIR}:to_edge_transform_and_lower", _before_lowering, helper=True),
    _stage_point(f"{_EXIR}:_gen_edge_manager_for_partitioners", "edge", (1, "aten_programs")),
    _stage_point(f"{_EXIR}:EdgeProgramManager.transform", "transformed edge", (0, "self")),
    _stage_point(f"{_EXIR}:EdgeProgramManager.to_backend", "delegated", (0, "self"), lowers=True),
    _stage_point(
        "executorch.exir.backend.backend_api:to_backend", "delegated", (0, ""), lowers=True
    ),
    _stage_point(f"{_EXIR}:EdgeProgramManager.to_executorch", "final program", (0, "self")),
    _point(f"{_EXIR}:to_edge", functools.partial(_start_lowering, "to_edge")),
    *(
        _point(f"{_EXIR}:EdgeProgramManager.{each}", functools.partial(_continue_lowering, each))
        for each in ("transform", "to_backend")
    ),
    _point(f"{_EXIR}:EdgeProgramManager.to_executorch", after=_after_finishing),
    _point("executorch.devtools.etrecord._etrecord:ETRecord.save", _before_etrecord_save),
)
