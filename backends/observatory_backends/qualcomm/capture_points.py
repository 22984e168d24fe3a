"""The functions of Qualcomm's flow that make stages and samples."""

from __future__ import annotations

import weakref
from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any

from observatory_widgets import CapturedCall, CapturePoint

from .sdk import EXPORT_UTILS, PACKAGE

_EXAMPLES = "executorch.examples.qualcomm"
_BACKEND = f"{PACKAGE}.qnn_preprocess:QnnBackend"

# The backend is given only partitions, so their programs are noted before it is called.
_programs: ContextVar[Any] = ContextVar("programs", default=None)
# The stage name and the program of each partition whose QNN graph has not been built yet.
_pending: weakref.WeakKeyDictionary[Any, tuple[str, weakref.ref[Any]]] = weakref.WeakKeyDictionary()


def _before_to_backend(call: CapturedCall) -> None:
    manager = call.args[0]
    programs = {method: manager.exported_program(method) for method in manager.methods}
    _programs.set(weakref.WeakValueDictionary(programs))


def _after_to_backend(call: CapturedCall) -> None:
    _programs.set(None)


def _name_partitions(call: CapturedCall) -> None:
    methods = call.argument(0, "edge_programs")
    programs = _programs.get() or {}
    for method in methods.keys() & programs.keys():
        for index, partition in enumerate(methods[method]):
            labels = [method] if len(methods) > 1 else []
            if len(methods[method]) > 1:
                labels.append(f"partition {index}")
            name = f"QNN graph ({', '.join(labels)})" if labels else "QNN graph"
            _pending[partition] = name, weakref.ref(programs[method])


def _collect_qnn_graph(call: CapturedCall) -> None:
    from .qnn_graph import qnn_graph

    partition = call.argument(0, "edge_program")
    if partition in _pending and not isinstance(call.result, bytes):
        name, program = _pending.pop(partition)
        call.collect(name, qnn_graph(partition), source=program())


def _offer_dataset(call: CapturedCall) -> None:
    """Offer the result as samples if it looks like a dataset. A script's function may not."""
    if isinstance(call.result, tuple) and len(call.result) == 2:
        inputs, labels = call.result
        lists = isinstance(inputs, Sequence) and isinstance(labels, Sequence)
        if lists and len(inputs) == len(labels) > 0 and isinstance(inputs[0], tuple):
            call.offer(inputs, labels)


CAPTURE_POINTS = (
    CapturePoint(f"{PACKAGE}.utils.utils:to_edge_transform_and_lower_to_qnn", helper=True),
    CapturePoint(
        "executorch.exir.program._program:EdgeProgramManager.to_backend",
        before=_before_to_backend,
        after=_after_to_backend,
        anywhere=True,
    ),
    CapturePoint(f"{_BACKEND}.preprocess_multimethod", before=_name_partitions, anywhere=True),
    CapturePoint(f"{_BACKEND}._build_op_wrappers", after=_collect_qnn_graph, anywhere=True),
    CapturePoint(f"{_EXAMPLES}.utils:get_imagenet_dataset", after=_offer_dataset),
    CapturePoint(f"{_EXAMPLES}.utils:get_masked_language_model_dataset", after=_offer_dataset),
    # Two example scripts define their own function. They parse their arguments before using it.
    CapturePoint(
        f"{_EXAMPLES}.oss_scripts.mobilevit_v1:get_imagenet_dataset", after=_offer_dataset
    ),
    CapturePoint(
        f"{_EXAMPLES}.oss_scripts.mobilevit_v2:get_imagenet_dataset", after=_offer_dataset
    ),
    CapturePoint("__main__:get_imagenet_dataset", after=_offer_dataset),
    CapturePoint(f"{EXPORT_UTILS}:setup_common_args_and_variables"),
)
