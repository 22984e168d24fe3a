"""Lowers a copy of a partition to TOSA again, and follows each node to the operators it becomes."""

from __future__ import annotations

import contextlib
import copy
import threading
from collections.abc import Iterator
from typing import Any, NamedTuple

from torch import fx

# Arm's passes hand this on from a node to what replaces it, and never read it. As exported, the
# parts of a decomposed op share one, so each node of the copy gets a number of its own.
_MARK = "debug_handle"
_patching = threading.Lock()


class Operator(NamedTuple):
    """One TOSA operator: its kind, such as `CONV2D`, and the partition's node if that is known."""

    kind: str
    node: str | None


def to_tosa(lowered_module: Any) -> tuple[bytes, list[str], list[Operator]]:
    """Return the TOSA graph, Vela's flags, and the operators in order, unless it has branches."""
    from executorch.backends.arm.ethosu import EthosUCompileSpec
    from executorch.backends.arm.tosa import backend

    spec = EthosUCompileSpec._from_list(lowered_module.compile_specs)
    # The user's folder keeps what their own lowering wrote.
    tosa_spec = backend.TOSABackend.filter_tosa_compile_specs(spec)
    tosa_spec = tosa_spec.dump_intermediate_artifacts_to(None).dump_debug_info(None)

    program, names = copy.deepcopy(lowered_module.original_module), {}
    pairs = zip(lowered_module.original_module.graph.nodes, program.graph.nodes, strict=True)
    for number, (original, node) in enumerate(pairs, 1):
        node.meta.pop(_MARK, None)
        if node.op == "call_function":
            node.meta[_MARK], names[number] = number, original.name

    makers: dict[str, str | None] = {}
    serialize, replace = backend.process_call_function, fx.Node.replace_all_uses_with
    thread = threading.current_thread()

    def serializing(node: fx.Node, *args: Any, **kwargs: Any) -> Any:
        if threading.current_thread() is thread:
            makers[node.name] = names.get(node.meta.get(_MARK, 0))
        return serialize(node, *args, **kwargs)

    def replacing(self: fx.Node, replace_with: fx.Node, *args: Any, **kwargs: Any) -> Any:
        if threading.current_thread() is thread and _MARK in self.meta and not replace_with.users:
            _hand_on(self, replace_with)
        return replace(self, replace_with, *args, **kwargs)

    with (
        _patching,
        _replaced(backend, "process_call_function", serializing),
        _replaced(fx.Node, "replace_all_uses_with", replacing),
    ):
        tosa = bytes(backend.TOSABackend._preprocess(program, tosa_spec).processed_bytes)
    return tosa, list(spec.compiler_flags), _operators(tosa, makers)


def _hand_on(old: fx.Node, new: fx.Node) -> None:
    """Mark the new nodes that take an op's place, as a lookup table does, with no metadata."""
    fresh = new.op == "call_function" and len(new.users) <= 1 and new not in old.all_input_nodes
    if fresh and _MARK not in new.meta:
        new.meta[_MARK] = old.meta[_MARK]
        for source in new.all_input_nodes:
            _hand_on(old, source)


def _operators(tosa: bytes, makers: dict[str, str | None]) -> list[Operator]:
    from tosa.Op import Op
    from tosa.TosaGraph import TosaGraph

    graph = TosaGraph.GetRootAs(tosa)
    if graph.RegionsLength() != 1:  # Vela counts operators within each region, and names none.
        return []
    block, kinds = graph.Regions(0).Blocks(0), {number: k for k, number in vars(Op).items()}
    return [
        Operator(
            kinds[each.Op()], makers.get(each.Outputs(0).decode()) if each.OutputsLength() else None
        )
        for each in map(block.Operators, range(block.OperatorsLength()))
    ]


@contextlib.contextmanager
def _replaced(owner: Any, name: str, value: object) -> Iterator[None]:
    original = vars(owner)[name]
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, original)
