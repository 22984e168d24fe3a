"""An execution that reports its quantizers' parameters, and that can record gradients."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from typing import Any, NamedTuple

import torch

from ..._graph.model import Graph, Node
from ..._numerics.execution.interpreter import Execution
from ..._stages.fx.values import is_plain
from ..._stages.program.live_weights import fake_quantizer, fake_quantizer_arguments
from ..._stages.program.program import Step
from ..steps.quantizer_parameters import Affine, clips, read_affine
from .step_inputs import StepInputs


class QuantizerCall(NamedTuple):
    """One call of a quantizer. A fake-quantizer that is switched off is not `active`."""

    affine: Affine | None
    operand: torch.Tensor
    active: bool


class DebugExecution(Execution):
    """An execution. If `with_grad`, its parameters are copies that require grad.

    Attributes:
        quantized: For each quantizer that has run, its call, until the caller pops it.
    """

    def __init__(
        self,
        graph: Graph,
        start: StepInputs,
        modules: Mapping[str, int],
        *,
        with_grad: bool,
        where: str,
    ) -> None:
        program, inputs, seed, state, keep = start
        self._graph, self._with_grad, self._modules = graph, with_grad, modules
        self._copies: dict[int | str, Any] = {}
        self._leaves: dict[str, torch.Tensor] = {}
        self.quantized: dict[str, QuantizerCall] = {}
        values = [_leaf(x) if with_grad and _is_differentiable(x) else x for x in inputs]
        super().__init__(program, values, seed=seed, where=where, state=state, keep=keep)

    def _call(self, step: Step, args: Any, kwargs: dict[str, Any]) -> Any:
        node = self._graph[step.id]
        module = self._fake_quantizer_copy(step) if node.kind == "observer" else None
        if module is not None:
            step = dataclasses.replace(step, function=module)
        if self._with_grad and node.owner and _is_in_no_grad(self._graph, node):
            with torch.no_grad():
                value = super()._call(step, args, kwargs)
        else:
            value = super()._call(step, args, kwargs)

        if self._with_grad and node.kind == "weight" and not node.inputs and is_plain(value):
            return self._trainable_weight(node, value)
        if (node.kind == "dequantize" or clips(node)) and args and torch.is_tensor(args[0]):
            named = dict(zip((name for name, _ in node.arguments), args, strict=False)) | kwargs
            named = named if module is None else fake_quantizer_arguments(module)
            affine = read_affine(node.op, named, args[0].shape)
            active = bool(named.get("fake_quant_on", True))
            self.quantized[step.id] = QuantizerCall(affine, args[0].detach(), active)
        return value

    def _fake_quantizer_copy(self, step: Step) -> Any:
        """Return a copy of a fake-quantizer. Nodes that share the module share the copy."""
        if (key := self._modules.get(step.id, step.id)) not in self._copies:
            self._copies[key] = fake_quantizer(step)
        return self._copies[key]

    def _trainable_weight(self, node: Node, value: torch.Tensor) -> torch.Tensor:
        """Return a parameter's copy that requires grad. Other weights are returned as they are."""
        if node.op != "parameter" or not _is_differentiable(value):
            return value
        if (name := node.tied_to or node.id) not in self._leaves:
            self._leaves[name] = _leaf(value)
        leaf = self._leaves[name]
        return leaf.clone() if node.id in self._program.volatile else leaf


def _is_differentiable(value: Any) -> bool:
    return torch.is_tensor(value) and (value.is_floating_point() or value.is_complex())


def _leaf(value: torch.Tensor) -> torch.Tensor:
    return value.detach().clone().requires_grad_()


def _is_in_no_grad(graph: Graph, node: Node) -> bool:
    """Return whether a node lies in one of the model's own `no_grad` regions."""
    while node.owner:
        node = graph[node.owner]
        if node.op == "wrap_with_set_grad_enabled":
            return node.arguments[0][1] == "False"
    return False
