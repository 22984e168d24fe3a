"""Runs the real lowering with backends that compile nothing, to see which partitions QNN gets."""

from __future__ import annotations

import copy
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from executorch.backends.qualcomm._passes.qnn_pass_manager import get_qnn_pass_manager_cls
from executorch.backends.qualcomm.partition.qnn_partitioner import QnnPartitioner
from executorch.backends.qualcomm.utils.utils import qnn_edge_config
from executorch.exir import EdgeProgramManager
from executorch.exir.backend.backend_details import BackendDetails, PreprocessResult
from executorch.exir.backend.partitioner import DelegationSpec
from executorch.exir.program._program import (
    _gen_edge_manager_for_partitioners,
    lift_constant_tensor_pass,
)

from .node_origins import keeping_origins


class CompileBatch(NamedTuple):
    """What one call of `QnnBackend.preprocess_multimethod` would get.

    Attributes:
        partitions: Each method's programs, in order. A method that has none is left out.
        specs: The compile specs of each method's first partition.
    """

    partitions: dict[str, list[Any]]
    specs: dict[str, list[Any]]


@dataclass
class DryRun:
    """The result of a lowering that compiles nothing.

    Attributes:
        batches: One for each position in the lists of partitioners at which QNN got partitions.
        lowered: By method, the program with its delegates, after all partitioners have run.
        method: The method that was being lowered when the error was raised, if that is known.
        error: What stopped the lowering.
    """

    batches: list[CompileBatch] = field(default_factory=list)
    lowered: dict[str, Any] = field(default_factory=dict)
    method: str | None = None
    error: Exception | None = None


_current: ContextVar[DryRun] = ContextVar("dry_run")


class ObservatoryOtherStandIn(BackendDetails):  # type: ignore[misc]
    """Takes another backend's partitions. ExecuTorch finds a backend by the name of its class."""

    @staticmethod
    def preprocess(edge_program: Any, compile_specs: Any) -> Any:
        return PreprocessResult(processed_bytes=b"")


class ObservatoryQnnStandIn(BackendDetails):  # type: ignore[misc]
    """Keeps QNN's partitions."""

    @staticmethod
    def preprocess(edge_program: Any, compile_specs: Any) -> Any:
        return PreprocessResult(processed_bytes=b"")

    @classmethod
    def preprocess_multimethod(cls, edge_programs: Any, compile_specs: Any) -> Any:
        specs = {method: listed[0] for method, listed in compile_specs.items()}
        _current.get().batches.append(CompileBatch(edge_programs, specs))
        return super().preprocess_multimethod(edge_programs, compile_specs)


def qnn_partitioners(partitioners: list[Any]) -> list[Any]:
    """The partitioners that are Qualcomm's."""
    return [p for p in partitioners if isinstance(p, QnnPartitioner)]


def lower_without_compiling(
    programs: dict[str, Any], partitioners: dict[str, list[Any]], passes: dict[str, Any]
) -> DryRun:
    """Lower programs with copies of the partitioners. This changes the programs."""
    run = DryRun()
    copies = {m: [_redirected(p, m, run) for p in partitioners[m]] for m in programs}
    token = _current.set(run)
    try:
        if all(program.dialect == "EDGE" for program in programs.values()):
            manager = EdgeProgramManager(programs, compile_config=qnn_edge_config())
        else:
            manager = _to_edge(programs, copies, passes, run)
        for turn in range(max(map(len, copies.values()))):
            manager = manager.to_backend({m: p[turn] for m, p in copies.items() if turn < len(p)})
        run.lowered = {method: manager.exported_program(method) for method in programs}
    except Exception as error:  # noqa: BLE001  Whatever lowering raises is a finding.
        run.error = error
    finally:
        _current.reset(token)
    return run


def _to_edge(
    programs: dict[str, Any], copies: dict[str, list[Any]], passes: dict[str, Any], run: DryRun
) -> Any:
    """The steps of `to_edge_transform_and_lower_to_qnn` that come before partitioning."""
    prepared = dict(programs)
    transforms: dict[str, list[Any]] = {method: [] for method in programs}
    for method, program in programs.items():
        if qnn := next(iter(qnn_partitioners(copies[method])), None):
            run.method = method
            manager = get_qnn_pass_manager_cls(qnn.backend)()
            with keeping_origins(program):
                prepared[method] = manager.transform_for_export_pipeline(program)
            transforms[method] = manager.get_to_edge_transform_passes(
                program,
                compiler_specs=qnn.compiler_specs_snapshot,
                skip_node_id_set=qnn.skip_node_id_set,
                skip_node_op_set=qnn.skip_node_op_set,
                **{key: _for_method(value, method) for key, value in passes.items()},
            )
    run.method = None
    edge = _gen_edge_manager_for_partitioners(copies, prepared, qnn_edge_config(), None)
    edge = edge.transform(transforms)
    for method in programs:
        lift_constant_tensor_pass(edge.exported_program(method))
    return edge


def _for_method(option: Any, method: str) -> Any:
    if isinstance(option, dict) and method in option:
        option = option[method]
    return _copy_containers(option)


def _copy_containers(value: Any) -> Any:
    """Copy lists, sets and dicts but not their contents, since ExecuTorch changes them."""
    if type(value) in (list, set):
        return copy.copy(value)
    if isinstance(value, dict):
        value = copy.copy(value)
        value.update({key: _copy_containers(item) for key, item in value.items()})
    return value


def _redirected(partitioner: Any, method: str, run: DryRun) -> Any:
    """Copy a partitioner, so that it tags the same nodes for a backend that compiles nothing."""
    copied = copy.copy(partitioner)
    vars(copied).update(_copy_containers(vars(copied)))

    def partition(program: Any) -> Any:
        run.method = method
        result = type(copied).partition(copied, program)
        run.method = None
        tags = {}
        for tag, spec in result.partition_tags.items():
            is_qnn = spec.backend_id == "QnnBackend"
            backend = ObservatoryQnnStandIn if is_qnn else ObservatoryOtherStandIn
            tags[tag] = DelegationSpec(backend.__name__, spec.compile_specs)
        return replace(result, partition_tags=tags)

    copied.partition = partition
    return copied
