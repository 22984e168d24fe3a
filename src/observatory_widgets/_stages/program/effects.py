"""Side effects of a program's ops: writes to memory, and draws of random numbers."""

from __future__ import annotations

from torch.utils import _pytree as pytree

from ..._graph.ops import never_aliases
from ..fx.program_nodes import ProgramNode
from ..fx.quantization import quantizer_kind


def written(node: ProgramNode) -> list[ProgramNode]:
    """The arguments that a node may overwrite."""
    if node.target.writes is None:
        harmless = node.target.op == "GuardsFn" or quantizer_kind(node)
        return [] if harmless else node.inputs
    if not node.target.writes:
        return []
    args = node.named_args
    if args.get("training", args.get("use_input_stats")) is False:
        return []
    leaves = pytree.tree_leaves([args.get(name) for name in node.target.writes])
    return [leaf for leaf in leaves if isinstance(leaf, ProgramNode)]


def volatile(nodes: list[ProgramNode]) -> dict[ProgramNode, list[ProgramNode]]:
    """Map each node that may share memory with something overwritten to the ops that write it."""
    writes = [(node, target) for node in nodes for target in written(node)]
    if not writes:
        return {}
    sharing: dict[ProgramNode, list[ProgramNode]] = {node: [] for node in nodes}
    for node in nodes:
        for source in _aliased(node):
            sharing[node].append(source)
            sharing[source].append(node)
    writers_of: dict[ProgramNode, list[ProgramNode]] = {}
    for writer, target in writes:
        writers, pending = writers_of.get(target, []), [target]
        writers.append(writer)
        while pending:
            if (node := pending.pop()) not in writers_of:
                writers_of[node] = writers
                pending += sharing[node]
    return writers_of


def _aliased(node: ProgramNode) -> list[ProgramNode]:
    if node.bodies:
        return [body[-1] for body in node.bodies]
    if not node.target.aliases or never_aliases(node.target.op):
        return []
    return written(node) or node.inputs


def is_random(node: ProgramNode) -> bool:
    """Whether a node draws random numbers. Dropout in eval mode does not."""
    if node.fx_node.op == "call_module" and node.attribute:
        return "Dropout" in node.target.op and bool(node.attribute.value.training)
    if not node.target.seeded:
        return False
    args = node.named_args
    if "attention" in node.target.op:
        return bool(args.get("dropout_p"))
    switched_off = args.get("train", args.get("training", node.target.op != "rrelu")) is False
    return not (switched_off or args.get("p", args.get("dropout")) == 0)
