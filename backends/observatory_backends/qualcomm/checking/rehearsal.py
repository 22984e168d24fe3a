"""Runs the real lowering with a stand-in for each backend, to see what QNN would be handed."""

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

from .places import keeping_places


class Batch(NamedTuple):
    """What one call of `QnnBackend.preprocess_multimethod` would get.

    Attributes:
        partitions: Each method's programs, in order. A method that has none is left out.
        specs: The compile specs of each method's first partition.
    """

    partitions: dict[str, list[Any]]
    specs: dict[str, list[Any]]


@dataclass
class Rehearsal:
    """What a lowering came to.

    Attributes:
        batches: One for each place in the lists of partitioners at which QNN took something.
        left: By method, the program with its delegates, once every partitioner has had its turn.
        method: The method that upstream was last at work on, if that is known.
        error: What stopped the lowering.
    """

    batches: list[Batch] = field(default_factory=list)
    left: dict[str, Any] = field(default_factory=dict)
    method: str | None = None
    error: Exception | None = None


_current: ContextVar[Rehearsal] = ContextVar("rehearsal")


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
        _current.get().batches.append(Batch(edge_programs, specs))
        return super().preprocess_multimethod(edge_programs, compile_specs)


def qnn_of(partitioners: list[Any]) -> list[Any]:
    """Those that are Qualcomm's."""
    return [each for each in partitioners if isinstance(each, QnnPartitioner)]


def rehearse(
    programs: dict[str, Any], partitioners: dict[str, list[Any]], passes: dict[str, Any]
) -> Rehearsal:
    """Lower programs, which this changes, with copies of the partitioners."""
    found = Rehearsal()
    ours = {m: [_stand_in(each, m, found) for each in partitioners[m]] for m in programs}
    token = _current.set(found)
    try:
        if all(program.dialect == "EDGE" for program in programs.values()):
            manager = EdgeProgramManager(programs, compile_config=qnn_edge_config())
        else:
            manager = _to_edge(programs, ours, passes, found)
        for turn in range(max(map(len, ours.values()))):
            manager = manager.to_backend({m: p[turn] for m, p in ours.items() if turn < len(p)})
        found.left = {method: manager.exported_program(method) for method in programs}
    except Exception as error:  # noqa: BLE001  Whatever lowering raises is a finding.
        found.error = error
    finally:
        _current.reset(token)
    return found


def _to_edge(
    programs: dict[str, Any], ours: dict[str, list[Any]], passes: dict[str, Any], found: Rehearsal
) -> Any:
    """The steps of `to_edge_transform_and_lower_to_qnn` that come before partitioning."""
    prepared, transforms = dict(programs), {method: list[Any]() for method in programs}
    for method, program in programs.items():
        if qnn := next(iter(qnn_of(ours[method])), None):
            found.method = method
            manager = get_qnn_pass_manager_cls(qnn.backend)()
            with keeping_places(program):
                prepared[method] = manager.transform_for_export_pipeline(program)
            transforms[method] = manager.get_to_edge_transform_passes(
                program,
                compiler_specs=qnn.compiler_specs_snapshot,
                skip_node_id_set=qnn.skip_node_id_set,
                skip_node_op_set=qnn.skip_node_op_set,
                **{key: _for_method(value, method) for key, value in passes.items()},
            )
    found.method = None
    edge = _gen_edge_manager_for_partitioners(ours, prepared, qnn_edge_config(), None)
    edge = edge.transform(transforms)
    for method in programs:
        lift_constant_tensor_pass(edge.exported_program(method))
    return edge


def _for_method(option: Any, method: str) -> Any:
    if isinstance(option, dict) and method in option:
        option = option[method]
    return _unshared(option)


def _unshared(value: Any) -> Any:
    """New containers around the same contents, since upstream writes to those that it is given."""
    if type(value) in (list, set):
        return copy.copy(value)
    if isinstance(value, dict):
        value = copy.copy(value)
        value.update({key: _unshared(each) for key, each in value.items()})
    return value


def _stand_in(partitioner: Any, method: str, found: Rehearsal) -> Any:
    """A copy that tags the same nodes, for a backend that compiles nothing."""
    twin = copy.copy(partitioner)
    vars(twin).update(_unshared(vars(twin)))

    def partition(program: Any) -> Any:
        found.method = method
        result = type(twin).partition(twin, program)
        found.method = None
        tags = {
            tag: DelegationSpec(_BACKENDS[spec.backend_id == "QnnBackend"], spec.compile_specs)
            for tag, spec in result.partition_tags.items()
        }
        return replace(result, partition_tags=tags)

    twin.partition = partition
    return twin


_BACKENDS = {True: ObservatoryQnnStandIn.__name__, False: ObservatoryOtherStandIn.__name__}
