"""Reads the tensors that `dump_intermediate_outputs` logs, as the values of a partition's nodes.

QNN's passes run on a temporary copy of the partition, and only that copy has each tensor's name,
scale and layout. The layouts on the partition itself come from an earlier pass and can differ.
So this module runs the passes again.
"""

from __future__ import annotations

import copy
import functools
import math
import operator
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import torch
from torch.utils._pytree import tree_leaves

from observatory_widgets import OpenedDelegate

from . import sdk
from .encodings import axis_order, encoding_of, producer_of
from .sdk import without_side_effects

_NAMES = "qnn_tensor_name"
_ALIGNMENT = 64
_SIZE_FACTOR = 2  # The buffer is larger than the nodes need, since builders add tensors.


class _DumpedTensor(NamedTuple):
    """How one node's value is logged."""

    name: str
    shape: tuple[int, ...]
    dtype: torch.dtype
    order: tuple[int, ...]
    encoding: Mapping[str, Any] | None


def open_delegate(lowered: Any, method: str, may_compile: bool) -> OpenedDelegate:
    """Plan how to read the dump. A delegate that was compiled without it is compiled again."""
    options = sdk.options_of(lowered.compile_specs)
    if options.is_from_context_binary:
        raise ValueError("it is a context binary that was compiled elsewhere")
    if options.online_prepare:
        raise ValueError("QNN logs no tensors with online_prepare=True")
    if not (options.dump_intermediate_outputs or may_compile):
        raise ValueError("the program was lowered without dump_intermediate_outputs=True")
    if not options.dump_intermediate_outputs:
        sdk.require_root("compiling it again with the dump")

    blob = None
    specs: list[Any] = []
    with without_side_effects():
        built = copy.deepcopy(lowered.original_module)
        if options.dump_intermediate_outputs:
            _build(built, options)
        else:
            options.dump_intermediate_outputs = True
            options.saver = False
            options.log_level = type(options.log_level).kLogOff
            specs = sdk.with_options(lowered.compile_specs, options)
            blob = _compile(built, method, specs)
    plan = dict(_tensors_by_node(lowered.original_module.graph, built.graph))
    read = functools.partial(_read_dump, plan)
    return OpenedDelegate(read, _logged_bytes(built.graph), blob, specs)


def _build(program: Any, options: Any) -> None:
    from executorch.backends.qualcomm.qnn_preprocess import QnnBackend

    packages, kind = options.op_package_options, options.backend_options.backend_type
    QnnBackend._build_op_wrappers(  # noqa: SLF001
        program, True, packages.op_package_infos, options.use_mha2sha, kind
    )


def _compile(program: Any, method: str, specs: list[Any]) -> bytes:
    from executorch.backends.qualcomm.qnn_preprocess import QnnBackend
    from executorch.backends.qualcomm.utils.qnn_manager_lifecycle import QnnManagerContext

    try:
        with QnnManagerContext({method: specs}):
            results = QnnBackend.preprocess_multimethod({method: [program]}, {method: [specs]})
    except Exception as error:
        raise RuntimeError(
            f"it does not compile with dump_intermediate_outputs=True ({error})"
        ) from error
    return bytes(results[method][0].processed_bytes)


def _tensors_by_node(original: Any, built: Any) -> Iterator[tuple[str, _DumpedTensor | str]]:
    """For each op of the partition, its tensor, or why it has none."""
    by_handle = defaultdict(list)
    for node in built.nodes:
        if node.op == "call_function":
            by_handle[node.meta.get("debug_handle"), node.target].append(node)
    for node in original.nodes:
        if node.op != "call_function":
            continue
        candidates = by_handle[node.meta.get("debug_handle"), node.target]
        built_node = next((n for n in candidates if n.name == node.name), None)
        # Merged permutes get a new name, but keep the handle and the value of the last one.
        merged = "permute_copy" in node.target.__name__ and node.meta.get("debug_handle")
        if built_node is None and merged and len(candidates) == 1:
            (built_node,) = candidates
        if built_node is None:
            yield node.name, "QNN's passes removed or merged this op"
        else:
            yield node.name, _dumped_tensor(node, built_node)


def _dumped_tensor(node: Any, built_node: Any) -> _DumpedTensor | str:
    value = node.meta.get("val")
    if not isinstance(value, torch.Tensor):
        return "its results are compared one by one"
    if not all(isinstance(size, int) for size in value.shape):
        return "QNN logs a tensor of dynamic shape without its real size"
    producer, index = producer_of(built_node)
    if (name := producer.meta.get(_NAMES, {}).get(index)) is None:
        return "QNN has no tensor for it"
    return _DumpedTensor(
        name, tuple(value.shape), value.dtype, axis_order(built_node), encoding_of(built_node)
    )


def _read_dump(
    plan: Mapping[str, _DumpedTensor | str], logged: Mapping[str | int, Any]
) -> dict[str, Any]:
    return {
        node: tensor if isinstance(tensor, str) else _decode(tensor, logged.get(tensor.name))
        for node, tensor in plan.items()
    }


def _decode(tensor: _DumpedTensor, logged: torch.Tensor | None) -> torch.Tensor | str:
    if logged is None:
        return f"QNN did not log its tensor {tensor.name}"
    is_permutation = sorted(tensor.order) == list(range(len(tensor.shape)))
    # QNN logs a scalar with the shape (1,).
    if not is_permutation or list(logged.shape) != ([tensor.shape[a] for a in tensor.order] or [1]):
        return f"QNN's tensor {tensor.name} has another shape, {tuple(logged.shape)}"
    inverse = [tensor.order.index(axis) for axis in range(len(tensor.order))]
    value = logged.permute(inverse).contiguous() if inverse else logged.reshape(())
    if not tensor.dtype.is_floating_point or value.is_floating_point():
        return value.to(tensor.dtype)
    if tensor.encoding is None or "axis" in tensor.encoding:
        return f"QNN's tensor {tensor.name} holds integers whose scale is not known"
    real = (value.double() - tensor.encoding["zero_point"]) * tensor.encoding["scale"]
    return real.to(tensor.dtype)  # type: ignore[no-any-return]


def _logged_bytes(built: Any) -> int:
    total = 0
    for node in built.nodes:
        if node.op == "call_function" and node.target is not operator.getitem:
            for value in tree_leaves(node.meta.get("val")):
                if isinstance(value, torch.Tensor):
                    sizes = (s if isinstance(s, int) else s.node.hint for s in value.shape)
                    total += math.prod(sizes) * value.element_size() + _ALIGNMENT
    return total * _SIZE_FACTOR
