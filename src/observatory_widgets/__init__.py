"""See, compare and measure the stages of an ExecuTorch model in a notebook."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._core.record import Record
    from ._numerics.accuracy import accuracy_table
    from ._numerics.layers import layer_table
    from ._numerics.metrics import Metric
    from ._numerics.samples import Sample
    from ._views.compare_view import CompareView
    from ._views.graph_view import GraphView
    from ._views.linking import link

__all__ = [
    "CompareView",
    "GraphView",
    "Metric",
    "Record",
    "Sample",
    "accuracy_table",
    "layer_table",
    "link",
]

# Names load on first use, because importing torch takes seconds.
_HOMES = {
    "CompareView": "_views.compare_view",
    "GraphView": "_views.graph_view",
    "Metric": "_numerics.metrics",
    "Record": "_core.record",
    "Sample": "_numerics.samples",
    "accuracy_table": "_numerics.accuracy",
    "layer_table": "_numerics.layers",
    "link": "_views.linking",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
