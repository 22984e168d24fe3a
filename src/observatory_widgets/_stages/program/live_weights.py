"""Reads the current weights of a model in training, whose Record holds only a snapshot."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import fx
from torch.export import ExportedProgram
from torch.utils import _pytree as pytree

from ..fx.folded_quantizers import unfolded
from ..fx.program_nodes import output_spec, walk
from ..fx.values import is_plain
from .program import Program, Step, version_of
from .snapshot import compile_program, copy_state

_SAMPLED = 16
# Values are compared as integers, since NaN does not equal NaN.
_BITS = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}


class LiveProgram:
    """Holds a program, and updates its weights and state from the model if `tracks_model` is set.

    Attributes:
        modules: For each node that calls a submodule, the id of that submodule.
    """

    def __init__(self, artifact: Any, program: Program, *, tracks_model: bool) -> None:
        is_live = tracks_model and isinstance(artifact, ExportedProgram | fx.GraphModule)
        self._model = artifact if is_live else None
        self.modules: dict[str, int] = {}
        if isinstance(artifact, fx.GraphModule):
            submodules = dict(artifact.named_modules(remove_duplicate=False))
            calls = (node for node in artifact.graph.nodes if node.op == "call_module")
            self.modules = {
                n.name: id(submodules[n.target]) for n in calls if n.target in submodules
            }
        self._program = program
        self._addresses = self._weight_addresses()
        self._holds_state_copies = bool(program.state) or any(
            step.module is not None for step in program.steps.values()
        )

    def program(self) -> Program:
        """Return the program, rebuilt if it holds copies of state or a weight has been replaced."""
        addresses = self._weight_addresses()
        if self._model is not None and (self._holds_state_copies or addresses != self._addresses):
            nodes = unfolded(walk(self._model), finished=False)
            program = compile_program(nodes, self._program.signature, self._program.state)
            if list(program.steps) != list(self._program.steps):
                raise ValueError(
                    "The model's graph has changed since the Debugger was made. Make a new one."
                )
            self._program, self._addresses = program, addresses
        return self._program

    def watch(self) -> Callable[[], bool]:
        """Return a test of whether the model's weights and buffers are as they are now."""
        addresses = self._weight_addresses()
        tests = [watch_writes(tensor) for tensor in self._tensors()]
        return lambda: self._weight_addresses() == addresses and all(test() for test in tests)

    def _tensors(self) -> list[torch.Tensor]:
        if isinstance(model := self._model, ExportedProgram):
            return list(model.state_dict.values())
        return [] if model is None else [*model.parameters(), *model.buffers()]

    def _weight_addresses(self) -> list[int]:
        return [tensor.data_ptr() if is_plain(tensor) else id(tensor) for tensor in self._tensors()]


def unpacked(tensor: torch.Tensor) -> torch.Tensor:
    """The values of a sparse or packed tensor."""
    return tensor.dequantize() if tensor.layout == torch.strided else tensor.to_dense()


def watch_writes(tensor: torch.Tensor) -> Callable[[], bool]:
    """Return a test of whether a tensor is as it is now.

    A write through `.data` leaves the version as it was, so a few values are compared too.
    """
    bits = None
    if is_plain(tensor) and tensor.numel() and tensor.itemsize in _BITS:
        span = 1 + sum((n - 1) * s for n, s in zip(tensor.shape, tensor.stride(), strict=True))
        stride = (span // _SAMPLED) | 1
        bits = tensor.as_strided((-(-span // stride),), (stride,)).view(_BITS[tensor.itemsize])

    def read_state() -> tuple[int | None, list[int] | None]:
        return version_of(tensor), None if bits is None else bits.tolist()

    initial_state = read_state()
    return lambda: read_state() == initial_state


def fake_quantizer(step: Step) -> Any:
    """A fresh copy of the module that a step calls, to be called and then read, or None."""
    module = step.module
    return None if module is None else copy_state(module)


def fake_quantizer_arguments(module: Any) -> dict[str, Any]:
    """What a fake-quantizer has just used, by the names that quantize ops have for it."""
    inner = getattr(module, "activation_post_process", module)
    names = ("scale", "zero_point", "ch_axis", "block_size", "quant_min", "quant_max")
    values = {name: getattr(module, name, None) for name in names}
    values |= {name: getattr(inner, name, values[name]) for name in ("quant_min", "quant_max")}
    return values | {"fake_quant_on": getattr(module, "fake_quant_enabled", True)}


def as_returned(artifact: Any, outputs: Sequence[Any]) -> Any:
    """Give flat outputs the structure that the model returns, as far as that is known."""
    spec = output_spec(artifact)
    if spec is not None and spec.num_leaves == len(outputs):
        return pytree.tree_unflatten(outputs, spec)
    return outputs[0] if len(outputs) == 1 else tuple(outputs)
