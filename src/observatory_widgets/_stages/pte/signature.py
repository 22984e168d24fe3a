"""Reads how to call a finished program from its tables alone."""

from __future__ import annotations

import json
from collections import Counter
from typing import Any

import sympy
from torch.utils import _pytree as pytree

from ..._runtime.etdump_tensors import dtype_of
from ..._runtime.pte import Compiled
from ..fx.program_nodes import output_names
from ..program.integer_io import with_stored_encodings
from ..program.program import Program
from ..program.signature import Input, Signature
from .values import literal

_CONTAINERS = {"builtins.tuple": tuple, "builtins.list": list}


def compiled_signature(compiled: Compiled) -> Signature:
    """Read a method's signature. A file names only keyword arguments, and bounds dynamic sizes."""
    plan = compiled.plan
    args, kwargs = _input_structure(plan)
    arguments = {f"arg{index}": tree for index, tree in enumerate(args)} | kwargs
    names = [
        f"{name}{pytree.keystr(path)}"
        for name, tree in arguments.items()
        for path, _ in pytree.tree_leaves_with_path(tree)
    ]
    ranges: dict[Any, tuple[float, float]] = {}
    values = (plan.values[index].val for index in plan.inputs)
    returned = _decode_pytree(plan.container_meta_type.encoded_out_str)
    signature = Signature(
        {name: pytree.tree_structure(tree) for name, tree in arguments.items()},
        defaults={},
        inputs=tuple(_read_input(*entry, ranges) for entry in zip(names, values, strict=True)),
        ranges=ranges,
        output_names=None if returned is None else output_names(pytree.tree_structure(returned)),
        example=None,
    )
    return with_stored_encodings(signature, compiled, output_count(compiled))


def bundled_inputs(compiled: Compiled) -> list[tuple[tuple[Any, ...], dict[str, Any]]]:
    """The positional and keyword arguments of each test case that a .bpte has for a method."""
    bundle = compiled.file.bundle
    cases = bundle.test_inputs(compiled.method) if bundle else []
    structure = pytree.tree_structure(_input_structure(compiled.plan))
    if any(len(case) != structure.num_leaves for case in cases):
        raise compiled.file.damaged(f"a test case does not fit the inputs of {compiled.method!r}")
    return [pytree.tree_unflatten(case, structure) for case in cases]


def output_dim_orders(compiled: Compiled) -> list[tuple[int, ...]]:
    """How the axes of each of the model's results lie in the runtime's memory."""
    plan = compiled.plan
    results = plan.outputs[len(plan.outputs) - output_count(compiled) :]
    return [tuple(getattr(plan.values[index].val, "dim_order", ())) for index in results]


def output_count(compiled: Compiled) -> int:
    """How many results the model has. The inputs that it overwrites are returned ahead of them."""
    returned = _decode_pytree(compiled.plan.container_meta_type.encoded_out_str)
    return len(compiled.plan.outputs if returned is None else pytree.tree_leaves(returned))


def lost_buffers(compiled: Compiled, program: Program) -> list[str]:
    """The buffers of a stage that change, are not zero at first, and may start as zero in a file.

    A file has no names for them, so where it keeps only some of one shape, all are listed.
    """
    tensors = [value.val for value in compiled.plan.values if hasattr(value.val, "sizes")]
    initialized = Counter(
        (tuple(tensor.sizes), dtype_of(tensor))
        for tensor in tensors
        if tensor.allocation_info and tensor.data_buffer_idx > 0
    )
    initial = {
        path: program.steps[name].function()
        for path, name in program.state.items()
        if program.volatile[name] or path in program.successors
    }
    forms = {path: (tuple(t.shape), t.dtype) for path, t in initial.items() if t.any()}
    missing = Counter(forms.values()) - initialized
    return [path for path, form in forms.items() if form in missing]


def _input_structure(plan: Any) -> Any:
    tree = _decode_pytree(plan.container_meta_type.encoded_inp_str)
    if tree is None or len(pytree.tree_leaves(tree)) != len(plan.inputs):
        return (0,) * len(plan.inputs), {}
    return tree


def _decode_pytree(encoded: str) -> Any:
    """Decode a pytree spec, with 0 for each leaf. Torch's loader would import modules it names."""

    def build(spec: Any) -> Any:
        if spec["type"] is None:
            return 0
        children = [build(child) for child in spec["children_spec"]]
        if spec["type"] in _CONTAINERS:
            return _CONTAINERS[spec["type"]](children)
        try:
            keys = json.loads(spec["context"])
        except (ValueError, TypeError):
            keys = None
        named = isinstance(keys, list) and all(isinstance(key, str | int) for key in keys)
        fits = named and len(keys) == len(children)
        return dict(zip(keys, children, strict=True)) if fits else tuple(children)

    try:
        return build(json.loads(encoded)[1])
    except (ValueError, TypeError, LookupError, RecursionError):
        return None


def _read_input(name: str, value: Any, ranges: dict[Any, tuple[float, float]]) -> Input:
    if not hasattr(value, "sizes"):
        return Input(name, "constant", literal(value))
    sizes = shape = tuple(value.sizes)
    if value.shape_dynamism:
        sizes = tuple(sympy.Dummy() for _ in shape)
        shape = tuple(f"size {axis}" for axis in range(len(sizes)))
        ranges |= {size: (0, bound) for size, bound in zip(sizes, value.sizes, strict=True)}
    order = tuple(value.dim_order)
    return Input(name, "tensor", dtype=dtype_of(value), sizes=sizes, shape=shape, order=order)
