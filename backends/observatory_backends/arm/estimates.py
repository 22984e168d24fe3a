"""Compiles an Ethos-U delegate with Vela, and puts Vela's estimates on the delegate's nodes."""

from __future__ import annotations

import copy
import csv
import re
import tempfile
import threading
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import numpy as np
import pandas as pd
from torch import fx

from .tool_process import run_module

_TABLE = re.compile(r'<table name="(\w+)">\s*<!\[CDATA\[\s*(.*?)\]\]>', re.DOTALL)
_WANTED_TABLES = ("perf", "source", "group")
_COLUMNS = ["node", "kernel", "cycles", "sram_bytes", "note"]
# Vela's names for TOSA operators, where they differ by more than case and underscores.
_SPELLINGS = {"INTDIV": "DIV", "LOGICALLEFTSHIFT": "SHL", "LOGICALRIGHTSHIFT": "SHR"}
_SPELLINGS |= {"ARITHMETICRIGHTSHIFT": "ASR", "NEGATE": "NEG", "AVGPOOL2D": "AVGPOOL"}
_SPELLINGS |= {"MAXPOOL2D": "MAXPOOL", "BITWISEAND": "AND", "BITWISEOR": "OR"}
_SPELLINGS |= {"BITWISEXOR": "XOR", "BITWISENOT": "NOT"}
# Arm's passes copy this key from a node to its replacement, and never read it. The parts of a
# decomposed op share one handle, so each node of the copied program gets a new number.
_MARK = "debug_handle"
_patch_lock = threading.Lock()


class VelaReport(NamedTuple):
    """What Vela reports about one graph.

    Attributes:
        summary: Its totals and its settings.
        tables: From its debug database, `perf` has the scheduled ops, `source` the TOSA operators
            and `group` the ops that are chained to another.
        commands: The command stream for the NPU.
    """

    summary: dict[str, str]
    tables: dict[str, list[dict[str, str]]]
    commands: bytes


def compile_tosa(tosa: bytes, flags: Sequence[str]) -> VelaReport:
    """Run Vela with the flags that a delegate was compiled with.

    Raises:
        RuntimeError: If it fails, or reports nothing for each op.
    """
    with tempfile.TemporaryDirectory(prefix="observatory-") as name:
        folder = Path(name)
        (folder / "out.tosa").write_bytes(tosa)
        options = [*filter(None, flags), "--enable-debug-db", f"--output-dir={folder}"]
        run_module("Vela", "ethosu.vela", *options, str(folder / "out.tosa"))
        tables = dict(_TABLE.findall((folder / "out_debug.xml").read_text(encoding="utf-8")))
        if "perf" not in tables:
            raise RuntimeError("Vela gave no estimates. Leave out --debug-force-legacy-core.")
        (summary,) = _csv_rows(next(folder.glob("out_summary_*.csv")).read_text(encoding="utf-8"))
        with np.load(folder / "out_vela.npz") as compiled:
            commands = compiled["cmd_data"].tobytes()
    rows = {key: _csv_rows(tables.get(key, "")) for key in _WANTED_TABLES}
    return VelaReport(summary, rows, commands)


def _csv_rows(text: str) -> list[dict[str, str]]:
    return list(csv.DictReader(text.splitlines()))


def estimate(lowered_module: Any) -> pd.DataFrame:
    """Return a row for each op that Vela schedules. A .pte has no estimates, so Vela runs again."""
    tosa, flags, operators = to_tosa(lowered_module)
    report = compile_tosa(tosa, flags)
    summary = report.summary
    rows = list(_rows(report, operators))
    total = round(float(summary["cycles_total"]))
    if remainder := total - sum(row["cycles"] for row in rows):
        note = "the difference between Vela's total and the sum of its ops"
        rows.append({"node": None, "kernel": "", "cycles": remainder, "note": note})
    notes = []
    if not _is_in_program(report.commands, lowered_module):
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


def _rows(report: VelaReport, operators: Sequence[TosaOperator]) -> Iterator[dict[str, Any]]:
    sources = {row["id"]: _source_node(row, operators) for row in report.tables["source"]}
    scheduled = {row["id"]: row for row in report.tables["perf"]}
    leaders = {row["id"]: row["group_id"] for row in report.tables["group"]}
    for key, row in scheduled.items():
        node, cycles = sources.get(row["source_id"]), int(row["op_cycles"])
        entry = {"node": node, "kernel": row["operator"], "cycles": cycles, "note": ""}
        leader = scheduled.get(leaders.get(key, ""))
        if leader is None or leader is row or cycles:
            entry["sram_bytes"] = int(row["staging_usage"])
        elif (leader_node := sources.get(leader["source_id"]) or "another op") != node:
            entry["note"] = (
                f"its {row['operator']} runs in one pass with {leader_node}, and is counted there"
            )
        if node is None:
            entry["note"] = f"Vela's op for the tensor {row['name']}, whose node is not known"
        yield entry


def _source_node(source: dict[str, str], operators: Sequence[TosaOperator]) -> str | None:
    """Return the node behind a Vela op, or None. Fusing moves op names, so they are not used."""
    index = int(source.get("ext_key") or -1)
    if not 0 <= index < len(operators):
        return None
    kind = operators[index].kind.replace("_", "")
    same = source["operator"].upper() in (kind, _SPELLINGS.get(kind))
    return operators[index].node if same else None


def _is_in_program(commands: bytes, lowered_module: Any) -> bool:
    store = lowered_module.named_data_store_output
    buffers = store.buffers if store else ()
    return any(commands in data for data in (lowered_module.processed_bytes, *buffers))


class TosaOperator(NamedTuple):
    """One TOSA operator: its kind, such as `CONV2D`, and the partition's node if that is known."""

    kind: str
    node: str | None


def to_tosa(lowered_module: Any) -> tuple[bytes, list[str], list[TosaOperator]]:
    """Return the TOSA graph, Vela's flags, and the operators. A graph with branches lists none."""
    from executorch.backends.arm.ethosu import EthosUCompileSpec
    from executorch.backends.arm.tosa import backend

    spec = EthosUCompileSpec._from_list(lowered_module.compile_specs)  # noqa: SLF001
    # Dumps are switched off, so that the files of the user's own lowering stay as they are.
    tosa_spec = backend.TOSABackend.filter_tosa_compile_specs(spec)
    tosa_spec = tosa_spec.dump_intermediate_artifacts_to(None).dump_debug_info(None)

    program = copy.deepcopy(lowered_module.original_module)
    names = {}
    pairs = zip(lowered_module.original_module.graph.nodes, program.graph.nodes, strict=True)
    for number, (original, node) in enumerate(pairs, 1):
        node.meta.pop(_MARK, None)
        if node.op == "call_function":
            node.meta[_MARK] = number
            names[number] = original.name

    origins: dict[str, str | None] = {}
    serialize, replace = backend.process_call_function, fx.Node.replace_all_uses_with
    thread = threading.current_thread()

    def serializing(node: fx.Node, *args: Any, **kwargs: Any) -> Any:
        if threading.current_thread() is thread:
            origins[node.name] = names.get(node.meta.get(_MARK, 0))
        return serialize(node, *args, **kwargs)

    def replacing(self: fx.Node, replace_with: fx.Node, *args: Any, **kwargs: Any) -> Any:
        if threading.current_thread() is thread and _MARK in self.meta and not replace_with.users:
            _mark_replacement(self, replace_with)
        return replace(self, replace_with, *args, **kwargs)

    with (
        _patch_lock,
        patch.object(backend, "process_call_function", serializing),
        patch.object(fx.Node, "replace_all_uses_with", replacing),
    ):
        tosa = bytes(backend.TOSABackend._preprocess(program, tosa_spec).processed_bytes)  # noqa: SLF001
    return tosa, list(spec.compiler_flags), _operators(tosa, origins)


def _mark_replacement(old: fx.Node, new: fx.Node) -> None:
    """Copy an op's mark to the new nodes that replace it. Some passes give those no metadata."""
    fresh = new.op == "call_function" and len(new.users) <= 1 and new not in old.all_input_nodes
    if fresh and _MARK not in new.meta:
        new.meta[_MARK] = old.meta[_MARK]
        for source in new.all_input_nodes:
            _mark_replacement(old, source)


def _operators(tosa: bytes, origins: dict[str, str | None]) -> list[TosaOperator]:
    from tosa.Op import Op
    from tosa.TosaGraph import TosaGraph

    graph = TosaGraph.GetRootAs(tosa)
    if graph.RegionsLength() != 1:  # Vela counts operators within each region, and names none.
        return []
    block = graph.Regions(0).Blocks(0)
    kinds = {number: name for name, number in vars(Op).items()}
    operators = []
    for op in map(block.Operators, range(block.OperatorsLength())):
        node = origins.get(op.Outputs(0).decode()) if op.OutputsLength() else None
        operators.append(TosaOperator(kinds[op.Op()], node))
    return operators
