"""See, compare and measure the stages of an ExecuTorch model in a notebook."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._core.backend import Backend, QuantizerOption
    from ._core.diff_table import diff_table
    from ._core.record import Record
    from ._diagnosis.diagnose import diagnose
    from ._diagnosis.result import Diagnosis
    from ._diagnosis.sensitivity import sensitivity_table
    from ._graph.model import Graph
    from ._numerics.accuracy import accuracy_table
    from ._numerics.layers import layer_table
    from ._numerics.metrics import Metric
    from ._numerics.samples import Sample
    from ._repair.adjusted import AdjustedQuantizer
    from ._repair.repair import repair
    from ._repair.result import Repair
    from ._views.compare_view import CompareView
    from ._views.graph_view import GraphView
    from ._views.linking import link
    from ._views.table_view import TableView

__all__ = [
    "AdjustedQuantizer",
    "Backend",
    "CompareView",
    "Diagnosis",
    "Graph",
    "GraphView",
    "Metric",
    "QuantizerOption",
    "Record",
    "Repair",
    "Sample",
    "TableView",
    "accuracy_table",
    "diagnose",
    "diff_table",
    "layer_table",
    "link",
    "repair",
    "sensitivity_table",
]

# Names load on first use, because importing torch takes seconds.
_HOMES = {
    "AdjustedQuantizer": "_repair.adjusted",
    "Backend": "_core.backend",
    "CompareView": "_views.compare_view",
    "Diagnosis": "_diagnosis.result",
    "Graph": "_graph.model",
    "GraphView": "_views.graph_view",
    "Metric": "_numerics.metrics",
    "QuantizerOption": "_core.backend",
    "Record": "_core.record",
    "Repair": "_repair.result",
    "Sample": "_numerics.samples",
    "TableView": "_views.table_view",
    "accuracy_table": "_numerics.accuracy",
    "diagnose": "_diagnosis.diagnose",
    "diff_table": "_core.diff_table",
    "layer_table": "_numerics.layers",
    "link": "_views.linking",
    "repair": "_repair.repair",
    "sensitivity_table": "_diagnosis.sensitivity",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
