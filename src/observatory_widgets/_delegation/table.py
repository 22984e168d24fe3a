"""The table of where each op runs."""

from __future__ import annotations

from dataclasses import asdict, fields

import pandas as pd

from .._core.tables import NotedFrame, stage_attrs
from .._graph.model import Graph
from .._records.arguments import as_stage, open_argument
from .._stages.reader import methods_of
from .gathered_reasons import Reasons, with_reasons
from .placement import OpPlacement, Placement, place

_COLUMNS = [field.name for field in fields(OpPlacement)]
_COUNTS = dict.fromkeys(("partition", "macs", "elements"), "Int64")


def delegation_table(
    lowered: object,
    *,
    reasons: Reasons | None = None,
    method: str | None = None,
    trusted: bool = False,
) -> pd.DataFrame:
    """Say which ops a delegate runs, which fell back to portable kernels, and why.

    Args:
        lowered: A lowered EdgeProgramManager, ExecutorchProgramManager, ExportedProgram, Record
            or file.
        reasons: What `partition_reasons` yielded. Only a .pte file needs it: a program that was
            lowered inside `with partition_reasons():` has its reasons already.
        method: The method to list. By default all are, with a column `method` if there are several.
        trusted: Whether to open a .pt2 or ETRecord file, which can run code as it loads.

    Returns:
        A row per op, in program order. `backend` is missing for an op on portable kernels,
        `partition` for one outside the delegates, and `reason` for one that a backend runs.
        `macs` is the multiply-accumulates, `elements` the values written, and `hint` what is known
        besides the reason.
        `attrs["fallback_share"]` has each method's share of multiplies that fell back, or None.

    Raises:
        ValueError: The stage is an ETRecord's, from before lowering.

    Examples:
        >>> table = delegation_table(lowered)
        >>> table[table.backend.isna()].nlargest(5, ["macs", "elements"])
    """
    if not isinstance(reasons, Reasons | None):
        raise TypeError(
            f"reasons must come from `with partition_reasons() as reasons:`, "
            f"not be a {type(reasons).__name__}."
        )
    opened = open_argument(lowered, trusted=trusted)
    methods = sorted(methods_of(opened) or ()) if method is None else []
    stages = [as_stage(opened, method=name) for name in methods]
    stages = stages or [as_stage(opened, method=method)]
    etrecords = [stage for stage in stages if stage.file and stage.file.maps]
    if any(not any(node.backend for node in stage.graph) for stage in etrecords):
        raise ValueError(
            "An ETRecord holds the program as it was before lowering, so it does not tell what "
            "was delegated. Pass the .pte or the lowered program."
        )
    graphs = {stage.method: _with_reasons(stage.graph, reasons) for stage in stages}
    placed = {name: place(graph) for name, graph in graphs.items()}
    # A method that only returns a constant has no ops to list.
    placed = {name: p for name, p in placed.items() if p.rows} or placed

    rows = [asdict(row) | {"method": name} for name, p in placed.items() for row in p.rows]
    several = len(placed) > 1
    # The dtype is object at first, since pandas would turn counts with missing values to floats.
    table = NotedFrame(rows, columns=[*_COLUMNS, "method"] if several else _COLUMNS, dtype=object)
    table = table.astype(_COUNTS).infer_objects()
    notes = [
        f"{name}: {note}" if several else note
        for name, placement in placed.items()
        for note in _notes(placement, reasons)
    ]
    table.attrs = {"fallback_share": {name: p.share for name, p in placed.items()}, "notes": notes}
    if not several:
        (name,) = placed
        table.attrs |= {"method": name, **stage_attrs({"node": graphs[name]})}
    return table


def _with_reasons(graph: Graph, reasons: Reasons | None) -> Graph:
    if reasons is None or not graph.compiled:  # Any other stage would have kept its reasons.
        return graph
    return with_reasons(graph, reasons) or graph


def _notes(placement: Placement, reasons: Reasons | None) -> list[str]:
    notes = [f"{placement.headline} ({placement.tally}).", *placement.caveats]
    if placement.unexplained and reasons is not None:
        notes.append(
            "The reasons given are not from the lowering of this program, so none is used."
        )
    elif placement.unexplained:
        notes.append(placement.unexplained)
    return notes
