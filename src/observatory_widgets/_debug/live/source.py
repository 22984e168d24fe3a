"""Steps that are computed here, by running a stage in Python."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import torch
from torch.autograd.graph import GradientEdge, get_gradient_edge
from torch.utils import _pytree as pytree

from ..._graph.model import Graph, Node
from ..._numerics.execution.interpreter import Execution, StageError, copied, program_of
from ..._stages.fx.quantization import dtype_name
from ..._stages.fx.values import is_plain
from ..._stages.program.live_weights import (
    LiveProgram,
    as_returned,
    fake_quantizer,
    fake_quantizer_arguments,
    unpacked,
    watch_writes,
)
from ..._stages.program.program import Program, Step
from ..._stages.stage import Stage
from ..steps.entries import NodeEvent, StepFrame, TensorEntry
from ..steps.quantizer_parameters import Affine, declared_affine, is_quantize_op, read_affine
from ..steps.tensor_map import TensorKey, TensorMap
from .step_inputs import SampleSupply, StepInputs, StepPreparer
from .training import LossFunction, WeightHistory

_NUMBERS = {bool: torch.bool, int: torch.int64, float: torch.float64}


class LiveSource:
    """A stage and its samples. Each step starts from a copy of the buffers as they then are.

    Args:
        is_model: Whether the user gave the model itself, and not a Record of how it once was.
        sample_stage: For a reference, the stage that the samples were made for.

    Attributes:
        history: Which weights each step ran with.
        replayed: Whether a generator's step was run again with later weights than its own.
    """

    reference_name: str | None = None

    def __init__(
        self,
        stage: Stage,
        supply: SampleSupply,
        *,
        is_model: bool,
        loss: LossFunction | None = None,
        sample_stage: Stage | None = None,
    ) -> None:
        self.stage, self.supply, self.name = stage, supply, stage.name
        self.tensor_map = TensorMap(stage.graph, gradients=loss is not None)
        self._loss, self._program = loss, program_of(stage)
        self._model = LiveProgram(stage.artifact, self._program, tracks_model=is_model)
        stages = [sample_stage, stage] if sample_stage else [stage]
        self._preparer = StepPreparer(stages, self._model.program)
        self._is_reference = len(stages) > 1
        self.history = WeightHistory(self._model)
        self.replayed = self._restarted = False
        if supply.lone:
            self.run(0)  # A sample that does not fit is refused at once.

    @property
    def total(self) -> int | None:
        return self.supply.total

    @property
    def notes(self) -> list[str]:
        graph, program, remarks = self.stage.graph, self._program, self._preparer.remarks
        if program.random:
            remarks.append(f"{program.random[0]} draws random numbers, from a stream of its own")
        if self.supply.has_calls:
            method = self.stage.method
            which = f"call of {method!r}" if self.stage.dispatches_by_method else "call"
            remarks.append(
                f"each {which} is a step, with the buffers that its sample's earlier calls left"
            )
        elif program.state:
            remarks.append(
                f"writes to buffers ({min(program.state)}) do not reach the next step, unless the "
                "samples are put in one Calls([...])"
            )
        if self.replayed:
            remarks.append(
                "the weights have changed, so the steps that ran again after restart() had the "
                "present weights and not their own"
            )
        if self.stage.compiled or any(node.backend for node in graph):
            remarks.append("values are simulated in Python; on a device they may differ")
        if self._loss and any(node.kind == "quantize" for node in graph):
            remarks.append("gradients stop at quantize ops")
        notes = [f"In {self.name!r}, {remark}." for remark in remarks]
        return notes if self._is_reference else self.supply.notes + notes

    def stored(self, step: int) -> StepFrame | None:
        return None

    def restart(self) -> None:
        """Allow the steps to run again with the current weights."""
        self._restarted = True
        self.forget_steps(0)

    def forget_steps(self, since: int) -> None:
        """Forget the weights of the steps from `since` on, unless a generator made the steps."""
        if not self.supply.once:
            self.history.forget(since)

    def run(self, step: int) -> tuple[StepFrame, Iterator[NodeEvent]] | None:
        if (step_sample := self.supply.get(step)) is None:
            return None
        may_replay = self._restarted or self._is_reference or not self.supply.once
        if not may_replay and self.history.is_trained_past(step):
            raise ValueError(
                f"The model has been trained past step {step}, as dump() does when it reads on in "
                "a generator that trains. Open that dump with Debugger.open, or call restart() to "
                "run the samples with the present weights."
            )
        if self._loss:
            self._loss.check(step, step_sample.label)
        with _grad_mode(gradients=False):
            if (start := self._preparer.prepare(step, step_sample)) is None:
                return None
        frame = StepFrame(step, complete=True, writers=start.program.volatile)
        return frame, self._events(frame, start, step_sample.label)

    def _events(self, frame: StepFrame, start: StepInputs, label: Any) -> Iterator[NodeEvent]:
        graph, with_grad = self.stage.graph, self._loss is not None
        where = f"In step {frame.step}, stage {self.name!r}"
        if self.supply.once and self.history.is_trained_past(frame.step):
            self.replayed = True
        self.history.record(frame.step)
        with _grad_mode(gradients=with_grad):
            modules = self._model.modules
            run = DebugExecution(graph, start, modules, with_grad=with_grad, where=where)
            steps = iter(run)
            recorder = _EntryRecorder(frame, start.program, self.tensor_map)
        value = None
        while True:
            # No mode may stay on across a yield, where the user's own code runs.
            with _grad_mode(gradients=with_grad):
                if (result := next(steps, None)) is None:
                    break
                name, value = result
                is_owner = name in self.tensor_map.owners
                entries = recorder.record(graph[name], value) if is_owner else []
                if (call := run.quantized.pop(name, None)) and entries:
                    recorder.record_quantizer(entries[0], call)
            frame.reached = max(frame.reached, graph.position[name])
            yield NodeEvent(name, len(frame.entries))
            for entry in entries:
                entry.operand = None
        if self._loss:
            gradients = self._gradients(self._loss, value, label, recorder.edges, where)
            yield from _backward_events(frame, list(recorder.edges), gradients)
        frame.ended = True

    def _gradients(
        self,
        loss: LossFunction,
        value: Any,
        label: Any,
        edges: dict[TensorEntry, GradientEdge],
        where: str,
    ) -> list[torch.Tensor | None]:
        try:
            with _grad_mode(gradients=True):
                output = as_returned(self.stage.artifact, pytree.tree_leaves(copied(value)))
                return list(loss.gradients(output, copied(label), list(edges.values())))
        except Exception as error:
            kind = type(error).__name__
            raise StageError(f"{where} got no gradients from the loss: {kind}: {error}") from error


class _EntryRecorder:
    """Makes entries of a run's values, and copies those that the run will overwrite."""

    def __init__(self, frame: StepFrame, program: Program, tensor_map: TensorMap) -> None:
        self._frame, self._program, self._tensor_map = frame, program, tensor_map
        self._weight_addresses: set[int] = set()
        self.edges: dict[TensorEntry, GradientEdge] = {}

    def record(self, node: Node, value: Any) -> list[TensorEntry]:
        entries = []
        for output, part in enumerate(value if isinstance(value, tuple | list) else [value]):
            if type(part) in _NUMBERS:
                part = torch.tensor(part, dtype=_NUMBERS[type(part)])
            if isinstance(part, torch.Tensor) and not part.is_meta:
                entries.append(entry := self._entry(node, output, part))
                self._frame.add(entry)
                if part.requires_grad and node.id in self._tensor_map.gradients:
                    self.edges[entry] = get_gradient_edge(part)
        return entries

    def record_quantizer(self, entry: TensorEntry, call: QuantizerCall) -> None:
        entry.affine = call.affine if call.active else None
        if self._tensor_map.graph[entry.node].kind != "dequantize":
            entry.operand = call.operand
            entry.clipped = None if call.active else 0.0
        elif source := self._frame.before(self._tensor_map.operands(entry.node)[0], entry.position):
            source.affine = source.affine or call.affine

    def _entry(self, node: Node, output: int, result: torch.Tensor) -> TensorEntry:
        tensor, key = result.detach(), TensorKey(node.id, output)
        entry = TensorEntry(self._frame.step, key, tuple(tensor.shape), dtype_name(tensor.dtype))
        if not is_plain(tensor):
            entry.reader, entry.intact = functools.partial(unpacked, tensor), watch_writes(tensor)
            return entry
        tensor = tensor.resolve_conj().resolve_neg()
        entry.value = tensor.clone() if self._is_overwritten(node) else tensor
        address = entry.value.untyped_storage().data_ptr()
        if node.kind == "weight":
            entry.affine = declared_affine(node, output)
            if not (result.requires_grad or node.id in self._program.volatile):
                self._weight_addresses.add(address)
        if address in self._weight_addresses:  # A weight is not copied, so it may change.
            entry.intact = watch_writes(tensor)
        return entry

    def _is_overwritten(self, node: Node) -> bool:
        writers, order = self._program.volatile.get(node.id, ()), self._program.order
        looped = node.owner is not None and bool(writers)
        return looped or any(order[writer] > order.get(node.id, -1) for writer in writers)


def _backward_events(
    frame: StepFrame, values: list[TensorEntry], gradients: list[torch.Tensor | None]
) -> Iterator[NodeEvent]:
    while values:
        value, gradient = values.pop(), gradients.pop()
        if gradient is not None:
            gradient = gradient.resolve_conj() if is_plain(gradient) else unpacked(gradient)
            key = value.key._replace(gradient=True)
            entry = TensorEntry(frame.step, key, value.shape, dtype_name(gradient.dtype), gradient)
            frame.add(entry, value.call)
            yield NodeEvent(value.node, len(frame.entries), backward=True)


def _grad_mode(*, gradients: bool) -> contextlib.AbstractContextManager[Any]:
    # This runs for every node, so the slower context manager is used only when it is needed.
    if torch.is_inference_mode_enabled():
        return _outside_inference(gradients)
    return torch.enable_grad() if gradients else torch.no_grad()


@contextlib.contextmanager
def _outside_inference(gradients: bool) -> Iterator[None]:
    with torch.inference_mode(False), torch.set_grad_enabled(gradients):
        yield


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
        if (
            (node.kind == "dequantize" or is_quantize_op(node))
            and args
            and torch.is_tensor(args[0])
        ):
            if module is None:
                named = dict(zip((name for name, _ in node.arguments), args, strict=False)) | kwargs
            else:
                named = fake_quantizer_arguments(module)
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
