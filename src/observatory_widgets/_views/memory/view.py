"""The widget of a program's memory plan."""

from __future__ import annotations

import pandas as pd

from ..._core.numerals import size_text
from ..._core.tables import NotedFrame
from ..._graph.limits import collector_paused
from ..shared.chart_view import ChartView
from .wire import encode_plan

_COLUMNS = (
    "node", "module", "op", "role", "shape", "dtype", "bytes",
    "arena", "offset", "first", "last", "delegate",
)  # fmt: skip


class MemoryView(ChartView):
    """Shows a program's memory plan as offset against time, and marks the peak of live bytes.

    A delegate's own scratch memory is not in the plan.

    Args:
        program: An ExecutorchProgramManager, the path of a .pte, or a Record of either.
        method: The method to show first, when the program has several.
        trusted: Whether to open a file that can run code as it loads. A .pte never does.
        height: The height in pixels.

    Attributes:
        selected: The ids of the nodes whose tensors are selected. A click sets it.

    Raises:
        TypeError: If the program has not been through `to_executorch`.

    Examples:
        >>> memory, graph = MemoryView(program), GraphView(program)
        >>> link(memory, graph)
        >>> memory.selected = memory.table.query("at_peak").node.tolist()
    """

    def __init__(
        self,
        program: object,
        *,
        method: str | None = None,
        trusted: bool = False,
        height: int = 480,
    ) -> None:
        from ..._storage.finished_program import open_program
        from ..._storage.memory_plan import memory_plan

        with collector_paused():
            finished = open_program(program, method, trusted, "MemoryView")
            # A manager's constant methods have no graph to show, and no memory.
            first = finished.methods[0]
            methods = [m for m in finished.methods if m.stage or not first.stage]
            self._plans = {m.name: memory_plan(m) for m in methods}
            self._sheets = {name: encode_plan(name, plan) for name, plan in self._plans.items()}
            data = {"kind": "memory", "name": finished.name, "sheets": [*self._sheets.values()]}
            graphs = {m.name: m.graph for m in methods}
            super().__init__(finished.name, graphs, data, height=height)

    def __repr__(self) -> str:
        planned = sum(arena.size for arena in self._plans[self.method].arenas)
        return f"MemoryView({self._name!r}, {size_text(planned)} planned)"

    @property
    def table(self) -> pd.DataFrame:
        """A row for each tensor of the method that is shown, in the order in which they are made.

        `first` and `last` are the instructions at which it is live, and `at_peak` says whether
        that includes its arena's peak. A view has no row: it prolongs the life of its base. A
        tensor that the plan leaves out has no `arena` and no `offset`.
        """
        plan = self._plans[self.method]
        at_peak = set(plan.at_peak())
        rows = [[*(getattr(t, name) for name in _COLUMNS), t in at_peak] for t in plan.tensors]
        table = NotedFrame(rows, columns=[*_COLUMNS, "at_peak"])
        table.attrs["notes"] = list(plan.notes)
        types = {"bytes": "Int64", "arena": "Int64", "offset": "Int64", "at_peak": "bool"}
        return table.astype(types | {"first": "int64", "last": "int64"})

    @property
    def arenas(self) -> pd.DataFrame:
        """A row for each arena of each method, with `planned_bytes`, `peak_bytes` and `peak_at`."""
        rows = [
            (method, arena.id, arena.size, max(arena.live), arena.peak)
            for method, plan in self._plans.items()
            for arena in plan.arenas
        ]
        columns = ["method", "arena", "planned_bytes", "peak_bytes", "peak_at"]
        return pd.DataFrame(rows, columns=columns)

    def _preview(self, scale: float = 1) -> bytes:
        from .still import still

        return still(self._name, self._sheets[self.method], scale)
