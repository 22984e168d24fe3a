"""Changes to an exported program that make it smaller or faster. Each returns a new program."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import torch
from torch import fx
from torch.export import ExportedProgram
from torch.utils import _pytree as pytree

from .._numerics.samples.sample import Sample
from .changes import attention, caches, constants
from .changes.embedding import is_table, quantize_table
from .changes.graph_edits import with_own_buffers
from .layer_patterns import EVERY_OP, LayerPatterns
from .recipe import Bounds, bounds_of, export_with_bounds


def quantize_embeddings(ep: ExportedProgram, layers: Iterable[str] = EVERY_OP) -> ExportedProgram:
    """Return a program whose embedding tables are stored in int8, with a scale for each row.

    Ordinary ops decode the rows that are looked up, so it lowers as before.

    Args:
        ep: The program that you would lower. It may be quantized, and is not changed.
        layers: The tables, named as for `AdjustedQuantizer`. By default, all of them.

    Raises:
        ValueError: If a name stands for no float table.
    """
    module = _functional(ep, {}).module(check_guards=False)
    patterns, tables = LayerPatterns(module.graph), dict[fx.Node, None]()
    for name in [layers] if isinstance(layers, str) else layers:
        if not (found := [node for node in patterns.nodes(name) if is_table(module, node)]):
            raise ValueError(f"{name!r} has no embedding with a float table.")
        tables |= dict.fromkeys(found)
    for table in tables:
        quantize_table(module, table, 8)
    return _exported_like(ep, module)


def simplify_attention(ep: ExportedProgram) -> ExportedProgram:
    """Return a program without the portable ops that attention is decomposed into.

    These are the check for rows that are wholly masked, expands that change no size, and products
    with a Python number. A wholly masked row then attends to all positions alike, as in
    transformers' eager attention, where it gave zeros. All other results stay the same.

    Args:
        ep: The program that you would lower. It may be quantized, and is not changed.
    """
    defaults = torch.export.default_decompositions()
    table = {op: defaults[op] for op in attention.DECOMPOSED}
    module = _functional(ep, table).module(check_guards=False)
    attention.simplify(module.graph)
    return _exported_like(ep, module)


def fold_constants(ep: ExportedProgram) -> ExportedProgram:
    """Return a program that stores the values which it used to compute from its weights alone.

    Quantized weights and the buffers that the model changes are left as they are. A buffer that
    only another method changes would be taken for a constant.

    Args:
        ep: The program that you would lower. It may be quantized, and is not changed.
    """
    functional = _functional(ep, {})
    module = functional.module(check_guards=False)
    with torch.no_grad():
        constants.fold(module, set(functional.graph_signature.buffers_to_mutate.values()))
    return _exported_like(ep, module)


def prepare_cache_writes(ep: ExportedProgram) -> ExportedProgram:
    """Return a program whose indexed writes to buffers can run in place.

    Finish it with `ExecutorchBackendConfig(run_reinplace_pass=True)`. Without this step, that
    option gives a program that fails at run time if the written values are broadcast.

    Args:
        ep: The program that you would lower. It may be quantized, and is not changed.
    """
    module = _functional(ep, {}).module(check_guards=False)
    caches.prepare_in_place_writes(module.graph)
    return _exported_like(ep, module)


def narrow_sizes(ep: ExportedProgram, limits: Mapping[int, Mapping[int, int]]) -> ExportedProgram:
    """Return a program whose dynamic sizes have smaller maxima, so that less memory is planned.

    Args:
        ep: The program that you would lower. It may be quantized, and is not changed.
        limits: By the position of an input among the flat inputs, the largest size of each axis.

    Raises:
        ValueError: If such an axis is not dynamic.

    Examples:
        >>> ep = narrow_sizes(ep, {0: {1: 128}})  # The first input has at most 128 tokens.
    """
    module = _functional(ep, {}).module(check_guards=False)
    bounds = {position: dict(axes) for position, axes in bounds_of(ep).items()}
    examples, structure = pytree.tree_flatten(ep.example_inputs)
    for position, axes in limits.items():
        for axis, limit in axes.items():
            if axis not in bounds.get(position, {}):
                raise ValueError(f"Axis {axis} of input {position} is not dynamic.")
            bounds[position][axis] = (bounds[position][axis][0], limit)
            length = min(limit, examples[position].shape[axis])
            examples[position] = examples[position].narrow(axis, 0, length).clone()
    return _exported(module, Sample(*pytree.tree_unflatten(examples, structure)), bounds)


def _functional(ep: ExportedProgram, decompositions: Mapping[Any, Any]) -> ExportedProgram:
    if not isinstance(ep, ExportedProgram):
        raise TypeError(f"Expected the result of torch.export.export, not {type(ep).__name__}.")
    if ep.example_inputs is None:
        raise ValueError("The program has no example inputs, which exporting it again needs.")
    inputs = ep.graph.find_nodes(op="placeholder")
    if numbers := [node.name for node in inputs if isinstance(node.meta.get("val"), torch.SymInt)]:
        raise ValueError(
            f"The input {numbers[0]} is a dynamic int, which exporting again would fix. Pass it as "
            "a tensor."
        )
    functional: ExportedProgram = ep.run_decompositions(dict(decompositions))
    return functional


def _exported_like(ep: ExportedProgram, module: Any) -> ExportedProgram:
    module.recompile()
    return _exported(module, Sample(*ep.example_inputs), bounds_of(ep))


def _exported(module: Any, example: Sample, bounds: Bounds) -> ExportedProgram:
    result = export_with_bounds(with_own_buffers(module), example, bounds)
    kept = bounds_of(result)
    for position, axes in bounds.items():
        if fixed := axes.keys() - kept.get(position, {}).keys():
            raise ValueError(f"Exporting again made axis {min(fixed)} of input {position} fixed.")
    return result
