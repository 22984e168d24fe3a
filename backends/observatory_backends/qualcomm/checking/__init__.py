"""Finds what would stop a lowering to QNN, or its run, without compiling anything.

Importing this package imports neither torch nor Qualcomm's backend.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ..sdk import PARTITIONER, require_root

if TYPE_CHECKING:
    from .findings import Findings


def check(
    programs: Any,
    *,
    partitioner: Any,
    passes_job: Any = None,
    dep_table: Any = None,
    convert_linear_to_conv2d: bool = False,
    method: str | None = None,
    trusted: bool = False,
) -> Findings:
    """Say what would go wrong in lowering to QNN, or on the device.

    Copies of the programs go through Qualcomm's own passes, partitioner and op builders, as in
    `to_edge_transform_and_lower_to_qnn`. The compiler does not run.

    Args:
        programs: An `ExportedProgram`, or a dict of them by method. A Record or a .pt2 file will
            do for one. Edge programs, or their manager, are partitioned as `to_backend` would,
            without the passes.
        partitioner: A `QnnPartitioner`, a list of partitioners that has one, or a dict of either
            by method.
        passes_job: As for `to_edge_transform_and_lower_to_qnn`.
        dep_table: As for `to_edge_transform_and_lower_to_qnn`.
        convert_linear_to_conv2d: As for `to_edge_transform_and_lower_to_qnn`.
        method: The only method to check. By default, all of them together.
        trusted: Whether to open a .pt2, which can run code as it loads.

    Returns:
        A DataFrame with a row per finding, errors first: `kind`, `severity`, `method`, `node`,
        `module`, `source`, `detail` and `advice`. Its `contexts` says which partitions share a
        context binary.

    Raises:
        TypeError: If a program is not exported, or there is no `QnnPartitioner`.
        ValueError: If the methods and the partitioners do not fit each other.
        RuntimeError: If Qualcomm's libraries do not load.

    Examples:
        >>> check({"prefill": ep_prefill, "decode": ep_decode}, partitioner=QnnPartitioner(specs))
    """
    methods = _programs_by_method(programs, trusted)
    partitioners = _partitioners_by_method(partitioner, list(methods))
    if method is not None:
        if method not in methods:
            raise ValueError(f"There is no method {method!r}. The methods are {list(methods)}.")
        methods, partitioners = {method: methods[method]}, {method: partitioners[method]}
    qnn = getattr(sys.modules.get(PARTITIONER), "QnnPartitioner", ())
    if not any(isinstance(p, qnn) for listed in partitioners.values() for p in listed):
        raise TypeError(
            "check needs a QnnPartitioner, as in partitioner=QnnPartitioner(compiler_specs)."
        )
    require_root("check")
    from .checks import run_checks

    passes = {"passes_job": passes_job, "dep_table": dep_table}
    passes["convert_linear_to_conv2d"] = convert_linear_to_conv2d
    return run_checks(methods, partitioners, passes)


def _programs_by_method(programs: Any, trusted: bool) -> dict[str, Any]:
    from torch.export import ExportedProgram

    from observatory_widgets import Record

    def opened(stage: Any, name: str | None) -> Any:
        if isinstance(stage, str | os.PathLike):
            stage = Record(None, stage, trusted=trusted)
        if isinstance(stage, Record):
            stage = stage.artifact
        if name and hasattr(stage, "exported_program") and len(stage.methods) == 1:
            stage = stage.exported_program(*stage.methods)
        return stage

    programs = opened(programs, None)
    if hasattr(programs, "to_backend"):
        programs = {name: programs.exported_program(name) for name in sorted(programs.methods)}
    elif isinstance(programs, Mapping):
        programs = {name: opened(stage, name) for name, stage in programs.items()}
    else:
        programs = {"forward": programs}
    if not programs:
        raise ValueError("There are no methods. Pass a program, or a dict of them by method.")
    for name, program in programs.items():
        if not isinstance(program, ExportedProgram):
            raise TypeError(
                f"The method {name!r} must be an ExportedProgram, not {type(program).__name__}. "
                "Pass torch.export.export(model, inputs), before it is lowered."
            )
    if len({program.dialect == "EDGE" for program in programs.values()}) > 1:
        raise ValueError("Some methods are edge programs and some are not. Pass one kind.")
    return programs  # type: ignore[no-any-return]


def _partitioners_by_method(option: Any, methods: list[str]) -> dict[str, list[Any]]:
    by_method = option if isinstance(option, Mapping) else dict.fromkeys(methods, option)
    if unknown := [name for name in by_method if name not in methods]:
        raise ValueError(f"partitioner names no method {unknown[0]!r}. The methods are {methods}.")
    lists = {}
    for name in methods:
        entry = by_method.get(name, [])
        lists[name] = list(entry) if isinstance(entry, list | tuple) else [entry]
        for partitioner in lists[name]:
            if isinstance(partitioner, type) or not hasattr(partitioner, "ops_to_not_decompose"):
                raise TypeError(
                    f"Expected a partitioner, not {type(partitioner).__name__}. "
                    "Pass partitioner=QnnPartitioner(compiler_specs)."
                )
    return lists
