"""Copies a program with taps, which are extra outputs for inner values, and lowers the copy."""

from __future__ import annotations

import copy
import importlib
import warnings
from collections.abc import Callable, Container, Sequence
from typing import Any

import torch
from torch import fx
from torch.export import Dim, ExportedProgram, ModuleCallEntry, ModuleCallSignature
from torch.export.graph_signature import OutputKind, OutputSpec, TensorArgument
from torch.utils import _pytree as pytree

from ..program.signature import Signature

Lower = Callable[[Any], Any]  # It takes a program, or a dict of them by method.


def tapped(
    source: ExportedProgram | fx.GraphModule,
    signature: Signature,
    names: Sequence[str],
    volatile: Container[str],
) -> ExportedProgram:
    """Return a program whose outputs are the source's, flattened, and then the named nodes'."""
    module = source.graph_module if isinstance(source, ExportedProgram) else source
    graph = fx.Graph()
    nodes: dict[str, fx.Node] = {}
    taps = dict.fromkeys(names)
    for node in module.graph.nodes:
        if node.op == "output":
            results = pytree.tree_leaves(fx.map_arg(node.args[0], lambda n: nodes[n.name]))
            graph.output((*results, *taps.values())).meta = dict(node.meta)
        elif not (node.op == "call_module" and node.target == "_guards_fn"):
            new_node = nodes[node.name] = graph.node_copy(node, lambda n: nodes[n.name])
            new_node.name = node.name  # The signature refers to nodes by name.
            if node.name in taps:
                taps[node.name] = _clone_of(new_node) if node.name in volatile else new_node
    copied = fx.GraphModule(module, graph)
    copied.meta = dict(module.meta)
    if isinstance(source, ExportedProgram):
        program = _with_added_outputs(source, copied, [tap.name for tap in taps.values() if tap])
    else:
        program = _export_module(copied, signature)
    cloned = [position - len(names) for position, name in enumerate(names) if name in volatile]
    return _without_clones(program, cloned) if cloned else program


def _with_added_outputs(
    source: ExportedProgram, module: fx.GraphModule, tap_names: list[str]
) -> ExportedProgram:
    specs = copy.deepcopy(source.graph_signature)
    specs.output_specs += [
        OutputSpec(OutputKind.USER_OUTPUT, TensorArgument(name), None) for name in tap_names
    ]
    count = len(specs.user_outputs)
    root = source.module_call_graph[0].signature if source.module_call_graph else None
    names = root.forward_arg_names if root else None  # Guards on dynamic sizes refer to these.
    out_spec = pytree.tree_structure((0,) * count)
    call = ModuleCallSignature([], [], source.call_spec.in_spec, out_spec, names)
    return ExportedProgram(
        module,
        module.graph,
        specs,
        dict(source.state_dict),
        dict(source.range_constraints),
        [ModuleCallEntry("", call)],
        source.example_inputs,
        dict(source.constants),
        verifiers=source.verifiers,
    )


def lowering(partitioner: Any) -> Lower:
    """Return a function that lowers a program with one partitioner, or with a list of them."""
    from executorch.exir import to_edge_transform_and_lower
    from executorch.exir.backend.partitioner import Partitioner

    partitioners = list(partitioner) if isinstance(partitioner, list | tuple) else [partitioner]
    if not all(isinstance(each, Partitioner) for each in partitioners):
        raise TypeError(
            "partitioner takes an instance such as XnnpackPartitioner(), or a list of them, "
            f"not {partitioner!r}."
        )
    return lambda program: to_edge_transform_and_lower(program, partitioner=partitioners)


def lowering_whole(lowered: Any) -> Lower:
    """Return a function that lowers a whole edge program as a `LoweredBackendModule` was."""
    from executorch.exir import EdgeCompileConfig, EdgeProgramManager
    from executorch.exir.backend.canonical_partitioners.all_node_partitioner import (
        AllNodePartitioner,
    )

    config = EdgeCompileConfig(_check_ir_validity=False)
    partitioner = AllNodePartitioner(lowered.backend_id, lowered.compile_specs)
    return lambda program: EdgeProgramManager(program, None, config).to_backend(partitioner)


def finished(
    lower: Lower, program: ExportedProgram | dict[str, ExportedProgram], **config: Any
) -> Any:
    """Return the ExecutorchProgramManager for a program, or for methods that share buffers.

    Args:
        **config: Further fields of the `ExecutorchBackendConfig`.
    """
    from executorch.exir import (
        EdgeProgramManager,
        ExecutorchBackendConfig,
        ExecutorchProgramManager,
    )
    from executorch.exir.passes import MemoryPlanningPass

    with torch.random.fork_rng(devices=[]), torch.enable_grad(), warnings.catch_warnings():
        # If a buffer's initial value matters, the result has its own note about that.
        warnings.filterwarnings("ignore", "Mutation on a buffer")
        # Torch warns about its own code for each copy of a program that lowering makes.
        warnings.filterwarnings("ignore", ".*treespec, LeafSpec", FutureWarning)
        manager = lower(program)
        if isinstance(manager, EdgeProgramManager):
            calls = [n for m in manager.methods for n in manager.exported_program(m).graph.nodes]
            if config or any("quantized_decomposed" in str(node.target) for node in calls):
                # A quantizer that no delegate took needs the out-variants that this registers.
                importlib.import_module("executorch.kernels.quantized")
            planning = MemoryPlanningPass(share_mutable_buffers=isinstance(program, dict))
            manager = manager.to_executorch(
                ExecutorchBackendConfig(memory_planning_pass=planning, **config)
            )
    if not isinstance(manager, ExecutorchProgramManager):
        raise TypeError(
            "lower must return an EdgeProgramManager or an ExecutorchProgramManager, "
            f"not {type(manager).__name__}."
        )
    return manager


def _clone_of(node: fx.Node) -> fx.Node:
    """A copy of a value that a later op overwrites."""
    clone = node.graph.call_function(torch.ops.aten.clone.default, (node,))
    clone.meta = {key: node.meta[key] for key in ("val", "nn_module_stack") if key in node.meta}
    return clone


def _without_clones(program: ExportedProgram, positions: list[int]) -> ExportedProgram:
    """Make a program functional, and return values in place of their clones, as delegates need."""
    program = program.run_decompositions({})
    output = program.graph.output_node()
    results: list[Any] = list(output.args[0])
    for position in positions:
        if (clone := results[position]).target is torch.ops.aten.clone.default:
            results[position] = clone.args[0]
            spec = program.graph_signature.output_specs[position]
            spec.arg = TensorArgument(results[position].name)
            output.args = (tuple(results),)
            if not clone.users:
                program.graph.erase_node(clone)
    program.graph_module.recompile()
    return program


def _export_module(module: fx.GraphModule, signature: Signature) -> ExportedProgram:
    """Export a module with the sizes, and the dynamic ones, that it was first exported with."""
    examples: list[Any] = []
    dynamic_shapes: list[Any] = []
    placeholders = module.graph.find_nodes(op="placeholder")
    for node, expected in zip(placeholders, signature.inputs, strict=True):
        if expected.kind == "any":
            raise TypeError(
                f"The module has no example value for its input {expected.name}. "
                "Export it first: torch.export.export(module, example_args)."
            )
        if expected.kind == "constant":
            examples.append(expected.constant)
            dynamic_shapes.append(None)
            continue
        sizes = [
            size if isinstance(size, int) else size.node.hint for size in node.meta["val"].shape
        ]
        examples.append(torch.empty_permuted(sizes, expected.order, dtype=expected.dtype).zero_())
        dims = {}
        for axis, size in enumerate(expected.sizes):
            if not isinstance(size, int):
                _, upper = signature.ranges.get(size, (0, float("inf")))
                dims[axis] = Dim.AUTO(max=int(upper)) if upper < 2**62 else Dim.AUTO
        dynamic_shapes.append(dims)
    return torch.export.export(module, tuple(examples), dynamic_shapes=tuple(dynamic_shapes))
