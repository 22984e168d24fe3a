"""Finds a node's tensors in a step, or says why they are not there."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .entries import MissingValueError, StepFrame, TensorEntry
from .node_selection import NO_GRADIENTS
from .tensor_map import TensorKey, TensorMap


class Port(NamedTuple):
    """A tensor that a node reads or makes. `why` explains a missing entry, or gives a warning."""

    role: Literal["input", "output", "gradient"]
    node: str
    output: int
    entry: TensorEntry | None
    why: str = ""


def find_in(
    tensor_map: TensorMap, frame: StepFrame, node: str, output: int, gradient: bool, call: int
) -> TensorEntry:
    """Return the entry of one result of a node."""
    key = tensor_map.key(node, output)._replace(gradient=gradient)
    if (entry := frame.get(key, call)) is None:
        raise MissingValueError(_why_not(tensor_map, frame, key))
    return entry


def results_in(tensor_map: TensorMap, frame: StepFrame, node: str) -> list[TensorKey]:
    """Return a node's results. A traced graph does not declare how many there are."""
    keys = tensor_map.results(node)
    while node in tensor_map.owners and frame.calls(TensorKey(node, len(keys))):
        keys.append(TensorKey(node, len(keys)))
    return keys


def ports(tensor_map: TensorMap, frame: StepFrame, node: str, call: int) -> list[Port]:
    """Return the inputs, results and gradients of one call of a node."""

    def port(role: Literal["output", "gradient"], output: int, key: TensorKey) -> Port:
        entry = frame.get(key, call)
        return Port(role, node, output, entry, "" if entry else _why_not(tensor_map, frame, key))

    results = list(enumerate(results_in(tensor_map, frame, node)))
    outputs = [port("output", output, key) for output, key in results]
    first = next((p.entry for p in outputs if p.entry), None)
    position = first.position if first and node in tensor_map.owners else len(frame.entries)
    inputs = []
    for key in tensor_map.operands(node):
        source, entry = tensor_map.graph[key.node], frame.before(key, position)
        if entry:
            writers = frame.overwrites(entry, position)
            why = f"{writers[0].node} overwrote it before it was read." if writers else ""
            inputs.append(Port("input", key.node, key.output, entry, why))
        elif source.kind != "auxiliary":
            inputs.append(
                Port("input", key.node, key.output, None, _why_not(tensor_map, frame, key))
            )
    gradients = [
        port("gradient", output, key._replace(gradient=True))
        for output, key in results
        if key.node in tensor_map.gradients
    ]
    return inputs + outputs + gradients


def _why_not(tensor_map: TensorMap, frame: StepFrame, key: TensorKey) -> str:
    node, step = tensor_map.graph[key.node], frame.step
    if (calls := frame.calls(key)) and not key.gradient:
        return f"{node.id} ran {len(calls)} times in step {step}, so call must be below that."
    if key.output and frame.calls(TensorKey(node.id, 0, key.gradient)):
        return f"{node.id} has no tensor as its result {key.output}."
    if key.gradient and not tensor_map.gradients:
        return NO_GRADIENTS
    if not frame.complete:
        return f"{key} was not recorded in step {step}."
    if key.gradient:
        if any(entry.gradient for entry in frame.entries[-1:]):
            return f"{key} has not been reached in step {step}, or the loss does not depend on it."
        return f"The backward pass of step {step} has not run."
    if frame.reached < tensor_map.graph.position[node.id]:
        return f"{node.id} has not run in step {step}."
    if node.owner and node.kind != "auxiliary":
        return f"{node.id} did not run in step {step}: it is in a subgraph that was not entered."
    return f"{node.id} gave no tensor in step {step}."
