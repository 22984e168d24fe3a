"""The table of what a backend's compiler expects each op to cost."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from .._core.numerals import plural
from .._core.plugins.interface import Backend
from .._core.plugins.registry import backend_for
from .._core.tables import NotedFrame, stage_attrs
from .._graph.model import Graph
from .._records.arguments import as_stage
from .._stages.stage import Stage

CYCLES, SRAM = "estimated_cycles", "estimated_sram_bytes"
_COLUMNS = ["node", "module", "op", CYCLES, SRAM, "share", "kernels", "delegate", "note"]

Known = dict[bytes, pd.DataFrame | None]
"""The estimates that plug-ins returned, by a digest of the delegate."""


def estimate_table(
    lowered: object, *, method: str | None = None, trusted: bool = False
) -> pd.DataFrame:
    """List the cycles and the SRAM that a backend's compiler estimates for each delegated op.

    Nothing is run or measured. For Ethos-U the compiler is Vela, and each delegate is compiled
    again to ask it.

    Args:
        lowered: A lowered EdgeProgramManager, ExecutorchProgramManager, ExportedProgram or Record.
        method: The method to list, in programs that have several.
        trusted: Whether to open a .pt2 file, which can run code as it loads.

    Returns:
        A row per node that has a cost, in program order, with `estimated_cycles` and their `share`,
        `estimated_sram_bytes` in use while it runs, and the compiler's own ops as `kernels`. A cost
        that belongs to no node for sure has a row with no `node`. `attrs` has the total
        `estimated_cycles`, the peak `estimated_sram_bytes`, and `estimated_by`.

    Raises:
        ValueError: If no delegate's backend gives estimates, or the stage is a .pte file.
        ImportError: If the compiler is not installed.

    Examples:
        >>> table = estimate_table(lowered)
        >>> GraphView(lowered).add_layer("Estimated cycles", table, column="estimated_cycles")
    """
    stage = as_stage(lowered, method=method, trusted=trusted)
    stage.require_live()
    if stage.program is None:
        raise ValueError(
            f"Stage {stage.name!r} does not hold the graphs that were compiled, which estimates "
            "need. Pass the lowered program, or the result of to_executorch()."
        )
    if (table := estimates(stage, {})) is None:
        names = ", ".join(sorted({node.backend for node in stage.graph if node.backend}))
        has = f"only delegates of {names}" if names else "no delegate"
        raise ValueError(
            f"Stage {stage.name!r} has {has}, so there are no estimates. Lower it for a backend "
            "that gives them, as with EthosUPartitioner, or time it with profile."
        )
    return table


def estimates(stage: Stage, cache: Known) -> pd.DataFrame | None:
    """Return the table, or None if no delegate has estimates. `cache` is a cache."""
    graph = stage.graph
    by_call = dict(_ask_backends(stage, cache))
    if not by_call:
        return None
    rows = [row for call, answer in by_call.items() for row in _rows(graph, call, answer)]
    total = sum(row[CYCLES] for row in rows)
    table = NotedFrame(rows, columns=_COLUMNS, dtype=object)
    table = table.astype({CYCLES: "Int64", SRAM: "Int64"}).infer_objects()
    table["share"] = [row[CYCLES] / (total or 1) for row in rows]

    tools = " and ".join(dict.fromkeys(frame.attrs["estimated_by"] for frame in by_call.values()))
    peak = max(answer.attrs["sram_bytes"] for answer in by_call.values())
    notes = [
        f"Estimates by {tools}, not measurements: {total:,} cycles, and at most {peak:,} bytes of "
        "SRAM. A delegated op with no row is fused into a neighbour, or costs nothing."
    ]
    if unowned := [row[CYCLES] for row in rows if row["node"] is None and row[CYCLES]]:
        notes.append(f"{sum(unowned):,} of the cycles could not be put on a node.")
    prefixes = tuple(f"{call}/" for call in by_call)
    ops = (node for node in graph if node.kind in ("op", "quantize", "dequantize"))
    if uncounted := sum(n.id not in graph.members and not n.id.startswith(prefixes) for n in ops):
        notes.append(f"Not counted: {plural(uncounted, 'op')} outside these delegates.")
    if any(graph[call].owner for call in by_call):
        notes.append("A delegate in a branch or a loop is counted once, however often it runs.")
    notes += dict.fromkeys(note for frame in by_call.values() for note in frame.attrs["notes"])
    table.attrs = {CYCLES: total, SRAM: peak, "estimated_by": tools, "notes": notes}
    table.attrs |= {"method": stage.method, **stage_attrs({"node": graph})}
    return table


def _ask_backends(stage: Stage, cache: Known) -> Iterator[tuple[str, pd.DataFrame]]:
    plugins: Mapping[str, Backend] = {
        name: plugin
        for name in {node.backend for node in stage.graph if node.backend}
        if (plugin := backend_for(name)) and hasattr(plugin, "estimate")
    }
    if not plugins:
        return
    from .._stages.fx.stage_nodes import lowered_modules

    for call, module in lowered_modules(stage).items():
        if module.backend_id in plugins:
            names = [node.name for node in module.original_module.graph.nodes]
            key = hashlib.sha256(module.processed_bytes)
            key.update(repr((names, module.compile_specs)).encode())
            if key.digest() not in cache:
                cache[key.digest()] = plugins[module.backend_id].estimate(module)
            if (answer := cache[key.digest()]) is not None:
                yield call, answer


def _rows(graph: Graph, call: str, answer: pd.DataFrame) -> Iterator[dict[str, Any]]:
    """Yield one row for each node. Its kernels run in sequence, so their cycles are summed."""
    owned, unowned = defaultdict(list), []
    for row in answer.to_dict("records"):
        if isinstance(row["node"], str) and (name := f"{call}/{row['node']}") in graph:
            owned[name].append(row)
        else:
            unowned.append([row])
    ordered = sorted(owned, key=graph.position.__getitem__)
    for node, parts in [*((graph[n], owned[n]) for n in ordered), *((None, p) for p in unowned)]:
        sizes = [int(part["sram_bytes"]) for part in parts if pd.notna(part["sram_bytes"])]
        yield {
            "node": node and node.id,
            "module": node and node.module,
            "op": node and node.op,
            CYCLES: sum(int(part["cycles"]) for part in parts),
            SRAM: max(sizes, default=None),
            "kernels": ", ".join(part["kernel"] for part in parts),
            "delegate": call,
            "note": "; ".join(dict.fromkeys(part["note"] for part in parts if part["note"])),
        }
