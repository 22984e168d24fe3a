"""Runs Qualcomm's op builders on one partition, and works out how the runtime would bind it.

The runtime gives one argument, by position, to each tensor whose name starts with `input_` or
`output_` and lacks `mutbuf_`. It sorts inputs by the number in their names, and takes outputs in
the order in which the ops that write them were added.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import torch
from executorch.backends.qualcomm._passes.qnn_pass_manager import get_qnn_pass_manager_cls
from executorch.backends.qualcomm.builders.node_visitor_manager import get_node_visitors
from executorch.backends.qualcomm.builders.qnn_constants import OpContextLoader
from executorch.backends.qualcomm.python import PyQnnManagerAdaptor
from executorch.backends.qualcomm.utils.constants import QCOM_QUANTIZED_IO, QCOM_TENSOR_NAME
from torch import fx

from .node_origins import node_that_raised, op_of


class DelegateArgument(NamedTuple):
    """An entry of the delegate's signature, with the QNN tensor that holds its value, if any.

    Attributes:
        qnn_type: That tensor's type, such as `INT_32`.
    """

    name: str
    node: fx.Node | None
    tensor: str | None = None
    qnn_type: str = ""

    @property
    def dtype(self) -> torch.dtype | None:
        """Its type in the program."""
        return getattr(self.node.meta.get("val"), "dtype", None) if self.node else None

    @property
    def has_same_width(self) -> bool:
        """Whether QNN's elements are as wide as the program's. The runtime converts nothing."""
        match = re.fullmatch(r"(?:U?INT|FLOAT|BOOL)_(\d+)", self.qnn_type)
        # With quantized inputs and outputs, a later pass gives the program its real types.
        if not (match and self.node and self.dtype) or QCOM_QUANTIZED_IO in self.node.meta:
            return True
        return int(match[1]) == 8 * self.dtype.itemsize


class Binding(NamedTuple):
    """The inputs, or the outputs, as the runtime will bind them and as the signature has them."""

    side: Literal["input", "output"]
    bound: list[str]
    signature: list[DelegateArgument]

    @property
    def agrees(self) -> bool:
        """Whether each argument goes to its own tensor."""
        return self.bound == [argument.tensor for argument in self.signature]


def bindings_of(
    program: Any, wrappers: Mapping[str, Mapping[int, Any]], ops: list[Any]
) -> list[Binding]:
    """The bindings of a partition's inputs and outputs, from what the op builders made."""
    nodes = {node.name: node for node in program.graph.nodes}

    def argument(name: Any) -> DelegateArgument:
        if not (wrapper := wrappers.get(name, {}).get(0)):
            return DelegateArgument(str(name), nodes.get(name))
        qnn_type = PyQnnManagerAdaptor.PyQnnTensorWrapper(wrapper).GetDataType().name
        return DelegateArgument(
            name, nodes.get(name), _tensor_name(wrapper), qnn_type.removeprefix("QNN_DATATYPE_")
        )

    # A tensor that no op reads or writes does not reach the graph.
    names = [name for name in dict.fromkeys(_tensor_names(ops)) if "mutbuf_" not in name]
    inputs = sorted((name for name in names if name.startswith("input_")), key=_input_number)
    outputs = [name for name in names if name.startswith("output_")]
    signature = program.graph_signature
    return [
        Binding("input", inputs, list(map(argument, signature.user_inputs))),
        Binding("output", outputs, list(map(argument, signature.user_outputs))),
    ]


def _tensor_names(ops: list[Any]) -> Iterator[str]:
    for op in ops:
        inner = op.GetOpWrapper()
        yield from map(_tensor_name, [*inner.GetInputTensors(), *inner.GetOutputTensors()])


def _tensor_name(wrapper: Any) -> str:
    return str(PyQnnManagerAdaptor.PyQnnTensorWrapper(wrapper).GetName())


def _input_number(name: str) -> int:
    return int(match[1]) if (match := re.match(r"input_(\d+)_", name)) else -1


@dataclass
class QnnPartition:
    """One delegate call, as QNN would see it.

    Attributes:
        index: Its position among its method's calls of QNN.
        ops: Its ops, before Qualcomm's preprocessing passes.
        loaders: The ops that stand for a precompiled context binary.
        unbuilt: Nodes that have no builder.
        failed: Each error of a pass or a builder, with its node if that is known.
        bindings: Its inputs and its outputs, if every op was built.
        multi_output: Nodes that make more than one tensor, with how many.
    """

    method: str
    index: int
    ops: list[fx.Node]
    loaders: list[fx.Node]
    unbuilt: list[fx.Node] = field(default_factory=list)
    failed: list[tuple[fx.Node | None, Exception]] = field(default_factory=list)
    bindings: list[Binding] = field(default_factory=list)
    multi_output: dict[fx.Node, int] = field(default_factory=dict)

    @property
    def binary(self) -> bytes | None:
        """The precompiled context binary that would become the delegate."""
        return binary_of(self.loaders[0]) if self.loaders else None


def binary_of(loader: fx.Node) -> bytes | None:
    """The context binary that a context loader op loads."""
    return loader.meta.get(OpContextLoader.meta_ctx_bin)


def is_loader(node: fx.Node) -> bool:
    """Whether a node is the op that `from_context_binary` defines."""
    return bool(getattr(node.target, "namespace", None) == OpContextLoader.namespace)


def builders_for(program: Any, options: Any) -> dict[str, Any]:
    """The builders by op, with those of the compile spec's op packages."""
    packages = options.op_package_options.op_package_infos
    dump = options.dump_intermediate_outputs
    return dict(get_node_visitors(program, enable_tensor_dump=dump, op_package_infos=packages))


def build_partition(method: str, index: int, program: Any, options: Any) -> QnnPartition:
    """Run the builder of each op, and continue past those that fail. This changes the program."""
    ops = [node for node in _calls(program.graph) if op_of(node) != "getitem"]
    part = QnnPartition(method, index, ops, list(filter(is_loader, ops)))
    if part.loaders:
        return part
    try:
        manager = get_qnn_pass_manager_cls(options.backend_options.backend_type)()
        module = manager.transform_for_preprocess_pipeline(program, use_mha2sha=options.use_mha2sha)
    except Exception as error:  # noqa: BLE001  Whatever a pass raises is a finding.
        part.failed.append((node_that_raised(error), error))
        return part
    builders = builders_for(program, options)
    wrappers: dict[str, Any] = defaultdict(dict)  # The builders add each node's QNN tensors.
    broken: set[fx.Node] = set()
    built: list[Any] = []
    for node in _calls(module.graph):
        if op_of(node) not in builders:
            part.unbuilt.append(node)
            broken.add(node)
            continue
        try:
            made = builders[op_of(node)].define_node(node, wrappers)
            if made is not None:
                built += made if isinstance(made, list) else [made]
        except Exception as error:  # noqa: BLE001  Whatever a builder raises is a finding.
            if broken.isdisjoint(node.all_input_nodes):
                part.failed.append((node, error))
            broken.add(node)
    for node in _calls(module.graph):
        if (count := len(node.meta.get(QCOM_TENSOR_NAME) or wrappers.get(node.name, ()))) > 1:
            part.multi_output[node] = count
    if not broken:
        part.bindings = bindings_of(program, wrappers, built)
    return part


def _calls(graph: fx.Graph) -> list[fx.Node]:
    return [node for node in graph.nodes if node.op == "call_function"]
