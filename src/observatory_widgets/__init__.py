"""See, compare and measure the stages of an ExecuTorch model in a notebook."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._core.arguments import read_stages as read_stages
    from ._core.blocks import Headline as Headline
    from ._core.blocks import Html as Html
    from ._core.blocks import Layer as Layer
    from ._core.blocks import Table as Table
    from ._core.blocks import Text as Text
    from ._core.diff.table import diff_table as diff_table
    from ._core.lens import Lens as Lens
    from ._core.plugins.backend import Backend as Backend
    from ._core.plugins.backend import CapturedCall as CapturedCall
    from ._core.plugins.backend import CapturePoint as CapturePoint
    from ._core.plugins.backend import QuantizerOption as QuantizerOption
    from ._core.plugins.decoded_blob import DecodedBlob as DecodedBlob
    from ._core.plugins.delegate_event import DelegateEvent as DelegateEvent
    from ._core.plugins.kernel import Kernel as Kernel
    from ._core.plugins.opened_delegate import OpenedDelegate as OpenedDelegate
    from ._core.plugins.running import Running as Running
    from ._core.record import Record as Record
    from ._debug.debugger import Debugger as Debugger
    from ._delegation.estimates import estimate_table as estimate_table
    from ._delegation.reasons import partition_reasons as partition_reasons
    from ._delegation.table import delegation_table as delegation_table
    from ._diagnosis.diagnose import diagnose as diagnose
    from ._diagnosis.result import Diagnosis as Diagnosis
    from ._diagnosis.sensitivity import sensitivity_table as sensitivity_table
    from ._graph.model import Graph as Graph
    from ._numerics.accuracy.table import accuracy_table as accuracy_table
    from ._numerics.layers.runtime_table import runtime_layer_table as runtime_layer_table
    from ._numerics.layers.table import layer_table as layer_table
    from ._numerics.metrics.errors import Metric as Metric
    from ._numerics.runners.recorded import Recorded as Recorded
    from ._numerics.samples.sample import Calls as Calls
    from ._numerics.samples.sample import Sample as Sample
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
    from ._views.graph.compare.view import CompareView as CompareView
    from ._views.graph.view import GraphView as GraphView
    from ._views.memory.view import MemoryView as MemoryView
    from ._views.shared.linking import link as link
    from ._views.size.view import SizeView as SizeView
    from ._views.table.view import TableView as TableView
    from ._views.tensor.view import TensorView as TensorView
    from ._views.timeline.view import TimelineView as TimelineView

# Names load on first use, because importing torch takes seconds. Editors read the imports above.
_HOMES = {
    "AdjustedQuantizer": "_repair.adjusted",
    "Backend": "_core.plugins.backend",
    "Calls": "_numerics.samples.sample",
    "CapturePoint": "_core.plugins.backend",
    "CapturedCall": "_core.plugins.backend",
    "CompareView": "_views.graph.compare.view",
    "Debugger": "_debug.debugger",
    "DecodedBlob": "_core.plugins.decoded_blob",
    "DelegateEvent": "_core.plugins.delegate_event",
    "Kernel": "_core.plugins.kernel",
    "Diagnosis": "_diagnosis.result",
    "Graph": "_graph.model",
    "GraphView": "_views.graph.view",
    "Headline": "_core.blocks",
    "Html": "_core.blocks",
    "Layer": "_core.blocks",
    "Lens": "_core.lens",
    "MemoryView": "_views.memory.view",
    "Metric": "_numerics.metrics.errors",
    "Observatory": "_observatory.observatory",
    "OpenedDelegate": "_core.plugins.opened_delegate",
    "QuantizerOption": "_core.plugins.backend",
    "Record": "_core.record",
    "Recorded": "_numerics.runners.recorded",
    "Repair": "_repair.result",
    "Running": "_core.plugins.running",
    "Sample": "_numerics.samples.sample",
    "SizeView": "_views.size.view",
    "Table": "_core.blocks",
    "TableView": "_views.table.view",
    "TensorView": "_views.tensor.view",
    "Text": "_core.blocks",
    "TimelineView": "_views.timeline.view",
    "Trace": "_profiling.trace",
    "accuracy_table": "_numerics.accuracy.table",
    "delegation_table": "_delegation.table",
    "diagnose": "_diagnosis.diagnose",
    "diff_table": "_core.diff.table",
    "estimate_table": "_delegation.estimates",
    "layer_table": "_numerics.layers.table",
    "link": "_views.shared.linking",
    "load": "_observatory.observatory",
    "load_trace": "_profiling.load",
    "partition_reasons": "_delegation.reasons",
    "profile": "_profiling.profile",
    "read_samples": "_repair.calibration",
    "read_stages": "_core.arguments",
    "repair": "_repair.repair",
    "runtime_layer_table": "_numerics.layers.runtime_table",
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
