"""See, compare and measure the stages of an ExecuTorch model in a notebook."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._core.arguments import read_stages
    from ._core.backend import Backend, CapturedCall, CapturePoint, QuantizerOption
    from ._core.blocks import Headline, Html, Layer, Table, Text
    from ._core.decoded import DecodedBlob
    from ._core.diff_table import diff_table
    from ._core.lens import Lens
    from ._core.opened import OpenedDelegate
    from ._core.record import Record
    from ._core.running import Running
    from ._debug.debugger import Debugger
    from ._delegation.estimates import estimate_table
    from ._delegation.reasons import partition_reasons
    from ._delegation.table import delegation_table
    from ._diagnosis.diagnose import diagnose
    from ._diagnosis.result import Diagnosis
    from ._diagnosis.sensitivity import sensitivity_table
    from ._graph.model import Graph
    from ._numerics.accuracy import accuracy_table
    from ._numerics.layers import layer_table
    from ._numerics.metrics import Metric
    from ._numerics.recorded import Recorded
    from ._numerics.runtime_layers import runtime_layer_table
    from ._numerics.samples import Calls, Sample
    from ._observatory.observatory import Observatory, load
    from ._profiling.load import load_trace
    from ._profiling.profile import profile
    from ._profiling.trace import Trace
    from ._repair.adjusted import AdjustedQuantizer
    from ._repair.repair import repair
    from ._repair.result import Repair
    from ._storage.size import size_table
    from ._views.compare_view import CompareView
    from ._views.graph_view import GraphView
    from ._views.linking import link
    from ._views.memory.view import MemoryView
    from ._views.size.view import SizeView
    from ._views.table_view import TableView
    from ._views.tensor.view import TensorView
    from ._views.timeline.view import TimelineView

__all__ = [
    "AdjustedQuantizer",
    "Backend",
    "Calls",
    "CapturePoint",
    "CapturedCall",
    "CompareView",
    "Debugger",
    "DecodedBlob",
    "Diagnosis",
    "Graph",
    "GraphView",
    "Headline",
    "Html",
    "Layer",
    "Lens",
    "MemoryView",
    "Metric",
    "Observatory",
    "OpenedDelegate",
    "QuantizerOption",
    "Record",
    "Recorded",
    "Repair",
    "Running",
    "Sample",
    "SizeView",
    "Table",
    "TableView",
    "TensorView",
    "Text",
    "TimelineView",
    "Trace",
    "accuracy_table",
    "delegation_table",
    "diagnose",
    "diff_table",
    "estimate_table",
    "layer_table",
    "link",
    "load",
    "load_trace",
    "partition_reasons",
    "profile",
    "read_stages",
    "repair",
    "runtime_layer_table",
    "sensitivity_table",
    "size_table",
]

# Names load on first use, because importing torch takes seconds.
_HOMES = {
    "AdjustedQuantizer": "_repair.adjusted",
    "Backend": "_core.backend",
    "Calls": "_numerics.samples",
    "CapturePoint": "_core.backend",
    "CapturedCall": "_core.backend",
    "CompareView": "_views.compare_view",
    "Debugger": "_debug.debugger",
    "DecodedBlob": "_core.decoded",
    "Diagnosis": "_diagnosis.result",
    "Graph": "_graph.model",
    "GraphView": "_views.graph_view",
    "Headline": "_core.blocks",
    "Html": "_core.blocks",
    "Layer": "_core.blocks",
    "Lens": "_core.lens",
    "MemoryView": "_views.memory.view",
    "Metric": "_numerics.metrics",
    "Observatory": "_observatory.observatory",
    "OpenedDelegate": "_core.opened",
    "QuantizerOption": "_core.backend",
    "Record": "_core.record",
    "Recorded": "_numerics.recorded",
    "Repair": "_repair.result",
    "Running": "_core.running",
    "Sample": "_numerics.samples",
    "SizeView": "_views.size.view",
    "Table": "_core.blocks",
    "TableView": "_views.table_view",
    "TensorView": "_views.tensor.view",
    "Text": "_core.blocks",
    "TimelineView": "_views.timeline.view",
    "Trace": "_profiling.trace",
    "accuracy_table": "_numerics.accuracy",
    "delegation_table": "_delegation.table",
    "diagnose": "_diagnosis.diagnose",
    "diff_table": "_core.diff_table",
    "estimate_table": "_delegation.estimates",
    "layer_table": "_numerics.layers",
    "link": "_views.linking",
    "load": "_observatory.observatory",
    "load_trace": "_profiling.load",
    "partition_reasons": "_delegation.reasons",
    "profile": "_profiling.profile",
    "read_stages": "_core.arguments",
    "repair": "_repair.repair",
    "runtime_layer_table": "_numerics.runtime_layers",
    "sensitivity_table": "_diagnosis.sensitivity",
    "size_table": "_storage.size",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
