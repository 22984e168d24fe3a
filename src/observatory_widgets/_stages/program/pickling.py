"""Pickles programs and tensors for an executor's workers, which may be on other machines."""

from __future__ import annotations

import contextlib
import importlib
import io
import operator
import pickle
import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import cloudpickle
import numpy as np
import torch
from torch import fx

from ..._core import upstream
from ..._core.quiet_imports import quiet_imports
from ..._runtime.ptd import ExternalWeights
from ..._runtime.pte import PteFile
from .program import Program, identity
from .signature import Signature

_LENGTH_BYTES = 8


def pack(value: Any) -> bytes:
    """Pickle a value. A program's signature loses the parts that are only used to read samples."""
    head = io.BytesIO()
    buffers: list[pickle.PickleBuffer] = []
    _ProgramPickler(head, protocol=5, buffer_callback=buffers.append).dump(value)
    parts = [head.getbuffer(), *(buffer.raw() for buffer in buffers)]
    sized = ((len(part).to_bytes(_LENGTH_BYTES, "little"), part) for part in parts)
    return b"".join(chunk for pair in sized for chunk in pair)


def unpack(data: bytes) -> Any:
    """The value that was packed. This runs code, so the bytes must be from the user's own run."""
    unread, parts = memoryview(data), []
    while unread:
        end = _LENGTH_BYTES + int.from_bytes(unread[:_LENGTH_BYTES], "little")
        parts.append(unread[_LENGTH_BYTES:end])
        unread = unread[end:]
    return pickle.loads(parts[0], buffers=parts[1:])


def loaded_libraries() -> list[str]:
    """The files of native kernels that this process has loaded."""
    return sorted(torch.ops.loaded_libraries)


def load_libraries(paths: list[str]) -> None:
    """Load the libraries that exist on this machine. A missing op is reported when it is used."""
    for path in paths:
        if path not in torch.ops.loaded_libraries and Path(path).is_file():
            with contextlib.suppress(OSError):
                torch.ops.load_library(path)


class _ProgramPickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._tensors: dict[Any, torch.Tensor] = {}

    def reducer_override(self, value: Any) -> Any:
        kind = type(value)
        if kind is torch.Tensor and value.layout == torch.strided:
            return self._reduce_tensor(value)
        if kind is Program:
            return Program, tuple(vars(replace(value, shared_weights=[])).values())
        if kind is Signature:
            inputs = tuple(replace(leaf, sizes=()) for leaf in value.inputs)
            return Signature, ({}, {}, inputs, {}, value.output_names, None, value.device)
        if kind is PteFile:
            return _load_pte, (value.name, pickle.PickleBuffer(value.data), value.weights)
        if isinstance(value, upstream.OpOverload):
            return _load_op, (str(value), defining_modules(value))
        if isinstance(value, upstream.HigherOrderOperator):
            return _load_op, (f"higher_order.{value.name()}", [kind.__module__])
        if isinstance(value, fx.GraphModule):
            return _reduce_graph_module(value)
        if kind.__name__ == "EdgeOpOverload":
            return identity, (upstream.member(value, "_op"),)
        if kind.__name__ == "LoweredBackendModule":  # Its ops are among the program's steps.
            return identity, (None,)
        return super().reducer_override(value)

    def _reduce_tensor(self, tensor: torch.Tensor) -> Any:
        """Pickle only a tensor's own values, once. Torch would send the whole storage of a view."""
        if tensor.is_meta or tensor.is_quantized or tensor.is_nested:
            return NotImplemented
        form = (tensor.dtype, tuple(tensor.shape), tensor.stride(), tensor.device)
        key = (tensor.data_ptr(), tensor.is_conj(), tensor.is_neg(), form)
        if (first := self._tensors.setdefault(key, tensor)) is not tensor:
            return identity, (first,)
        sizes, order = _storage_layout(*form[1:3])
        values = tensor.detach().as_strided(sizes, tensor.stride()).permute(order)
        flat = values.resolve_conj().resolve_neg().contiguous().cpu()
        data = flat.as_strided((flat.numel(),), (1,)).view(torch.uint8).numpy()
        return _unpickle, (pickle.PickleBuffer(data.data), *form)


def _storage_layout(
    shape: tuple[int, ...], strides: tuple[int, ...]
) -> tuple[list[int], list[int]]:
    """The sizes with expanded dimensions taken once, and the dimensions in memory order."""
    sizes = [size if stride else min(size, 1) for size, stride in zip(shape, strides, strict=True)]
    return sizes, sorted(range(len(shape)), key=lambda axis: -strides[axis])


def _unpickle(data: Any, dtype: torch.dtype, shape: Any, strides: Any, device: Any) -> torch.Tensor:
    sizes, order = _storage_layout(shape, strides)
    flat = torch.empty(len(data), dtype=torch.uint8, device="cpu")
    flat.numpy()[:] = np.frombuffer(data, np.uint8)
    values = flat.view(dtype).reshape([sizes[axis] for axis in order]).to(device)
    values = values.permute([order.index(axis) for axis in range(len(order))])
    if any(n > 1 and a != b for n, a, b in zip(sizes, values.stride(), strides, strict=True)):
        values = torch.empty_strided(sizes, strides, dtype=dtype, device=device).copy_(values)
    return values.as_strided(shape, strides)


def _load_pte(name: str, data: Any, weights: ExternalWeights) -> PteFile:
    whole = bytes(data)
    return PteFile(name, lambda: whole, lambda: weights)


def defining_modules(op: Any) -> list[str]:
    """The modules that register an op when they are imported."""
    if op.namespace == "aten":
        return []
    if custom := upstream.CUSTOM_OPS.get(op.name()):
        return [upstream.member(custom, "_init_fn").__module__]
    files = re.findall(r"registered at (.+?\.py):\d", upstream.dispatch_dump(op.name()))
    modules = list(sys.modules.items()) if files else []
    # Lazy modules import things, or warn, when they are asked for an attribute.
    return [n for n, m in modules if getattr(m, "__dict__", {}).get("__file__") in files]


def _load_op(name: str, modules: list[str]) -> Any:
    for module in modules:
        with contextlib.suppress(ImportError), quiet_imports():
            importlib.import_module(module)
    try:
        return operator.attrgetter(name)(torch.ops)
    except AttributeError:
        raise LookupError(
            f"the op {name} is not registered there. Define it in a module that workers can "
            "import, or load its library in each of them"
        ) from None


def _reduce_graph_module(module: fx.GraphModule) -> Any:
    """Pickle a graph node by node. Torch retraces its source, which fails on control flow."""
    nodes, attributes = [], {}
    for node in module.graph.nodes:
        arguments = fx.node.map_arg((node.args, node.kwargs), lambda read: _NodeName(read.name))
        nodes.append((node.name, node.op, node.target, arguments))
        if node.op in ("get_attr", "call_module"):
            attributes[node.target] = upstream.get_graph_attribute(module, node.target)
    return _load_graph_module, (nodes, attributes)


class _NodeName(str):
    """Stands for a node in the arguments of another node."""


def _load_graph_module(nodes: list[Any], attributes: dict[str, Any]) -> fx.GraphModule:
    graph = fx.Graph()
    new_nodes: dict[str, fx.Node] = {}
    for name, op, target, arguments in nodes:
        args, kwargs = fx.node.map_aggregate(
            arguments, lambda arg: new_nodes[arg] if isinstance(arg, _NodeName) else arg
        )
        new_nodes[name] = graph.create_node(op, target, args, kwargs, name)
    return fx.GraphModule(attributes, graph)
