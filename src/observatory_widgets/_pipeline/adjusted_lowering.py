"""Changes how a program is lowered: which ops stay out of the delegates, and the configs."""

from __future__ import annotations

import contextlib
import dataclasses
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from executorch.exir import (
    EdgeCompileConfig,
    EdgeProgramManager,
    ExecutorchBackendConfig,
    to_edge,
    to_edge_transform_and_lower,
)
from executorch.exir.backend.partitioner import Partitioner, PartitionResult
from executorch.exir.backend.utils import tag_constant_data
from torch import fx
from torch.export import ExportedProgram
from torch.utils import _pytree as pytree

from .._core.plugins.registry import ask, backends
from .._graph.layer_names import OP_PREFIX
from .._stages.capture.hooks import Invocation, watching
from .._stages.fx.describe import scopes_of
from .._stages.fx.places import is_quantizer, op_name, origin_name

_TAG = "delegation_tag"


class AdjustedPartitioner(Partitioner):  # type: ignore[misc]
    """Wraps any partitioner, and keeps some layers out of its delegates.

    Those layers run on the runtime's portable kernels, with their quantize and dequantize ops.

    Args:
        partitioner: The partitioner to follow elsewhere.
        keep_portable: Paths of modules, or names of ops in the model's first export. `op:name`
            means only the op.

    Examples:
        >>> adjusted = AdjustedPartitioner(XnnpackPartitioner(), keep_portable=["stem"])
        >>> edge = to_edge_transform_and_lower(ep, partitioner=[adjusted])
    """

    def __init__(self, partitioner: Any, *, keep_portable: Iterable[str]) -> None:
        if not isinstance(partitioner, Partitioner):
            raise TypeError(
                f"Expected a partitioner, such as XnnpackPartitioner(), not {partitioner!r}."
            )
        super().__init__()
        self._partitioner = partitioner
        self._names = [keep_portable] if isinstance(keep_portable, str) else list(keep_portable)

    def __repr__(self) -> str:
        wrapped = type(self._partitioner).__name__
        return f"AdjustedPartitioner({wrapped}(...), keep_portable={self._names})"

    def transform_for_pre_decomposition(self, exported_program: ExportedProgram) -> Any:
        """Check the names, and call the wrapped partitioner's method."""
        nodes = exported_program.graph.nodes
        for name in self._names:
            if not any(_is_named(node, name) for node in nodes):
                raise ValueError(f"The program has no op or module {name!r} to keep portable.")
        return self._partitioner.transform_for_pre_decomposition(exported_program)

    def ops_to_not_decompose(self, ep: ExportedProgram) -> tuple[Any, Callable[[fx.Node], bool]]:
        """Preserve the ops that the wrapped partitioner does, except in the portable layers."""
        ops, accepts = self._partitioner.ops_to_not_decompose(ep)
        return ops, lambda node: not self._is_kept(node) and (accepts is None or accepts(node))

    def partition(self, exported_program: ExportedProgram) -> PartitionResult:
        """Partition as the wrapped partitioner does, then take the layers out."""
        kept = list(filter(self._is_kept, exported_program.graph.nodes))
        copies = (ask(each, "without_nodes", self._partitioner, kept) for each in backends())
        result = next(filter(None, copies), self._partitioner).partition(exported_program)
        program, specs = result.tagged_exported_program, {}
        calls = [node for node in program.graph.nodes if node.op == "call_function"]
        for node, level in _levels(calls, set(filter(self._is_kept, calls))).items():
            tag = node.meta.pop(_TAG)
            if level is not None:
                node.meta[_TAG] = f"{tag}_{level}"
                specs[node.meta[_TAG]] = result.partition_tags[tag]
        untagged = [n for n in program.graph.nodes if n not in calls and not n.meta.pop(_TAG, None)]
        tag_constant_data(program)
        for node in untagged:
            node.meta.pop(_TAG, None)
        return PartitionResult(program, specs)

    def _is_kept(self, node: fx.Node) -> bool:
        return not is_quantizer(node) and any(_is_named(node, name) for name in self._names)


def _is_named(node: fx.Node, name: str) -> bool:
    if node.op != "call_function":
        return False
    path = "".join(f"{scope.path}." for scope in scopes_of(node)[-1:])
    return path.startswith(f"{name}.") or origin_name(node) == name.removeprefix(OP_PREFIX)


def _levels(calls: list[fx.Node], kept: set[fx.Node]) -> dict[fx.Node, int | None]:
    """Give each tagged node the piece of its partition that it goes to, or None for no piece.

    A partition is split after each kept op, since a delegate cannot wait for an op outside it.
    """
    depths: dict[fx.Node, int] = {}
    for node in (node for node in calls if _TAG in node.meta):
        inside = [
            s for s in node.all_input_nodes if s in depths and s.meta[_TAG] == node.meta[_TAG]
        ]
        if kept.intersection(node.all_input_nodes[:1]) and _finishes_result(node):
            kept.add(node)
        depths[node] = max((depths[source] + (source in kept) for source in inside), default=0)
    levels = {node: None if node in kept else depth for node, depth in depths.items()}
    for node in reversed(depths):
        users = [u for u in node.users if u.meta.get(_TAG) == node.meta[_TAG]]
        if _prepares_input(node) and users:
            portable = any(levels[user] is None for user in users)
            levels[node] = None if portable else min(levels[user] or 0 for user in users)
    return levels


def _finishes_result(node: fx.Node) -> bool:
    """Whether a node belongs with the op before it: its item, quantize op or fused activation."""
    if node.target is operator.getitem:
        return True
    if is_quantizer(node):
        return not _prepares_input(node)
    sources = node.all_input_nodes
    is_fused = len(sources) == 1 and not is_quantizer(sources[0]) and bool(node.users)
    return is_fused and all(is_quantizer(u) and not _prepares_input(u) for u in node.users)


def _prepares_input(node: fx.Node) -> bool:
    """Whether a node belongs with its reader, as a dequantize op and a dynamic quantizer do."""
    if node.target is operator.getitem:
        return is_quantizer(node.all_input_nodes[0])
    is_static = "::quantize" in op_name(node) and len(node.all_input_nodes) == 1
    return is_quantizer(node) and not is_static


@contextlib.contextmanager
def adjusted_lowering(
    *,
    keep_portable: Iterable[str] = (),
    edge_config: Mapping[str, Any] | None = None,
    backend_config: Mapping[str, Any] | None = None,
) -> Iterator[None]:
    """Change the lowering that a block does, such as a vendor's helper that takes no configs.

    Args:
        keep_portable: Layers to keep out of every delegate, as for `AdjustedPartitioner`.
        edge_config: Fields to set in each `EdgeCompileConfig`. A list is added to the given one.
        backend_config: The same for each `ExecutorchBackendConfig`.
    """
    names = list(keep_portable)

    def wrap(given: Any) -> Any:
        def wrap_one(each: Any) -> Any:
            is_wrapped = isinstance(each, AdjustedPartitioner)
            return each if is_wrapped else AdjustedPartitioner(each, keep_portable=names)

        return pytree.tree_map_only(Partitioner, wrap_one, given) if names else given

    edge = _config_changer(EdgeCompileConfig, edge_config or {})
    backend = _config_changer(ExecutorchBackendConfig, backend_config or {})
    with (
        _changing(to_edge, compile_config=(2, edge)),
        _changing(to_edge_transform_and_lower, partitioner=(2, wrap), compile_config=(4, edge)),
        _changing(EdgeProgramManager.to_backend, partitioner=(1, wrap)),
        _changing(EdgeProgramManager.to_executorch, config=(1, backend)),
    ):
        yield


def _config_changer(kind: type, fields: Mapping[str, Any]) -> Callable[[Any], Any]:
    kind(**fields)  # This raises for a name that is no field.

    def change(given: Any) -> Any:
        config = given or kind()
        lists = {k: [*getattr(config, k), *v] for k, v in fields.items() if isinstance(v, list)}
        return dataclasses.replace(config, **{**fields, **lists}) if fields else given

    return change


def _changing(function: Any, **changes: tuple[int, Callable[[Any], Any]]) -> Any:
    """Return a context in which some arguments of a function pass through other functions.

    Each change has the argument's position, since ExecuTorch's decorator hides the signature.
    """

    @contextlib.contextmanager
    def change(call: Invocation) -> Iterator[None]:
        args, kwargs = list(call.args), dict(call.kwargs)
        for name, (position, changed) in changes.items():
            if position < len(args):
                args[position] = changed(args[position])
            else:
                kwargs[name] = changed(kwargs.get(name))
        call.args, call.kwargs = tuple(args), kwargs
        yield

    return watching(function, change)
