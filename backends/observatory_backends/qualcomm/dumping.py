"""Reads the tensors that `dump_intermediate_outputs` logs, as the values of a partition's nodes.

QNN's own passes run on a copy of the partition that is then thrown away, and only that copy knows
each tensor's name, scale and layout. The layouts on the partition itself are from an earlier pass
over the whole model, and can be others. So the passes are run again here.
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

from observatory_widgets import OpenedDelegate

from . import sdk
from .encodings import axis_order, encoding_of, maker_of
from .quiet import undisturbed

_NAMES = "qnn_tensor_name"
_ALIGNMENT = 64
_SPARE = 2  # Builders add tensors that no node shows.


class _Tensor(NamedTuple):
    """How one node's value is logged."""

    name: str
    shape: tuple[int, ...]
    dtype: torch.dtype
    order: tuple[int, ...]
    encoding: Mapping[str, Any] | None


def open_delegate(lowered: Any, method: str, may_compile: bool) -> OpenedDelegate:
    """Plan how to read the dump, and compile a copy that has one if the delegate has not."""
    options = sdk.options_of(lowered.compile_specs)
    if options.is_from_context_binary:
        raise ValueError("it is a context binary that was compiled elsewhere")
    if options.online_prepare:
        raise ValueError("QNN logs no tensors with online_prepare=True")
    if not (options.dump_intermediate_outputs or may_compile):
        raise ValueError("the program was lowered without dump_intermediate_outputs=True")
    if not options.dump_intermediate_outputs:
        sdk.require_root("compiling it again with the dump")

    blob, specs = None, list[Any]()
    with undisturbed():
        built = copy.deepcopy(lowered.original_module)
        if options.dump_intermediate_outputs:
            _build(built, options)
        else:
            options.dump_intermediate_outputs, options.saver = True, False
            options.log_level = type(options.log_level).kLogOff
            specs = sdk.with_options(lowered.compile_specs, options)
            blob = _compile(built, method, specs)
    plan = dict(_plan(lowered.original_module.graph, built.graph))
    return OpenedDelegate(functools.partial(_read, plan), _logged_bytes(built.graph), blob, specs)


def _build(program: Any, options: Any) -> None:
    from executorch.backends.qualcomm.qnn_preprocess import QnnBackend

    packages, kind = options.op_package_options, options.backend_options.backend_type
    QnnBackend._build_op_wrappers(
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


def _plan(given: Any, built: Any) -> Iterator[tuple[str, _Tensor | str]]:
    """For each op of the partition, its tensor, or why it has none."""
    by_handle = defaultdict(list)
    for node in built.nodes:
        if node.op == "call_function":
            by_handle[node.meta.get("debug_handle"), node.target].append(node)
    for node in given.nodes:
        if node.op != "call_function":
            continue
        twins = by_handle[node.meta.get("debug_handle"), node.target]
        twin = next((each for each in twins if each.name == node.name), None)
        # Merged permutes get a new name, and the handle and the value of the last.
        merged = "permute_copy" in node.target.__name__ and node.meta.get("debug_handle")
        if twin is None and merged and len(twins) == 1:
            (twin,) = twins
        yield node.name, _tensor(node, twin) if twin else "QNN's passes removed or merged this op"


def _tensor(node: Any, twin: Any) -> _Tensor | str:
    value = node.meta.get("val")
    if not isinstance(value, torch.Tensor):
        return "its results are compared one by one"
    if not all(isinstance(size, int) for size in value.shape):
        return "QNN logs a tensor of dynamic shape without its real size"
    maker, index = maker_of(twin)
    if (name := maker.meta.get(_NAMES, {}).get(index)) is None:
        return "QNN has no tensor for it"
    return _Tensor(name, tuple(value.shape), value.dtype, axis_order(twin), encoding_of(twin))


def _read(plan: Mapping[str, _Tensor | str], logged: Mapping[str | int, Any]) -> dict[str, Any]:
    return {
        node: tensor if isinstance(tensor, str) else _value(tensor, logged.get(tensor.name))
        for node, tensor in plan.items()
    }


def _value(tensor: _Tensor, logged: torch.Tensor | None) -> torch.Tensor | str:
    if logged is None:
        return f"QNN did not log its tensor {tensor.name}"
    fits = sorted(tensor.order) == list(range(len(tensor.shape)))
    if not fits or tuple(logged.shape) != (tuple(tensor.shape[a] for a in tensor.order) or (1,)):
        return f"QNN's tensor {tensor.name} has another shape, {tuple(logged.shape)}"
    back = [tensor.order.index(axis) for axis in range(len(tensor.order))]
    value = logged.permute(back).contiguous() if back else logged.reshape(())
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
            found = node.meta.get("val")
            for value in found if isinstance(found, tuple | list) else [found]:
                if isinstance(value, torch.Tensor):
                    sizes = (s if isinstance(s, int) else s.node.hint for s in value.shape)
                    total += math.prod(sizes) * value.element_size() + _ALIGNMENT
    return total * _SPARE
