"""The functions of Qualcomm's flow that make stages and samples."""

from __future__ import annotations

import weakref
from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any

from observatory_widgets import CapturedCall, CapturePoint

from .sdk import PACKAGE

_EXAMPLES = "executorch.examples.qualcomm"
_BACKEND = f"{PACKAGE}.qnn_preprocess:QnnBackend"

# The backend sees only its partitions, so what they are of is noted on the way there.
_programs: ContextVar[Any] = ContextVar("programs", default=None)
_waiting: weakref.WeakKeyDictionary[Any, tuple[str, weakref.ref[Any]]] = weakref.WeakKeyDictionary()


def _lowering(call: CapturedCall) -> None:
    manager = call.args[0]
    programs = {method: manager.exported_program(method) for method in manager.methods}
    _programs.set(weakref.WeakValueDictionary(programs))


def _lowered(call: CapturedCall) -> None:
    _programs.set(None)


def _compiling(call: CapturedCall) -> None:
    methods, programs = call.argument(0, "edge_programs"), _programs.get() or {}
    for method, partitions in methods.items():
        for index, partition in enumerate(partitions if method in programs else ()):
            which = [method] * (len(methods) > 1) + [f"partition {index}"] * (len(partitions) > 1)
            name = "QNN graph" + f" ({', '.join(which)})" * bool(which)
            _waiting[partition] = name, weakref.ref(programs[method])


def _built(call: CapturedCall) -> None:
    from .graphs import qnn_graph

    partition = call.argument(0, "edge_program")
    if partition in _waiting and not isinstance(call.result, bytes):
        name, program = _waiting.pop(partition)
        call.collect(name, qnn_graph(partition), source=program())


def _loaded(call: CapturedCall) -> None:
    """A script's own function of that name may return anything."""
    if isinstance(call.result, tuple) and len(call.result) == 2:
        inputs, labels = call.result
        lists = isinstance(inputs, Sequence) and isinstance(labels, Sequence)
        if lists and len(inputs) == len(labels) > 0 and isinstance(inputs[0], tuple):
            call.offer(inputs, labels)


POINTS = (
    CapturePoint(f"{PACKAGE}.utils.utils:to_edge_transform_and_lower_to_qnn", helper=True),
    CapturePoint(
        "executorch.exir.program._program:EdgeProgramManager.to_backend",
        before=_lowering,
        after=_lowered,
        anywhere=True,
    ),
    CapturePoint(f"{_BACKEND}.preprocess_multimethod", before=_compiling, anywhere=True),
    CapturePoint(f"{_BACKEND}._build_op_wrappers", after=_built, anywhere=True),
    CapturePoint(f"{_EXAMPLES}.utils:get_imagenet_dataset", after=_loaded),
    CapturePoint(f"{_EXAMPLES}.utils:get_masked_language_model_dataset", after=_loaded),
    # Two scripts have their own, and each begins by parsing its arguments.
    CapturePoint(f"{_EXAMPLES}.oss_scripts.mobilevit_v1:get_imagenet_dataset", after=_loaded),
    CapturePoint(f"{_EXAMPLES}.oss_scripts.mobilevit_v2:get_imagenet_dataset", after=_loaded),
    CapturePoint("__main__:get_imagenet_dataset", after=_loaded),
    CapturePoint(f"{PACKAGE}.export_utils:setup_common_args_and_variables"),
)
