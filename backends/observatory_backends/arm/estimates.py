"""Puts Vela's estimates for an Ethos-U delegate on the nodes of its partition."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import Any

import pandas as pd

from .tracing import Operator, to_tosa
from .vela import Report, compile_tosa

_COLUMNS = ["node", "kernel", "cycles", "sram_bytes", "note"]
# Vela's names for TOSA operators, where they differ by more than case and underscores.
_SPELLINGS = {"INTDIV": "DIV", "LOGICALLEFTSHIFT": "SHL", "LOGICALRIGHTSHIFT": "SHR"}
_SPELLINGS |= {"ARITHMETICRIGHTSHIFT": "ASR", "NEGATE": "NEG", "AVGPOOL2D": "AVGPOOL"}
_SPELLINGS |= {"MAXPOOL2D": "MAXPOOL", "BITWISEAND": "AND", "BITWISEOR": "OR"}
_SPELLINGS |= {"BITWISEXOR": "XOR", "BITWISENOT": "NOT"}


def estimate(lowered_module: Any) -> pd.DataFrame:
    """A row for each op that Vela schedules. A .pte keeps no estimates, so it compiles again."""
    tosa, flags, operators = to_tosa(lowered_module)
    report = compile_tosa(tosa, flags)
    summary, rows = report.summary, list(_rows(report, operators))
    total, notes = round(float(summary["cycles_total"])), []
    if rest := total - sum(row["cycles"] for row in rows):
        note = "the difference between Vela's total and the sum of its ops"
        rows.append({"node": None, "kernel": "", "cycles": rest, "note": note})
    if not _is_shipped(report.commands, lowered_module):
        notes.append(
            "Compiling again gave other NPU commands than the program holds, so its own costs may "
            "differ. Was it lowered with another version of Vela, or another configuration file?"
        )
    table = pd.DataFrame(rows, columns=_COLUMNS)
    table.attrs = {
        "estimated_by": (
            f"Vela {version('ethos-u-vela')} for {summary['accelerator_configuration']} at "
            f"{float(summary['core_clock']) / 1e6:g} MHz ({summary['system_config']}, "
            f"{summary['memory_mode']})"
        ),
        "sram_bytes": round(float(summary["sram_memory_used"]) * 1024),
        "notes": notes,
    }
    return table


def _rows(report: Report, operators: Sequence[Operator]) -> Iterator[dict[str, Any]]:
    sources = {row["id"]: _node(row, operators) for row in report.tables["source"]}
    scheduled = {row["id"]: row for row in report.tables["perf"]}
    leaders = {row["id"]: row["group_id"] for row in report.tables["group"]}
    for key, row in scheduled.items():
        node, cycles = sources.get(row["source_id"]), int(row["op_cycles"])
        found = {"node": node, "kernel": row["operator"], "cycles": cycles, "note": ""}
        leader = scheduled.get(leaders.get(key, ""))
        if leader is None or leader is row or cycles:
            found["sram_bytes"] = int(row["staging_usage"])
        elif (host := sources.get(leader["source_id"]) or "another op") != node:
            found["note"] = (
                f"its {row['operator']} runs in one pass with {host}, and is counted there"
            )
        if node is None:
            found["note"] = f"Vela's op for the tensor {row['name']}, which no node is sure to own"
        yield found


def _node(source: dict[str, str], operators: Sequence[Operator]) -> str | None:
    """Vela's names are those of result tensors, which fusing moves. This key is the operator's."""
    index = int(source.get("ext_key") or -1)
    if not 0 <= index < len(operators):
        return None
    kind = operators[index].kind.replace("_", "")
    same = source["operator"].upper() in (kind, _SPELLINGS.get(kind))
    return operators[index].node if same else None


def _is_shipped(commands: bytes, lowered_module: Any) -> bool:
    store = lowered_module.named_data_store_output
    return any(
        commands in data
        for data in (lowered_module.processed_bytes, *(store.buffers if store else ()))
    )
