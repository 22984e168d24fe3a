"""Cuts some ops out of an exported program, as a model whose inputs are their recorded values."""

from __future__ import annotations

import contextlib
import operator
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

import torch
from torch import fx, nn
from torch.export import Dim, ExportedProgram
from torch.utils import _pytree as pytree

from ..._graph.ops import VIEWS
from .places import is_quantizer, op_name
from .values import size_bounds

_INNER_TENSOR = "export::access_subclass_inner_tensor"
# One run records this many bytes besides what is asked for, so that later cuts need no run.
_SPARE_BYTES = 128 << 20


class Subgraph(NamedTuple):
    """Some ops as a module, with its arguments for each sample."""

    module: fx.GraphModule
    samples: list[tuple[Any, ...]]
    dynamic_shapes: tuple[Any, ...]

    def export(self) -> ExportedProgram:
        """Export it with the sizes, and the dynamic ones, that its inputs had in the whole."""
        shapes = self.dynamic_shapes if any(self.dynamic_shapes) else None
        return torch.export.export(self.module, self.samples[0], dynamic_shapes=shapes)


class _Recorded(Exception):
    pass


class SubgraphCutter:
    """Makes subgraphs of one program. An op always comes with its weights and its quantizers.

    Args:
        samples: The leaves of the program's inputs, for each sample.

    Attributes:
        nodes: Every node of the program's module, by name.
        ops: The names of the ops that can be chosen, in the program's order.
    """

    def __init__(self, program: ExportedProgram, samples: Sequence[Sequence[Any]]) -> None:
        self._module = program.module(check_guards=False)
        self._samples = samples
        self._values: list[dict[fx.Node, Any]] = [{} for _ in samples]
        self.nodes: dict[str, fx.Node] = {node.name: node for node in self._module.graph.nodes}
        self.ops = [name for name, node in self.nodes.items() if _can_be_chosen(node)]

    def form_of(self, name: str) -> str:
        """Return text that two ops share if they differ only in their values."""

        def form(node: fx.Node) -> str:
            value = node.meta.get("val")
            if not torch.is_tensor(value):
                return str(value)
            return f"{node.op == 'get_attr'} {is_quantizer(node)} {value.dtype} {value.shape}"

        node = self.nodes[name]
        return f"{node.target} {fx.node.map_arg((node.args, node.kwargs), form)}"

    def cut(self, names: Iterable[str], samples: Sequence[int]) -> Subgraph:
        """Return the subgraph of some ops, with the values of the samples at some positions."""
        members = self._with_attached({self.nodes[name] for name in names})
        graph, root = fx.Graph(), nn.Module()
        sources = (s for node in members for s in node.all_input_nodes if s not in members)
        inputs = list(dict.fromkeys(sources))
        copies = {source: graph.placeholder(f"{source.name}_in") for source in inputs}
        for node in members:
            if node.op == "get_attr" or op_name(node) == _INNER_TENSOR:
                _attach(root, node.name, self._attribute(node))
                copies[node] = graph.get_attr(node.name)
            else:
                copies[node] = graph.node_copy(node, copies.__getitem__)
                copies[node].meta.pop("val", None)
                copies[node].meta.pop("unbacked_bindings", None)
        graph.output(tuple(copies[node] for node in members if _is_result(node, members)))
        module = fx.GraphModule(root, graph)
        graph.eliminate_dead_code(lambda node: node.op != "get_attr")
        module.recompile()
        values = [self._recorded(inputs, index) for index in samples]
        return Subgraph(module, values, tuple(map(_dynamic_sizes, inputs)))

    def _with_attached(self, chosen: set[fx.Node]) -> dict[fx.Node, None]:
        members, queue = set(chosen), list(chosen)
        for node in queue:
            new = [s for s in node.all_input_nodes if s not in members and _is_attached(s)]
            members.update(new)
            queue += new
        for node in self.nodes.values():
            sources = node.all_input_nodes
            if node.op == "call_function" and sources and members.issuperset(sources):
                is_check = not pytree.tree_any(torch.is_tensor, node.meta.get("val"))
                is_rounding = is_quantizer(node) and sources[0] in chosen and len(sources) == 1
                if is_check or is_rounding or node.target is operator.getitem:
                    members.add(node)
        return {node: None for node in self.nodes.values() if node in members}

    def _attribute(self, node: fx.Node) -> Any:
        if node.op == "get_attr":
            return operator.attrgetter(str(node.target))(self._module)
        return getattr(self._attribute(node.all_input_nodes[0]), str(node.args[1]))

    def _recorded(self, nodes: Collection[fx.Node], index: int) -> tuple[Any, ...]:
        known = self._values[index]
        if missing := set(nodes) - known.keys():
            known = self._values[index] = {node: known[node] for node in nodes if node in known}
            self._record(missing, self._samples[index], known)
        return tuple(known[node] for node in nodes)

    def _record(self, wanted: set[fx.Node], sample: Sequence[Any], values: dict[Any, Any]) -> None:
        """Run the program until `values` has the wanted nodes. Its buffers stay as they were."""
        spare = _SPARE_BYTES
        given = dict(zip(self._module.graph.find_nodes(op="placeholder"), sample, strict=True))
        buffers = {id(buffer) for buffer in self._module.buffers()}

        class Recorder(fx.Interpreter):
            def run_node(self, node: fx.Node) -> Any:
                nonlocal spare
                value = given[node] if node in given else super().run_node(node)
                if node in given:
                    values[node] = value
                elif node in wanted or (spare > 0 and _is_activation(node, value)):
                    values[node] = _dense_copy(value)
                    spare -= value.nbytes
                if spare <= 0 and wanted <= values.keys():
                    raise _Recorded
                is_shared = torch.is_tensor(value) and (node in given or id(value) in buffers)
                return value.clone() if is_shared else value

        recorder = Recorder(self._module)
        recorder.extra_traceback = False
        with torch.no_grad(), contextlib.suppress(_Recorded):
            recorder.run(*sample, enable_io_processing=False)


def _can_be_chosen(node: fx.Node) -> bool:
    if node.op != "call_function" or node.target is operator.getitem:
        return False
    if "::_assert" in op_name(node) or is_quantizer(node) or op_name(node) == _INNER_TENSOR:
        return False
    reads_tensor = any(torch.is_tensor(each.meta.get("val")) for each in node.all_input_nodes)
    is_size = op_name(node).startswith("aten::sym_")
    return pytree.tree_any(torch.is_tensor, node.meta.get("val")) or (reads_tensor and not is_size)


def _is_attached(node: fx.Node) -> bool:
    """Whether a node goes with the op that reads it, since it cannot be an input of its own."""
    if node.op != "call_function":
        return node.op == "get_attr"
    if is_quantizer(node) or op_name(node) == _INNER_TENSOR:
        return True
    if node.target is operator.getitem or op_name(node).partition("::")[2] in (*VIEWS, "reshape"):
        return is_quantizer(node.all_input_nodes[0]) or not torch.is_tensor(node.meta.get("val"))
    return not torch.is_tensor(node.meta.get("val"))


def _is_activation(node: fx.Node, value: Any) -> bool:
    return node.op == "call_function" and torch.is_tensor(value) and not _is_attached(node)


def _is_result(node: fx.Node, members: Collection[fx.Node]) -> bool:
    if node.op != "call_function" or op_name(node) == _INNER_TENSOR:
        return False
    if not isinstance(node.meta.get("val"), torch.Tensor):
        return not node.users.keys() & members and _can_be_chosen(node) and bool(node.users)
    if is_quantizer(node) and node.users.keys() & members:
        return False
    return any(user not in members for user in node.users)


def _attach(root: nn.Module, name: str, value: Any) -> None:
    if isinstance(value, nn.Module | nn.Parameter) or not torch.is_tensor(value):
        setattr(root, name, value)
    else:
        root.register_buffer(name, value)


def _dense_copy(value: torch.Tensor) -> torch.Tensor:
    """Copy a value into a layout that the runtime takes for an input."""
    is_channels_last = value.is_contiguous(memory_format=torch.channels_last)
    if is_channels_last and not value.is_contiguous():
        return value.clone()
    return value.clone(memory_format=torch.contiguous_format)


def _dynamic_sizes(node: fx.Node) -> dict[int, Any] | None:
    bounds = size_bounds(node.meta.get("val"))
    return {axis: Dim.AUTO(min=low, max=high) for axis, (low, high) in bounds.items()} or None
