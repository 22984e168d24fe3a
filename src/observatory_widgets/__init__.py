"""See, compare and measure the stages of an ExecuTorch model in a notebook."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._core.arguments import read_stages as read_stages
    from ._core.backend import Backend as Backend
    from ._core.backend import CapturedCall as CapturedCall
    from ._core.backend import CapturePoint as CapturePoint
    from ._core.backend import QuantizerOption as QuantizerOption
    from ._core.blocks import Headline as Headline
    from ._core.blocks import Html as Html
    from ._core.blocks import Layer as Layer
    from ._core.blocks import Table as Table
    from ._core.blocks import Text as Text
    from ._core.decoded import DecodedBlob as DecodedBlob
    from ._core.delegate_event import DelegateEvent as DelegateEvent
    from ._core.diff_table import diff_table as diff_table
    from ._core.kernel import Kernel as Kernel
    from ._core.lens import Lens as Lens
    from ._core.opened import OpenedDelegate as OpenedDelegate
    from ._core.record import Record as Record
    from ._core.running import Running as Running
    from ._debug.debugger import Debugger as Debugger
    from ._delegation.estimates import estimate_table as estimate_table
    from ._delegation.reasons import partition_reasons as partition_reasons
    from ._delegation.table import delegation_table as delegation_table
    from ._diagnosis.diagnose import diagnose as diagnose
    from ._diagnosis.result import Diagnosis as Diagnosis
    from ._diagnosis.sensitivity import sensitivity_table as sensitivity_table
    from ._graph.model import Graph as Graph
    from ._numerics.accuracy import accuracy_table as accuracy_table
    from ._numerics.layers import layer_table as layer_table
    from ._numerics.metrics import Metric as Metric
    from ._numerics.recorded import Recorded as Recorded
    from ._numerics.runtime_layers import runtime_layer_table as runtime_layer_table
    from ._numerics.samples import Calls as Calls
    from ._numerics.samples import Sample as Sample
    from ._observatory.observatory import Observatory as Observatory
    from ._observatory.observatory import load as load
    from ._profiling.load import load_trace as load_trace
    from ._profiling.profile import profile as profile
    from ._profiling.trace import Trace as Trace
    from ._repair.adjusted import AdjustedQuantizer as AdjustedQuantizer
    from ._repair.calibration import read_samples as read_samples
    from ._repair.repair import repair as repair
    from ._repair.result import Repair as Repair
    from ._storage.size import size_table as size_table
    from ._views.compare_view import CompareView as CompareView
    from ._views.graph_view import GraphView as GraphView
    from ._views.linking import link as link
    from ._views.memory.view import MemoryView as MemoryView
    from ._views.size.view import SizeView as SizeView
    from ._views.table_view import TableView as TableView
    from ._views.tensor.view import TensorView as TensorView
    from ._views.timeline.view import TimelineView as TimelineView

# Names load on first use, because importing torch takes seconds. Editors read the imports above.
_HOMES = {
    "AdjustedQuantizer": "_repair.adjusted",
    "Backend": "_core.backend",
    "Calls": "_numerics.samples",
    "CapturePoint": "_core.backend",
    "CapturedCall": "_core.backend",
    "CompareView": "_views.compare_view",
    "Debugger": "_debug.debugger",
    "DecodedBlob": "_core.decoded",
    "DelegateEvent": "_core.delegate_event",
    "Kernel": "_core.kernel",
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
    "read_samples": "_repair.calibration",
    "read_stages": "_core.arguments",
    "repair": "_repair.repair",
    "runtime_layer_table": "_numerics.runtime_layers",
    "sensitivity_table": "_diagnosis.sensitivity",
    "size_table": "_storage.size",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
