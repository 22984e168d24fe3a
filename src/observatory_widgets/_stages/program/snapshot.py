"""Turns the nodes of an FX graph into the steps of a Program."""

from __future__ import annotations

import copy
import functools
import math
import operator
from collections.abc import Callable, Container, Iterator
from typing import Any

import torch
from torch.fx.node import map_aggregate

from ..._core import upstream
from ..fx.program_nodes import ProgramNode, arguments, flatten
from ..fx.quantization import is_fake_quantizer, quantizer_kind, read_quantizer_arguments
from . import effects
from .program import Block, Program, Slot, Step, all_steps, identity, make_block, version_of
from .quantize_ops import faster_form
from .signature import Signature

_VALUES_PER_PIECE = 1 << 18
_MIN_VALUES = 1 << 22


def compile_program(
    top_nodes: list[ProgramNode], signature: Signature, shared: Container[str] = ()
) -> Program:
    """Snapshot the nodes as steps. `shared` has the buffers that other methods change."""
    nodes = flatten(top_nodes)
    volatile = effects.volatile(nodes)
    tensors = [
        (node, node.attribute.path, node.attribute.value)
        for node in nodes
        if node.attribute and isinstance(node.attribute.value, torch.Tensor)
    ]
    successors = {
        path: node.successor.id
        for node, path, _ in tensors
        if node.successor and node not in volatile
    }
    for node, path, _ in tensors:
        if path in successors or path in shared:
            volatile.setdefault(node, [])
    main = _to_block(top_nodes, arguments(top_nodes), volatile, None)
    return Program(
        main,
        signature,
        steps={step.id: step for step in all_steps(main)},
        volatile={node.id: tuple(w.id for w in writers) for node, writers in volatile.items()},
        state={path: node.id for node, path, _ in tensors if node in volatile},
        random=tuple(node.id for node in nodes if effects.is_random(node)),
        retyped=tuple(path for node, path, tensor in tensors if _is_retyped(node, tensor)),
        shared_weights=[
            (node.id, tensor.detach(), version_of(tensor))
            for node, _, tensor in tensors
            if node.fx_node.users and node not in volatile
        ],
        successors=successors,
        written_inputs={
            position: (node.successor or node).id
            for position, node in enumerate(arguments(top_nodes))
            if node.successor or volatile.get(node)
        },
    )


def _is_retyped(node: ProgramNode, tensor: torch.Tensor) -> bool:
    declared = getattr(node.fx_node.meta.get("val"), "dtype", tensor.dtype)
    floats = declared.is_floating_point and tensor.is_floating_point()
    return node.fx_node.op == "placeholder" and floats and declared != tensor.dtype


def _to_block(
    body: list[ProgramNode],
    variables: list[ProgramNode],
    volatile: Container[ProgramNode],
    autocast: Any,
) -> Block:
    skipped = set(variables)
    steps = list(_build_steps([node for node in body if node not in skipped], volatile, autocast))
    return make_block([node.id for node in variables], steps)


def _build_steps(
    body: list[ProgramNode], volatile: Container[ProgramNode], autocast: Any
) -> Iterator[Step]:
    for node in body:
        if node.inline:
            region = node.args[:3] if node.target.op == "wrap_with_autocast" else autocast
            yield from _build_steps(node.bodies[0], volatile, region)
        step = _build_step(node, *_choose_call(node, volatile))
        step.autocast = autocast
        if node.bodies and not node.inline:
            step.blocks = tuple(
                _to_block(inner, [s for s in inner if s.loop_index is not None], volatile, autocast)
                for inner in node.bodies
            )
        yield step


def _choose_call(
    node: ProgramNode, volatile: Container[ProgramNode]
) -> tuple[Callable[..., Any], Any, dict[str, Any]]:
    """Choose the function and the arguments that compute a node."""
    target = node.target
    attribute_value = node.attribute.value if node.attribute else None
    if node.inline:
        return identity, (node.bodies[0][-1],), {}
    if target.op == "getitem" and isinstance(node.args[0], ProgramNode) and node.args[0].inline:
        # Reading the result itself keeps one output from depending on a whole delegate.
        return identity, (node.args[0].bodies[0][-1].args[0][node.args[1]],), {}
    if node.fx_node.op == "call_module":
        if target.op == "GuardsFn":  # The Signature checks inputs, with better messages.
            return identity, (None,), {}
        if quantizer_kind(node) and not is_fake_quantizer(attribute_value):
            return identity, node.args[:1], {}
        return functools.partial(call_copy, copy_state(attribute_value)), node.args, node.kwargs
    if node.attribute:
        if not isinstance(attribute_value, torch.Tensor):
            return functools.partial(identity, attribute_value), (), {}
        if node in volatile:
            return attribute_value.detach().clone().clone, (), {}
        return functools.partial(identity, attribute_value.detach()), (), {}
    if target.name == "memory.alloc" and _is_scratch(node):
        shape, dtype = node.args[0]
        return functools.partial(torch.empty, dtype=dtype), (shape,), {}
    if target.function is None:  # An output, a subgraph's argument, or an allocation.
        return identity, node.args[:1] or (None,), {}
    kwargs = {key: arg for key, arg in node.kwargs.items() if key not in target.out_parameters}
    function = faster_form(target.name, target.function)
    if decodes_by_row(node) and not target.out_parameters:
        return functools.partial(by_rows, function), node.args, kwargs
    if target.out_parameters and isinstance(value := node.fx_node.meta.get("val"), torch.Tensor):
        return functools.partial(_call_as, target.function, value.dtype), node.args, kwargs
    return function, node.args, kwargs


def _is_scratch(allocation: ProgramNode) -> bool:
    """Whether a kernel takes the memory as an ordinary argument, as Cortex-M's convolutions do."""
    node = allocation.fx_node
    # The results of an op that has several are picked from their allocation.
    kernels = (user for user in node.users if user.target is not operator.getitem)
    return any(arg is node for user in kernels for arg in user.args)


def _build_step(
    node: ProgramNode, function: Callable[..., Any], args: Any, kwargs: dict[str, Any]
) -> Step:
    reads: dict[str, None] = {}

    def slot(arg: Any) -> Any:
        if not isinstance(arg, ProgramNode):
            return arg
        reads[arg.id] = None
        return Slot(arg.id)

    args = map_aggregate(tuple(args), slot)
    kwargs = {key: map_aggregate(arg, slot) for key, arg in kwargs.items()}
    is_call = node.fx_node.op.startswith("call_") and node.target.op not in ("GuardsFn", "alloc")
    writes = tuple(written.id for written in effects.written(node))
    return Step(
        node.id, node.target.op, function, args, kwargs, tuple(reads), writes, is_call=is_call
    )


def _call_as(function: Any, dtype: torch.dtype, /, *args: Any, **kwargs: Any) -> Any:
    """Call the functional form of an out-variant, with the dtype that its `out` tensor had."""
    schema = upstream.member(function, "_schema")
    if any(arg.name == "dtype" and arg.kwarg_only for arg in schema.arguments):
        kwargs = {"dtype": dtype} | kwargs
    return function(*args, **kwargs).to(dtype)


def copy_state(module: Any) -> Any:
    """Copy a submodule's buffers and settings, and share its parameters."""
    return copy.deepcopy(module, {id(p): p for p in module.parameters()})


def call_copy(module: Any, /, *args: Any, **kwargs: Any) -> Any:
    """Call a submodule, and leave its buffers as they are."""
    return copy_state(module)(*args, **kwargs)


def decodes_by_row(node: ProgramNode) -> bool:
    """Whether a node decodes a large matrix in which no row needs another's parameters."""
    if quantizer_kind(node) != "dequantize" or node.fx_node.op != "call_function":
        return False
    shape = getattr(node.args[0].fx_node.meta.get("val"), "shape", ())
    if len(shape) != 2 or not all(isinstance(size, int) for size in shape):
        return False
    args = read_quantizer_arguments(node.target.op, node.named_args)
    by_row = (
        (args.block_size and args.block_size[0] == 1)
        or (args.granularity == "per_channel" and args.axis == 0)
        or node.target.op.endswith(("group", "per_tensor"))
    )
    return by_row and math.prod(shape) >= _MIN_VALUES


def by_rows(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Call a dequantize op on a few rows at a time, and join the results.

    Torch's ops make two or three float copies on the way, and one vocabulary's matrix can be most
    of a model. The values are the same to the bit.
    """
    rows, columns = args[0].shape
    tensors = [arg for arg in (*args, *kwargs.values()) if torch.is_tensor(arg)]
    if any(tensor.numel() > 1 and len(tensor) != rows for tensor in tensors):
        return function(*args, **kwargs)

    def cut(arg: Any, part: slice) -> Any:
        return arg[part] if torch.is_tensor(arg) and arg.numel() > 1 else arg

    result = None
    step = max(1, _VALUES_PER_PIECE // columns)
    for start in range(0, rows, step):
        part = slice(start, start + step)
        piece = function(
            *(cut(arg, part) for arg in args), **{key: cut(v, part) for key, v in kwargs.items()}
        )
        if result is None:
            result = piece.new_empty(rows, columns)
        result[part] = piece
    return result
