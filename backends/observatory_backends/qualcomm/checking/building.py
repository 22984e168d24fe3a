"""Hands one partition to Qualcomm's op builders, and notes what they make of it."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from executorch.backends.qualcomm._passes.qnn_pass_manager import get_qnn_pass_manager_cls
from executorch.backends.qualcomm.builders.node_visitor_manager import get_node_visitors
from executorch.backends.qualcomm.builders.qnn_constants import OpContextLoader
from executorch.backends.qualcomm.utils.constants import QCOM_TENSOR_NAME
from torch import fx

from .binding import Ends, ends_of
from .places import node_at, op_of


@dataclass
class Partition:
    """One delegate call, as QNN would see it.

    Attributes:
        index: Its position among its method's calls of QNN.
        ops: Its nodes that compute, before the passes that come last.
        loaders: Those that stand for a precompiled context binary.
        unbuilt: Nodes that have no builder.
        failed: Each error of a pass or a builder, with its node if that is known.
        ends: Its inputs and its outputs, if every op was built.
        several: Nodes that make more than one tensor, with how many.
    """

    method: str
    index: int
    ops: list[fx.Node]
    loaders: list[fx.Node]
    unbuilt: list[fx.Node] = field(default_factory=list)
    failed: list[tuple[fx.Node | None, Exception]] = field(default_factory=list)
    ends: list[Ends] = field(default_factory=list)
    several: dict[fx.Node, int] = field(default_factory=dict)

    @property
    def binary(self) -> bytes | None:
        """The precompiled context binary that would become the delegate."""
        return binary_of(self.loaders[0]) if self.loaders else None


def binary_of(loader: fx.Node) -> bytes | None:
    """What a context loader op loads."""
    return loader.meta.get(OpContextLoader.meta_ctx_bin)


def is_loader(node: fx.Node) -> bool:
    """Whether a node is the op that `from_context_binary` defines."""
    return bool(getattr(node.target, "namespace", None) == OpContextLoader.namespace)


def builders_for(program: Any, options: Any) -> dict[str, Any]:
    """The builders by op, with those of the compile spec's op packages."""
    packages = options.op_package_options.op_package_infos
    dump = options.dump_intermediate_outputs
    return dict(get_node_visitors(program, enable_tensor_dump=dump, op_package_infos=packages))


def build(method: str, index: int, program: Any, options: Any) -> Partition:
    """Build each op of a partition's program, which this changes, and go on past any that fails."""
    ops = [node for node in _calls(program.graph) if op_of(node) != "getitem"]
    found = Partition(method, index, ops, list(filter(is_loader, ops)))
    if found.loaders:
        return found
    try:
        manager = get_qnn_pass_manager_cls(options.backend_options.backend_type)()
        module = manager.transform_for_preprocess_pipeline(program, use_mha2sha=options.use_mha2sha)
    except Exception as error:  # noqa: BLE001  Whatever a pass raises is a finding.
        found.failed.append((node_at(error), error))
        return found
    builders, wrappers = builders_for(program, options), defaultdict[str, Any](dict)
    broken, built = set[fx.Node](), list[Any]()
    for node in _calls(module.graph):
        if op_of(node) not in builders:
            found.unbuilt.append(node)
            broken.add(node)
            continue
        try:
            made = builders[op_of(node)].define_node(node, wrappers)
            built += made if isinstance(made, list) else [made] * (made is not None)
        except Exception as error:  # noqa: BLE001  So is whatever a builder raises.
            if broken.isdisjoint(node.all_input_nodes):
                found.failed.append((node, error))
            broken.add(node)
    for node in _calls(module.graph):
        if (count := len(node.meta.get(QCOM_TENSOR_NAME) or wrappers.get(node.name, ()))) > 1:
            found.several[node] = count
    if not broken:
        found.ends = ends_of(program, wrappers, built)
    return found


def _calls(graph: fx.Graph) -> list[fx.Node]:
    return [node for node in graph.nodes if node.op == "call_function"]
